"""A compiled reader of plain decimal numbers, for text vectors so large that loading numba pays."""

import numba
import numpy as np
from numpy.typing import NDArray

from ggs.models.vectors.table import Matrix

SPACE, PLUS, MINUS, POINT, ZERO, NINE, EXPONENT = b" +-.09e"
POWERS_OF_TEN = np.array([float(10**exponent) for exponent in range(64)])
MOST_MANTISSA = 10**17  # Further digits would overflow, and are far below what float32 holds.


@numba.njit(cache=True, inline="always")
def scan_digits(text: NDArray[np.uint8], at: int, value: int) -> tuple[int, int, int]:
    """Append the digits at `at` to `value`. Return where they end, the value, and how many it took."""
    taken = 0
    while ZERO <= text[at] <= NINE:
        if value < MOST_MANTISSA:
            value = value * 10 + (text[at] - ZERO)
            taken += 1
        at += 1
    return at, value, taken


@numba.njit(cache=True)
def scan_numbers(text: NDArray[np.uint8], out: Matrix) -> bool:
    """Fill the flat array `out` from numbers such as `-0.25` or `1.5e-07`, each followed by one space.

    Return False at anything else, which is then for the general reader to read or refuse.
    """
    if len(text) == 0 or text[-1] != SPACE:  # The last space is what keeps every loop inside the text.
        return False
    at = 0
    for cell in range(len(out)):
        if at == len(text):
            return False
        negative = text[at] == MINUS
        start = at + negative
        at, mantissa, taken = scan_digits(text, start, 0)
        if taken == 0 or taken != at - start:
            return False
        decimals = 0
        if text[at] == POINT:
            at, mantissa, decimals = scan_digits(text, at + 1, mantissa)
        if text[at] == EXPONENT and text[at + 1] in (PLUS, MINUS):
            sign = 1 if text[at + 1] == MINUS else -1
            at, exponent, taken = scan_digits(text, at + 2, 0)
            if taken == 0:
                return False
            decimals += sign * exponent
        if text[at] != SPACE or not 0 <= decimals < len(POWERS_OF_TEN):
            return False
        out[cell] = (1.0 - 2.0 * negative) * (mantissa / POWERS_OF_TEN[decimals])
        at += 1
    return at == len(text)
