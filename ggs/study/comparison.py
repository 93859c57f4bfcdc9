"""Comparing conditions: the statistics of Wagner and Zarrieß (2022), with the training run as the unit."""

import logging
from collections.abc import Collection, Sequence
from itertools import combinations
from math import isnan
from typing import NamedTuple

import numpy as np

from ggs.io.tables import Table
from ggs.study.scores import ComparedCondition, Conditions, describe_gender, genders_in, shared_words
from ggs.support import statistics
from ggs.support.errors import GgsError, UsageError, counted, listed, quoted

log = logging.getLogger(__name__)


class Comparison(NamedTuple):
    """Two conditions on the words of one gender: a row of `ggs compare`. What is unknown is NaN."""

    gender: str
    first: str
    second: str
    n: int
    median_first: float
    median_second: float
    change: float
    p: float
    p_adjusted: float
    test: str
    seeds_first: int
    seeds_second: int
    change_low: float
    change_high: float
    change_p_adjusted: float
    change_agree: int
    shift: float
    shift_low: float
    shift_high: float
    shift_agree: int
    noise: float
    p_wilcoxon: float
    p_shapiro_first: float
    p_shapiro_second: float
    nouns_first: float
    nouns_second: float
    roles_first: float
    roles_second: float
    detectable: float
    tests: float


def compare(
    conditions: Conditions, paired: Collection[str] = (), tests: int | None = None, planned: str | None = None
) -> list[Comparison]:
    """Every pair of conditions, for each gender.

    `paired` names the conditions whose n-th seeds come from one training run. `tests` is the Bonferroni
    factor, by default the number of comparisons. With `planned`, only those with that condition count for it,
    and the others are adjusted for themselves on top.
    """
    _check(conditions, paired, planned)
    pairs = [
        (first, second, gender)
        for gender in genders_in(conditions)
        for first, second in combinations(conditions, 2)
        if _have_words(conditions, first, second, gender)
    ]
    if not pairs:
        raise GgsError(
            "no two conditions have a word in common. Score them with the same --roles or --words."
        )
    unplanned = [pair for pair in pairs if planned not in (None, *pair[:2])]
    made = len(pairs) - len(unplanned)
    if tests is not None and tests < made:
        log.warning("--tests %d is less than the %d tests made, so p_adjusted is too low.", tests, made)
    factors = {pair: (tests or made) + (len(unplanned) if pair in unplanned else 0) for pair in pairs}
    found = (contrast(conditions, *pair, set(pair[:2]) <= set(paired), factors[pair]) for pair in pairs)
    rows = [row for row in found if row]
    if untested := dict.fromkeys(f"{row.first} against {row.second}" for row in rows if isnan(row.p)):
        log.warning(
            "No p for %s: a test over seeds needs two runs or more on each side, and no two with the same "
            "scores. Train each with its own --seed.",
            listed(untested),
        )
    return rows


def contrast(
    conditions: Conditions, first: str, second: str, gender: str, paired: bool, tests: int
) -> Comparison | None:
    """Two conditions on the words that all their runs have; None if there are none."""
    if not (words := shared_words([*conditions[first], *conditions[second]], gender)):
        return None
    return _compare(
        ComparedCondition(first, conditions[first], words),
        ComparedCondition(second, conditions[second], words),
        paired,
        tests,
    )


def comparison_table(rows: Sequence[Comparison]) -> Table:
    """The rows as `ggs compare` writes them: the counts of nouns and roles only for analogies."""
    is_analogy = not all(isnan(row.nouns_first) for row in rows)
    columns = [name for name in Comparison._fields if is_analogy or not name.startswith(("nouns_", "roles_"))]
    return Table(columns, [[getattr(row, name) for name in columns] for row in rows])


