"""The words that agree with a noun."""

from collections.abc import Sequence
from typing import NamedTuple

from ggs.german.grammar import word_class
from ggs.german.inflection import Adjective, Cells, Determiner
from ggs.german.roles import Declension
from ggs.mentions.words import NO_WORD, OPENERS, Word

Adjectives = Sequence[tuple[Word, Adjective]]
"""From left to right."""


class Phrase(NamedTuple):
    """The words that agree with a noun, and the cells that they all allow."""

    start: int
    cells: Cells
    before: Word  # the word before the phrase
    adjectives: Adjectives = ()
    determiner: Determiner | None = None
    determiner_word: Word = NO_WORD

    @property
    def declension(self) -> Declension:
        return self.determiner.declension if self.determiner else "strong"

    @property
    def is_bare(self) -> bool:
        return not self.determiner and not self.adjectives

    @property
    def is_indefinite(self) -> bool:
        return self.determiner is not None and self.determiner.stem in word_class("indefinite_determiners")

    @property
    def after(self) -> str:
        """The word that the phrase comes after, as the word classes list it: *als*, *mit*."""
        return self.before.text.lstrip(OPENERS).lower()

    def narrowed(self, cells: Cells) -> "Phrase":
        """With only those of its cells that are among `cells`, if there are any."""
        return Phrase(self.start, self.cells & cells or self.cells, *self[2:])

    def has_adjective(self, word_list: str) -> bool:
        return any(adjective.stem in word_class(word_list) for _, adjective in self.adjectives)
