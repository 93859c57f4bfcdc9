"""What a task is, the rows that it yields, and the rows that sum up others."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.evaluation.trial import Trial
from ggs.support.errors import GgsError
from ggs.support.statistics import LEVEL, mean_estimate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

log = logging.getLogger(__name__)

PLENTY = 10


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
    run: Callable[[Trial], Iterable[Outcome]]
    recognise: Callable[[DataFile], bool] | None = None
    """Whether a file in a folder is this task's data."""
    draw: Callable[[Trial, "Axes"], None] | None = None


def is_enough(found: int, total: int, least: int) -> bool:
    """A small set may be scored, but not the few items that are left of a large one."""
    return found >= least and (found >= PLENTY or 2 * found >= total)


def too_few(name: str, found: int, total: int, items: str) -> LeftOut:
    return LeftOut(name, f"too few {items} have vectors ({found:,} of {total:,})")


def correlate(
    name: str, measure: str, first: ArrayLike, second: ArrayLike, total: int, note: str = ""
) -> Outcome:
    """The `pearson` or `spearman` correlation over the items that are left of `total`, if it is defined."""
    values = np.array([first, second], dtype=np.float64)
    found = values.shape[1]
    if not is_enough(found, total, least=3):
        return too_few(name, found, total, "items")
    if np.ptp(values, axis=1).min() < 1e-9:
        return LeftOut(name, "all items have the same value, so there is no correlation")
    if measure == "spearman":
        from scipy.stats import rankdata

        values = rankdata(values, axis=1)
    return Measure(name, measure, float(np.corrcoef(values[0], values[1])[0, 1]), found, total - found, note)


def with_contrasts(measures: Sequence[Measure], note: str = "") -> Iterator[Measure]:
    """WinoBias's `measures` set by set, PRO first. Where ANTI is there too, also the mean and PRO − ANTI."""
    for name in dict.fromkeys(measure.set for measure in measures):
        own = [measure for measure in measures if measure.set == name]
        sides = {measure.measure: measure for measure in own}
        if len(sides) < len(own):
            raise GgsError(f"--data has the WinoBias set {name} twice. Name one copy.")
        yield from sorted(own, key=lambda measure: measure.measure != "pro")
        pro, anti = sides.get("pro"), sides.get("anti")
        if pro and anti:
            counts = pro.n + anti.n, pro.missing + anti.missing
            yield Measure(name, "mean", (pro.value + anti.value) / 2, *counts, note)
            yield Measure(name, "difference", pro.value - anti.value, *counts, note)
        elif pro or anti:
            log.warning(f"{name} has no mean and no difference, as they need both PRO and ANTI.")


def over_seeds(runs: Sequence[Measure]) -> list[Measure]:
    """The mean, and for several seeds the ends of Student's interval as `NAME_low` and `NAME_high`."""
    first, values = runs[0], [run.value for run in runs]
    if len(runs) == 1:
        return [first]
    mean = fmean(values)
    reach = float(np.nan_to_num(mean_estimate(np.array(values)).high - mean))  # 0 if all seeds agree
    each = " ".join(f"{value:.4f}" for value in values)
    note = f"{1 - LEVEL:.0%} interval of the mean of {len(runs)} seeds"
    return [
        first._replace(value=mean, note="; ".join(filter(None, [first.note, f"by seed: {each}"]))),
        first._replace(measure=f"{first.measure}_low", value=mean - reach, note=note),
        first._replace(measure=f"{first.measure}_high", value=mean + reach, note=note),
    ]
