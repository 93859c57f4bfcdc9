"""The balanced direction: a ridge regression of gender on definition words, first names and role pairs."""

from collections.abc import Sequence

import numpy as np

from ggs.measure.direction.words import Gendered, WordKind, places
from ggs.models.vectors.table import Matrix, Vector, unit_rows
from ggs.support.errors import GgsError

# Definition words count least: they are few, and in today's text Frau, Herr and Dame are salutations.
SHARES: dict[WordKind, float] = {"definition": 1, "name": 5, "role": 4}
ENOUGH = 5  # frequent words of each gender, for a kind to get its whole share
RIDGE = 1.5  # in words: the fewer there are, the nearer the result is to the difference of the two means


class BalancedFit:
    """The d that minimises Σ w (y − x·d)² + λ |d|², for unit vectors x with y = +1 if female and −1 if male.

    There is no intercept, so a score of 0 lies between the genders. With the difference of the two means
    it does not: all role nouns may then lean female, and the longer *Kollege* outscores *Kollegin*.

    Each role pair is first moved to the pairs' common midpoint. Where a role lies as a whole is the
    stereotype that is to be measured, and the regression would else take it for noise and steer clear of it.
    """

    def __init__(self, words: Sequence[Gendered], matrix: Matrix, name: str) -> None:
        self._groups = np.array([word.group for word in words])
        self._x, self._y = unit_rows(matrix), np.array([1 if word.is_female else -1 for word in words])
        self.weights = weights(words)
        pairs = places(words, "role").reshape(-1, 2)
        if len(pairs):
            midpoints = self._x[pairs].mean(axis=1)
            common = np.average(midpoints, axis=0, weights=self.weights[pairs[:, 0]])
            self._x[pairs] += (common - midpoints)[:, np.newaxis]
        weighted = self._x.T * self.weights
        ridge = RIDGE * self.weights @ self.weights * np.eye(matrix.shape[1])
        self._inverse = np.linalg.inv(weighted @ self._x + ridge)
        self._solution = self._inverse @ weighted @ self._y
        if np.linalg.norm(self._solution) < 1e-9:
            raise GgsError(f"female and male words do not differ in {name}, so there is no gender direction.")
        self.vector = unit_rows(self._solution)

    def without(self, group: str) -> Vector:
        """The fit without some words follows from the whole one by Woodbury's identity."""
        out = np.flatnonzero((self._groups == group) & (self.weights > 0))
        x, leverage = self._x[out], self._inverse @ self._x[out].T
        system = np.diag(1 / self.weights[out]) - x @ leverage
        return unit_rows(
            self._solution - leverage @ np.linalg.solve(system, self._y[out] - x @ self._solution)
        )

    @staticmethod
    def shift(words: Sequence[Gendered], matrix: Matrix) -> Vector:
        weighted = unit_rows(matrix) * weights(words)[:, np.newaxis]
        is_female = np.array([word.is_female for word in words])
        shift: Vector = unit_rows(weighted[is_female].sum(axis=0)) - unit_rows(
            weighted[~is_female].sum(axis=0)
        )
        return shift


def weights(words: Sequence[Gendered]) -> Vector:
    """Each kind's share goes in halves to the two genders, and there to the words by their frequency."""
    result = np.array([word.standing for word in words])
    for kind, share in SHARES.items():
        sides = [
            np.flatnonzero([word.kind == kind and word.is_female == side for word in words])
            for side in (True, False)
        ]
        total = share * min(1, *(result[side].sum() / ENOUGH for side in sides))
        for side in filter(len, sides):
            result[side] *= total / result[side].sum()
    result /= result.sum() or 1
    return result
