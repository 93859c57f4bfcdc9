"""One measure of several trainings: its mean, and how far chance in training leaves that open."""

from collections.abc import Sequence
from statistics import fmean

from ggs.measure.evaluation.task import Measure

CONFIDENCE = 0.95


def over_seeds(runs: Sequence[Measure]) -> list[Measure]:
    """The mean, and for several seeds the ends of Student's interval as `NAME_low` and `NAME_high`."""
    from scipy.stats import sem, t

    first, values = runs[0], [run.value for run in runs]
    if len(runs) == 1:
        return [first]
    mean, reach = fmean(values), float(t.ppf((1 + CONFIDENCE) / 2, len(runs) - 1) * sem(values))
    each = " ".join(f"{value:.4f}" for value in values)
    note = f"{CONFIDENCE:.0%} interval of the mean of {len(runs)} seeds"
    return [
        first._replace(value=mean, note="; ".join(filter(None, [first.note, f"by seed: {each}"]))),
        first._replace(measure=f"{first.measure}_low", value=mean - reach, note=note),
        first._replace(measure=f"{first.measure}_high", value=mean + reach, note=note),
    ]
