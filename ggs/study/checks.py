"""Each condition's direction in a study: the words that it rests on, and its check over all seeds."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ggs.io.tables import Row, Table, read_table
from ggs.measure.direction.check import Check, CheckResult, Rate, Tested, check_words, mean_check
from ggs.measure.direction.fit import Direction, Recipe, fit_direction
from ggs.models.vectors.reader import read_vectors
from ggs.study.folder import BASE, Study

_COLUMNS = ("word", "gender", "kind", "weight", "tested", "score", "controlled")


class UsedWord(NamedTuple):
    text: str
    gender: str
    kind: str
    weight: float


class Checks(NamedTuple):
    """By condition, with and without grammatical gender. `words` are those of the first base run."""

    method: str
    conditions: dict[str, Check]
    controlled: dict[str, Check]
    words: list[UsedWord]

    @property
    def verdict(self) -> CheckResult:
        verdicts = {check.verdict for check in self.conditions.values()}
        return "failed" if "failed" in verdicts else "unchecked" if "unchecked" in verdicts else "passed"

    def table(self) -> Table:
        """direction.tsv."""
        rows = [{"condition": name, **check.row()} for name, check in self.conditions.items()]
        return Table(list(rows[0]), [list(row.values()) for row in rows])

    def used(self, kind: str) -> list[UsedWord]:
        return [word for word in self.words if word.kind == kind and word.weight]


def having(verdict: CheckResult, checks: Mapping[str, Check]) -> list[str]:
    return [name for name, check in checks.items() if check.verdict == verdict]


def words_table(direction: Direction, controlled: Direction | None) -> Table:
    """A run's table in direction/: each word's weight, and its score on the direction fitted without it."""
    others = [None] * len(direction.words) if controlled is None else controlled.held_out.tolist()
    columns = zip(
        direction.words, direction.weights.tolist(), direction.held_out.tolist(), others, strict=True
    )
    return Table(
        _COLUMNS,
        [
            (
                word.text,
                "female" if word.is_female else "male",
                word.kind,
                weight,
                "yes" if word.is_tested else "no",
                *scores,
            )
            for word, weight, *scores in columns
        ],
    )


def read_checks(study: Study, conditions: Iterable[str]) -> Checks:
    if not study.is_surveyed:
        return _check_afterwards(study)
    runs = {
        name: [read_table(path, _COLUMNS) for path in study.run_files("direction", name)]
        for name in conditions
    }

    def checks(column: str) -> dict[str, Check]:
        return {name: mean_check([_check(rows, column) for rows in seeds]) for name, seeds in runs.items()}

    words = [UsedWord(row["word"], row["gender"], row["kind"], row.number("weight")) for row in runs[BASE][0]]
    controlled = {} if study.follows_paper else checks("controlled")
    return Checks(study.settings["DIRECTION"], checks("score"), controlled, words)


def _check(rows: Sequence[Row], column: str) -> Check:
    tested = [row for row in rows if row["tested"] == "yes"]
    return check_words([Tested(row["kind"], row["gender"] == "female", row.number(column)) for row in tested])


def _check_afterwards(study: Study) -> Checks:
    """Release 1.0 used the paper's direction and did not check it. Its base vectors still can be."""
    paths = [study.folder / f"vectors/{BASE}-{seed}.bin" for seed in study.seeds]
    if not all(path.is_file() for path in paths):
        return Checks("paper", {BASE: Check(Rate(), Rate())}, {}, [])
    checks = []
    logging.disable(logging.WARNING)  # that release gave them all when it ran
    try:
        for path in reversed(paths):
            direction = fit_direction(read_vectors(path), Recipe("paper"))
            checks.append(direction.check)
    finally:
        logging.disable(logging.NOTSET)
    words = [
        UsedWord(word.text, "female" if word.is_female else "male", word.kind, weight)
        for word, weight in zip(direction.words, direction.weights, strict=True)
    ]
    return Checks("paper", {BASE: mean_check(checks)}, {}, words)
