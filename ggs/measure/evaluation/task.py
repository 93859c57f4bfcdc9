"""What a task is, and what it yields."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ggs.measure.benchmarks.datafile import DataFile
    from ggs.measure.evaluation.trial import Trial

PLENTY = 10
NO_DATA = "no benchmark found. Name one with --data, or see `ggs fetch --list`."


class Measure(NamedTuple):
    """A row of the table: the value rests on `n` items, and `missing` more lacked a vector."""

    set: str
    measure: str
    value: float
    n: int
    missing: int = 0
    note: str = ""


class LeftOut(NamedTuple):
    """A set that could not be measured. The task's other sets go on."""

    set: str
    reason: str


Outcome = Measure | LeftOut


class Task(NamedTuple):
    run: Callable[["Trial"], Iterable[Outcome]]
    recognise: Callable[["DataFile"], bool] | None = None
    """Whether a file in a folder is this task's data."""
    draw: Callable[["Trial", "Axes"], None] | None = None


def is_enough(found: int, total: int, least: int) -> bool:
    """A small set may be scored, but not the few items that are left of a large one."""
    return found >= least and (found >= PLENTY or 2 * found >= total)


def too_few(name: str, found: int, total: int, items: str) -> LeftOut:
    return LeftOut(name, f"too few {items} have vectors ({found:,} of {total:,})")


def correlate(
    name: str, measure: Literal["pearson", "spearman"], first: ArrayLike, second: ArrayLike, total: int
) -> Outcome:
    """The correlation over the items that are left of `total`, if it is defined."""
    values = np.array([first, second], dtype=np.float64)
    found = values.shape[1]
    if not is_enough(found, total, least=3):
        return too_few(name, found, total, "items")
    if np.ptp(values, axis=1).min() < 1e-9:
        return LeftOut(name, "all items have the same value, so there is no correlation")
    if measure == "spearman":
        from scipy.stats import rankdata

        values = rankdata(values, axis=1)
    return Measure(name, measure, float(np.corrcoef(values[0], values[1])[0, 1]), found, total - found)
