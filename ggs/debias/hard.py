"""Hard debiasing (Bolukbasi et al. 2016): neutralise words, and equalise pairs."""

import logging
from collections.abc import Iterator, Sequence

import numpy as np

from ggs.debias.job import Job, Method
from ggs.errors import GgsError, counted, listed
from ggs.measure.direction import Pair
from ggs.vectors.table import Matrix, Vector, Vectors, lengths, unit_rows

log = logging.getLogger(__name__)

ROUNDING = 1e-6  # what float32 leaves of a vector that lies on the direction, as a share of its length


def hard_debias(job: Job) -> None:
    matrix, direction = job.vectors.matrix, job.direction()
    pairs = [] if job.settings.equalize is None else _find_pairs(job.vectors, job.settings.equalize)
    # Which word of a pair is the female one can no longer be seen once it has been neutralised.
    equalized = [equalize(matrix[pair].astype(np.float64), direction) for pair in pairs]
    job.apply(lambda block: neutralize(block, direction))
    for pair, vectors in zip(pairs, equalized, strict=True):
        matrix[pair] = vectors
    _warn_of_losses(job, [row for pair in pairs for row in pair])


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


def _find_pairs(vectors: Vectors, pairs: Sequence[Pair]) -> list[list[int]]:
    """The rows to equalise. A word can have only one partner, so its first pair wins."""
    partner: dict[int, int] = {}
    left_out = []
    for pair in pairs:
        spellings = list(_spellings(vectors, pair))
        for first, second in spellings:
            if first not in partner and second not in partner:
                partner |= {first: second, second: first}
        if not any(partner.get(first) == second for first, second in spellings):
            left_out.append("/".join(pair))
    if not partner:
        raise GgsError(f"no pair to equalise is whole in {vectors.name}. Check the file of --equalize.")
    if left_out:
        log.warning(
            f"did not equalise {len(left_out)} of {counted(len(pairs), 'pair')}, as a word has no vector or "
            f"is in an earlier pair: {listed(left_out, 5)}."
        )
    return [[first, second] for first, second in partner.items() if first < second]


def _spellings(vectors: Vectors, pair: Pair) -> Iterator[tuple[int, int]]:
    """The rows of a pair as it is written, and in lower, title and upper case."""
    for spell in (str, str.lower, str.title, str.upper):
        first, second = (vectors.find_nonzero(spell(word)) for word in pair)
        if first is not None and second is not None and first != second:
            yield first, second


def _warn_of_losses(job: Job, equalized: list[int]) -> None:
    words, neutralized = job.vectors.words, np.setdiff1d(job.rows, equalized).astype(np.intp)
    if defining := [words[row] for row in np.intersect1d(neutralized, job.pair_rows)]:
        log.warning(
            f"neutralised words of the defining pairs: {listed(defining)}. The result has another gender "
            "direction, unless you list them with --keep."
        )
    if vanished := [words[row] for row in neutralized[lengths(job.vectors.matrix)[neutralized] == 0]]:
        log.warning(f"these words lay on the gender direction, and are now all zeros: {listed(vanished)}.")


METHOD = Method(hard_debias, options=("equalize",), selective=True)
