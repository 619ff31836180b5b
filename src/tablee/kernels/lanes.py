"""A row of bytes that a kernel treats as one number, held in one vector register.

Operators, `min` and `max` work on each lane apart, and wrap around as NumPy's `uint8` does. An
integer stands for a row that is filled with it. A comparison gives a mask: 255 where it holds, and
0 elsewhere.

Numba widens a plain byte to 64 bits, so a loop over bytes may use only an eighth of each register.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numba.core.registry import cpu_target

from tablee.kernels.compiler import intrinsic

_FEATURES = cpu_target.target_context.codegen().magic_tuple()[2].split(",")
# As many bytes as a register has. Of a wider row, LLVM would handle some a byte at a time.
LANES = 64 if "+avx512bw" in _FEATURES else 32 if "+avx2" in _FEATURES else 16
Row: TypeAlias = Any

_BYTES = ir.VectorType(ir.IntType(8), LANES)


class _RowType(types.Type):
    """What Numba calls a row."""


@extending.register_model(_RowType)
class _RowModel(extending.models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _BYTES)  # type: ignore[no-untyped-call]


_ROW = _RowType("Row")


def _spread(builder: Any, value: Any, vector: Any = _BYTES) -> Any:
    """An integer in every lane. A row stays as it is."""
    if value.type == vector:
        return value
    index = ir.IntType(32)
    first = builder.insert_element(vector(None), builder.trunc(value, vector.element), index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, LANES)(None))


def _define(function: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    """Teach Numba a function of two rows, or of a row and an integer."""

    def typing(_context: Any) -> Any:
        return lambda left, right: _ROW if _ROW in (left, right) else None

    def lower(_context: Any, builder: Any, _types: Any, args: Any) -> Any:
        return emit(builder, *(_spread(builder, arg) for arg in args))

    extending.type_callable(function)(typing)
    for pair in (_ROW, _ROW), (_ROW, types.Integer), (types.Integer, _ROW):
        extending.lower_builtin(function, *pair)(lower)  # type: ignore[no-untyped-call]


def _compare(sign: str, builder: Any, left: Any, right: Any) -> Any:
    return builder.sext(builder.icmp_unsigned(sign, left, right), _BYTES)


def _choose(sign: str, builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.icmp_unsigned(sign, left, right), left, right)


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.or_, ir.IRBuilder.or_)
_define(operator.xor, ir.IRBuilder.xor)
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
_define(operator.eq, partial(_compare, "=="))
_define(operator.lt, partial(_compare, "<"))
_define(operator.le, partial(_compare, "<="))
_define(min, partial(_choose, "<"))
_define(max, partial(_choose, ">"))


def _where(_typing: Any, mask: Any, chosen: Any, other: Any) -> Any:
    def emit(_context: Any, builder: Any, _types: Any, args: Any) -> Any:
        mask, chosen, other = (_spread(builder, arg) for arg in args)
        return builder.select(builder.icmp_signed("<", mask, _BYTES(None)), chosen, other)

    return _ROW(mask, chosen, other), emit


def _pointer(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    vector = ir.VectorType(context.get_data_type(kind.dtype), LANES)
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(data, vector.as_pointer())


def _load(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _types: Any, args: Any) -> Any:
        return builder.load(_pointer(context, builder, array, args[0]), align=1)

    return _ROW(array), emit


def _store(_typing: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, _types: Any, args: Any) -> None:
        pointer = _pointer(context, builder, array, args[0])
        builder.store(_spread(builder, args[1]), pointer, align=1)

    return types.void(array, row), emit


def _add_to(_typing: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, _types: Any, args: Any) -> None:
        pointer = _pointer(context, builder, array, args[0])
        totals = builder.load(pointer, align=1)
        more = builder.zext(_spread(builder, args[1]), totals.type)
        builder.store(builder.add(totals, more), pointer, align=1)

    return types.void(array, row), emit


def _lanes_above(_typing: Any, array: Any, limit: Any) -> Any:
    def emit(context: Any, builder: Any, _types: Any, args: Any) -> Any:
        values = builder.load(_pointer(context, builder, array, args[0]), align=1)
        flags = builder.icmp_unsigned(">", values, _spread(builder, args[1], values.type))
        return builder.zext(builder.bitcast(flags, ir.IntType(LANES)), ir.IntType(64))

    return types.int64(array, types.int64), emit


# As `numpy.where`, from a mask.
where: Callable[[Row, Row, Row], Row] = intrinsic(_where)
# These take a contiguous array of `LANES` bytes,
load: Callable[[Any], Row] = intrinsic(_load)
store: Callable[[Any, Row], None] = intrinsic(_store)
# and these of `LANES` unsigned integers of any width.
add_to: Callable[[Any, Row], None] = intrinsic(_add_to)
lanes_above: Callable[[Any, int], int] = intrinsic(_lanes_above)  # as a set of bits
