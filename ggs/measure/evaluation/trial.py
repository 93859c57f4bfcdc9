"""One evaluation: the vectors under test, the original ones, and the settings."""

import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from ggs.german.lexicon import Lexicon, load_lexicon
from ggs.german.roles import Forms
from ggs.io.wordlists import lexicon_lines
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.direction import Pair
from ggs.measure.direction.carry import is_repaired_copy
from ggs.measure.direction.fit import Direction, Recipe, fit_direction
from ggs.measure.direction.words import defining_pairs, definition_words
from ggs.measure.evaluation.lookup import RowOf, german_lookup
from ggs.models.vectors.table import Matrix, Vector, Vectors, unit_rows
from ggs.support.errors import GgsError, UsageError, listed

log = logging.getLogger(__name__)

MOST_FREQUENT = 50_000
NO_DATA = "no benchmark found. Name one with --data, or see `ggs fetch --list`."

# The usual filter keeps lower case only, which would drop every German noun.
_PLAIN_WORD = {"de": re.compile(r"[^\W\d_][\w*:-]+"), "en": re.compile(r"[a-z][a-z\d_]+")}


class CannotRunError(GgsError):
    """A task lacks its data or its words. The other tasks go on."""


class WordList(NamedTuple):
    name: str
    words: Sequence[str]


@dataclass(frozen=True, eq=False)
class Trial:
    """What every task gets.

    Biased words are chosen in `original`, and an item counts only if both `original` and `vectors` have it,
    so that all conditions are scored on the same items. Each has its own gender direction.
    """

    vectors: Vectors
    original: Vectors
    language: str = "de"
    forms: Forms | None = None
    roles: Lexicon | None = None
    pairs: Sequence[Pair] | None = None
    data: Sequence[DataFile] = ()
    weat_lists: Sequence[WordList] = ()
    predictions: Sequence[str] = ()
    seed: int = 1
    method: str | None = None  # of the direction
    training: Sequence[str] = ()  # the paths of --train
    seeds: int = 1

    def __post_init__(self) -> None:
        if self.training and self.language != "en":
            raise UsageError("--train is for English vectors, as WinoBias is English. Add --language en.")
        if self.seeds < 1:
            raise UsageError(f"--seeds must be at least 1, not {self.seeds}.")
        if self.seeds > 1 and not self.training:
            raise UsageError("--seeds is for the resolver that --train trains. For the others, vary --seed.")

    def files(self, task: str) -> list[DataFile]:
        return [file for file in self.data if file.task == task]

    def needed_files(self, task: str) -> list[DataFile]:
        if not (files := self.files(task)):
            raise CannotRunError(NO_DATA)
        return files

    def has(self, word: str) -> bool:
        return self._row(word) is not None and self._original_row(word) is not None

    def rank(self, word: str) -> int:
        """The word's place in the original vocabulary, which lists the frequent words first."""
        row = self._original_row(word)
        return len(self.original) if row is None else row

    def present(self, words: Sequence[str], what: str) -> list[str]:
        """The `words` that have vectors. The others are named in a message as `what`."""
        found = [word for word in words if self.has(word)]
        if len(found) < len(words):
            missing = (word for word in words if not self.has(word))
            log.info(
                f"No vector for {len(words) - len(found):,} of {len(words):,} {what}: {listed(missing, 5)}."
            )
        return found

    def raw(self, words: Iterable[str]) -> Matrix:
        """The vectors of words that are present, a row each."""
        return _rows(self.vectors, self._row, words).astype(np.float64)

    def unit(self, words: Iterable[str]) -> Matrix:
        return unit_rows(self.raw(words))

    def original_bias(self, words: Iterable[str]) -> Vector:
        """Each word's cosine with *he − she* in the original vectors. As in the paper, male is positive."""
        return unit_rows(_rows(self.original, self._original_row, words)) @ -self._bias_direction

    @property
    def direction(self) -> Vector:
        """*he − she*, or what the defining pairs give, in the vectors under test. Male is positive."""
        return -self.gender.vector

    @cached_property
    def gender(self) -> Direction:
        """The `fitted` direction, for a task that depends on it.

        A repair is meant to take gender from the words of the check, so there the original's check counts.
        """
        if self.original is self.vectors or is_repaired_copy(self.vectors, self.original):
            _ = self._verified
        elif self.fitted.check.verdict == "failed":
            self.fitted.verify()
        return self.fitted

    @cached_property
    def fitted(self) -> Direction:
        """The direction of the vectors under test. A balanced one takes role pairs from the original."""
        if self.original is self.vectors:
            return self._original_direction
        return self._fit(self.vectors, self.original if self._recipe.method == "balanced" else self.vectors)

    @cached_property
    def vocabulary(self) -> list[str]:
        """The frequent words of the original that have no gender by definition (Gonen and Goldberg 2019)."""
        plain = filter(_PLAIN_WORD[self.language].fullmatch, self.original.words[:MOST_FREQUENT])
        return [
            word
            for word in plain
            if self.original.find_nonzero(word) is not None and not self.is_gendered(word)
        ]

    def is_gendered(self, word: str) -> bool:
        """Whether gender is part of the word's meaning, and so no bias."""
        return self.original.find(word) in self._gendered_rows

    @cached_property
    def _gendered_rows(self) -> set[int]:
        words = {
            *lexicon_lines(f"{self.language}/gender-specific.txt"),
            *(word for words in definition_words(self.language).values() for word in words),
            *(word for pair in (*defining_pairs(self.language), *(self.pairs or ())) for word in pair),
        }
        return {row for row in map(self.original.find, words) if row is not None}

    @cached_property
    def _row(self) -> RowOf:
        return self._lookup(self.vectors, self.forms)

    @cached_property
    def _original_row(self) -> RowOf:
        """`forms` is said of the vectors under test. The original may or may not be of rewritten text."""
        return self._row if self.original is self.vectors else self._lookup(self.original, None)

    def _lookup(self, vectors: Vectors, forms: Forms | None) -> RowOf:
        if self.language != "de":
            return cache(vectors.find_nonzero)
        return cache(german_lookup(vectors, self.roles or load_lexicon(), forms))

    @cached_property
    def _original_direction(self) -> Direction:
        return self._fit(self.original, None)

    @cached_property
    def _verified(self) -> Direction:
        self._original_direction.verify()
        return self._original_direction

    @property
    def _bias_direction(self) -> Vector:
        """Where a repair has flattened all words, the most biased would be those with most rounding."""
        if (trace := self._original_direction.trace) and trace.is_everywhere:
            raise CannotRunError(
                f"{self.original.name} is debiased, so the biased words cannot be chosen there. "
                "Give --original the vectors from before the repair."
            )
        return self._verified.vector

    @cached_property
    def _recipe(self) -> Recipe:
        recipe = Recipe(self.method, self.pairs, self.language).settled(self.original)
        if (recipe.method, self.pairs, self.language) == ("paper", None, "en"):
            return replace(recipe, pairs=[("she", "he")])
        return recipe

    def _fit(self, vectors: Vectors, source: Vectors | None) -> Direction:
        try:
            direction = fit_direction(vectors, replace(self._recipe, source=source))
            direction.vector  # noqa: B018 (it is fitted on first use)
        except GgsError as error:
            raise CannotRunError(str(error)) from None
        return direction


def _rows(vectors: Vectors, row: RowOf, words: Iterable[str]) -> Matrix:
    return vectors.matrix[np.array([row(word) for word in words], dtype=np.intp)]
