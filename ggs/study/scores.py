"""The scores of one training run, read back from the table that `ripa` or `analogy` wrote."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ggs.corpus.tables import Row, read_table
from ggs.io.files import StrPath, display_name
from ggs.support.errors import GgsError, UsageError, counted, listed, quoted

log = logging.getLogger(__name__)

# The empty gender holds the words that are no role nouns.
GENDERS = ("male", "female", "")


class ScoredWord(NamedTuple):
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
    direction: str = ""  # the tables of releases 1.0 and 1.1 do not say


Run = Mapping[ScoredWord, Score]
Conditions = Mapping[str, Sequence[Run]]  # a run for each seed, in order


def read_run(path: StrPath) -> Run:
    return _parse_run(read_table(path, ("word", "gender", "ripa")), display_name(path))


def run_of_rows(rows: Iterable[Mapping[str, object]], name: str) -> Run:
    """Like `read_run`, for the rows that the library's functions give."""

    def parsed(number: int, row: Mapping[str, object]) -> Row:
        if not isinstance(row, Mapping):
            raise UsageError(
                f"{name} must be a list with the rows of each seed. Put a single seed's in a list."
            )
        return Row(
            f"{name}, row {number}", {key: str(value) for key, value in row.items() if value is not None}
        )

    return _parse_run(starmap(parsed, enumerate(rows, 1)), name)


def _parse_run(rows: Iterable[Row], name: str) -> Run:
    run: dict[ScoredWord, Score] = {}
    for row in rows:
        word = ScoredWord(row["word"], row["gender"].lower())
        if word.gender not in GENDERS:
            raise GgsError(
                f"{row.place}: expected male, female or nothing as the gender, found {quoted(row['gender'])}."
            )
        if word in run:
            raise GgsError(
                f"{row.place}: {quoted(word.text)} has a row already. Give each run a file of its own."
            )
        frequency, nouns, roles = (_optional(row, column) for column in ("count", "nouns", "roles"))
        run[word] = Score(row.number("ripa"), frequency, nouns, roles, row["answers"], row["direction"])
    if not run:
        raise GgsError(f"{name} has no scores. Write it with `ggs ripa` or `ggs analogy`.")
    return run


def read_conditions(files: Iterable[tuple[str, StrPath]]) -> dict[str, list[Run]]:
    """The runs in (name, path) pairs. A repeated name is one more seed."""
    conditions: dict[str, list[Run]] = {}
    for name, path in files:
        conditions.setdefault(name, []).append(read_run(path))
    return conditions


def narrowed(conditions: Conditions, words_of: str | None, same_words: bool) -> Conditions:
    """The options `--words-of` and `--same-words`. What they leave out is counted."""
    kept = conditions if words_of is None else with_words_of(conditions, words_of)
    kept = with_same_words(kept) if same_words else kept
    before, after = (
        {word for runs in one.values() for run in runs for word in run} for one in (conditions, kept)
    )
    if others := before - after:
        reason = "not every run has" if same_words else f"{words_of} does not have"
        log.info("Left out %s that %s.", counted(len(others), "word"), reason)
    return kept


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


def _restricted(conditions: Conditions, kept: set[ScoredWord]) -> Conditions:
    return {
        condition: [{word: score for word, score in run.items() if word in kept} for run in runs]
        for condition, runs in conditions.items()
    }


def shared_words(runs: Sequence[Run], gender: str) -> list[ScoredWord]:
    """The words of one gender that every run has, in the first run's order."""
    return [word for word in runs[0] if word.gender == gender and all(word in run for run in runs)]


class ComparedCondition(NamedTuple):
    """A condition on the words on which it is compared."""

    name: str
    runs: Sequence[Run]
    words: Sequence[ScoredWord]

    def values(self, column: str = "ripa") -> NDArray[np.float64]:
        """One column of the scores: a row for each run, a column for each word."""
        return np.array([[getattr(run[word], column) for word in self.words] for run in self.runs], float)

    def medians(self) -> NDArray[np.float64]:
        medians: NDArray[np.float64] = np.median(self.values(), axis=1)
        return medians


def lines(conditions: Conditions) -> dict[str, list[ComparedCondition]]:
    """By gender, the rows of a table of medians."""
    return {gender: found for gender in genders_in(conditions) if (found := _lines(conditions, gender))}


def _lines(conditions: Conditions, gender: str) -> list[ComparedCondition]:
    """The conditions for a table or a figure, each on the words that it shares with the first.

    The first comes again wherever those words change, so no line is read against a median of other words.
    """
    (first, first_runs), *others = conditions.items()
    found: list[ComparedCondition] = []
    for name, runs in others:
        if words := shared_words([*first_runs, *runs], gender):
            if not found or found[-1].words != words:
                found.append(ComparedCondition(first, first_runs, words))
            found.append(ComparedCondition(name, runs, words))
    return found


def genders_in(conditions: Conditions) -> list[str]:
    found = {word.gender for runs in conditions.values() for run in runs for word in run}
    return [gender for gender in GENDERS if gender in found]


def describe_gender(gender: str) -> str:
    return f"{gender} role nouns" if gender else "other words"


def _optional(row: Row, column: str) -> float | None:
    return row.number(column) if row[column] else None
