"""Tests and intervals: over training runs, and over the words of one run as the paper has it."""

from collections.abc import Sequence
from itertools import combinations
from math import isnan, nan
from typing import NamedTuple

import numpy as np
import scipy  # which loads its parts on first use, so that `ggs plan` starts quickly
from numpy.typing import NDArray

Values = NDArray[np.float64]

LEVEL = 0.05
POWER = 0.8
# Beyond this many values scipy's Shapiro test gives no reliable p.
_SHAPIRO_LIMIT = 5000
# Tables hold ten digits, so anything smaller than this share of a value is rounding.
_ROUNDING = 1e-9


class Estimate(NamedTuple):
    """A value, its 95% interval, and the two-sided p for a true value of 0. What is unknown is NaN."""

    value: float
    low: float = nan
    high: float = nan
    p: float = nan
    error: float = nan  # the standard error, and its degrees of freedom
    freedom: float = nan


def mean_estimate(runs: Values) -> Estimate:
    """The mean of a number that each run gave, with Student's t."""
    if len(runs) < 2:
        return Estimate(float(runs.mean()))
    return _t_estimate(runs.mean(), _squared_error(runs), len(runs) - 1, np.abs(runs).max())


def difference(first: Values, second: Values, paired: bool) -> Estimate:
    """mean(first) − mean(second), with the paired t test or with Welch's (1947)."""
    if paired:
        return mean_estimate(first - second)
    value = float(first.mean() - second.mean())
    if min(len(first), len(second)) < 2:
        return Estimate(value)
    a, b = _squared_error(first), _squared_error(second)
    freedom = (a + b) ** 2 / (a**2 / (len(first) - 1) + b**2 / (len(second) - 1)) if a + b else nan
    return _t_estimate(value, a + b, freedom, abs(value))


def towards_zero(first: Values, second: Values, paired: bool) -> Estimate:
    """|mean(first)| − |mean(second)|: how much nearer to zero the second condition lies.

    All runs of a condition are mirrored by the sign of their mean. Taking each run's absolute value instead
    would make mere scatter around zero look like a leaning.
    """
    return difference(first * np.copysign(1, first.mean()), second * np.copysign(1, second.mean()), paired)


def correlation_estimate(rho: float, n: int) -> Estimate:
    """Spearman's ρ of `n` words, with the interval of Fisher's z (variance by Fieller et al. 1957)."""
    if n < 4 or not abs(rho) < 1:
        return Estimate(rho)
    z, error = np.arctanh(rho), (1.06 / (n - 3)) ** 0.5
    margin = scipy.stats.norm.ppf(1 - LEVEL / 2) * error
    return Estimate(rho, np.tanh(z - margin), np.tanh(z + margin), 2 * scipy.stats.norm.sf(abs(z) / error))


def detectable(estimate: Estimate, tests: int) -> float:
    """The least true value that passes the adjusted t test four times in five, with runs that scatter so.

    Where there is a true value, t is noncentral. Passing with the wrong sign does not count.
    """
    if isnan(estimate.error):
        return nan
    critical = scipy.stats.t.isf(LEVEL / 2 / tests, estimate.freedom)
    # In standard errors. Even with one degree of freedom, twice the critical value is found 19 times in 20.
    shift = scipy.optimize.brentq(
        lambda at: scipy.stats.nct.sf(critical, estimate.freedom, at) - POWER, 0, 2 * critical
    )
    return float(shift * estimate.error)


def agreeing(differences: Values, overall: float) -> int:
    """How many of the seeds' differences have the sign of the overall one."""
    return int(np.sum(np.sign(differences) == np.sign(overall)))


def noise_floor(conditions: Sequence[Values]) -> float:
    """The mean distance between the results of two seeds of the same condition."""
    distances = [abs(a - b) for runs in conditions for a, b in combinations(runs, 2)]
    return float(np.mean(distances)) if distances else nan


def wilcoxon(first: Values, second: Values) -> float:
    """The p of the two-sided signed-rank test over words."""
    return 1.0 if np.array_equal(first, second) else float(scipy.stats.wilcoxon(first, second).pvalue)


def shapiro(scores: Values) -> float:
    """The p of the Shapiro-Wilk test that the scores are normally distributed."""
    testable = 3 <= len(scores) <= _SHAPIRO_LIMIT and np.ptp(scores) > 0
    return float(scipy.stats.shapiro(scores).pvalue) if testable else nan


def bonferroni(p: float, tests: int) -> float:
    return float(np.minimum(p * tests, 1))


def _squared_error(runs: Values) -> float:
    return float(runs.var(ddof=1) / len(runs))


def _t_estimate(value: float, squared_error: float, freedom: float, scale: float) -> Estimate:
    error = squared_error**0.5
    if error <= _ROUNDING * scale:
        # Runs that do not scatter at all are copies of one run, and say nothing about chance.
        return Estimate(float(value), p=nan if value else 1.0)
    margin = scipy.stats.t.ppf(1 - LEVEL / 2, freedom) * error
    p = 2 * scipy.stats.t.sf(abs(value) / error, freedom)
    return Estimate(
        float(value), float(value - margin), float(value + margin), float(p), float(error), freedom
    )
