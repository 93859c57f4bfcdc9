"""Rows of float32 as decimal text that reads back to the same bits, a whole block at a time."""

import numpy as np
from numpy.typing import NDArray

from ggs.vectors.table import Matrix

# Numbers in this range are written as three digits, a point and twelve digits, less the needless zeros.
SMALLEST, LARGEST, DECIMALS = 1e-4, 1e3, 12
CELL = np.dtype([("sign", "S1"), ("whole", "S4"), ("decimals", "S4", 3), ("end", "S1")])

# A cell is pieced together from these tables. Its unused bytes are NUL, and are deleted at the end.
WHOLE = np.array([b"%d." % number for number in range(1000)])
GROUP = np.array([b"%04d" % number for number in range(10_000)])
GROUP_OR_LAST = np.concatenate([GROUP, np.char.rstrip(GROUP, b"0")])
POWERS_OF_TEN = 10.0 ** np.arange(DECIMALS + 1)


def format_rows(rows: Matrix) -> list[bytes]:
    """Each row as a line of numbers, separated by spaces."""
    magnitude = np.abs(rows)
    plain = (magnitude == 0) | ((magnitude > SMALLEST) & (magnitude < LARGEST))
    cells = plain_cells(fixed_point(np.where(plain, magnitude, 0)))
    cells["sign"] = np.where(np.signbit(rows), b"-", b"")
    cells.view(f"S{CELL.itemsize}")[~plain] = [str(number) for number in rows[~plain]]
    cells["end"] = b" "
    cells["end"][:, -1] = b"\n"
    return cells.tobytes().translate(None, b"\0").splitlines(keepends=True)


def fixed_point(magnitude: Matrix) -> NDArray[np.int64]:
    """Each number times 10**12, rounded to the fewest significant digits that still identify its float32."""
    exact = magnitude.astype(np.float64)
    exponent = np.floor(np.log10(np.maximum(exact, SMALLEST))).astype(np.intp)
    scaled = exact * 10.0**DECIMALS
    step = POWERS_OF_TEN[exponent + DECIMALS - 8]
    best = np.rint(scaled / step) * step  # Nine digits always do.
    for _digits in (8, 7, 6):  # A number that needs fewer than six ends in zeros at six.
        step *= 10
        rounded = np.rint(scaled / step) * step
        best = np.where((rounded / 10.0**DECIMALS).astype(np.float32) == magnitude, rounded, best)
    return np.asarray(best, dtype=np.int64)


def plain_cells(numbers: NDArray[np.int64]) -> NDArray[np.void]:
    """The digits of fixed-point `numbers`, without zeros at the end: 1.5, 0.0312, 2.0."""
    cells = np.zeros(numbers.shape, CELL)
    is_last = np.ones(numbers.shape, bool)
    for place in (2, 1, 0):
        rest = numbers // len(GROUP)
        group, numbers = numbers - rest * len(GROUP), rest
        cells["decimals"][..., place] = GROUP_OR_LAST[group + is_last * len(GROUP)]
        is_last &= group == 0
    cells["whole"] = WHOLE[numbers]
    cells["decimals"][is_last, 0] = b"0"
    return cells
