"""What a repair leaves behind: an axis along which the definition pairs differ, and the changed words do not.

After `hard` these words score exactly 0 on the old direction, after `gp` nearly 0, and after `leace` they all
have one score. A new fit would find some other direction in them, which may even pass its check.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import null_space

from ggs.measure.direction import Pair
from ggs.measure.direction.balanced import BalancedFit, weights
from ggs.measure.direction.paper import first_component
from ggs.measure.direction.words import Gendered, definition_pairs, places
from ggs.models.vectors.table import Matrix, RowNumbers, Vector, Vectors, lengths, unit_rows

SAMPLE = 2000
SPARE = 10  # Any n words in n dimensions agree along some axis, so it takes this many more.
FLAT = 5  # The words spread this many times less along the axis than along a usual one,
APART = 10  # and the two words of a definition pair are this many of those spreads apart.
ROUNDING = 1e-6  # of float32, as a share of a vector's length
_STEPS = 20


class Trace(NamedTuple):
    """The `rows` that a repair changed, and the `axis` that it took from them."""

    axis: Vector
    rows: RowNumbers
    is_everywhere: bool

    def spared(self, words: Sequence[Gendered]) -> list[Gendered]:
        """The definition words, and the names and whole role pairs that the repair left alone."""
        return _spared(words, self.rows)

    def is_papers(self, vectors: Vectors, pairs: Sequence[Pair], language: str) -> bool:
        """Whether the repair took the paper's direction of these `pairs`, which it leaves as they are."""
        defining, every = _gaps(vectors, pairs), _gaps(vectors, definition_pairs(language))
        # `hard --all` equalises the pairs of the balanced direction, after which any of them give that one.
        is_equalized = np.abs(unit_rows(every) @ self.axis) > 1 - ROUNDING
        if not defining.any() or (language == "de" and 2 * is_equalized.sum() > len(every)):
            return False
        return self._spread(vectors, first_component(defining)) < 2 * self._spread(vectors, self.axis)

    def _spread(self, vectors: Vectors, axis: Vector) -> float:
        """How much the changed words differ along any axis, as a share of their length."""
        matrix = vectors.unscaled(self.rows)
        scores = matrix @ axis
        return float(np.median(np.abs(scores - np.median(scores)) / lengths(matrix))) + ROUNDING


