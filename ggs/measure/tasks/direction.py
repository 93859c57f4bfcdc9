"""Can the gender direction tell female from male in words that it was not fitted to?"""

from collections.abc import Iterator
from dataclasses import replace
from math import isnan

from ggs.measure.direction.check import Check
from ggs.measure.evaluation.task import Measure, Outcome, Task
from ggs.measure.evaluation.trial import CannotRunError, Trial

_OUTCOMES = {"passed": "passed its check", "failed": "failed its check", "unchecked": "cannot be checked"}


def run(trial: Trial) -> Iterator[Outcome]:
    """`missing` counts the pairs and names that have vectors, but are too rare to test on."""
    direction = trial.fitted
    check = direction.check
    if not any(rate.n for rate in check):
        raise CannotRunError(f"the direction cannot be checked: {check}.")
    replace(direction, is_default=False).verify()  # The check is this task's result, so it stops nothing.
    for measure, rate, kind in zip(Check._fields, check, ("role", "name"), strict=True):
        if rate.n:
            rare = sum(
                w.kind == kind and not w.is_common and (w.is_female or kind == "name")
                for w in direction.words
            )
            interval = (
                "too few for an interval"
                if isnan(rate.low)
                else f"95% interval {rate.low:.2f} to {rate.high:.2f}"
            )
            note = f"{interval}; the direction {_OUTCOMES[check.verdict]}"
            yield Measure(direction.method, measure, rate.value, rate.n, rare, note)


TASK = Task(run)
