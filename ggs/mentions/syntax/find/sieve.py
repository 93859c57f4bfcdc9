"""Finding the capitalised words that end as a role noun does, without a step in Python for the others."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ggs.german.marks import LETTER, UPPER

_UPPER, _LETTER, _SIGN = (
    bytes(bool(re.match(f"[{signs}]", chr(code))) for code in range(256))
    for signs in (UPPER, LETTER, "-*:_·~/(?")  # "?" stands for all beyond Latin-1, such as other hyphens
)
# The last two to six letters, as one number. Five bits of a letter do not tell a capital from a small one.
_TAILS = np.array([int.from_bytes(b"\x1f" * size) for size in range(2, 7)], np.uint64)
_BITS = 19


class Sieve:
    """A hash table of endings. A collision only lets one word more through."""

    def __init__(self, endings: Iterable[str]) -> None:
        tails = [int.from_bytes(ending[-8:].encode("latin-1", "replace")) for ending in endings]
        self._passes = np.zeros(1 << _BITS, bool)
        self._passes[_hashed(np.array(tails, np.uint64) & _TAILS[-1])] = True

    def __call__(self, text: str) -> NDArray[np.intp]:
        """The capitals of those words, and of all that have a second capital or that a sign follows."""
        data = f"{' ' * 8}{text}     ".encode("latin-1", "replace")
        is_upper, is_letter = (np.frombuffer(data.translate(one), bool) for one in (_UPPER, _LETTER))
        starts, ends = np.flatnonzero(is_upper), np.flatnonzero(is_letter[:-1] > is_letter[1:]) + 1
        ends = ends[ends.searchsorted(starts, "right")]
        tails = np.ndarray(len(data) - 7, ">u8", data, strides=(1,))[ends - 8]
        passes = self._passes[_hashed(_TAILS[:, None] & tails)].any(axis=0)
        codes = np.frombuffer(data, np.uint8)
        passes |= np.frombuffer(_SIGN, bool)[codes[ends]] | (codes[ends + 1] == ord("/"))
        passes |= (codes[ends + 2] == ord("n")) & (codes[ends + 3] == ord("n"))  # Ärzt.innen
        passes |= (
            (codes[ends + 3] == ord("n")) & (codes[ends + 4] == ord("n")) & (codes[ends + 2] == ord("i"))
        )
        passes[:-1] |= ends[:-1] == ends[1:]
        return starts[np.flatnonzero(passes)] - 8


def _hashed(tails: NDArray[np.uint64]) -> NDArray[np.uint64]:
    return tails * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - _BITS)  # Fibonacci hashing
