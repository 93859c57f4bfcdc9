"""The slope of the roles' leans on their shares of women, with intervals that cover roles and seeds."""

from collections.abc import Mapping
from math import nan
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from ggs.support.statistics import LEVEL, Estimate, Values


class Chance(NamedTuple):
    """One source of chance: what it does to all conditions' slopes at once, and its degrees of freedom."""

    covariance: Values
    freedom: int


class Slopes:
    """`leans` has a matrix for each condition, with a row a seed and a column a role.

    Frequent roles lean differently from rare ones, so the regression holds the log count constant.

    Two things could have come out otherwise. The corpus could have had other roles. Those of one field are
    alike, so the jackknife leaves out a field at a time (MacKinnon, Nielsen and Webb 2023). And training
    could have had other seeds, which move all roles together. The two variances add up. Each holds the noise
    of single vectors, so the sum errs on the wide side.
    """

    def __init__(self, shares: Values, counts: Values, fields: Values, leans: Mapping[str, Values]) -> None:
        design = np.column_stack([np.ones(len(shares)), shares, np.log(counts)])
        every = np.array(list(leans.values()))
        self._names = list(leans)

        def slopes(roles: NDArray[np.bool_]) -> Values:
            """A row a condition and a column a seed."""
            found: Values = every[:, :, roles] @ np.linalg.pinv(design[roles])[1]
            return found

        of_seeds = slopes(np.ones(len(shares), bool))
        self._values = of_seeds.mean(axis=1)
        without = np.array([slopes(fields != field).mean(axis=1) for field in np.unique(fields)]).T
        groups, seeds = without.shape[1], of_seeds.shape[1]
        self._sources = [Chance(np.atleast_2d(np.cov(without)) * (groups - 1) ** 2 / groups, groups - 1)]
        if seeds > 1:
            self._sources.append(Chance(np.atleast_2d(np.cov(of_seeds)) / seeds, seeds - 1))

    def of(self, condition: str) -> Estimate:
        weights = self._weights(condition)
        value, error = float(weights @ self._values), self._covariance(weights, weights) ** 0.5
        margin = self._critical(weights) * error
        return Estimate(value, value - margin, value + margin)

    def removed(self, condition: str, against: str) -> Estimate:
        """1 − its slope ÷ that of `against`."""
        return self.difference(against, condition, against)

    def difference(self, first: str, second: str, unit: str) -> Estimate:
        """(first − second) ÷ unit, with Fieller's (1954) interval. There is none if the unit may be zero."""
        above, below = self._weights(first) - self._weights(second), self._weights(unit)
        if not self.of(unit).low > 0:
            return Estimate(nan)
        a, b = float(above @ self._values), float(below @ self._values)
        # The ratios r that the t test of a − r b = 0 does not reject lie between the roots of a parabola.
        squared = self._critical(above - a / b * below) ** 2
        if (opening := b * b - squared * self._covariance(below, below)) <= 0:
            return Estimate(nan)
        middle = (a * b - squared * self._covariance(above, below)) / opening
        spread = middle**2 - (a * a - squared * self._covariance(above, above)) / opening
        margin = max(spread, 0) ** 0.5
        return Estimate(a / b, middle - margin, middle + margin)

    def _weights(self, condition: str) -> Values:
        weights: Values = np.eye(len(self._names))[self._names.index(condition)]
        return weights

    def _covariance(self, first: Values, second: Values) -> float:
        return sum(float(first @ source.covariance @ second) for source in self._sources)

    def _critical(self, weights: Values) -> float:
        """Student's t, with Satterthwaite's (1946) degrees of freedom."""
        parts = [(float(weights @ one.covariance @ weights), one.freedom) for one in self._sources]
        if not (spread := sum(variance**2 / freedom for variance, freedom in parts)):
            return 0
        return float(scipy.stats.t.isf(LEVEL / 2, sum(variance for variance, _ in parts) ** 2 / spread))
