"""A role: a masculine noun for a person, its feminine counterpart, and their inflected forms."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, get_args

from ggs.german.grammar import endings

Gender = Literal["male", "female"]
Case = Literal["nom", "gen", "dat", "acc"]
Number = Literal["sg", "pl"]
Cell = tuple[Case, Number]
Declension = Literal["strong", "weak", "mixed"]
"""How an adjective declines: without an article, after *der*, after *ein*."""
Forms = Literal["base", "affix", "token"]
RoleKind = Literal["suffix", "adjectival", "suppletive"]
Doubt = Literal["thing", "noun", "surname", "place", "verb", "adjective"]
"""What else a word may be. With the doubt `thing`, it is a person only where the context shows it
(*Drucker*, *Bundesrat*). With the others it is one unless the context shows otherwise: a noun of another
gender (*die Leiter*), *Frau Fischer*, *Berliner Luft*, *Boten sie mehr?*, *Deutsche Bahn*."""

GENDERS: tuple[Gender, ...] = get_args(Gender)
CASES: tuple[Case, ...] = get_args(Case)
NUMBERS: tuple[Number, ...] = get_args(Number)
DECLENSIONS: tuple[Declension, ...] = get_args(Declension)


@dataclass(frozen=True, slots=True)
class Role:
    """A pair such as *Arzt* and *Ärztin*. Two roles are equal if these two words are.

    As in a dictionary, the masculine's genitive and plural (*Arztes*, *Ärzte*) give all other forms.
    `source` says how the pair is known: lexicon, compound, derivation, user or paper; or it is unlisted.
    """

    masculine: str
    feminine: str
    genitive: str = field(compare=False)
    plural: str = field(compare=False)
    source: str = field(compare=False, default="lexicon")
    kind: RoleKind = field(compare=False, init=False, repr=False)
    """How the feminine is made: *Lehrer/in*, *Angestellte/r*, or by another word (*Kaufmann/-frau*)."""

    def __post_init__(self) -> None:
        other = "adjectival" if self.masculine == self.feminine + "r" else "suppletive"
        object.__setattr__(self, "kind", "suffix" if self.feminine.endswith("in") else other)

    @property
    def stem(self) -> str:
        """The feminine without *-in*: *Ärzt*, *Kund*. For the other kinds, the feminine itself."""
        return self.feminine.removesuffix("in")

    @property
    def around_mark(self) -> tuple[str, str]:
        """What stands before and after a gender mark in the singular: *Ärzt* and *in*."""
        if self.kind != "suppletive":
            return self.stem, "in" if self.kind == "suffix" else "r"
        is_frau = self.masculine[:-4] == self.feminine[:-4] and self.feminine.lower().endswith("frau")
        return self.masculine, "frau" if is_frau else self.feminine

    def is_adjectival(self, gender: Gender) -> bool:
        """Whether the noun declines like an adjective. *Beamter* does, though *Beamtin* does not."""
        if gender == "female":
            return self.kind == "adjectival"
        return self.masculine.endswith("er") and self.genitive == self.masculine[:-1] + "n"

    def form(self, gender: Gender, case: Case, number: Number, declension: Declension = "strong") -> str:
        """The inflected form. `declension` matters to adjectival nouns only: *der Beamte*, *ein Beamter*."""
        if self.is_adjectival(gender):
            return self.masculine[:-2] + endings(declension)[gender if number == "sg" else "plural"][case]
        if gender == "female":
            return self.feminine if number == "sg" else _feminine_plural(self.feminine)
        if number == "pl":
            return self.plural + plural_ending(self.plural, case)
        is_weak = self.genitive.endswith("n")  # des, dem, den Studenten
        return self.genitive if case == "gen" or (is_weak and case != "nom") else self.masculine

    def paradigm(self, gender: Gender) -> Iterator[tuple[str, Cell]]:
        """Every form in use with its case and number, variants included."""
        declensions = DECLENSIONS if self.is_adjectival(gender) else DECLENSIONS[:1]
        for number in NUMBERS:
            for case in CASES:
                for declension in declensions:
                    yield self.form(gender, case, number, declension), (case, number)
        if gender == "male":
            yield from self._masculine_variants()

    def spellings(self) -> set[str]:
        """The distinct forms of both paradigms, found without going through every cell."""
        words = {self.masculine, self.genitive, self.plural, self.feminine}
        words.update((self.form("male", "dat", "pl"), self.form("female", "nom", "pl")))
        words.add(self.form("male", "dat", "sg"))
        words.update(form for form, _ in self._masculine_variants())
        return words

    def _masculine_variants(self) -> Iterator[tuple[str, Cell]]:
        if self.genitive.endswith("s") and self.plural.endswith("e"):  # des Freund(e)s, dem Freunde
            yield self.masculine + "s", ("gen", "sg")
            yield self.masculine + "es", ("gen", "sg")
            yield self.masculine + "e", ("dat", "sg")
        elif self.genitive.endswith("rn"):  # des Nachbars
            yield self.masculine + "s", ("gen", "sg")
        if self.plural.endswith("leute"):  # Fachmänner beside Fachleute
            men = self.plural.removesuffix("leute") + "männer"
            yield from ((men + "n" if case == "dat" else men, (case, "pl")) for case in CASES)

    def readings(self, word: str) -> "Iterator[Reading]":
        """The ways in which `word` is a form of this role. *Angestellte* is one of either gender."""
        for gender in GENDERS:
            if cells := frozenset(cell for form, cell in self.paradigm(gender) if form == word):
                yield Reading(self, gender, cells)

    def compound(self, first: str) -> "Role":
        """This role as the head of a compound: *Zahn* gives *Zahnarzt*, *IT-* gives *IT-Berater*."""
        initial = str.upper if first.endswith("-") else str.lower
        source = "compound" if self.source == "lexicon" else self.source
        return self.respelled(lambda word: first + initial(word[0]) + word[1:], source)

    def swiss(self) -> "Role":
        """This role as Switzerland spells it: *Schweisser*."""
        return self.respelled(lambda word: word.replace("ß", "ss"), self.source)

    def respelled(self, new: Callable[[str], str], source: str) -> "Role":
        return Role(new(self.masculine), new(self.feminine), new(self.genitive), new(self.plural), source)


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to read a word as a role noun: *Lehrern* is the masculine of *Lehrer*, dative plural."""

    role: Role
    gender: Gender
    cells: frozenset[Cell]
    doubts: frozenset[Doubt] = frozenset()


def plural_ending(plural: str, case: Case) -> str:
    """*den Lehrer-n*, but *den Frauen* and *den Chefs*."""
    return "n" if case == "dat" and plural.endswith(("e", "er", "el")) else ""


def _feminine_plural(feminine: str) -> str:
    if feminine.endswith("in"):
        return feminine + "nen"
    return feminine + ("n" if feminine.endswith(("e", "er")) else "en")  # Friseusen, Kauffrauen
