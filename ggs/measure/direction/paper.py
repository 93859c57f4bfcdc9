"""The direction of both papers: the first principal component of a few pairs' differences."""

import logging
from collections.abc import Sequence

import numpy as np

from ggs.measure.direction.words import Gendered, places
from ggs.models.vectors.table import Matrix, Vector, unit_rows
from ggs.support.errors import GgsError, listed

log = logging.getLogger(__name__)


class PaperFit:
    """Only the definition words count. The differences are not scaled, so the longest counts most."""

    def __init__(self, words: Sequence[Gendered], matrix: Matrix, name: str) -> None:
        pairs = places(words, "definition").reshape(-1, 2)
        self._groups = np.array([words[female].group for female, _ in pairs])
        self._gaps = matrix[pairs[:, 0]] - matrix[pairs[:, 1]]
        if not self._gaps.any():
            raise GgsError(
                f"the two words of each defining pair have the same vector in {name}, so there is no "
                "gender direction. Name other pairs with --pairs."
            )
        self.vector = first_component(self._gaps)
        self.weights = np.isin(range(len(words)), pairs) / pairs.size
        if contrary := [f"{words[a].text}/{words[b].text}" for a, b in pairs[self._gaps @ self.vector < 0]]:
            log.warning(
                f"in {name}, these defining pairs point against the others: {listed(contrary)}. "
                "Their words may be rare, or the male word may stand first."
            )

    def without(self, group: str) -> Vector:
        others = self._gaps[self._groups != group]
        return first_component(others) if others.any() and len(others) < len(self._gaps) else self.vector

    @staticmethod
    def shift(words: Sequence[Gendered], matrix: Matrix) -> Vector:
        pairs = matrix[places(words, "definition")].reshape(-1, 2, matrix.shape[1])
        female, male = unit_rows(pairs.mean(axis=0))
        shift: Vector = female - male
        return shift


def first_component(gaps: Matrix) -> Vector:
    """The first right singular vector, turned the way that `gaps` point (Ethayarajh et al. 2019).

    The rows are not centred, since that would remove the very direction that they share.
    """
    component: Vector = np.linalg.svd(gaps, full_matrices=False)[2][0]
    return component if (gaps @ component).sum() >= 0 else -component
