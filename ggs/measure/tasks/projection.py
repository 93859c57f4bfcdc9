"""Bias by projection: how far the most biased words still lie along *he − she* (Yang and Feng, Table 1)."""

from collections.abc import Iterator

import numpy as np

from ggs.measure.evaluation.biased import most_biased
from ggs.measure.evaluation.task import Outcome, Task
from ggs.measure.evaluation.trial import Trial


def run(trial: Trial) -> Iterator[Outcome]:
    """The words are scaled to length 1, or a method that only shrinks vectors would seem to help."""
    biased = most_biased(trial, each=500, least=1)
    yield biased.measure("projection", float(np.abs(trial.unit(biased.words) @ trial.direction).mean()))


TASK = Task(run)
