"""The scores of one training run, read back from the table that `ripa` or `analogy` wrote."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ggs.errors import GgsError, UsageError, counted, listed, quoted
from ggs.files import StrPath, display_name
from ggs.tables import Row, read_table

log = logging.getLogger(__name__)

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
    run: dict[Word, Score] = {}
    for row in read_table(path, ("word", "gender", "ripa")):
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
        raise GgsError(f"{display_name(path)} has no scores. Write it with `ggs ripa` or `ggs analogy`.")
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
    kept = {word for run in conditions[name] for word in run}
    if others := {word for runs in conditions.values() for run in runs for word in run} - kept:
        log.info("Left out %s that %s does not have.", counted(len(others), "word"), name)
    return {
        condition: [{word: score for word, score in run.items() if word in kept} for run in runs]
        for condition, runs in conditions.items()
    }


def shared_words(runs: Sequence[Run], gender: str) -> list[Word]:
    """The words of one gender that every run has, in the first run's order."""
    return [word for word in runs[0] if word.gender == gender and all(word in run for run in runs)]


def values(runs: Sequence[Run], words: Sequence[Word], column: str = "ripa") -> NDArray[np.float64]:
    """One column of the scores: a row for each run, a column for each word."""
    return np.array([[getattr(run[word], column) for word in words] for run in runs], float)


def scores_beside_first(
    conditions: Conditions, name: str, gender: str, column: str = "ripa"
) -> NDArray[np.float64]:
    """A condition's `values` for the words that the first condition has too."""
    words = shared_words([*conditions[name], *next(iter(conditions.values()))], gender)
    return values(conditions[name], words, column)


def genders_in(conditions: Conditions) -> list[str]:
    found = {word.gender for runs in conditions.values() for run in runs for word in run}
    return [gender for gender in GENDERS if gender in found]


def describe_gender(gender: str) -> str:
    return f"{gender} role nouns" if gender else "other words"


def _optional(row: Row, column: str) -> float | None:
    return row.number(column) if row[column] else None
