"""Sums of short rows of 16-bit integers, and moves of bytes, in the processor's vector registers.

Left to itself, the compiler unrolls such loops into scalar code, which is several times slower.
"""

from collections.abc import Callable
from typing import Any

from tablee import kernels
from tablee.kernels.compiler import intrinsic

if kernels.can_compile():
    from llvmlite import ir  # type: ignore[import-untyped]
    from numba import int64, void

    _SHORT, _INT, _LONG = ir.IntType(16), ir.IntType(32), ir.IntType(64)

POP_REACH = 16


def _data(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    return context.make_array(array_type)(context, builder, array).data


def _row_at(builder: Any, data: Any, width: int, offset: Any = None) -> Any:
    start = data if offset is None else builder.gep(data, [offset])
    return builder.bitcast(start, ir.VectorType(_SHORT, width).as_pointer())


def _add_rows(_typing: Any, result: Any, start: Any, tables: Any, picks: Any) -> Any:
    count, values, width = tables.shape

    def emit(context: Any, builder: Any, types: Any, args: Any) -> Any:
        result, start, tables, picks = (
            _data(context, builder, *pair) for pair in zip(types.args, args, strict=True)
        )
        total = builder.load(_row_at(builder, start, width), align=2)
        for table in range(count):
            pick = builder.zext(builder.load(builder.gep(picks, [_LONG(table)])), _LONG)
            offset = builder.mul(builder.add(pick, _LONG(table * values)), _LONG(width))
            row = builder.load(_row_at(builder, tables, width, offset), align=2)
            total = builder.add(total, row)
        builder.store(total, _row_at(builder, result, width), align=2)

    return void(result, start, tables, picks), emit


def _rectified_dot(_typing: Any, levels: Any, weights: Any) -> Any:
    (width,) = levels.shape

    def emit(context: Any, builder: Any, types: Any, args: Any) -> Any:
        levels, weights = (
            builder.load(_row_at(builder, _data(context, builder, *pair), width), align=2)
            for pair in zip(types.args, args, strict=True)
        )
        zeros, wide = levels.type([0] * width), ir.VectorType(_INT, width)
        levels = builder.select(builder.icmp_signed(">", levels, zeros), levels, zeros)
        products = builder.mul(builder.sext(levels, wide), builder.sext(weights, wide))
        add_up = builder.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{width}i32", fnty=ir.FunctionType(_INT, [wide])
        )
        return builder.sext(builder.call(add_up, [products]), _LONG)

    return int64(levels, weights), emit


def _pop_byte(_typing: Any, array: Any, place: Any) -> Any:
    def emit(context: Any, builder: Any, _types: Any, args: Any) -> Any:
        at = builder.gep(_data(context, builder, array, args[0]), [args[1]])
        block = ir.VectorType(ir.IntType(8), POP_REACH).as_pointer()
        byte = builder.load(at)
        behind = builder.load(builder.bitcast(builder.gep(at, [_LONG(1)]), block), align=1)
        builder.store(behind, builder.bitcast(at, block), align=1)
        return builder.zext(byte, _LONG)

    return int64(array, int64), emit


# All but `picks` are fields of records, whose shapes are known as they compile.
# `result` becomes `start`, plus the row `picks[n]` of each table `tables[n]`.
add_rows: Callable[[Any, Any, Any, Any], None] = intrinsic(_add_rows)
# The sum of the positive `levels`, each times its weight.
rectified_dot: Callable[[Any, Any], int] = intrinsic(_rectified_dot)
# As `list.pop`, but only the next `POP_REACH` bytes move up. The array must have that many more.
pop_byte: Callable[[Any, int], int] = intrinsic(_pop_byte)
