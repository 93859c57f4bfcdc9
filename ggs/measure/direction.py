"""The gender direction, and the words that define it."""

import logging
from collections.abc import Mapping, Sequence

import numpy as np

from ggs.errors import GgsError, check_choice, counted, listed
from ggs.vectors.table import Matrix, Rows, Vector, Vectors
from ggs.wordlists import lexicon_rows

log = logging.getLogger(__name__)

Pair = tuple[str, str]
"""A female word and its male counterpart, in this order."""

LANGUAGES = ("de", "en")
RARE_BELOW = 100


def defining_pairs(language: str) -> list[Pair]:
    """The pairs that give the direction: Wagner and Zarrieß's for `de`, Bolukbasi et al.'s for `en`."""
    return _built_in("defining-pairs.tsv", language)


def definition_words(language: str) -> dict[str, list[str]]:
    """The `female` and the `male` words whose gender is part of their meaning. None is a role noun."""
    female, male = zip(*_built_in("definition-words.tsv", language), strict=True)
    return {"female": list(dict.fromkeys(female)), "male": list(dict.fromkeys(male))}


def gender_direction(vectors: Vectors, pairs: Sequence[Pair]) -> Vector:
    """The unit vector along which the (female, male) `pairs` differ most. Female is positive."""
    return direction_of(vectors, find_pairs(vectors, pairs))


def find_pairs(vectors: Vectors, pairs: Sequence[Pair]) -> Rows:
    """The rows (female, male) of each pair. A pair with a missing word is dropped whole, with a warning."""
    if not pairs:
        raise GgsError("the list of defining pairs is empty. Give two words a line, the female word first.")
    rows = {word: row for pair in pairs for word in pair if (row := vectors.find_nonzero(word)) is not None}
    missing = [word for word in dict.fromkeys(word for pair in pairs for word in pair) if word not in rows]
    found = [(rows[female], rows[male]) for female, male in pairs if female in rows and male in rows]
    if not found:
        raise GgsError(
            f"no defining pair is whole in {vectors.name}. Missing: {listed(missing, 20)}. "
            "Name other pairs with --pairs, or another --language."
        )
    if missing:
        log.warning(
            f"left out {len(pairs) - len(found)} of {counted(len(pairs), 'defining pair')}, "
            f"for lack of a vector in {vectors.name}: {listed(missing, 20)}."
        )
    _warn_if_swapped(pairs)
    return np.array(list(dict.fromkeys(found)), dtype=np.intp)


def direction_of(vectors: Vectors, pair_rows: Rows) -> Vector:
    """Like `gender_direction`, for pairs that `find_pairs` has found."""
    gaps = differences(vectors, pair_rows)
    if not gaps.any():
        raise GgsError(
            f"the two words of each defining pair have the same vector in {vectors.name}, so there is no "
            "gender direction. Name other pairs with --pairs."
        )
    direction = first_component(gaps)
    if contrary := ["/".join(vectors.words[row] for row in pair) for pair in pair_rows[gaps @ direction < 0]]:
        log.warning(
            f"in {vectors.name}, these defining pairs point against the others: {listed(contrary)}. "
            "Their words may be rare, or the male word may stand first."
        )
    return direction


def differences(vectors: Vectors, pair_rows: Rows) -> Matrix:
    """Female minus male, a row for each pair."""
    gaps: Matrix = vectors.matrix[pair_rows[:, 0]].astype(np.float64) - vectors.matrix[pair_rows[:, 1]]
    return gaps


def first_component(gaps: Matrix) -> Vector:
    """The first right singular vector, turned the way that `gaps` point (Ethayarajh et al. 2019).

    The rows are not centred, since that would remove the very direction that they share.
    """
    component: Vector = np.linalg.svd(gaps, full_matrices=False)[2][0]
    return component if (gaps @ component).sum() >= 0 else -component


def warn_if_rare(vectors: Vectors, pair_rows: Rows, counts: Mapping[str, int]) -> None:
    """A word seen a few dozen times has a vector that is largely noise, which gets into every score."""
    words = dict.fromkeys(vectors.words[row] for row in pair_rows.flat)
    if rare := [f"{word} ({counts[word]})" for word in words if counts.get(word, RARE_BELOW) < RARE_BELOW]:
        log.warning(
            f"rare defining words, seen fewer than {RARE_BELOW} times: {listed(rare, 20)}. "
            "Their vectors are unreliable; --pairs can leave them out."
        )


def _built_in(name: str, language: str) -> list[Pair]:
    check_choice("language", language, LANGUAGES)
    return [(female, male) for female, male in lexicon_rows(f"{language}/{name}")]


def _warn_if_swapped(pairs: Sequence[Pair]) -> None:
    """If every pair is the wrong way round, the vectors cannot tell; the built-in lists can."""
    known = {
        (female.lower(), male.lower())
        for language in LANGUAGES
        for female, male in _built_in("definition-words.tsv", language) + defining_pairs(language)
    }
    if swapped := [
        f"{first} {second}" for first, second in pairs if (second.lower(), first.lower()) in known
    ]:
        log.warning(
            f"the male word stands first in these defining pairs: {listed(swapped, 5)}. "
            "Put the female word first, or positive scores may mean male."
        )
