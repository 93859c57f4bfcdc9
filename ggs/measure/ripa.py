"""RIPA (Ethayarajh et al. 2019): the dot product of a word's vector with the gender direction."""

import logging
from collections.abc import Container, Mapping
from typing import NamedTuple

import numpy as np

from ggs.corpus.tables import load_text, parse_table
from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import inanimate_nouns
from ggs.german.roles import Gender
from ggs.german.vocabulary import as_noun, is_noun, role_of
from ggs.io.files import StrPath, display_name
from ggs.measure.control import control_grammatical_gender
from ggs.measure.direction.fit import Direction, Recipe, fit_direction
from ggs.measure.direction.words import definition_words
from ggs.measure.selection import SelectedWord, Selection, select
from ggs.models.vectors.table import RowNumbers, Vectors, lengths
from ggs.support.errors import GgsError, UsageError, counted, listed, quoted

log = logging.getLogger(__name__)

GRAMMATICAL_GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}


class RipaRow(NamedTuple):
    """A row of `ggs ripa`. `token` stands for `word` in the vectors, and a positive `ripa` is female."""

    word: str
    gender: Gender | None
    token: str
    count: int | None  # type: ignore[assignment]  # the column's name hides tuple.count
    ripa: float
    cosine: float
    direction: str


def ripa(
    vectors: Vectors,
    selection: Selection,
    recipe: Recipe,
    counts: Mapping[str, int] | None = None,
    control: bool = False,
) -> list[RipaRow]:
    """The RIPA of the selected words; with `control`, after grammatical gender is projected out."""
    if control and selection.language != "de":
        raise UsageError("--control grammatical-gender is for German vectors.")
    direction, _ = _direction(vectors, recipe, counts, control)
    words, rows = select(vectors, selection)
    return _scores(vectors, words, rows, direction, counts)


def ripa_of_nouns(
    vectors: Vectors, recipe: Recipe, counts: Mapping[str, int] | None = None, control: bool = False
) -> list[tuple[RipaRow, str | None]]:
    """The RIPA of the nouns to compare role nouns with, and the grammatical gender of those that are things.

    Left out are the words that the direction or the `control` was fitted to.
    """
    direction, fitted = _direction(vectors, recipe, counts, control)
    left_out = set(map(vectors.find, fitted))
    nouns = {row: word for row, word in other_nouns(vectors).items() if row not in left_out}
    if not nouns:
        raise GgsError(f"{vectors.name} has no German nouns but role nouns and definition words.")
    scores = _scores(
        vectors, list(map(SelectedWord, nouns.values())), np.array(list(nouns)), direction, counts
    )
    things = inanimate_nouns()
    return [(score, GRAMMATICAL_GENDERS.get(things.get(score.word, ""))) for score in scores]


def other_nouns(vectors: Vectors) -> dict[int, str]:
    """The nouns that are neither role nouns nor definition words, by their rows."""
    lexicon = load_lexicon()
    left_out = {vectors.find(word) for words in definition_words("de").values() for word in words}
    candidates = (
        (row, as_noun(vectors, token)) for row, token in enumerate(vectors.words) if row not in left_out
    )
    return {
        row: word
        for row, word in candidates
        if is_noun(word) and not lexicon.lookup(word) and not role_of(word) and vectors.matrix[row].any()
    }


def read_counts(path: StrPath, only: Container[str] | None = None) -> dict[str, int]:
    """The table that `ggs train --counts` writes. With `only`, the rows of other tokens are not parsed."""
    header, *lines = load_text(path, ("token", "count")).split("\n")
    wanted = lines if only is None else [line for line in lines if line.partition("\t")[0] in only]
    counts: dict[str, int] = {}
    for row in parse_table("\n".join([header, *wanted]), display_name(path), ("token", "count")):
        if not row["token"]:
            raise GgsError(
                f"{row.place}: the token is missing. Use the file that `ggs train --counts` wrote."
            )
        if counts.setdefault(row["token"], count := row.count("count")) != count:
            raise GgsError(f"{row.place}: {quoted(row['token'])} has another count already. Keep one.")
    return counts


def _direction(
    vectors: Vectors, recipe: Recipe, counts: Mapping[str, int] | None, control: bool
) -> tuple[Direction, list[str]]:
    """The gender direction, and the words that went into it."""
    direction = fit_direction(vectors, recipe)
    direction.warn_if_rare(counts or {})
    direction.verify()
    fitted = [word.text for word, weight in zip(direction.words, direction.weights, strict=True) if weight]
    if not control:
        return direction, fitted
    controlled = control_grammatical_gender(direction)
    controlled.report()
    if direction.check.verdict == "passed":
        controlled.direction.verify()
    return controlled.direction, fitted + controlled.fitted


def _scores(
    vectors: Vectors,
    words: list[SelectedWord],
    rows: RowNumbers,
    direction: Direction,
    counts: Mapping[str, int] | None,
) -> list[RipaRow]:
    tokens = [vectors.words[row] for row in rows]
    if counts is not None and (
        uncounted := [token for token in dict.fromkeys(tokens) if token not in counts]
    ):
        log.warning(
            f"no count for {counted(len(uncounted), 'token')} ({listed(uncounted, 5)}). "
            f"Check that --counts is from the run that made {vectors.name}."
        )
    scores = [float(vectors.matrix[row] @ direction.vector) for row in rows]
    sizes = lengths(vectors.matrix[rows]).tolist()
    return [
        RipaRow(word.text, word.gender, token, (counts or {}).get(token), dot, dot / size, direction.method)
        for word, token, dot, size in zip(words, tokens, scores, sizes, strict=True)
    ]
