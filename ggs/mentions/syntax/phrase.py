"""The words that agree with a noun."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ggs.german.grammar import word_class
from ggs.german.inflection import Adjective, Cells, Determiner
from ggs.german.roles import Declension
from ggs.mentions.syntax.words import NO_WORD, OPENERS, Word

Adjectives = Sequence[tuple[Word, Adjective]]
"""From left to right."""


@dataclass(slots=True)
class Phrase:
    """The words that agree with a noun, and the cells that they all allow. It is never changed."""

    start: int
    cells: Cells
    before: Word  # the word before the phrase
    adjectives: Adjectives = ()
    determiner: Determiner | None = None
    determiner_word: Word = field(default_factory=lambda: NO_WORD)
    after: str = field(init=False)  # the word before as the word classes list it: als, mit
    is_bare: bool = field(init=False)

    def __post_init__(self) -> None:
        self.after = self.before.text.lstrip(OPENERS).lower()
        self.is_bare = not self.determiner and not self.adjectives

    @property
    def declension(self) -> Declension:
        return self.determiner.declension if self.determiner else "strong"

    @property
    def is_indefinite(self) -> bool:
        return self.determiner is not None and self.determiner.stem in word_class("indefinite_determiners")

    def with_cells(self, cells: Cells) -> "Phrase":
        return Phrase(self.start, cells, self.before, self.adjectives, self.determiner, self.determiner_word)

    def narrowed(self, cells: Cells) -> "Phrase":
        """With only those of its cells that are among `cells`, if there are any."""
        return self.with_cells(self.cells & cells or self.cells)

    def has_adjective(self, word_list: str) -> bool:
        return any(adjective.stem in word_class(word_list) for _, adjective in self.adjectives)
