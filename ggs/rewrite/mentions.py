"""What the finder hands to the modes."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ggs.german.grammar import affixes, closed_words
from ggs.german.inflection import PLURAL, SINGULAR, Cells
from ggs.german.phrases import Phrase
from ggs.german.roles import Number, Reading, Role

Form = Literal["masculine", "feminine", "inclusive", "neutral"]
"""*Lehrer*; *Lehrerin*; *Lehrer\\*in* and pair forms; *Lehrende* and *Kaufleute*."""

NOT_GERMAN = "not German"


@dataclass(slots=True)
class Mention:
    """A role noun in a text, with the words that agree with it. A pair form is one mention."""

    start: int
    end: int
    reading: Reading
    form: Form
    phrase: Phrase
    second: Phrase | None = None  # of a pair form's second noun
    partner: "Mention | None" = None  # the mention before, where the two are listed together
    number: Number = "sg"  # by rule of thumb where the phrase's cells leave it open
    doubt: str | None = None  # why this may be no role noun, or none to change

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
    def follows_noun(self) -> bool:
        """Then a genitive is likely: *die Zahl der Lehrer*."""
        before = self.phrase.before.text
        return before[:1].isupper() and before[-1].isalpha() and self.phrase.after not in closed_words()

    def ends_in(self, word_list: str) -> bool:
        """Whether the role, or its last part, is in that list of lexicons/grammar/."""
        return self.role.masculine.lower().endswith(affixes(word_list))


class Text(NamedTuple):
    """A text to rewrite and all its mentions, the doubtful ones too."""

    text: str
    mentions: list[Mention]
    is_foreign: bool  # as a whole; sentences that show no language go by this
