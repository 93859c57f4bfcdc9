"""Words that give a person's gender by definition, each with its counterpart: *Vater*, *Anna*, *männlich*."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ggs.german.grammar import affixes, endings, table
from ggs.german.inflection import PLURAL, SINGULAR, Cells, WordGender
from ggs.german.nouns import LONGEST_WORD, name_kinds, noun_genders
from ggs.german.roles import Cell, Gender, plural_ending
from ggs.io.wordlists import lexicon_rows

OTHER: dict[Gender, Gender] = {"male": "female", "female": "male"}
SIBILANTS = ("s", "ß", "x", "z")
"""After these a name's genitive takes an apostrophe: *Hans' Buch*."""

_SHORTEST_FIRST_PART = 2  # Ur-enkel


class Noun(NamedTuple):
    singular: str
    genitive: str
    plural: str
    gender: WordGender
    is_adjectival: bool = False  # der Alte

    def form(self, cell: Cell) -> str:
        case, number = cell
        if number == "pl":
            return self.plural + plural_ending(self.plural, case)
        if self.is_adjectival:
            return self.singular[:-1] + endings("weak")[self.gender][case]
        is_weak = self.gender == "male" and self.genitive.endswith("n")  # dem Knaben
        return self.genitive if case == "gen" or (is_weak and case != "nom") else self.singular

    def forms(self) -> Iterator[tuple[str, Cell]]:
        """Variants included: *des Sohns*, *dem Sohne*."""
        yield from ((self.form(cell), cell) for cell in SINGULAR | PLURAL)
        if self.genitive.endswith("s") and self.plural.endswith(("e", "er")) and self.singular[-2:] != "er":
            yield self.singular + "s", ("gen", "sg")
            yield self.singular + "es", ("gen", "sg")
            yield self.singular + "e", ("dat", "sg")

    def after(self, first: str) -> "Noun":
        """As the head of a compound."""
        singular, genitive, plural = (
            first + (word if first[-1] == "-" else word.lower()) for word in self[:3]
        )
        return self._replace(singular=singular, genitive=genitive, plural=plural)


class PairedNoun(NamedTuple):
    """One way to read a word as a noun for a man or a woman."""

    sex: Gender
    noun: Noun
    other: Noun
    cells: Cells
    is_compound: bool = False


class Name(NamedTuple):
    sex: Gender
    other: str
    is_doubtful: bool = False  # Ernst, Rose
    is_genitive: bool = False


def read_address(word: str) -> tuple[PairedNoun, ...]:
    """As the word is read before a name, where *Frau* is the counterpart of *Herr* and not of *Mann*."""
    return _forms("address").get(word, ())


def read_noun(word: str) -> tuple[PairedNoun, ...]:
    """*Alte* has a reading for each sex. A compound is read by its head: *Urgroßvaters*."""
    if listed := _forms("").get(word):
        return listed
    small = word.lower()
    if len(word) > LONGEST_WORD or not small.endswith(_heads()) or name_kinds(word):
        return ()
    for cut in range(_SHORTEST_FIRST_PART, len(word)):
        first = word[:cut]
        if (readings := _forms("head").get(word[cut:].capitalize())) and _is_first_part(first):
            return tuple(
                one._replace(noun=one.noun.after(first), other=one.other.after(first), is_compound=True)
                for one in readings
                if not one.noun.after(first).singular.lower().endswith(affixes("false_kin"))
            )
    return ()


def read_name(word: str) -> Name | None:
    """*Anna*, *Annas*, and a double name that is all first names of one sex: *Eva-Maria*."""
    if name := _plain_name(word):
        return name
    name = _plain_name(word[:-1]) if word.endswith("s") else None
    if not name and word.endswith("ens"):  # Mariens, Franzens
        name = _plain_name(word[:-2]) or (_plain_name(word[:-3]) if word[:-3].endswith(SIBILANTS) else None)
    if not name or name_kinds(word):  # Peters is a surname
        return None
    return name._replace(other=genitive_of(name.other), is_genitive=True)


def genitive_of(name: str) -> str:
    return name + ("'" if name.endswith(SIBILANTS) else "s")


def other_adjective(word: str) -> str | None:
    """*männlichen* gives *weiblichen*."""
    return _adjectives().get(word)


def _is_first_part(first: str) -> bool:
    """*Stief-*, *Bauern-*, *Pfarrers-*, *Reit-*; but *Stockerl* has no *Kerl* in it."""
    if first.endswith("-") or first.lower().removeprefix("ur") in ("", *affixes("kin_prefixes")):
        return True
    stems = first, first.removesuffix("s"), first + "e", first + "en"
    return len(first) > _SHORTEST_FIRST_PART and any(map(noun_genders, stems))


def _plain_name(word: str) -> Name | None:
    names = _names()
    if word in names or "-" not in word:
        return names.get(word)
    first, _, second = word.partition("-")
    if first in names and second in names and names[first].sex == names[second].sex:
        return Name(names[first].sex, f"{names[first].other}-{names[second].other}")
    return None


@cache
def _names() -> dict[str, Name]:
    names = {}
    for male, female, *doubt in lexicon_rows("de/name-pairs.tsv"):
        names[male], names[female] = Name("male", female, bool(doubt)), Name("female", male, bool(doubt))
    return names


@cache
def _adjectives() -> dict[str, str]:
    stems = table("gendered_stems").items()
    suffixes = "", "e", "em", "en", "er", "es", "erseits"
    pairs = {male + suffix: female + suffix for male, (female,) in stems for suffix in suffixes}
    return pairs | {female: male for male, female in pairs.items()}


@cache
def _heads() -> tuple[str, ...]:
    return tuple(form.lower() for form in _forms("head"))


@cache
def _forms(remark: str) -> dict[str, tuple[PairedNoun, ...]]:
    """The readings of each form in the rows with this remark; with none, in all rows but the addresses."""
    found: dict[str, dict[Gender, PairedNoun]] = {}
    for *words, remarks in lexicon_rows("de/gendered-nouns.tsv"):
        if remark in remarks.split() if remark else "address" not in remarks:
            nouns = _pair(words, remarks.split())
            for sex, noun in nouns.items():
                for form, cell in noun.forms():
                    new = PairedNoun(sex, noun, nouns[OTHER[sex]], frozenset())
                    first = found.setdefault(form, {}).setdefault(sex, new)
                    if first.noun == noun:
                        found[form][sex] = first._replace(cells=first.cells | {cell})
    return {form: tuple(readings.values()) for form, readings in found.items()}


def _pair(words: list[str], remarks: list[str]) -> dict[Gender, Noun]:
    masculine, genitive, plural, feminine, feminine_plural = words
    are_neuter, is_adjectival = "neuter-both" in remarks, "adjectival" in remarks
    man = Noun(masculine, genitive, plural, "neuter" if are_neuter else "male", is_adjectival)
    if are_neuter or "neuter" in remarks:
        return {"male": man, "female": Noun(feminine, feminine + "s", feminine_plural, "neuter")}
    return {"male": man, "female": Noun(feminine, feminine, feminine_plural, "female", is_adjectival)}
