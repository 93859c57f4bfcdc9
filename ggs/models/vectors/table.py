"""Word vectors in memory: a list of words beside a matrix with a row for each."""

import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ggs.support.errors import listed

log = logging.getLogger(__name__)

Matrix = NDArray[np.floating]
Vector = NDArray[np.floating]
RowNumbers = NDArray[np.intp]

BLOCK_NUMBERS = 1 << 20

_UMLAUT = re.compile("[äöüÄÖÜ\u0308]")
# The name of a page keeps its case: ENTITY/Bad_Ems in Wikipedia2Vec, and DBPEDIA_ID/Bad_Ems in wiki2vec.
_ENTITY = re.compile("[A-Z_]{2,}/")
_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


@dataclass(frozen=True, eq=False)
class Vectors:
    """Distinct `words`, their float32 `matrix`, and the `name` by which messages call them."""

    words: list[str] = field(repr=False)
    matrix: Matrix = field(repr=False)
    name: str = "the vectors"
    scales: Vector | None = field(default=None, repr=False)  # the lengths from before `unit`

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def index(self) -> dict[str, int]:
        """The row of each word, spelled exactly as in the vocabulary."""
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def is_lowercased(self) -> bool:
        """Whether the text was put in lower case before training. Markers ([ART], UNK) do not count."""
        capitalized = (word for word in self.words if word[:1].isupper() and not word.isupper())
        return all(map(_ENTITY.match, capitalized))

    @cached_property
    def has_umlauts(self) -> bool:
        """Some German models were trained on "Koechin". A stray umlaut does not count."""
        return 1000 * sum(1 for word in self.words if _UMLAUT.search(word)) > len(self)

    @cached_property
    def _warn_of_digraphs_once(self) -> None:
        log.warning(f"{self.name} has no umlauts, so words are looked up with ae for ä, oe, ue and ss.")

    def unit(self) -> "Vectors":
        """A copy in which every word has length 1."""
        return replace(self, matrix=unit_rows(self.matrix), scales=lengths(self.matrix))

    def unscaled(self, rows: RowNumbers) -> Matrix:
        """These rows as they were before `unit`, in double precision."""
        matrix = self.matrix[rows].astype(np.float64)
        return matrix if self.scales is None else matrix * self.scales[rows, np.newaxis]

    def find(self, word: str) -> int | None:
        """The row of `word`, also where the vocabulary is in lower case or spells umlauts otherwise."""
        if word in self.index:
            return self.index[word]
        if self.is_lowercased:
            word = word.lower()
        row = self.index.get(word, self.index.get(unicodedata.normalize("NFD", word)))
        if row is None and not (word.isascii() or self.has_umlauts):
            word = word.translate(_DIGRAPHS)
            if (row := self.index.get(word, self.index.get(word.replace("ß", "ss")))) is not None:
                _ = self._warn_of_digraphs_once
        return row

    def find_nonzero(self, word: str) -> int | None:
        """Like `find`, but a vector of zeros counts as none: some tools write one for a word never seen."""
        row = self.find(word)
        return row if row is not None and self.matrix[row].any() else None

    def find_all(self, words: Iterable[str], what: str) -> RowNumbers:
        """The rows of `words`, each once. Those without a vector are counted in a message as `what`."""
        rows = {word: self.find(word) for word in words}
        if missing := [word for word, row in rows.items() if row is None]:
            log.info(f"Not in {self.name}: {len(missing):,} of {len(rows):,} {what} ({listed(missing, 5)}).")
        return np.array(list(dict.fromkeys(row for row in rows.values() if row is not None)), dtype=np.intp)


def blocks(count: int, size: int, numbers: int = BLOCK_NUMBERS) -> Iterator[slice]:
    """Slices of `count` rows of `size` numbers, so small that working on one takes no memory to speak of."""
    step = max(1, numbers // size)
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


def lengths(matrix: Matrix) -> Vector:
    """The length of each row, summed in double precision and without a copy of the matrix."""
    result: Vector = np.sqrt(np.einsum("...i,...i", matrix, matrix, dtype=np.float64))
    return result


def unit_rows(matrix: Matrix) -> Matrix:
    """Each row scaled to length 1. A row of zeros has no direction, and stays as it is."""
    length = lengths(matrix)[..., np.newaxis]
    result = np.zeros(matrix.shape, np.result_type(matrix, np.float32))
    np.divide(matrix, length, out=result, where=length > 0)
    return result
