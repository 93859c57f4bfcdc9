"""The passes of a word2vec step over its rows, each for several rows at once.

A row of 300 numbers takes 19 of the 32 registers of AVX-512, and 38 where AVX2 has 16. Done with the
functions of `simd`, a step would keep moving whole rows to the stack and back. These passes go along all
their rows side by side, so they need few registers and store each result once.

On their way they ask for the rows of a later step, a cache line at a time. The processor can wait for
only a dozen lines at once, so asking for whole rows would hold up the arithmetic.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils

from ggs.train.compiling import intrinsic
from ggs.train.instructions import Definition, fetch, multiply_add, nothing, place, spread, sum_lanes
from ggs.train.simd import RowType, address

EARLY = 2  # of a later step's rows, `dots` asks for so many, and `exchange` for the others


@intrinsic
def sum_rows(_: Any, matrix: Any, indices: Any, first: Any, stop: Any, skipped: Any) -> Definition:
    """Σ matrix[indices[p]] for p from `first` up to `stop`, but for `skipped`, which is not the first.

    A long row is summed in strips, each as wide as the processor can keep in its registers.
    """
    row = RowType(matrix)

    def write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        _, _, features = context.codegen().magic_tuple()
        widest = (28 * 16 if "+avx512f" in features else 14 * 8) // row.register.count
        sums = [cgutils.alloca_once_value(builder, nothing(row.register)) for _ in range(row.length)]
        for strip in np.array_split(range(row.length), -(-row.length // widest)):
            with _each_row(context, builder, signature, args) as start:
                for number in strip.tolist():
                    term = builder.load(place(builder, start, number))
                    builder.store(builder.fadd(builder.load(sums[number]), term), sums[number])
        return cgutils.pack_array(builder, [builder.load(total) for total in sums])

    return row(matrix, indices, types.intp, types.intp, types.intp), write


@intrinsic
def add_to_rows(_: Any, matrix: Any, indices: Any, first: Any, stop: Any, skipped: Any, a: Any) -> Definition:
    """Add `a` to each of the rows that `sum_rows` would sum."""

    def write(context: Any, builder: Any, signature: Any, args: Any) -> None:
        terms = cgutils.unpack_tuple(builder, args[5])
        with _each_row(context, builder, signature, args) as start:
            for number, term in enumerate(terms):
                target = place(builder, start, number)
                builder.store(builder.fadd(builder.load(target), term), target)

    return types.void(matrix, indices, types.intp, types.intp, types.intp, a), write


@intrinsic
def dots(_: Any, matrix: Any, indices: Any, later: Any, a: Any) -> Definition:
    """a · matrix[index], for each in a tuple of indices."""
    result = types.UniTuple(types.float32, len(indices))

    def write(context: Any, builder: Any, _: Any, args: Any) -> Any:
        rows, later_rows = (_addresses(context, builder, matrix, args[0], given) for given in args[1:3])
        sums = [nothing(a.register)] * len(rows)
        for number, given in enumerate(cgutils.unpack_tuple(builder, args[3])):
            for k, row in enumerate(rows):
                sums[k] = multiply_add(builder, given, builder.load(place(builder, row, number)), sums[k])
            for row in later_rows[:EARLY]:
                fetch(builder, row, number)
        return context.make_tuple(builder, result, [sum_lanes(builder, total) for total in sums])

    return result(matrix, indices, later, a), write


@intrinsic
def exchange(_: Any, matrix: Any, indices: Any, later: Any, factors: Any, a: Any) -> Definition:
    """Return Σ factor · matrix[index], and add factor · a to each of these rows after it is read."""

    def write(context: Any, builder: Any, _: Any, args: Any) -> Any:
        rows, later_rows = (_addresses(context, builder, matrix, args[0], given) for given in args[1:3])
        weights = [spread(builder, factor, a.register) for factor in cgutils.unpack_tuple(builder, args[3])]
        sums = [nothing(a.register)] * a.length
        for number, given in enumerate(cgutils.unpack_tuple(builder, args[4])):
            for row, weight in zip(rows, weights, strict=True):
                old = builder.load(place(builder, row, number))
                sums[number] = multiply_add(builder, weight, old, sums[number])
                builder.store(multiply_add(builder, weight, given, old), place(builder, row, number))
            for row in later_rows[EARLY:]:
                fetch(builder, row, number)
        return cgutils.pack_array(builder, sums)

    return a(matrix, indices, later, factors, a), write


def _addresses(context: Any, builder: Any, matrix: Any, array: Any, indices: Any) -> list[Any]:
    unsigned = (builder.zext(index, cgutils.intp_t) for index in cgutils.unpack_tuple(builder, indices))
    return [address(context, builder, matrix, array, index) for index in unsigned]


@contextmanager
def _each_row(context: Any, builder: Any, signature: Any, args: Any) -> Iterator[Any]:
    """A loop over the rows' addresses. It runs at least once, and steps over `skipped` without a branch."""
    array, indices, first, stop, skipped = args[:5]
    data = context.make_array(signature.args[1])(context, builder, indices).data
    counter = cgutils.alloca_once_value(builder, first)
    body, end = builder.append_basic_block(), builder.append_basic_block()
    builder.branch(body)
    builder.position_at_end(body)
    position = builder.load(counter)
    index = builder.zext(builder.load(builder.gep(data, [position])), cgutils.intp_t)
    yield address(context, builder, signature.args[0], array, index)
    following = builder.add(position, first.type(1))
    following = builder.add(
        following, builder.zext(builder.icmp_signed("==", following, skipped), first.type)
    )
    builder.store(following, counter)
    builder.cbranch(builder.icmp_signed("<", following, stop), body, end)
    builder.position_at_end(end)
