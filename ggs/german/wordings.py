"""Other words for a role (*die Lehrkraft*, *Mitarbeitende*), their declension, and tables of them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ggs.german.compounds import ends_in_word
from ggs.german.grammar import endings, table
from ggs.german.inflection import WordGender, read_adjective
from ggs.german.nouns import is_lemma, listed_genders, noun_genders
from ggs.german.roles import NUMBERS, Case, Declension, Number, plural_ending
from ggs.io.wordlists import lexicon_rows

DOTS = "…"  # for the first parts of a role: Fachkraft für …technik, …teilnehmende Person
_ARTICLES: dict[str, WordGender] = {"der": "male", "die": "female", "das": "neuter"}
_LETTERS: dict[str, WordGender] = {"m": "male", "f": "female", "n": "neuter"}
_WORDING = re.compile(
    r"(?:(der|die|das) )?((?:(?:sich |…)?[a-zäöü][a-zß-ÿ]+?en? )*)"
    r"([A-ZÄÖÜ][^\W_]*(?:-[^\W_]+)*)(\(n\))?((?: [\w&…-]+)*)"
)
ONLY_SINGULAR = ("schaft", "ung", "heit", "keit", "kraft", "person", "mitglied", "personal")
ONLY_PLURAL = ("leute", "kräfte", "personen", "mitglieder", "ungen", "menschen")
NONE = "-"  # in a cell: no wording is good


class Term(NamedTuple):
    noun: str  # the nominative; without its ending if it declines as an adjective
    gender: WordGender | None  # a plural has none
    adjectives: tuple[str, ...] = ()  # their stems
    rest: str = ""  # what follows the noun, and never changes: " für Lagerlogistik"
    is_adjectival: bool = False

    @property
    def number(self) -> Number:
        return "sg" if self.gender else "pl"

    def form(self, case: Case, declension: Declension) -> str:
        ending = endings(declension)[self.gender or "plural"][case]
        noun = self.noun + (ending if self.is_adjectival else self._ending(case))
        return " ".join([*(stem + ending for stem in self.adjectives), noun]) + self.rest

    def _ending(self, case: Case) -> str:
        noun = self.noun
        if self.gender is None:
            return plural_ending(noun, case)
        if self.gender == "female" or case == "nom":
            return ""
        weak = "n" if noun.endswith("e") else "en"
        if self.gender == "male" and noun.lower().endswith(("mensch", "e", "ent", "ant", "ist")):
            return weak  # dem Menschen
        return ("es" if noun.endswith(("s", "ß", "z", "x", "st")) else "s") if case == "gen" else ""

    def after(self, first: str) -> "Term | None":
        """As the last part of a compound. *Fach-* and *Fachleute* do not give *Fachfachleute*."""
        if DOTS in self.rest:
            return self
        if self.adjectives and DOTS in self.adjectives[0] and first.isalpha() and first.istitle():
            return self._replace(adjectives=(self.adjectives[0].replace(DOTS, first.lower()),))
        if self.adjectives or self.rest:
            return None
        stem, noun = first.rstrip("-"), self.noun.lower()
        shared = next((size for size in range(len(noun), 3, -1) if stem.lower().endswith(noun[:size])), 0)
        if shared:
            return self._replace(noun=stem + self.noun[shared:])
        return self._replace(noun=first + (self.noun if first.endswith("-") else noun[0] + self.noun[1:]))


def parse_term(text: str, number: Number | None = None) -> Term:
    """`number` is that of the role. In the plural the wording may be a collective: *die Kundschaft*.

    The `ValueError` says what is wrong.
    """
    match = _WORDING.fullmatch(" ".join(text.split()))
    if not match or re.search(r"[a-z]In(nen)?$", match[3]):
        raise ValueError(
            "Write a noun with a capital and no gender mark, such as die Lehrkraft or Lehrkräfte."
        )
    article, adjectives, noun, declines, rest = match.groups()
    stems = tuple(re.findall(r"((?:sich )?\S+?)en? ", adjectives))
    if declines or is_adjectival(noun):
        if number == "sg" or article in ("der", "das"):
            raise ValueError("In the singular this word shows a gender. Put it in the third column.")
        return Term(re.sub("en?$", "", noun), None, stems, rest, is_adjectival=True)
    if _is_plural(noun, article, adjectives, number):
        if number == "sg":
            raise ValueError("It is a plural. Put it in the third column.")
        return Term(noun, None, stems, rest)
    genders = [_ARTICLES[article]] if article else [_LETTERS[letter] for letter in noun_genders(noun)]
    if len(genders) != 1:
        raise ValueError("Its gender is not known. Put der, die or das before it.")
    return Term(noun, genders[0], stems, rest)


def gender_of_plural(words: str) -> WordGender | None:
    """*eine der Lehrkräfte*; but *Mitarbeitende* and *Fachleute* have none."""
    noun = next((word for word in words.split() if not word.islower()), words)  # 3D-Fachkräfte
    letters = noun_genders(noun) if not is_adjectival(noun) and "leute" not in noun else frozenset()
    return _LETTERS[min(letters)] if len(letters) == 1 else None


def is_adjectival(noun: str) -> bool:
    """*Mitarbeitende*, *Beschäftigte*; not *Fachleute*, *Aushilfe* or *Gäste*."""
    last = noun.rpartition("-")[2]
    adjective = read_adjective(last)
    if not adjective or adjective.ending not in ("e", "en") or last.lower().endswith(ONLY_PLURAL):
        return False
    # Such a noun has a masculine in -er, if the dictionary has it at all.
    is_listed = "m" in listed_genders(adjective.stem.capitalize() + "er")
    is_plain_noun = is_lemma(adjective.stem.capitalize()) or (listed_genders(last) and not is_listed)
    return adjective.stem.endswith(("end", "elnd", "ernd")) or (adjective.certain and not is_plain_noun)


def _is_plural(noun: str, article: str | None, adjectives: str, number: Number | None) -> bool:
    lower = noun.lower()
    if article in ("der", "das") or lower.endswith(ONLY_SINGULAR):
        return False
    if lower.endswith(ONLY_PLURAL) or adjectives.endswith("en "):
        return True
    last = noun.rpartition("-")[2]
    if article and is_lemma(last) and listed_genders(last) == "f":  # die Klientel
        return False
    is_open = last.endswith(("er", "el", "en")) or (last.endswith("e") and number and not article)
    if is_lemma(last) and not is_open:
        return False
    return number == "pl" or (number is None and bool(listed_genders(last)) and not is_lemma(last))


@dataclass(frozen=True)
class Glossary:
    """By the masculine in lower case, and the number. A key that begins with a hyphen is for compounds."""

    terms: Mapping[tuple[str, Number], Term | None] = field(default_factory=dict)
    titles: Mapping[str, Term] = field(default_factory=dict)  # the singular in a job title

    def lookup(self, role: str, number: Number, is_title: bool) -> Iterator[Term | None]:
        """What the longest listed last part says, if there is one."""
        for first, head in _last_parts(role):
            for key in ("-" + head, key_of(head)) if first else (key_of(head),):
                if (key, number) in self.terms:
                    is_own = is_title and number == "sg" and key in self.titles
                    term = self.titles[key] if is_own else self.terms[key, number]
                    yield term.after(first) if term and first else term
                    return


def key_of(role: str) -> str:
    """*Projekt-Manager* is *Projektmanager*."""
    return role[0].lower() + role[1:].lower().replace("-", "")


def term_for(tables: Iterable[Glossary], role: str, number: Number, is_title: bool) -> Term | None:
    """The first table that knows the role decides."""
    return next((term for own in tables for term in own.lookup(role, number, is_title)), None)


def has_marked_part(role: str) -> bool:
    """*Kund\\*innenberater*"""
    return not role.replace("-", "").isalnum() or "Innen" in role


def is_among(role: str, roles: Collection[str]) -> bool:
    """Itself or its last part. `roles` are in lower case."""
    return any(key_of(head) in roles for _, head in _last_parts(role))


def _last_parts(role: str) -> Iterator[tuple[str, str]]:
    """*Flugbegleiter* is no *Leiter*, since *Flugbeg* is no word."""
    lower = role.lower()
    yield "", lower
    for cut in range(2, len(role) - 3):
        if role[cut - 1] == "-" or (role[cut].islower() and ends_in_word(lower[:cut].rpartition("-")[2])):
            yield role[:cut], lower[cut:]


@cache
def neutral_wordings() -> Glossary:
    rows = lexicon_rows("neutral-wording.tsv")
    terms = {
        (key_of(role), number): None if cell == NONE else parse_term(cell, number)
        for role, *cells in rows
        for number, cell in zip(NUMBERS, cells, strict=False)
        if cell
    }
    for term in filter(None, list(terms.values())):  # der Prüfende is worded as der Prüfer is
        if term.gender and len(term.adjectives) == 1 and term.adjectives[0].endswith("nd"):
            terms.setdefault((term.adjectives[0].removeprefix("sich ").replace(DOTS, "-") + "er", "sg"), term)
    return Glossary(terms, {key_of(row[0]): parse_term(row[3], "sg") for row in rows if row[3:]})


@cache
def titles_of_women() -> Glossary:
    """They have no pair to mark, so every style takes their neutral wording."""
    titles = set(map(key_of, table("titles_of_women")))
    return Glossary({key: term for key, term in neutral_wordings().terms.items() if key[0] in titles})
