"""The scores of one training run, read back from the table that `ripa` or `analogy` wrote."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ggs.errors import GgsError, UsageError, listed, quoted
from ggs.files import StrPath, display_name
from ggs.tables import Row, read_table

# The empty gender holds the words that are no role nouns.
GENDERS = ("male", "female", "")


class Word(NamedTuple):
    """A word is known by its gender too: *Angestellte* has a row for each."""

    text: str
    gender: str


class Score(NamedTuple):
    """`frequency` comes with `ripa --counts`; `nouns`, `roles` and `answers` come with analogies."""

    ripa: float
    frequency: float | None = None
    nouns: float | None = None
    roles: float | None = None
    answers: str = ""


Run = Mapping[Word, Score]
Conditions = Mapping[str, Sequence[Run]]  # a run for each seed, in order


def read_run(path: StrPath) -> Run:
    return parse_run(read_table(path, ("word", "gender", "ripa")), display_name(path))


def parse_run(rows: Iterable[Row], name: str) -> Run:
    run: dict[Word, Score] = {}
    for row in rows:
        word = Word(row["word"], row["gender"].lower())
        if word.gender not in GENDERS:
            raise GgsError(
                f"{row.place}: expected male, female or nothing as the gender, found {quoted(row['gender'])}."
            )
        if word in run:
            raise GgsError(
                f"{row.place}: {quoted(word.text)} has a row already. Give each run a file of its own."
            )
        frequency, nouns, roles = (_optional(row, column) for column in ("count", "nouns", "roles"))
        run[word] = Score(row.number("ripa"), frequency, nouns, roles, row["answers"])
    if not run:
        raise GgsError(f"{name} has no scores. Write it with `ggs ripa` or `ggs analogy`.")
    return run


def read_conditions(files: Iterable[tuple[str, StrPath]]) -> Conditions:
    """The runs in (name, path) pairs. A repeated name is one more seed."""
    conditions: dict[str, list[Run]] = {}
    for name, path in files:
        conditions.setdefault(name, []).append(read_run(path))
    return conditions


def with_words_of(conditions: Conditions, name: str) -> Conditions:
    """The conditions without the words that `name` lacks.

    In rewritten text `Bergführer*in` stands for `Bergführerin` even if the corpus never had that word, and
    would be counted among the female role nouns.
    """
    if name not in conditions:
        raise UsageError(f"--words-of names {quoted(name)}, but the conditions are {listed(conditions)}.")
    return _restricted(conditions, {word for run in conditions[name] for word in run})


def with_same_words(conditions: Conditions) -> Conditions:
    """The conditions on the words that every run has, so that all their medians can be set side by side."""
    runs = [run for runs in conditions.values() for run in runs]
    return _restricted(conditions, set(runs[0]).intersection(*runs))


def _restricted(conditions: Conditions, kept: set[Word]) -> Conditions:
    return {
        condition: [{word: score for word, score in run.items() if word in kept} for run in runs]
        for condition, runs in conditions.items()
    }


def count_words(conditions: Conditions) -> int:
    return len({word for runs in conditions.values() for run in runs for word in run})


def shared_words(runs: Sequence[Run], gender: str) -> list[Word]:
    """The words of one gender that every run has, in the first run's order."""
    return [word for word in runs[0] if word.gender == gender and all(word in run for run in runs)]


class Line(NamedTuple):
    """A condition on the words on which it is compared."""

    name: str
    runs: Sequence[Run]
    words: Sequence[Word]

    def values(self, column: str = "ripa") -> NDArray[np.float64]:
        """One column of the scores: a row for each run, a column for each word."""
        return np.array([[getattr(run[word], column) for word in self.words] for run in self.runs], float)

    def medians(self) -> NDArray[np.float64]:
        medians: NDArray[np.float64] = np.median(self.values(), axis=1)
        return medians


def lines(conditions: Conditions, gender: str) -> list[Line]:
    """The conditions for a table or a figure, each on the words that it shares with the first.

    The first comes again wherever those words change, so no line is read against a median of other words.
    """
    (first, first_runs), *others = conditions.items()
    found: list[Line] = []
    for name, runs in others:
        if words := shared_words([*first_runs, *runs], gender):
            if not found or found[-1].words != words:
                found.append(Line(first, first_runs, words))
            found.append(Line(name, runs, words))
    return found


def genders_in(conditions: Conditions) -> list[str]:
    found = {word.gender for runs in conditions.values() for run in runs for word in run}
    return [gender for gender in GENDERS if gender in found]


def describe_gender(gender: str) -> str:
    return f"{gender} role nouns" if gender else "other words"


def _optional(row: Row, column: str) -> float | None:
    return row.number(column) if row[column] else None
