"""Bias by projection: how far the most biased words still lie along *he − she* (Yang and Feng, Table 1)."""

from collections.abc import Iterator

import numpy as np

from ggs.measure.direction.words import places
from ggs.measure.evaluation.biased import most_biased
from ggs.measure.evaluation.task import Outcome, Task
from ggs.measure.evaluation.trial import Trial


def run(trial: Trial) -> Iterator[Outcome]:
    """`projection` is a cosine, or a method that only shrinks vectors would seem to help.

    The paper takes the `dot_product` of the raw vector with *he − she*. For several pairs, that is as long as
    their mean difference along the direction.
    """
    biased = most_biased(trial, each=500, least=1)
    yield biased.measure("projection", float(np.abs(trial.unit(biased.words) @ trial.direction).mean()))
    gender = trial.gender
    pairs = gender.matrix[places(gender.words, "definition")]
    if len(pairs):
        he_she = trial.direction * ((pairs[1::2] - pairs[::2]) @ trial.direction).mean()
        yield biased.measure("dot_product", float(np.abs(trial.raw(biased.words) @ he_she).mean()))


TASK = Task(run)
