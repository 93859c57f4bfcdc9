"""A row of a matrix as one value in compiled code, so that it stays in vector registers.

numba vectorises a loop over 50 numbers poorly: it checks for overlap, handles a remainder and goes through
memory each time. Here a row is a fixed number of LLVM vectors of eight numbers, which LLVM maps to the
registers of whatever processor it runs on. (It would take one long vector apart, unless its length were a
power of two.) The row's length is part of the matrix's type, so each is compiled, and cached, on its own.
"""

import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model
from numpy.typing import NDArray

from ggs.train.compiling import intrinsic

PaddedRows = NDArray[np.void]
Definition = tuple[Any, Callable[..., Any]]  # an intrinsic's signature, and what writes its instructions

LANES = 8
CACHE_LINE = 64
FLOAT, INT, BYTE = ir.FloatType(), ir.IntType(32), ir.IntType(8)
REGISTER = ir.VectorType(FLOAT, LANES)

# numba's cache sees a change in a function's own file or in its argument types, but none in this file.
# With the checksum in the type, a new version of this file is never answered with old machine code.
FIELD = f"row{zlib.crc32(Path(__file__).read_bytes())}"


def zero_rows(count: int, size: int) -> PaddedRows:
    """A matrix for the functions below: rows padded to whole registers, starting on a cache line."""
    row = np.dtype([(FIELD, np.float32, (-(-size // LANES) * LANES,))])
    memory = np.zeros(count * row.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + count * row.itemsize].view(row)


def numbers(rows: PaddedRows, size: int) -> NDArray[np.float32]:
    """The same memory as an ordinary matrix, without the padding."""
    return rows.view(np.float32).reshape(len(rows), -1)[:, :size]


class RowType(types.Type):
    """The type of a row that `load` has taken from `matrix`."""

    def __init__(self, matrix: Any) -> None:
        self.registers = ir.ArrayType(REGISTER, matrix.dtype.size // (4 * LANES))
        super().__init__(f"Row({self.registers.count})")


@register_model(RowType)
class RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row: RowType) -> None:
        super().__init__(manager, row, row.registers)  # type: ignore[no-untyped-call]


@intrinsic
def load(_: Any, matrix: Any, index: Any) -> Definition:
    """matrix[index]"""

    def write(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, matrix, *args))

    return RowType(matrix)(matrix, types.intp), write


@intrinsic
def store(_: Any, matrix: Any, index: Any, row: Any) -> Definition:
    """matrix[index] = row"""

    def write(context: Any, builder: Any, _: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, matrix, *args[:2]))

    return types.void(matrix, types.intp, row), write


@intrinsic
def prefetch(_: Any, matrix: Any, index: Any) -> Definition:
    """Have the processor fetch matrix[index] into its cache while other work goes on."""

    def write(context: Any, builder: Any, _: Any, args: Any) -> None:
        start = builder.bitcast(_address(context, builder, matrix, *args), BYTE.as_pointer())
        for offset in range(0, matrix.dtype.size, CACHE_LINE):
            line = builder.gep(start, [INT(offset)])
            _call(builder, "llvm.prefetch.p0", ir.VoidType(), line, INT(0), INT(3), INT(1))

    return types.void(matrix, types.intp), write


@intrinsic
def add(_: Any, a: Any, b: Any) -> Definition:
    """a + b"""
    return a(a, b), lambda _, builder, __, args: _each(builder, builder.fadd, *args)


@intrinsic
def scale(_: Any, factor: Any, a: Any) -> Definition:
    """factor · a"""

    def write(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return _each(builder, partial(builder.fmul, _spread(builder, args[0])), args[1])

    return a(types.float32, a), write


@intrinsic
def add_scaled(_: Any, a: Any, factor: Any, b: Any) -> Definition:
    """a + factor · b"""

    def write(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return _each(builder, partial(_multiply_add, builder, _spread(builder, args[1])), args[2], args[0])

    return a(a, types.float32, b), write


@intrinsic
def exchange(_: Any, matrix: Any, index: Any, factor: Any, a: Any, b: Any) -> Definition:
    """Return b + factor · matrix[index], and then add factor · a to matrix[index].

    Done with the functions above, it would hold three rows at once, and run out of registers.
    """

    def write(context: Any, builder: Any, _: Any, args: Any) -> Any:
        address, factors = _address(context, builder, matrix, *args[:2]), _spread(builder, args[2])
        result = []
        for number, (given, taken) in enumerate(_side_by_side(builder, *args[3:])):
            place = cgutils.gep_inbounds(builder, address, 0, number)
            old = builder.load(place)
            result.append(_multiply_add(builder, factors, old, taken))
            builder.store(_multiply_add(builder, factors, given, old), place)
        return cgutils.pack_array(builder, result)

    return b(matrix, types.intp, types.float32, a, b), write


@intrinsic
def dot(_: Any, a: Any, b: Any) -> Definition:
    """a · b, summed in a fixed order that does not depend on the width of the processor's registers."""

    def write(_: Any, builder: Any, __: Any, args: Any) -> Any:
        first, *others = _side_by_side(builder, *args)
        total = builder.fmul(*first)
        for pair in others:
            total = _multiply_add(builder, *pair, total)
        while half := total.type.count // 2:
            lanes = (range(half), range(half, 2 * half))
            total = builder.fadd(*(_shuffle(builder, total, list(part)) for part in lanes))
        return builder.extract_element(total, INT(0))

    return types.float32(a, b), write


@intrinsic
def adagrad(_: Any, gradient: Any, squares: Any) -> Definition:
    """gradient / √total and total, which is squares + gradient², number by number (Duchi et al. 2011)."""
    result = types.UniTuple(gradient, 2)

    def write(context: Any, builder: Any, _: Any, args: Any) -> Any:
        total = _each(builder, partial(_multiply_add, builder), args[0], *args)
        roots = _each(builder, partial(_call, builder, f"llvm.sqrt.v{LANES}f32", REGISTER), total)
        return context.make_tuple(builder, result, [_each(builder, builder.fdiv, args[0], roots), total])

    return result(gradient, squares), write


def _address(context: Any, builder: Any, matrix: Any, array: Any, index: Any) -> Any:
    data = context.make_array(matrix)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), RowType(matrix).registers.as_pointer())


def _side_by_side(builder: Any, *rows: Any) -> Iterator[tuple[Any, ...]]:
    return zip(*(cgutils.unpack_tuple(builder, row) for row in rows), strict=True)


def _each(builder: Any, operation: Callable[..., Any], *rows: Any) -> Any:
    """The row that `operation` makes of `rows`, register by register."""
    return cgutils.pack_array(builder, [operation(*registers) for registers in _side_by_side(builder, *rows)])


def _call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    signature = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), args)


def _multiply_add(builder: Any, *registers: Any) -> Any:
    return _call(builder, f"llvm.fmuladd.v{LANES}f32", REGISTER, *registers)


def _shuffle(builder: Any, register: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(register, register, ir.VectorType(INT, len(lanes))(lanes))


def _spread(builder: Any, number: Any) -> Any:
    """`number` in every lane of a register."""
    return _shuffle(builder, builder.insert_element(REGISTER(None), number, INT(0)), [0] * LANES)
