"""Each condition's direction in a study: the words that it rests on, and its check over all seeds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ggs.corpus.tables import Row
from ggs.io.tables import Table
from ggs.measure.direction.check import Check, CheckResult, Tested, check_words, mean_check
from ggs.measure.direction.fit import Direction
from ggs.study.plan import BASE

COLUMNS = ("word", "gender", "kind", "weight", "tested", "score", "controlled")


class UsedWord(NamedTuple):
    text: str
    kind: str
    weight: float


class Checks(NamedTuple):
    """Each condition's check. `words` are those of the first base run."""

    method: str
    conditions: dict[str, Check]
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
        COLUMNS,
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


def checks_of(method: str, runs: Mapping[str, Sequence[Sequence[Row]]], column: str) -> Checks:
    """From each run's table in direction/. Conditions besides base count only if their tables have words."""
    checks = {
        name: mean_check([_check(rows, column) for rows in seeds])
        for name, seeds in runs.items()
        if name == BASE or all(seeds)
    }
    words = [UsedWord(row["word"], row["kind"], row.number("weight")) for row in runs[BASE][0]]
    return Checks(method, checks, words)


def _check(rows: Sequence[Row], column: str) -> Check:
    tested = [row for row in rows if row["tested"] == "yes" and row[column]]
    return check_words([Tested(row["kind"], row["gender"] == "female", row.number(column)) for row in tested])
