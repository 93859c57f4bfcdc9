"""Whether a direction is gender at all: can it tell female from male in words that it was not fitted to?"""

import logging
from collections.abc import Sequence
from math import nan
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from ggs.models.vectors.table import Vector
from ggs.support.errors import counted

log = logging.getLogger(__name__)

CheckResult = Literal["passed", "failed", "unchecked"]

FEWEST = 5  # pairs, or names of each gender
# The two words of a pair differ in little but gender. Names differ in much else, so less is asked of them.
GOALS = {"pairs": 0.9, "names": 0.8}
CHANCE, GOOD = 0.5, 0.8
# Rewriting merges the role pairs. The names must then be further from chance, as no second measure agrees.
NAMES_ALONE = 0.6
_Z = 1.959964


class Tested(NamedTuple):
    """A word, with its score on a direction that was not fitted to it."""

    kind: str
    is_female: bool
    score: float


class Rate(NamedTuple):
    """A share of right answers over `n` items, and its 95% interval. What is unknown is NaN."""

    value: float = nan
    low: float = nan
    high: float = nan
    n: int = 0


class Check(NamedTuple):
    """The share of role pairs whose feminine scores higher, and the AUC of first names."""

    pairs: Rate
    names: Rate

    @property
    def verdict(self) -> CheckResult:
        """A measure fails if it is not good, and its whole interval lies below its goal."""
        if any(rate.value < GOOD and rate.high < GOALS[name] for name, rate in self._asdict().items()):
            return "failed"
        if all(rate.low > CHANCE for rate in self) or any(rate.low > GOOD for rate in self):
            return "passed"
        return "passed" if self.pairs.n < FEWEST and self.names.low > NAMES_ALONE else "unchecked"

    def row(self) -> dict[str, float | str]:
        row: dict[str, float | str] = {
            "pairs": self.pairs.value,
            "names": self.names.value,
            "verdict": self.verdict,
        }
        for measure, rate in self._asdict().items():
            row |= {f"{measure}_low": rate.low, f"{measure}_high": rate.high, f"{measure}_n": rate.n}
        return row

    def __str__(self) -> str:
        roles = counted(self.pairs.n, "role pair")
        pairs = f"the feminine scores higher in {self.pairs.value:.0%} of {roles}"
        names = f"{counted(self.names.n, 'first name')} have an AUC of {self.names.value:.2f}"
        return (
            f"{pairs if self.pairs.n else 'there is no role pair to test on'}, and "
            f"{names if self.names.n else 'there are no first names of both genders'}"
        )


def check_words(words: Sequence[Tested]) -> Check:
    """The n-th feminine and the n-th masculine role noun are a pair. Ties count half.

    An AUC varies no more than a share over the smaller group would (Birnbaum and Klose 1957).
    """
    feminines, masculines, women, men = (
        np.array([word.score for word in words if word[:2] == (kind, is_female)])
        for kind in ("role", "name")
        for is_female in (True, False)
    )
    names = _rate(np.subtract.outer(women, men).ravel(), min(len(women), len(men)))
    pairs = _rate(feminines - masculines, len(feminines))
    return Check(pairs, names._replace(n=len(women) + len(men)) if names.n else names)


def mean_check(checks: Sequence[Check]) -> Check:
    """Of several seeds. They test the same words, so the intervals do not narrow."""

    def mean(rates: Sequence[Rate]) -> Rate:
        value, low, high, n = map(fmean, zip(*rates, strict=True))
        return Rate(value, low, high, round(n))

    return Check(mean([check.pairs for check in checks]), mean([check.names for check in checks]))


def failure(check: Check, subject: str) -> str:
    return f"{subject} failed its check: {check}. What lies along it may not be gender."


def warn_unless_passed(check: Check, subject: str, remedy: str) -> None:
    if check.verdict == "failed":
        log.warning(f"{failure(check, subject)} {remedy}")
    elif check.verdict == "unchecked":
        log.warning(f"{subject} cannot be checked, for lack of words: {check}. It may not be gender.")


def _rate(gaps: Vector, trials: int) -> Rate:
    """With Wilson's interval, which is sound at 100% too."""
    if not trials:
        return Rate()
    value = float(np.mean(np.sign(gaps.round(12)) + 1) / 2)
    if trials < FEWEST:
        return Rate(value, n=trials)
    spread = _Z**2 / trials
    middle = (value + spread / 2) / (1 + spread)
    margin = (spread * value * (1 - value) + spread**2 / 4) ** 0.5 / (1 + spread)
    return Rate(value, middle - margin, middle + margin, trials)