def find_trace(vectors: Vectors, words: Sequence[Gendered]) -> Trace | None:
    """Look among all words, among those that `hard` scaled to length 1, and among the role pairs."""
    rows = np.array([word.row for word in words], np.intp)
    definitions = rows[places(words, "definition")]
    if not len(definitions):
        return None
    pairs = vectors.unscaled(definitions).reshape(-1, 2, vectors.matrix.shape[1])
    others = np.setdiff1d(np.flatnonzero(lengths(vectors.matrix)), definitions)
    for candidates in others, _scaled_rows(vectors), rows[places(words, "role")]:
        sample = candidates[:: max(1, len(candidates) // (SAMPLE + 2 * pairs.shape[2]))]
        distinct = np.unique(vectors.unscaled(sample), axis=0)
        if len(distinct) >= pairs.shape[2] + SPARE and (found := _flat_axis(distinct, pairs)):
            axis, level, margin = found
            tried = np.union1d(sample, np.intersect1d(rows, candidates))
            matrix = vectors.unscaled(tried)
            is_changed = np.abs(matrix @ axis - level) <= margin * lengths(matrix)
            return Trace(axis, tried[is_changed], candidates is others)
    return None


def partial_trace(vectors: Vectors, words: Sequence[Gendered]) -> Trace | None:
    """Too few neutralised words to fix the direction still narrow it down: it is orthogonal to them all.

    Within that, it is taken from a fit to the other words.
    """
    rows = _scaled_rows(vectors)
    spared = _spared(words, rows)
    if len(rows) < 2 or len(spared) == len(words) or not weights(spared).any():
        return None
    matrix = vectors.unscaled(rows)
    free = null_space(matrix.T @ matrix, ROUNDING**2)
    if not free.size:
        return None
    fit = BalancedFit(spared, vectors.unscaled(np.array([word.row for word in spared])), vectors.name)
    return Trace(unit_rows(free @ free.T @ fit.vector), rows, is_everywhere=False)


def _spared(words: Sequence[Gendered], changed: RowNumbers) -> list[Gendered]:
    rows = set(changed.tolist())
    lost = {word.group for word in words if word.row in rows}
    return [word for word in words if word.kind == "definition" or word.group not in lost]


def _gaps(vectors: Vectors, pairs: Sequence[Pair]) -> Matrix:
    found = ([vectors.find_nonzero(word) for word in pair] for pair in pairs)
    rows = np.array([pair for pair in found if None not in pair], np.intp).reshape(-1, 2)
    return vectors.unscaled(rows[:, 0]) - vectors.unscaled(rows[:, 1])


def _scaled_rows(vectors: Vectors) -> RowNumbers:
    """The rows of length 1, unless most are. One with a 0 in it was written by hand."""
    length = lengths(vectors.matrix) if vectors.scales is None else vectors.scales
    rows = np.flatnonzero(np.abs(length - 1) < ROUNDING / 5)
    return rows[vectors.matrix[rows].all(axis=1)] if 2 * len(rows) < len(vectors) else rows[:0]


def _flat_axis(matrix: Matrix, pairs: Matrix) -> tuple[Vector, float, float] | None:
    """An axis a, the level c of the words x along it, and how far from that level a changed word can lie.

    It minimises Σ |x·a − c| / |x| where the pairs' mean difference has g·a = 1, by reweighted least squares.
    Absolute errors let the words that the repair kept stand aside. `leace` flattens a whole plane, and there
    the ridge picks the axis that is nearest to g.
    """
    size, length = matrix.shape[1], lengths(matrix)
    unit = np.column_stack([matrix, np.full(len(matrix), -length.mean())]) / length[:, np.newaxis]
    gap = np.append((pairs[:, 0] - pairs[:, 1]).mean(axis=0), 0)
    if not gap.any():
        return None

    def solve(shares: Vector) -> tuple[Vector, Vector, float]:
        moments = (unit.T * shares) @ unit / shares.sum()
        solution = np.linalg.solve(moments + 1e-11 * np.eye(size + 1), gap)
        solution /= np.linalg.norm(solution[:-1])
        errors = np.abs(unit @ solution)
        return solution, errors, float(np.median(np.sort(errors)[size:])) + ROUNDING

    errors: Vector = np.ones(len(unit))
    for _ in range(_STEPS):
        solution, errors, spread = solve(1 / np.maximum(errors, ROUNDING))
    solution, errors, spread = solve((errors <= APART * spread).astype(float))

    axis, words = solution[:-1], unit[:, :-1]
    usual = np.sqrt(np.median(np.linalg.eigvalsh(np.atleast_2d(np.cov(words.T))).clip(0)))
    apart = np.median((unit_rows(pairs[:, 0]) - unit_rows(pairs[:, 1])) @ axis)
    if usual < FLAT * spread or apart < APART * spread:
        return None
    # hsr flattens the definition words' main axis most of all, and leaves the direction to a new fit.
    definitions = pairs.reshape(-1, size)
    main = np.linalg.svd(definitions - np.outer(definitions @ axis, axis), full_matrices=False)[2][0]
    is_hsr = np.sqrt(np.mean((words @ main) ** 2)) < usual / 2
    # GN-GloVe flattens what is left of the pairs' difference beside the last dimension.
    is_gn_glove = gap[:-1] @ axis < abs(gap[-2]) / 2
    if spread > APART * ROUNDING and (is_hsr or is_gn_glove):
        return None
    return axis, float(solution[-1] * length.mean()), APART * spread
