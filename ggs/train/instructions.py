"""The LLVM instructions that `simd` and `passes` are written in. A register is one of LLVM's vectors."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils

Definition = tuple[Any, Callable[..., Any]]  # an intrinsic's signature, and what writes its instructions

CACHE_LINE = 64
INT, BYTE = ir.IntType(32), ir.IntType(8)


def multiply_add(builder: Any, a: Any, b: Any, c: Any) -> Any:
    """a · b + c"""
    return _call(builder, f"llvm.fmuladd.v{a.type.count}f32", a.type, a, b, c)


def root(builder: Any, register: Any) -> Any:
    return _call(builder, f"llvm.sqrt.v{register.type.count}f32", register.type, register)


def spread(builder: Any, number: Any, register: ir.VectorType) -> Any:
    """`number` in every lane of such a register."""
    return _shuffle(builder, builder.insert_element(register(None), number, INT(0)), [0] * register.count)


def nothing(register: ir.VectorType) -> Any:
    """The start of a sum. LLVM may leave out the addition of −0, but not that of 0."""
    return register([-0.0] * register.count)


def sum_lanes(builder: Any, register: Any) -> Any:
    """The order is fixed, so the sum does not depend on the width of the processor's own registers."""
    while half := register.type.count // 2:
        lanes = (range(half), range(half, 2 * half))
        register = builder.fadd(*(_shuffle(builder, register, list(part)) for part in lanes))
    return builder.extract_element(register, INT(0))


def place(builder: Any, row: Any, number: int) -> Any:
    """The address of a row's register."""
    return cgutils.gep_inbounds(builder, row, 0, number)


def fetch(builder: Any, row: Any, number: int) -> None:
    """Ask for the cache line of a row's register, if it is the first one in that line.

    Long rows wait in the second cache. In the first, they would push out the rows that are being worked on.
    """
    registers = row.type.pointee
    length = 4 * registers.element.count
    if number * length % CACHE_LINE == 0:
        line = builder.bitcast(place(builder, row, number), BYTE.as_pointer())
        nearness = 3 if registers.count * length <= 4 * CACHE_LINE else 2
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), line, INT(0), INT(nearness), INT(1))


def _call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    signature = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), args)


def _shuffle(builder: Any, register: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(register, register, ir.VectorType(INT, len(lanes))(lanes))
