"""Comparing conditions: the statistics of Wagner and Zarrieß (2022), with the training run as the unit."""

import logging
from collections.abc import Collection, Sequence
from itertools import combinations
from math import isnan
from typing import NamedTuple

import numpy as np

from ggs.errors import GgsError, UsageError, counted, listed, quoted
from ggs.study import scores, statistics
from ggs.study.scores import Conditions, Run, Word, describe_gender, genders_in, shared_words
from ggs.study.statistics import Values
from ggs.tables import Table

log = logging.getLogger(__name__)

_ANALOGY_COLUMNS = 4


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


class _Side(NamedTuple):
    """One condition of a comparison."""

    name: str
    runs: Sequence[Run]
    words: Sequence[Word]

    def values(self, column: str) -> Values:
        return scores.values(self.runs, self.words, column)


def compare(
    conditions: Conditions, paired: Collection[str] = (), tests: int | None = None
) -> list[Comparison]:
    """Every pair of conditions, for each gender.

    `paired` names the conditions whose n-th seeds come from one training run. `tests` is the Bonferroni
    factor, by default the number of comparisons.
    """
    _check(conditions, paired)
    sides = [
        (_Side(first, conditions[first], words), _Side(second, conditions[second], words))
        for gender in genders_in(conditions)
        for first, second in combinations(conditions, 2)
        if (words := _words_to_compare(conditions, first, second, gender))
    ]
    if not sides:
        raise GgsError(
            "no two conditions have a word in common. Score them with the same --roles or --words."
        )
    if tests is not None and tests < len(sides):
        log.warning("--tests %d is less than the %d tests made, so p_adjusted is too low.", tests, len(sides))
    rows = [_compare(a, b, a.name in paired and b.name in paired, tests or len(sides)) for a, b in sides]
    if untested := dict.fromkeys(f"{row.first} against {row.second}" for row in rows if isnan(row.p)):
        log.warning(
            "No p for %s: a test over seeds needs two runs that differ on each side.", listed(untested)
        )
    return rows


def comparison_table(rows: Sequence[Comparison]) -> Table:
    """The rows as `ggs compare` writes them: the last columns only for analogies."""
    end = -_ANALOGY_COLUMNS if all(isnan(row.nouns_first) for row in rows) else None
    return Table(Comparison._fields[:end], [row[:end] for row in rows])


def _compare(first: _Side, second: _Side, paired: bool, tests: int) -> Comparison:
    scores_a, scores_b = first.values("ripa"), second.values("ripa")
    a, b = np.median(scores_a, axis=1), np.median(scores_b, axis=1)
    shift = statistics.difference(b, a, paired)
    change = statistics.towards_zero(a, b, paired)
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
    )


def _words_to_compare(conditions: Conditions, first: str, second: str, gender: str) -> list[Word]:
    runs = [*conditions[first], *conditions[second]]
    words = shared_words(runs, gender)
    every = {word for run in runs for word in run if word.gender == gender}
    if left_out := len(every) - len(words):
        log.log(
            logging.INFO if words else logging.WARNING,
            f"{first} against {second}: left out {left_out:,} of {len(every):,} {describe_gender(gender)} "
            "that not every run has.",
        )
    return words


def _check(conditions: Conditions, paired: Collection[str]) -> None:
    if len(conditions) < 2:
        raise UsageError("give at least two conditions, such as base=base.tsv affix=affix.tsv.")
    for name in paired:
        if name not in conditions:
            raise UsageError(f"--paired names {quoted(name)}, but the conditions are {listed(conditions)}.")
    if len({len(conditions[name]) for name in paired}) > 1:
        found = listed(f"{name} has {counted(len(conditions[name]), 'seed')}" for name in paired)
        raise UsageError(f"--paired conditions need the same seeds in the same order, but {found}.")
    analogies = {
        score.nouns is not None for runs in conditions.values() for run in runs for score in run.values()
    }
    if len(analogies) > 1:
        raise GgsError("some scores are of `ggs ripa` and some of `ggs analogy`. Compare each kind apart.")
    for name, runs in conditions.items():
        if any(a == b for a, b in combinations(runs, 2)):
            log.warning(
                "Two runs of %s have the same scores, so p is too low. Train each with its own --seed.", name
            )