def _compare(first: ComparedCondition, second: ComparedCondition, paired: bool, tests: int) -> Comparison:
    scores_a, scores_b = first.values(), second.values()
    a, b = np.median(scores_a, axis=1), np.median(scores_b, axis=1)
    shift = statistics.difference(b, a, paired)
    change = statistics.towards_zero(a, b, paired)
    if any(len(np.unique(scores, axis=0)) < len(scores) for scores in (scores_a, scores_b)):
        # A copy of a run is no further draw, and would make chance look smaller than it is.
        shift, change = statistics.Estimate(shift.value), statistics.Estimate(change.value)
    p_wilcoxon = statistics.wilcoxon(scores_a[0], scores_b[0])
    test = "wilcoxon" if len(a) == len(b) == 1 else "paired" if paired else "welch"
    p = p_wilcoxon if test == "wilcoxon" else shift.p
    seeds = min(len(a), len(b))
    return Comparison(
        gender=first.words[0].gender,
        first=first.name,
        second=second.name,
        n=len(first.words),
        median_first=float(a.mean()),
        median_second=float(b.mean()),
        change=change.value,
        p=p,
        p_adjusted=statistics.bonferroni(p, tests),
        test=test,
        seeds_first=len(a),
        seeds_second=len(b),
        change_low=change.low,
        change_high=change.high,
        change_p_adjusted=statistics.bonferroni(change.p, tests),
        change_agree=statistics.agreeing(abs(a[:seeds]) - abs(b[:seeds]), change.value),
        shift=shift.value,
        shift_low=shift.low,
        shift_high=shift.high,
        shift_agree=statistics.agreeing(b[:seeds] - a[:seeds], shift.value),
        noise=statistics.noise_floor([a, b]),
        p_wilcoxon=p_wilcoxon,
        p_shapiro_first=statistics.shapiro(scores_a[0]),
        p_shapiro_second=statistics.shapiro(scores_b[0]),
        nouns_first=float(first.values("nouns").mean()),
        nouns_second=float(second.values("nouns").mean()),
        roles_first=float(first.values("roles").mean()),
        roles_second=float(second.values("roles").mean()),
        detectable=statistics.detectable(shift, tests),
        tests=tests,
    )


def _have_words(conditions: Conditions, first: str, second: str, gender: str) -> bool:
    runs = [*conditions[first], *conditions[second]]
    words = shared_words(runs, gender)
    every = {word for run in runs for word in run if word.gender == gender}
    if left_out := len(every) - len(words):
        log.log(
            logging.INFO if words else logging.WARNING,
            f"{first} against {second}: left out {left_out:,} of {len(every):,} {describe_gender(gender)} "
            "that not every run has.",
        )
    return bool(words)


def _check(conditions: Conditions, paired: Collection[str], planned: str | None) -> None:
    if len(conditions) < 2:
        raise UsageError("give at least two conditions, such as base=base.tsv affix=affix.tsv.")
    for option, name in [("--planned", planned), *(("--paired", name) for name in paired)]:
        if name is not None and name not in conditions:
            raise UsageError(f"{option} names {quoted(name)}, but the conditions are {listed(conditions)}.")
    if len({len(conditions[name]) for name in paired}) > 1:
        found = listed(f"{name} has {counted(len(conditions[name]), 'seed')}" for name in paired)
        raise UsageError(f"--paired conditions need the same seeds in the same order, but {found}.")
    analogies = {
        score.nouns is not None for runs in conditions.values() for run in runs for score in run.values()
    }
    if len(analogies) > 1:
        raise GgsError("some scores are of `ggs ripa` and some of `ggs analogy`. Compare each kind apart.")
    _check_directions(conditions)


def _check_directions(conditions: Conditions) -> None:
    having = {
        score.direction: name for name, runs in conditions.items() for run in runs for score in run.values()
    }
    unknown = having.pop("", None)
    if len(having) > 1:
        found = " and ".join(f"{name} has scores along {quoted(one)}" for one, name in having.items())
        raise GgsError(f"the directions differ: {found}. Score every run with the same --direction.")
    if having and unknown is not None:
        log.warning(
            f"a table of {unknown} does not name its direction, and the others have {quoted(min(having))}. "
            "Releases 1.0 and 1.1 took the paper's by default. Score that run again to be sure."
        )
