"""Bias by neighbours: how many of a word's nearest words were male at first (Gonen and Goldberg 2019)."""

from collections.abc import Sequence

import numpy as np

from ggs.measure.evaluation.trial import CannotRunError, Trial
from ggs.models.vectors.table import Vector, blocks
from ggs.support.progress import progress

NEIGHBOURS = 100
BLOCK_NUMBERS = 1 << 22


class Neighbourhood:
    """The trial's vocabulary, among which neighbours are sought in the vectors under test."""

    def __init__(self, trial: Trial) -> None:
        self.words = [word for word in trial.vocabulary if trial.has(word)]
        # Where the neighbours are most of the vocabulary, all words have the same ones.
        self.size = min(NEIGHBOURS, len(self.words) // 4)
        if not self.size:
            raise CannotRunError(f"too few words: {len(self.words)}, without the definition words.")
        self._trial = trial
        self._places = {word: place for place, word in enumerate(self.words)}
        self._is_male = trial.original_bias(self.words) > 0
        self._unit = trial.unit(self.words).astype(np.float32)

    def male_shares(self, words: Sequence[str]) -> Vector:
        """The male share of each word's neighbours, itself aside. Words tied for the last place all count."""
        unit = self._trial.unit(words).astype(np.float32)
        shares = np.empty(len(words))
        with progress("Finding neighbours", len(words)) as advance:
            for block in blocks(len(words), len(self.words), BLOCK_NUMBERS):
                cosines = unit[block] @ self._unit.T
                shares[block] = list(map(self._male_share, words[block], cosines))
                advance(len(cosines))
        return shares

    def _male_share(self, word: str, cosines: Vector) -> float:
        if word in self._places:
            cosines[self._places[word]] = -np.inf
        nearest = np.flatnonzero(cosines >= np.partition(cosines, -self.size)[-self.size])
        return np.count_nonzero(self._is_male[nearest]) / len(nearest)
