"""Both genders in one word: *Lehrer\\*in*, *Lehrer:in*, *Lehrer_in*, *Lehrer/-in*, *LehrerIn*."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ggs.editing.changes import Change
from ggs.german.marks import shortened
from ggs.german.roles import GENDERS, Cell, Declension, Role
from ggs.mentions.syntax.find.first_parts import FirstPart
from ggs.mentions.syntax.mention import Mention
from ggs.rewrite.styles.style import Style, Wording, shows_no_gender

_CAPITAL_I = re.compile(r"(?<=\w)I(?=N(?:NEN)?$)")


@dataclass(frozen=True)
class Marks(Style):
    before_ending: str
    between_words: str
    has_capital: bool = False  # instead of the mark, where an ending allows it

    def noun(self, role: Role, cell: Cell, declension: Declension) -> Wording:
        """`Lehrer*in`, `Lehrer*innen`, `Angestellte*r`, `Kaufmann*frau`."""
        is_singular = cell[1] == "sg"
        if role.kind == "suffix":
            mark = "I" if self.has_capital else self.before_ending + "i"
            return Wording(role.stem + mark + ("n" if is_singular else "nnen"))
        masculine, feminine = (role.form(gender, *cell, declension) for gender in GENDERS)
        if shows_no_gender(masculine, feminine):
            return Wording(masculine)
        if role.around_mark[1] == role.feminine[-4:] == "frau":
            mark = "/-" if self.has_capital else self.before_ending
            if self.first == "female" and is_singular:
                return Wording(f"{feminine}{mark}mann")
            return Wording(f"{role.masculine}{mark}frau" if is_singular else f"{masculine}{mark}frauen")
        return Wording(self.join(masculine, feminine, whole=role.kind != "adjectival"))

    def join(self, masculine: str, feminine: str, whole: bool) -> str:
        """`der*die` and `vom*von der`, or `ein*e` and `einem*r`; `einE` with a capital."""
        if self.first == "female" and " " in feminine and " " not in masculine:
            masculine = "dem"  # von der*dem, since vom would repeat the preposition
        if whole or self.has_whole_endings:
            return self.between_words.join(self.ordered(masculine, feminine))
        word, ending = shortened(*self.ordered(masculine, feminine))
        is_capital = self.has_capital and word + ending in (masculine, feminine)
        return word + (ending.upper() if is_capital else self.before_ending + ending)

    def in_capitals(self, noun: str) -> str:
        return _CAPITAL_I.sub("i", noun.upper()) if self.has_capital else noun.upper()


class Slash(Marks):
    """The official rules allow the hyphen only after the whole masculine: *Lehrer/-in*, but *Koch/Köchin*."""

    shows_case = True

    def noun(self, role: Role, cell: Cell, declension: Declension) -> Wording:
        masculine, feminine = (role.form(gender, *cell, declension) for gender in GENDERS)
        is_whole = role.kind != "suffix" or masculine == role.stem
        return (
            super().noun(role, cell, declension)
            if is_whole
            else Wording(self.join(masculine, feminine, True))
        )

    def first_part(self, part: FirstPart) -> str:
        if part.role.plural == part.role.stem or part.number == "sg":
            return super().first_part(part)
        return f"{part.role.form('female', 'nom', 'pl')}-/{part.role.plural}"

    def phrase(self, mention: Mention, cell: Cell, part: FirstPart | None, owners: bool) -> Iterator[Change]:
        """Where the case is a guess, a form that may be right stays."""
        declension = mention.phrase.declension
        forms = {self.noun(mention.role, own, declension).noun: own for own in sorted(mention.cells)}
        is_right = cell[1] == "pl" and mention.written in forms and forms[mention.written][1] == "pl"
        return super().phrase(mention, forms[mention.written] if is_right else cell, part, owners)


STAR, COLON, UNDERSCORE = (Marks(mark, mark) for mark in "*:_")
SLASH, BINNEN_I = Slash("/-", "/"), Marks("/", "/", has_capital=True)
