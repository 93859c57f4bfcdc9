"""RIPA (Ethayarajh et al. 2019): the dot product of a word's vector with the gender direction."""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ggs.errors import GgsError, UsageError, counted, listed, quoted
from ggs.files import StrPath
from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import inanimate_nouns
from ggs.german.roles import Gender
from ggs.measure.control import control_grammatical_gender
from ggs.measure.direction import (
    Pair,
    defining_pairs,
    definition_words,
    direction_of,
    find_pairs,
    warn_if_rare,
)
from ggs.measure.selection import Selection, Word, select
from ggs.measure.vocabulary import as_noun, is_noun, role_of
from ggs.tables import read_table
from ggs.vectors.table import Rows, Vector, Vectors

log = logging.getLogger(__name__)

GRAMMATICAL_GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}


class Score(NamedTuple):
    """A row of `ggs ripa`. `token` stands for `word` in the vectors, and a positive `ripa` is female."""

    word: str
    gender: Gender | None
    token: str
    count: int | None  # type: ignore[assignment]  # the column's name hides tuple.count
    ripa: float


def ripa(
    vectors: Vectors,
    selection: Selection | None = None,
    pairs: Sequence[Pair] | None = None,
    counts: Mapping[str, int] | None = None,
    control: bool = False,
) -> list[Score]:
    """The RIPA of the selected words; with `control`, after grammatical gender is projected out."""
    selection = selection or Selection()
    if control and selection.language != "de":
        raise UsageError("--control grammatical-gender is for German vectors.")
    direction, _ = _direction(
        vectors, defining_pairs(selection.language) if pairs is None else pairs, counts, control
    )
    words, rows = select(vectors, selection)
    return _scores(vectors, words, rows, direction, counts)


def ripa_of_nouns(
    vectors: Vectors,
    pairs: Sequence[Pair] | None = None,
    counts: Mapping[str, int] | None = None,
    control: bool = False,
) -> list[tuple[Score, str | None]]:
    """The RIPA of the nouns to compare role nouns with, and the grammatical gender of those that are things.

    Left out are role nouns, definition words, and the things that the `control` was fitted to.
    """
    direction, fitted_rows = _direction(
        vectors, defining_pairs("de") if pairs is None else pairs, counts, control
    )
    lexicon, things = load_lexicon(), inanimate_nouns()
    left_out = {vectors.find(word) for words in definition_words("de").values() for word in words}
    left_out.update(fitted_rows.tolist())
    candidates = (
        (row, as_noun(vectors, token)) for row, token in enumerate(vectors.words) if row not in left_out
    )
    nouns = {
        row: word
        for row, word in candidates
        if is_noun(word) and not lexicon.lookup(word) and not role_of(word) and vectors.matrix[row].any()
    }
    if not nouns:
        raise GgsError(f"{vectors.name} has no German nouns but role nouns and definition words.")
    scores = _scores(vectors, list(map(Word, nouns.values())), np.array(list(nouns)), direction, counts)
    return [(score, GRAMMATICAL_GENDERS.get(things.get(score.word, ""))) for score in scores]


def read_counts(path: StrPath) -> dict[str, int]:
    """The table that `ggs train --counts` writes."""
    counts: dict[str, int] = {}
    for row in read_table(path, ("token", "count")):
        if not row["token"]:
            raise GgsError(
                f"{row.place}: the token is missing. Use the file that `ggs train --counts` wrote."
            )
        if counts.setdefault(row["token"], row.count("count")) != row.count("count"):
            raise GgsError(f"{row.place}: {quoted(row['token'])} has another count already. Keep one.")
    return counts


def _direction(
    vectors: Vectors, pairs: Sequence[Pair], counts: Mapping[str, int] | None, control: bool
) -> tuple[Vector, Rows]:
    """The gender direction, and the rows that went into it."""
    pair_rows = find_pairs(vectors, pairs)
    direction = direction_of(vectors, pair_rows)
    warn_if_rare(vectors, pair_rows, counts or {})
    if not control:
        return direction, pair_rows.ravel()
    controlled = control_grammatical_gender(vectors, pair_rows)
    return controlled.direction, np.union1d(pair_rows, controlled.fitted_rows)


def _scores(
    vectors: Vectors, words: list[Word], rows: Rows, direction: Vector, counts: Mapping[str, int] | None
) -> list[Score]:
    tokens = [vectors.words[row] for row in rows]
    if counts is not None and (
        uncounted := [token for token in dict.fromkeys(tokens) if token not in counts]
    ):
        log.warning(
            f"no count for {counted(len(uncounted), 'token')} ({listed(uncounted, 5)}). "
            f"Check that --counts is from the run that made {vectors.name}."
        )
    return [
        Score(
            word.text, word.gender, token, (counts or {}).get(token), float(vectors.matrix[row] @ direction)
        )
        for word, token, row in zip(words, tokens, rows, strict=True)
    ]
