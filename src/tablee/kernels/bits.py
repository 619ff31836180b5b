"""Sets as the bits of an integer. Each operation is one instruction on most processors."""

from collections.abc import Callable
from typing import Any

from tablee import kernels
from tablee.kernels.compiler import inlined, intrinsic

if kernels.can_compile():
    from llvmlite import ir  # type: ignore[import-untyped]
    from numba import int64


def _count(_typing: Any, bits: Any) -> Any:
    return int64(int64), lambda _context, builder, _types, args: builder.ctpop(*args)


def _lowest(_typing: Any, bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _types: Any, args: Any) -> Any:
        return builder.cttz(*args, ir.IntType(1)(0))

    return int64(int64), emit


def _highest(_typing: Any, bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _types: Any, args: Any) -> Any:
        return builder.sub(ir.IntType(64)(63), builder.ctlz(*args, ir.IntType(1)(0)))

    return int64(int64), emit


def _skip(_typing: Any, bits: Any, n: Any) -> Any:
    def one_by_one(bits: int, n: int) -> int:
        for _ in range(n):
            bits &= bits - 1
        return bits

    def emit(context: Any, builder: Any, types: Any, args: Any) -> Any:
        if "+bmi2" not in context.codegen().magic_tuple()[2]:
            return context.compile_internal(builder, one_by_one, types, args)
        word = ir.IntType(64)
        deposit = builder.module.declare_intrinsic(
            "llvm.x86.bmi.pdep.64", fnty=ir.FunctionType(word, [word, word])
        )
        return builder.call(deposit, [builder.shl(word(-1), args[1]), args[0]])

    return int64(int64, int64), emit


count: Callable[[int], int] = intrinsic(_count)
lowest: Callable[[int], int] = intrinsic(_lowest)  # 64 for the empty set
highest: Callable[[int], int] = intrinsic(_highest)  # -1 for the empty set
skip: Callable[[int, int], int] = intrinsic(_skip)  # the set without its n lowest members


@inlined
def under(member: int) -> int:
    """The set of all that is lower."""
    return (1 << member) - 1
