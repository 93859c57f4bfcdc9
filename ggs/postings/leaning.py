"""How female or male a posting's words are in given vectors."""

import logging
from statistics import fmean

from ggs.german.tokens import tokenize
from ggs.measure.direction.fit import Recipe, fit_direction
from ggs.models.vectors.table import Vectors

log = logging.getLogger(__name__)


class MeanRipa:
    """The mean RIPA of a text's words, each as often as it occurs. It counts those without a vector."""

    def __init__(self, vectors: Vectors) -> None:
        self._vectors = vectors
        direction = fit_direction(vectors, Recipe())
        self._scores = (vectors.matrix @ direction.vector).tolist()
        direction.verify(remedy="Give other vectors, or none.")
        self._words = self._missing = 0

    def __call__(self, text: str) -> float | None:
        rows = [self._vectors.find(token) for token in tokenize(text) if any(map(str.isalpha, token))]
        scores = [self._scores[row] for row in rows if row is not None]
        self._words += len(rows)
        self._missing += len(rows) - len(scores)
        return fmean(scores) if scores else None

    def report(self) -> None:
        log.info(
            f"Left out of the mean RIPA: {self._missing:,} of {self._words:,} words, which have no vector."
        )
