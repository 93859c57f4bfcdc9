"""Hard debiasing (Bolukbasi et al. 2016): neutralise words, and equalise pairs."""

import logging
from collections.abc import Iterator, Sequence

import numpy as np

from ggs.debias.method import Method, WorkingCopy
from ggs.measure.direction import Pair
from ggs.models.vectors.table import Matrix, Vector, Vectors, lengths, unit_rows
from ggs.support.errors import GgsError, counted, listed

log = logging.getLogger(__name__)

ROUNDING = 1e-6  # what float32 leaves of a vector that lies on the direction, as a share of its length


def hard_debias(copy: WorkingCopy) -> None:
    matrix, direction = copy.vectors.matrix, copy.direction()
    pairs = _to_equalize(copy)
    # Which word of a pair is the female one can no longer be seen once it has been neutralised.
    equalized = [equalize(matrix[pair].astype(np.float64), direction) for pair in pairs]
    copy.apply(lambda block: neutralize(block, direction))
    for pair, vectors in zip(pairs, equalized, strict=True):
        matrix[pair] = vectors
    _warn_of_losses(copy, [row for pair in pairs for row in pair])


def neutralize(vectors: Matrix, direction: Vector) -> Matrix:
    """Remove each row's projection on `direction`, and rescale."""
    rest = vectors - np.outer(vectors @ direction, direction)
    rest[lengths(rest) < ROUNDING * lengths(vectors)] = 0
    return unit_rows(rest)


def equalize(pair: Matrix, direction: Vector) -> Matrix:
    """Two unit vectors that differ only along `direction`, so that each neutral word is as near to both."""
    first, second = unit_rows(pair)
    mean = (first + second) / 2
    shared = mean - (mean @ direction) * direction
    gendered = np.copysign(np.sqrt(max(0, 1 - shared @ shared)), (first - second) @ direction) * direction
    return np.array([shared + gendered, shared - gendered])


def _to_equalize(copy: WorkingCopy) -> list[list[int]]:
    settings = copy.settings
    if settings.equalize is not None:
        return _find_pairs(copy.vectors, settings.equalize)
    # With no list of the user's, --all is the whole method. Else he − she would keep parts off the direction.
    return _disjoint(copy.pair_rows.tolist()) if settings.all_words and settings.keep is None else []


def _find_pairs(vectors: Vectors, pairs: Sequence[Pair]) -> list[list[int]]:
    spellings = {pair: list(_spellings(vectors, pair)) for pair in pairs}
    found = _disjoint([rows for each in spellings.values() for rows in each])
    if not found:
        raise GgsError(f"no pair to equalise is whole in {vectors.name}. Check the file of --equalize.")
    done = set(map(frozenset, found))
    if left_out := [
        "/".join(pair) for pair, each in spellings.items() if done.isdisjoint(map(frozenset, each))
    ]:
        log.warning(
            f"did not equalise {len(left_out)} of {counted(len(pairs), 'pair')}, as a word has no vector or "
            f"is in an earlier pair: {listed(left_out, 5)}."
        )
    return found


def _disjoint(pairs: list[list[int]]) -> list[list[int]]:
    """A word can be equalised with only one other, so its first pair wins."""
    taken: set[int] = set()
    found = []
    for pair in pairs:
        if taken.isdisjoint(pair) and pair[0] != pair[1]:
            taken.update(pair)
            found.append(pair)
    return found


def _spellings(vectors: Vectors, pair: Pair) -> Iterator[list[int]]:
    """The rows of a pair as it is written, and in lower, title and upper case."""
    for spell in (str, str.lower, str.title, str.upper):
        first, second = (vectors.find_nonzero(spell(word)) for word in pair)
        if first is not None and second is not None:
            yield [first, second]


def _warn_of_losses(copy: WorkingCopy, equalized: list[int]) -> None:
    words, neutralized = copy.vectors.words, np.setdiff1d(copy.rows, equalized).astype(np.intp)
    if defining := [words[row] for row in np.intersect1d(neutralized, copy.pair_rows)]:
        log.warning(
            f"neutralised words of the defining pairs: {listed(defining)}. The result has another gender "
            "direction, unless you list them with --keep."
        )
    if vanished := [words[row] for row in neutralized[lengths(copy.vectors.matrix)[neutralized] == 0]]:
        log.warning(f"these words lay on the gender direction, and are now all zeros: {listed(vanished)}.")


METHOD = Method(hard_debias, options=("equalize",), selective=True)
