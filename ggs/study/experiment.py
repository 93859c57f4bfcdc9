"""One experiment of a study, read back from its folder."""

from collections.abc import Sequence
from math import nan
from typing import NamedTuple, get_type_hints

from ggs.io.tables import Row, read_table
from ggs.study.comparison import Comparison, contrast
from ggs.study.folder import BASE, PLACEBO, REPAIRS, REWRITES, Study
from ggs.study.scores import (
    ComparedCondition,
    Conditions,
    genders_in,
    lines,
    read_conditions,
    with_same_words,
    with_words_of,
)
from ggs.support.errors import GgsError


class Experiment(NamedTuple):
    """The table of `ggs compare`, and the scores that it was made from."""

    comparisons: list[Comparison]
    conditions: Conditions

    def against_base(self) -> list[Comparison]:
        """Each condition's rows, the two genders together."""
        rows = [row for row in self.comparisons if row.first == BASE]
        return sorted(rows, key=lambda row: list(self.conditions).index(row.second))

    def against_placebo(self, tests: int) -> list[Comparison]:
        """What each rewriting does beyond any mark on the role nouns."""
        names = [name for name in self.conditions if name in REWRITES and name != PLACEBO]
        return _contrasts(self.conditions, PLACEBO, names, tests) if PLACEBO in self.conditions else []

    def lines(self) -> dict[str, list[ComparedCondition]]:
        """By gender, the rows of a table of medians."""
        found = {gender: lines(self.conditions, gender) for gender in genders_in(self.conditions)}
        return {gender: rows for gender, rows in found.items() if rows}


def read_experiment(study: Study, step: str) -> Experiment:
    path = study.folder / f"{step}.tsv"
    rows = [_comparison(row) for row in read_table(path, Comparison._fields[:9])]
    names = dict.fromkeys(name for row in rows for name in (row.first, row.second))
    if BASE not in names or any(row.seeds_first != len(study.seeds) for row in rows):
        raise GgsError(f"{path} is not of this study's settings. Run make again to finish the study.")
    conditions = read_conditions((name, file) for name in names for file in study.run_files(step, name))
    has_same_words = "same_words" in study.settings
    return Experiment(
        rows, with_same_words(conditions) if has_same_words else with_words_of(conditions, BASE)
    )


def experiment_of(conditions: Conditions, tests: int) -> Experiment:
    """The planned contrasts of scores that the report has worked out itself."""
    return Experiment(
        _contrasts(conditions, BASE, [name for name in conditions if name != BASE], tests), conditions
    )


def _contrasts(conditions: Conditions, first: str, others: Sequence[str], tests: int) -> list[Comparison]:
    rows = (
        contrast(conditions, first, second, gender, first == BASE and second in REPAIRS, tests)
        for second in others
        for gender in genders_in(conditions)
    )
    return [row for row in rows if row]


def _comparison(row: Row) -> Comparison:
    def cell(column: str, kind: type) -> object:
        if kind is str:
            return row[column]
        return row.count(column) if kind is int else row.number(column) if row[column] else nan

    return Comparison._make(cell(column, kind) for column, kind in get_type_hints(Comparison).items())
