"""Fitting a gender direction to vectors, and testing it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from ggs.measure.direction import LANGUAGES, Pair
from ggs.measure.direction.balanced import ENOUGH, BalancedFit, weights
from ggs.measure.direction.carry import carried, is_repaired_copy
from ggs.measure.direction.check import Check, Tested, check_words, failure, warn_unless_passed
from ggs.measure.direction.paper import PaperFit
from ggs.measure.direction.traces import Trace, find_trace, partial_trace
from ggs.measure.direction.words import (
    Gendered,
    defining_pairs,
    definition_pairs,
    definition_words,
    english_role_pairs,
    gendered_words,
    places,
)
from ggs.models.vectors.table import Matrix, RowNumbers, Vector, Vectors, unit_rows
from ggs.support.errors import GgsError, counted, listed

log = logging.getLogger(__name__)

RARE_BELOW = 100
FREQUENT = 20_000  # Further down, a large vocabulary has the words of many languages.

_FITS: dict[str, type[PaperFit | BalancedFit]] = {"paper": PaperFit, "balanced": BalancedFit}
_REMEDIES = {"paper": "try --direction balanced", "balanced": "train on more text"}
_FROM_BEFORE = "give those from before with --direction-from (in eval, --original)"


@dataclass(frozen=True)
class Recipe:
    """The options `--direction`, `--pairs`, `--language` and `--direction-from`."""

    method: str | None = None
    pairs: Sequence[Pair] | None = None
    language: str = "de"
    source: Vectors | None = None
    is_default: bool = False  # `settled` chose the method, as the user named neither it nor pairs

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
    """The `words` of known gender, with a row of `matrix` for each in the space of `vectors`.

    In repaired vectors, `trace` tells what the repair took, and the `words` are those that it left alone.
    """

    method: str
    vectors: Vectors
    words: Sequence[Gendered]
    matrix: Matrix
    is_controlled: bool = False
    is_default: bool = False
    trace: Trace | None = None
    recovered: Vector | None = None  # the direction from before the repair, where no fit can give it

    @cached_property
    def _fit(self) -> PaperFit | BalancedFit:
        return _FITS[self.method](self.words, self.matrix, self.vectors.name)

    @property
    def vector(self) -> Vector:
        """Of length 1. Female is positive."""
        return self._fit.vector if self.recovered is None else self.recovered

    @property
    def weights(self) -> Vector:
        """Each word's share in the fit. Those with none only test it."""
        return self._fit.weights

    @cached_property
    def without(self) -> Callable[[str], Vector]:
        """Gives `vector`, had it not been fitted to a name or a role."""
        return cache(self._fit.without) if self.recovered is None else lambda group: self.vector

    @property
    def shift(self) -> Vector:
        """unit(female) − unit(male), which an analogy adds to its query."""
        shift = _FITS[self.method].shift(self.words, self.matrix)
        if self.recovered is not None and not len(places(self.words, "name")):
            return (shift @ self.recovered) * self.recovered  # the rest would be the salutation
        return shift

    @property
    def pair_rows(self) -> RowNumbers:
        """The rows (female, male) of the definition words, in the vectors where they were chosen."""
        rows = [word.row for word in self.words if word.kind == "definition"]
        return np.array(rows, dtype=np.intp).reshape(-1, 2)

    def apart_from(self, axis: Vector) -> "Direction":
        """The direction in what is left of the words when `axis` is projected out."""
        if self.recovered is not None:
            self.stop_or_warn(f"the control needs the words that the repair changed, so {_FROM_BEFORE}.")
        matrix = self.matrix - np.outer(self.matrix @ axis, axis)
        return replace(self, matrix=matrix, is_controlled=True, is_default=False, recovered=None)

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

    def verify(self, remedy: str = "") -> None:
        """Stop if the default direction fails its check. Of one that the user named, only warn."""
        subject = f"the gender direction of {self.vectors.name}"
        if self.is_controlled:
            subject, remedy = f"without grammatical gender, {subject}", "The control fails on these vectors."
        if not remedy:
            remedy = f"If the vectors are debiased or of rewritten text, {_FROM_BEFORE}."
            remedy += f" Otherwise {_REMEDIES[self.method]}."
            remedy += f" --direction {self.method} gives the result all the same." * self.is_default
        if self.is_default and self.check.verdict == "failed":
            raise GgsError(f"{failure(self.check, subject)} {remedy}")
        # The repair that left no words to test on has checked the direction itself.
        if self.recovered is None or self.check.verdict == "failed":
            warn_unless_passed(self.check, subject, remedy)

    def stop_or_warn(self, message: str) -> None:
        if self.is_default:
            raise GgsError(message)
        log.warning(message)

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

    A repair of the source gets the source's own direction, or the repair would mark its own work. Without a
    source, that direction is recovered from the repair's trace. Vectors that are their own source are taken
    as they are.
    """
    source, recipe = recipe.source or vectors, recipe.settled(vectors)
    assert recipe.method is not None
    words = choose_words(source, recipe)
    direction = Direction(recipe.method, source, words, _rows(source, words), is_default=recipe.is_default)
    if recipe.source is vectors:
        return direction
    direction = _from_before_repair(direction, recipe)
    if source is vectors or is_repaired_copy(vectors, source):
        return direction
    if direction.recovered is not None:
        direction.stop_or_warn(f"{source.name} is debiased. Take the direction from the original vectors.")
    return Direction(
        recipe.method, vectors, words, carried(words, source, vectors), is_default=recipe.is_default
    )


def _rows(vectors: Vectors, words: Sequence[Gendered]) -> Matrix:
    return vectors.matrix[[word.row for word in words]].astype(np.float64)


def _from_before_repair(direction: Direction, recipe: Recipe) -> Direction:
    """The `direction` as it is, unless a repair has changed the words that it is fitted or tested on."""
    vectors, words = direction.vectors, direction.words
    if (trace := find_trace(vectors, words) or partial_trace(vectors, words)) is None:
        return direction
    if (spared := trace.spared(words)) == words:
        return replace(direction, trace=trace)
    left = replace(direction, words=spared, matrix=_rows(vectors, spared), trace=trace)
    was_paper = trace.is_papers(vectors, recipe.pairs or defining_pairs(recipe.language), recipe.language)
    if was_paper and direction.method == "balanced":
        if recipe.is_default:
            log.info(f"{vectors.name} is debiased along the paper's direction, so that one is taken.")
            return fit_direction(vectors, replace(recipe, method="paper"))
        log.warning(f"{vectors.name} is debiased along another direction. For this one, {_FROM_BEFORE}.")
    elif direction.method == "balanced" or (was_paper and recipe.language == "en"):
        log.info(f"{vectors.name} is debiased, so the direction from before the repair is recovered.")
        return replace(left, recovered=trace.axis if direction.method == "balanced" else left.vector)
    return left


def check_language(vectors: Vectors, language: str, is_default: bool) -> None:
    """Large English vocabularies have *Mann* and *Frau*, so the wrong lists would not fail by themselves."""

    def found(language: str) -> int:
        rows = (vectors.find(word) for words in definition_words(language).values() for word in words)
        return sum(row is not None and row < FREQUENT for row in rows)

    if found(likely := max(LANGUAGES, key=found)) > max(2 * found(language), ENOUGH):
        message = (
            f"{vectors.name} has far more of the definition words for {likely} than of those for {language}. "
            f"If that is its language, pass --language {likely}. If not, name --direction."
        )
        if is_default:
            raise GgsError(message)
        log.warning(message)


def choose_words(vectors: Vectors, recipe: Recipe) -> list[Gendered]:
    """The words to fit and test on. A pair with a missing word is dropped whole."""
    pairs = recipe.definitions()
    if not pairs:
        raise GgsError("the list of defining pairs is empty. Give two words a line, the female word first.")
    if recipe.pairs is None:
        check_language(vectors, recipe.language, recipe.is_default)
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
