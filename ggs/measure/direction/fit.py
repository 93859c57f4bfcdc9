"""Fitting a gender direction to vectors, and testing it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from ggs.errors import GgsError, check_choice, counted, listed
from ggs.measure.direction import DIRECTIONS, LANGUAGES, Pair
from ggs.measure.direction.balanced import ENOUGH, BalancedFit, weights
from ggs.measure.direction.carry import carried, is_repaired_copy
from ggs.measure.direction.check import Check, Tested, check_words, warn_unless_passed
from ggs.measure.direction.paper import PaperFit
from ggs.measure.direction.words import (
    Gendered,
    defining_pairs,
    definition_pairs,
    english_role_pairs,
    gendered_words,
)
from ggs.vectors.table import Matrix, RowNumbers, Vector, Vectors, unit_rows

log = logging.getLogger(__name__)

RARE_BELOW = 100

_FITS: dict[str, type[PaperFit | BalancedFit]] = {"paper": PaperFit, "balanced": BalancedFit}
_REMEDIES = {
    "paper": "Try --direction balanced.",
    "balanced": "Train on more text.",
}
_IF_REPAIRED = "Debiased vectors need the direction of the original ones."


@dataclass(frozen=True)
class Recipe:
    """The options `--direction`, `--pairs`, `--language` and `--direction-from`."""

    method: str | None = None
    pairs: Sequence[Pair] | None = None
    language: str = "de"
    source: Vectors | None = None
    is_default: bool = False  # `settled` chose the method, as the user named neither it nor pairs

    def __post_init__(self) -> None:
        if self.method is not None:
            check_choice("direction", self.method, DIRECTIONS)
        check_choice("language", self.language, LANGUAGES)

    def definitions(self) -> Sequence[Pair]:
        if self.pairs is not None:
            return self.pairs
        if self.method == "paper":
            return defining_pairs(self.language)
        roles = english_role_pairs()
        return [pair for pair in definition_pairs(self.language) if pair not in roles]

    def settled(self, vectors: Vectors) -> "Recipe":
        """With a method, if none was named. This is the one place that knows the default.

        It is balanced for German, unless pairs are named or the vectors offer nothing but the defining ones.
        """
        if self.method is not None:
            return self
        is_balanced = self.language == "de" and self.pairs is None and self._has_more(self.source or vectors)
        return replace(self, method="balanced" if is_balanced else "paper", is_default=self.pairs is None)

    def _has_more(self, vectors: Vectors) -> bool:
        """Whether there is more to fit to. A role pair or two would only be scored on themselves."""
        words = gendered_words(vectors, self.definitions(), self.language)
        defining = {word for pair in defining_pairs(self.language) for word in pair}
        others = [word.text not in defining for word in words]
        return bool(np.count_nonzero(weights(words) * others) >= 2 * ENOUGH)


@dataclass(frozen=True, eq=False)
class Direction:
    """The `words` of known gender, with a row of `matrix` for each in the space of `vectors`."""

    method: str
    vectors: Vectors
    words: Sequence[Gendered]
    matrix: Matrix
    is_controlled: bool = False

    @cached_property
    def _fit(self) -> PaperFit | BalancedFit:
        return _FITS[self.method](self.words, self.matrix, self.vectors.name)

    @property
    def vector(self) -> Vector:
        """Of length 1. Female is positive."""
        return self._fit.vector

    @property
    def weights(self) -> Vector:
        """Each word's share in the fit. Those with none only test it."""
        return self._fit.weights

    @cached_property
    def without(self) -> Callable[[str], Vector]:
        """Gives `vector`, had it not been fitted to a name or a role."""
        return cache(self._fit.without)

    @property
    def shift(self) -> Vector:
        """unit(female) − unit(male), which an analogy adds to its query."""
        return _FITS[self.method].shift(self.words, self.matrix)

    @property
    def pair_rows(self) -> RowNumbers:
        """The rows (female, male) of the definition words, in the vectors where they were chosen."""
        rows = [word.row for word in self.words if word.kind == "definition"]
        return np.array(rows, dtype=np.intp).reshape(-1, 2)

    def apart_from(self, axis: Vector) -> "Direction":
        """The direction in what is left of the words when `axis` is projected out."""
        return replace(self, matrix=self.matrix - np.outer(self.matrix @ axis, axis), is_controlled=True)

    @cached_property
    def held_out(self) -> Vector:
        """Each word's cosine with the direction that was fitted without it."""
        unit = unit_rows(self.matrix)
        return np.array([row @ self.without(word.group) for row, word in zip(unit, self.words, strict=True)])

    @cached_property
    def check(self) -> Check:
        """By cosines. With raw scores, the frequent masculine would win or lose by its length alone."""
        scored = zip(self.words, self.held_out, strict=True)
        return check_words([Tested(one.kind, one.is_female, score) for one, score in scored if one.is_tested])

    def warn_unless_passed(self, remedy: str = "") -> None:
        subject = f"the gender direction of {self.vectors.name}"
        if self.is_controlled:
            subject, remedy = f"without grammatical gender, {subject}", "The control fails on these vectors."
        warn_unless_passed(self.check, subject, remedy or f"{_REMEDIES[self.method]} {_IF_REPAIRED}")

    def warn_if_rare(self, counts: Mapping[str, int]) -> None:
        """A word seen a few dozen times is largely noise, which the paper's direction takes in full."""
        words = dict.fromkeys(word.text for word in self.words if word.kind == "definition")
        found = {word: counts.get(word, counts.get(word.lower(), RARE_BELOW)) for word in words}
        rare = [f"{word} ({count})" for word, count in found.items() if count < RARE_BELOW]
        if rare and self.method == "paper":
            log.warning(
                f"rare defining words, seen fewer than {RARE_BELOW} times: {listed(rare, 20)}. "
                "Their vectors are unreliable; --pairs can leave them out."
            )


