"""A row of a matrix as one value in compiled code, so that it stays in vector registers.

numba vectorises a loop over 50 numbers poorly: it checks for overlap, handles a remainder and goes through
memory each time. Here a row is a fixed number of LLVM vectors of 8 or 16 numbers, which LLVM maps to the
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
from ggs.train.instructions import (
    CACHE_LINE,
    Definition,
    fetch,
    multiply_add,
    nothing,
    root,
    spread,
    sum_lanes,
)

PaddedRows = NDArray[np.void]

# numba's cache sees a change in a function's own file or in its argument types, but none in these files.
# With the checksum in the type, a new version of them is never answered with old machine code.
_SOURCES = (Path(__file__).with_stem(name) for name in ("instructions", "simd", "passes"))
FIELD = f"row{zlib.crc32(b''.join(map(Path.read_bytes, _SOURCES)))}"


def zero_rows(count: int, size: int) -> PaddedRows:
    """A matrix for the functions below: rows padded to whole registers, starting on a cache line."""
    lanes = 8 if size <= 64 else 16  # in a short row, wide registers gain less than their padding costs
    row = np.dtype([(FIELD, np.float32, (-(-size // lanes), lanes))])
    memory = np.zeros(count * row.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + count * row.itemsize].view(row)


def numbers(rows: PaddedRows, size: int) -> NDArray[np.float32]:
    """The same memory as an ordinary matrix, without the padding."""
    return rows.view(np.float32).reshape(len(rows), -1)[:, :size]


class RowType(types.Type):
    """The type of a row that `load` has taken from `matrix`."""

    def __init__(self, matrix: Any) -> None:
        self.length, lanes = matrix.dtype.typeof(FIELD).shape
        self.register = ir.VectorType(ir.FloatType(), lanes)
        self.registers = ir.ArrayType(self.register, self.length)
        super().__init__(f"Row({self.length}, {lanes})")


@register_model(RowType)
class RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row: RowType) -> None:
        super().__init__(manager, row, row.registers)  # type: ignore[no-untyped-call]


@intrinsic
def load(_: Any, matrix: Any, index: Any) -> Definition:
    """matrix[index]"""

    def write(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(address(context, builder, matrix, *args))

    return RowType(matrix)(matrix, types.intp), write


@intrinsic
def store(_: Any, matrix: Any, index: Any, row: Any) -> Definition:
    """matrix[index] = row"""

    def write(context: Any, builder: Any, _: Any, args: Any) -> None:
        builder.store(args[2], address(context, builder, matrix, *args[:2]))

    return types.void(matrix, types.intp, row), write


@intrinsic
def prefetch(_: Any, matrix: Any, index: Any) -> Definition:
    """Have the processor fetch matrix[index] into its cache while other work goes on."""

    def write(context: Any, builder: Any, _: Any, args: Any) -> None:
        row = address(context, builder, matrix, *args)
        for number in range(RowType(matrix).length):
            fetch(builder, row, number)

    return types.void(matrix, types.intp), write


@intrinsic
def scale(_: Any, factor: Any, a: Any) -> Definition:
    """factor · a"""

    def write(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return _each(builder, partial(builder.fmul, spread(builder, args[0], a.register)), args[1])

    return a(types.float32, a), write


@intrinsic
def add_scaled(_: Any, a: Any, factor: Any, b: Any) -> Definition:
    """a + factor · b"""

    def write(_: Any, builder: Any, __: Any, args: Any) -> Any:
        factors = spread(builder, args[1], a.register)
        return _each(builder, partial(multiply_add, builder, factors), args[2], args[0])

    return a(a, types.float32, b), write


@intrinsic
def dot(_: Any, a: Any, b: Any) -> Definition:
    """a · b"""

    def write(_: Any, builder: Any, __: Any, args: Any) -> Any:
        total = nothing(a.register)
        for pair in _side_by_side(builder, *args):
            total = multiply_add(builder, pair[0], pair[1], total)
        return sum_lanes(builder, total)

    return types.float32(a, b), write


@intrinsic
def adagrad(_: Any, gradient: Any, squares: Any) -> Definition:
    """gradient / √total and total, which is squares + gradient², number by number (Duchi et al. 2011)."""
    result = types.UniTuple(gradient, 2)

    def write(context: Any, builder: Any, _: Any, args: Any) -> Any:
        total = _each(builder, partial(multiply_add, builder), args[0], *args)
        roots = _each(builder, partial(root, builder), total)
        return context.make_tuple(builder, result, [_each(builder, builder.fdiv, args[0], roots), total])

    return result(gradient, squares), write


def address(context: Any, builder: Any, matrix: Any, array: Any, index: Any) -> Any:
    """That of array[index], where `matrix` is the array's type."""
    data = context.make_array(matrix)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), RowType(matrix).registers.as_pointer())


def _side_by_side(builder: Any, *rows: Any) -> Iterator[tuple[Any, ...]]:
    return zip(*(cgutils.unpack_tuple(builder, row) for row in rows), strict=True)


def _each(builder: Any, operation: Callable[..., Any], *rows: Any) -> Any:
    """The row that `operation` makes of `rows`, register by register."""
    return cgutils.pack_array(builder, [operation(*registers) for registers in _side_by_side(builder, *rows)])
