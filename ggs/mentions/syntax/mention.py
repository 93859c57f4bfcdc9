"""What the finder hands to the judge: grammar, and no opinion on who is meant."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, NamedTuple

from ggs.german.grammar import affixes, closed_words, word_class
from ggs.german.inflection import PLURAL, SINGULAR, Adjective, Cells, Determiner
from ggs.german.marks import starred
from ggs.german.roles import Cell, Declension, Gender, Number, Reading, Role
from ggs.mentions.syntax.passage import Passage
from ggs.mentions.syntax.titles import is_title
from ggs.mentions.syntax.tree import Sentence, Token
from ggs.mentions.syntax.words import NO_WORD, OPENERS, Word

Adjectives = Sequence[tuple[Word, Adjective]]
"""From left to right."""
Form = Literal["masculine", "feminine", "inclusive", "neutral"]
"""*Lehrer*; *Lehrerin*; *Lehrer\\*in* and pair forms; *Lehrende* and *Kaufleute*."""
_START = attrgetter("start")
FORM_OF: dict[Gender, Form] = {"male": "masculine", "female": "feminine"}
_STYLES = {"*": "star", ":": "colon", "_": "underscore", "/": "slash", "(": "brackets", "·": "dot"}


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
    def has_article(self) -> bool:
        return self.determiner is not None and self.determiner.is_article

    @property
    def is_indefinite(self) -> bool:
        return self.has_determiner(*word_class("indefinite_determiners"))

    def has_determiner(self, *stems: str) -> bool:
        return self.determiner is not None and self.determiner.stem in stems

    def with_cells(self, cells: Cells) -> "Phrase":
        return Phrase(self.start, cells, self.before, self.adjectives, self.determiner, self.determiner_word)

    def narrowed(self, cells: Cells) -> "Phrase":
        """With only those of its cells that are among `cells`, if there are any."""
        shared = self.cells & cells
        return self.with_cells(shared) if 0 < len(shared) < len(self.cells) else self

    def has_adjective(self, word_list: str) -> bool:
        return any(adjective.stem in word_class(word_list) for _, adjective in self.adjectives)


class Mention(NamedTuple):
    """A role noun in a passage, with the words that agree with it. A pair form is one mention."""

    passage: Passage
    start: int
    end: int
    reading: Reading
    form: Form
    phrase: Phrase
    second: Phrase | None = None  # of a pair form's second noun
    partner: "Mention | None" = None  # the mention before, where the two are listed together
    number: Number = "sg"  # by rule of thumb where the phrase's cells leave it open

    @property
    def written(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def role(self) -> Role:
        return self.reading.role

    @property
    def cells(self) -> Cells:
        return self.phrase.cells

    @property
    def may_be_singular(self) -> bool:
        return not self.phrase.cells.isdisjoint(SINGULAR)

    @property
    def may_be_plural(self) -> bool:
        return not self.phrase.cells.isdisjoint(PLURAL)

    @property
    def has_open_number(self) -> bool:
        cells = self.phrase.cells
        return not (cells.isdisjoint(SINGULAR) or cells.isdisjoint(PLURAL))

    @property
    def follows_noun(self) -> bool:
        """Then a genitive is likely: *die Zahl der Lehrer*."""
        before = self.phrase.before.text
        return before[:1].isupper() and before[-1].isalpha() and self.phrase.after not in closed_words()

    @property
    def words_after(self) -> list[str]:
        return self.passage.words_after(self.end)

    @property
    def next_word(self) -> str:
        return "".join(self.words_after[:1])

    @property
    def clause_before(self) -> list[str]:
        return self.passage.clause_before(self.phrase.start)

    @property
    def clause_after(self) -> list[str]:
        return self.passage.clause_after(self.end)

    @property
    def has_tag(self) -> bool:
        return self.passage.has_tag(self.end)

    @property
    def is_title(self) -> bool:
        may_be = not self.phrase.determiner and ("nom", "sg") in self.cells
        return may_be and is_title(self.passage.text, self.phrase.start, self.end)

    @property
    def is_address(self) -> bool:
        """Whether the role is one that stands before names: *Minister*, *Doktor*."""
        return self.ends_in("forms_of_address")

    @property
    def style(self) -> str | None:
        """How an inclusive form is written: by the noun's last mark, or else by its determiner's."""
        if self.form != "inclusive":
            return None
        written = self.written if "*" in starred(self.written) else self.phrase.determiner_word.text
        if self.second or any(word.isalpha() for word in written.split()[1:-1]):  # der oder die Angestellte
            return "pair"
        return next((_STYLES[sign] for sign in reversed(written) if sign in _STYLES), "binnen-i")

    @property
    def is_parsed(self) -> bool:
        parsed = self.passage.parsed  # with none, the passage need not be cut into sentences
        return bool(parsed) and self.sentence_number in parsed

    @property
    def sentence_number(self) -> int:
        return self.passage.number_at(self.start)

    @property
    def parse(self) -> tuple[Sentence, Token]:
        """Its sentence, which must have been parsed, and its own token there."""
        sentence = self.passage.parsed[self.sentence_number]
        return sentence, next(token for token in sentence.tokens if token.end > self.start)

    def narrowed(self, cells: Cells) -> "Mention":
        return self._replace(phrase=self.phrase.narrowed(cells))

    def numbered(self, number: Number, partner: "Mention | None") -> "Mention":
        """`_replace` takes three times as long."""
        passage, start, end, reading, form, phrase, second, _, _ = self
        return Mention(passage, start, end, reading, form, phrase, second, partner, number)

    def inflected(self, gender: Gender, cell: Cell) -> str:
        return self.role.form(gender, *cell, self.phrase.declension)

    def ends_in(self, word_list: str) -> bool:
        """Whether the role, or its last part, is in that list of lexicons/grammar/."""
        return self.role.masculine.lower().endswith(affixes(word_list))


class Found(NamedTuple):
    """A passage and its mentions, in order."""

    passage: Passage
    mentions: list[Mention]

    def in_sentence(self, number: int) -> list[Mention]:
        first, last = (bisect_left(self.mentions, at, key=_START) for at in self.passage.sentences[number])
        return self.mentions[first:last]
