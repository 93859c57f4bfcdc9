"""What the finder hands to the modes."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ggs.german.inflection import Cells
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


class Text(NamedTuple):
    """A text to rewrite and all its mentions, the doubtful ones too."""

    text: str
    mentions: list[Mention]
    is_foreign: bool  # as a whole; sentences that show no language go by this
