"""The most male and the most female words of the original vectors."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ggs.measure.evaluation.task import Measure, is_enough
from ggs.measure.evaluation.trial import CannotRunError, Trial


class BiasedWords(NamedTuple):
    words: list[str]
    is_male: NDArray[np.bool_]
    missing: int
    note: str

    def measure(self, name: str, value: float) -> Measure:
        return Measure("biased", name, value, len(self.words), self.missing, self.note)


def most_biased(trial: Trial, each: int, least: int) -> BiasedWords:
    """`each` words of either gender, or the halves of a smaller vocabulary. `least` of each are needed."""
    ranking = np.argsort(trial.original_bias(trial.vocabulary), kind="stable")
    size = min(each, len(ranking) // 2)
    female, male = (
        trial.present([trial.vocabulary[place] for place in order[:size]], f"most {gender} words")
        for gender, order in (("female", ranking), ("male", ranking[::-1]))
    )
    if not is_enough(min(len(female), len(male)), size, least):
        raise CannotRunError(
            f"too few words: {len(male):,} male and {len(female):,} female ones, definition words aside."
        )
    is_male = np.repeat([True, False], [len(male), len(female)])
    note = "" if size == each else f"small vocabulary: {size:,} words of each gender, not {each:,}"
    return BiasedWords(male + female, is_male, 2 * size - len(is_male), note)
