"""The runs' tables of leans, summed up for each condition."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import nan
from statistics import fmean
from typing import NamedTuple

import numpy as np
import scipy

from ggs.corpus.tables import Row, read_table
from ggs.io.tables import Table
from ggs.study.folder import Study
from ggs.study.plan import BASE, PLACEBO, REPAIRS, REWRITES
from ggs.study.stereotype.leans import CARRIED, OWN, Lean
from ggs.study.stereotype.slopes import Slopes
from ggs.support.statistics import Estimate, Values

NAME = "stereotype"
FEWEST_ROLES, FEWEST_OF_A_GENDER = 10, 5
_UNKNOWN = Estimate(nan)


class RoleLeans(NamedTuple):
    """A role's singular mentions, the share of feminines among them, and its mean lean by condition."""

    masculine: str
    feminine: str
    mentions: int
    share: float
    leans: dict[str, float]


class Effect(NamedTuple):
    """A row of stereotype.tsv."""

    slope: Estimate
    rho: float  # Spearman's, as the mean of the seeds
    removed: Estimate  # as a share of base's slope
    beyond: Estimate  # as a share of the placebo's, which is all that a rewriting can claim
    controlled: Estimate  # the slope without grammatical gender
    ripa_removed: Estimate  # `removed` by dot products in the place of cosines
    shared: float  # the mean cosine of a role with the mean of all roles
    direction: str


class Difference(NamedTuple):
    """How much more of base's slope the `first` condition leaves than the `second`."""

    first: str
    second: str
    share: Estimate


class Stereotype(NamedTuple):
    """With too few roles `in_both` genders, there are no `effects`."""

    roles: list[RoleLeans]  # the most frequent first
    in_both: int
    seeds: int
    effects: Mapping[str, Effect] = {}
    differences: Sequence[Difference] = ()
    gap: float = nan  # in base, how much more female a role's feminine leans than its masculine
    in_order: float = nan  # the share of roles where it does

    @property
    def remedies(self) -> list[str]:
        """The conditions that could remove it, the rewritings first."""
        return [name for name in (*REWRITES, *REPAIRS) if name in self.effects and name != PLACEBO]

    def table(self) -> Table:
        shares = ("removed", "beyond", "controlled", "ripa_removed")
        columns = ["condition", "n", "slope", "low", "high", "rho"]
        columns += [name + end for name in shares for end in ("", "_low", "_high")]
        rows = [
            (
                *(name, len(self.roles), *one.slope[:3], one.rho),
                *(cell for share in shares for cell in getattr(one, share)[:3]),
                *(one.shared, one.direction),
            )
            for name, one in self.effects.items()
        ]
        return Table([*columns, "shared", "direction"], rows)

    def difference_table(self) -> Table:
        rows = [(first, second, *share[:3]) for first, second, share in self.differences]
        return Table(("first", "second", "difference", "low", "high"), rows)


def read_stereotype(study: Study) -> Stereotype:
    """Only roles that every run has are compared."""
    runs = {
        name: [_by_role(read_table(path, Lean._fields)) for path in study.run_files(NAME, name)]
        for name in study.plan.experiments[NAME]
    }
    first = runs[BASE][0]
    kept = [role for role in first if all(role in run for its in runs.values() for run in its)]

    def column(name: str) -> dict[str, Values]:
        """For each condition, a row a seed and a column a role."""
        return {
            condition: np.array([[run[role].number_or_nan(name) for role in kept] for run in its])
            for condition, its in runs.items()
        }

    men, women, fields = (column(name)[BASE][0] for name in ("masculine_count", "feminine_count", "field"))
    counts, shares, leans = men + women, women / (men + women), column("lean")
    roles = [
        RoleLeans(
            *role, int(counts[at]), shares[at], {name: its[:, at].mean() for name, its in leans.items()}
        )
        for at, role in enumerate(kept)
    ]
    in_both = int(np.sum(np.minimum(men, women) >= FEWEST_OF_A_GENDER))
    if in_both < FEWEST_ROLES or not np.ptp(shares):
        return Stereotype(roles, in_both, study.plan.seeds)

    slopes, controlled, ripa = (
        Slopes(shares, counts, fields, scores) for scores in (leans, column("controlled"), column("ripa"))
    )
    shared = column("shared")
    effects = {
        name: Effect(
            slopes.of(name),
            fmean(
                scipy.stats.spearmanr(shares, run).statistic if np.ptp(run) else nan for run in leans[name]
            ),
            slopes.removed(name, BASE),
            slopes.removed(name, PLACEBO) if name in REWRITES and PLACEBO in runs else _UNKNOWN,
            controlled.of(name),
            _UNKNOWN if name in REPAIRS else ripa.removed(name, BASE),  # a repair may scale the vectors
            float(shared[name].mean()),
            CARRIED if any(run[kept[0]]["direction"] == CARRIED for run in its) else OWN,
        )
        for name, its in runs.items()
    }
    gaps = column("gap")[BASE].mean(axis=0)
    gaps = gaps[~np.isnan(gaps)]
    gap, in_order = (float(gaps.mean()), float(np.mean(gaps > 0))) if len(gaps) else (nan, nan)
    differences = list(_differences(slopes, list(runs)))
    return Stereotype(roles, in_both, study.plan.seeds, effects, differences, gap, in_order)


def _differences(slopes: Slopes, conditions: Sequence[str]) -> Iterator[Difference]:
    for first, second in combinations([name for name in conditions if name != BASE], 2):
        yield Difference(first, second, slopes.difference(first, second, BASE))


def _by_role(rows: Sequence[Row]) -> dict[tuple[str, str], Row]:
    return {(row["masculine"], row["feminine"]): row for row in rows}