def fit_direction(vectors: Vectors, recipe: Recipe) -> Direction:
    """The direction of `vectors`. With a source, it rests on the same words with the same weights as there.

    A repair of the source gets the source's own direction, or the repair would mark its own work.
    """
    source, recipe = recipe.source or vectors, recipe.settled(vectors)
    assert recipe.method is not None
    words = choose_words(source, recipe)
    if source is vectors or is_repaired_copy(vectors, source):
        matrix = source.matrix[[word.row for word in words]].astype(np.float64)
        return Direction(recipe.method, source, words, matrix)
    return Direction(recipe.method, vectors, words, carried(words, source, vectors))


def choose_words(vectors: Vectors, recipe: Recipe) -> list[Gendered]:
    """The words to fit and test on. A pair with a missing word is dropped whole."""
    pairs = recipe.definitions()
    if not pairs:
        raise GgsError("the list of defining pairs is empty. Give two words a line, the female word first.")
    words = gendered_words(vectors, pairs, recipe.language)
    if recipe.method == "paper" or recipe.pairs is not None:
        _report_missing(vectors, pairs)
        _warn_if_swapped(pairs)
    elif not weights(words).any():
        raise GgsError(
            f"{vectors.name} has no pair of definition words or role nouns, and no first names of both "
            "genders. Train on more text, or choose another --language."
        )
    return words


def _report_missing(vectors: Vectors, pairs: Sequence[Pair]) -> None:
    every = dict.fromkeys(word for pair in pairs for word in pair)
    missing = [word for word in every if vectors.find_nonzero(word) is None]
    broken = sum(female in missing or male in missing for female, male in pairs)
    if broken == len(pairs):
        raise GgsError(
            f"no defining pair is whole in {vectors.name}. Missing: {listed(missing, 20)}. "
            "Name other pairs with --pairs, or another --language."
        )
    if missing:
        log.warning(
            f"left out {broken} of {counted(len(pairs), 'defining pair')}, "
            f"for lack of a vector in {vectors.name}: {listed(missing, 20)}."
        )


def _warn_if_swapped(pairs: Sequence[Pair]) -> None:
    """If every pair is the wrong way round, the vectors cannot tell; the built-in lists can."""
    known = {
        (female.lower(), male.lower())
        for language in LANGUAGES
        for female, male in definition_pairs(language) + defining_pairs(language)
    }
    if swapped := [
        f"{first} {second}" for first, second in pairs if (second.lower(), first.lower()) in known
    ]:
        log.warning(
            f"the male word stands first in these defining pairs: {listed(swapped, 5)}. "
            "Put the female word first, or positive scores may mean male."
        )
