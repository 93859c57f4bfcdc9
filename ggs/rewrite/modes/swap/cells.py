"""The case and the number of a person's phrase, where its forms leave them open."""

from typing import NamedTuple

from ggs.german.counterparts import (
    read_name,
)
from ggs.german.grammar import table
from ggs.german.inflection import PLURAL, SINGULAR, WordGender
from ggs.german.nouns import noun_genders
from ggs.german.roles import Case, Cell, Gender, Number
from ggs.rewrite.modes.swap.clauses import COORDINATORS, clause_around, may_be_verb, place_of
from ggs.rewrite.modes.swap.phrases import (
    NounPhrase,
    has_dative_verb,
)
from ggs.rewrite.modes.swap.stretch import SIGNS, Stretch


class Person(NamedTuple):
    """Somebody whose gender has changed, or several. All of *Frau Doktor Anna Roth* is one."""

    first: int
    last: int
    sex: Gender  # before the change
    cell: Cell
    gender: WordGender  # that of the noun, which for *Mädchen* is not the sex
    new_gender: WordGender


def cell_of(stretch: Stretch, phrase: NounPhrase, last: int, previous: Person | None) -> Cell:
    cells = phrase.cells
    if len(cells) == 1:
        return next(iter(cells))
    number = _number(stretch, phrase, last)
    cases = {case for case, own in cells if own == number}
    ranks = _cases(stretch, phrase, last, previous, cases) if len(cases) > 1 else []
    return next(case for case in (*ranks, "nom", "acc", "dat", "gen") if case in cases), number


def _number(stretch: Stretch, phrase: NounPhrase, last: int) -> Number:
    """*Mädchen* and *Jungen* alone are plurals, *Onkel* is not; *den Jungen* goes by the verb."""
    cells = phrase.cells
    if cells <= PLURAL or cells <= SINGULAR:
        return "pl" if cells <= PLURAL else "sg"
    if not phrase.determiner:
        is_called = stretch.words[phrase.first - 1] in SIGNS and stretch.words[last + 1] in ("!", ",")
        is_single = ("nom", "sg") in cells and (
            is_called or not stretch.small[last].endswith(("chen", "enkel"))
        )
        return "sg" if is_single else "pl"
    if ("dat", "pl") in cells and has_dative_verb(stretch, phrase.first, last):
        return "pl"
    return "pl" if ("gen", "pl") in cells and stretch.is_noun(phrase.first - 1) else "sg"


def _cases(
    stretch: Stretch, phrase: NounPhrase, last: int, previous: Person | None, cases: set[Case]
) -> list[Case]:
    """The likeliest first."""
    first, before = phrase.first, stretch.small[phrase.first - 1]
    if before in table("prepositions"):
        return ["gen", "dat"] if "gen" in table("prepositions")[before][0] else ["dat", "acc"]
    if previous and previous.cell[0] in cases and _shares_case(stretch, previous, first, last):
        return [previous.cell[0]]
    if (
        not phrase.determiner
        and stretch.is_noun(last + 1)
        and stretch.words[last].endswith("s")
        and last > first
    ):
        return ["gen"]  # Frau Roths Haus
    if cases <= {"gen", "dat"}:
        is_attribute = stretch.is_noun(first - 1) and noun_genders(stretch.words[first - 1])
        is_subject = stretch.is_noun(first - 1) and read_name(stretch.words[first - 1])
        is_owner = before in SIGNS and stretch.is_noun(last + 1)  # der Mutter Hand
        return ["gen"] if (is_attribute and not is_subject) or is_owner else ["dat"]
    if "nom" in cases and place_of(stretch, first, last).is_nominative:
        return ["nom"]
    return ["dat", "acc"] if has_dative_verb(stretch, first, last) else ["acc", "dat"]


def _shares_case(stretch: Stretch, previous: Person, first: int, last: int) -> bool:
    """*dem Herrn Vater*, *für Vater und Mutter*, *mit Anna, der Tochter*."""
    if first <= previous.last + 1:
        return first <= previous.last
    link = stretch.small[first - 1]
    if first != previous.last + 2 or not (link == "," or link in COORDINATORS):
        return False
    following = range(last + 1, clause_around(stretch, first, last).stop)
    if link == ",":
        return not any(may_be_verb(stretch, at) for at in following)
    return not (following and may_be_verb(stretch, last + 1) and not stretch.small[last + 1].endswith("n"))
