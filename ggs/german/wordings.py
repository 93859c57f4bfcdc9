"""Tables that give a role other words: the built-in neutral wording, and the user's glossary."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from ggs.german.compounds import ends_in_word
from ggs.german.grammar import table
from ggs.german.roles import NUMBERS, Number
from ggs.german.terms import Term, parse_term
from ggs.io.wordlists import lexicon_rows

NONE = "-"  # in a cell: no wording is good


@dataclass(frozen=True)
class Wordings:
    """By the masculine in lower case, and the number. A key that begins with a hyphen is for compounds."""

    terms: Mapping[tuple[str, Number], Term | None] = field(default_factory=dict)
    for_titles: frozenset[str] = frozenset()  # their singular fits only a job title

    def lookup(self, role: str, number: Number, is_title: bool) -> Iterator[Term | None]:
        """What the longest listed last part says, if there is one."""
        for first, head in _heads(role):
            for key in ("-" + head, key_of(head)) if first else (key_of(head),):
                if (key, number) in self.terms:
                    term = self.terms[key, number]
                    if term and number == "sg" and key in self.for_titles and not is_title:
                        term = None
                    yield term.after(first) if term and first else term
                    return


def key_of(role: str) -> str:
    """*Projekt-Manager* is *Projektmanager*."""
    return role[0].lower() + role[1:].lower().replace("-", "")


def term_for(tables: Iterable[Wordings], role: str, number: Number, is_title: bool) -> Term | None:
    """The first table that knows the role decides."""
    return next((term for own in tables for term in own.lookup(role, number, is_title)), None)


def has_marked_part(role: str) -> bool:
    """*Kund\\*innenberater*"""
    return not role.replace("-", "").isalnum() or "Innen" in role


def is_among(role: str, roles: Collection[str]) -> bool:
    """Itself or its last part. `roles` are in lower case."""
    return any(key_of(head) in roles for _, head in _heads(role))


def _heads(role: str) -> Iterator[tuple[str, str]]:
    """*Flugbegleiter* is no *Leiter*, since *Flugbeg* is no word."""
    lower = role.lower()
    yield "", lower
    for cut in range(2, len(role) - 3):
        if role[cut - 1] == "-" or (role[cut].islower() and ends_in_word(lower[:cut].rpartition("-")[2])):
            yield role[:cut], lower[cut:]


@cache
def neutral_wordings() -> Wordings:
    rows = lexicon_rows("neutral-wording.tsv")
    terms = {
        (key_of(role), number): None if cell == NONE else parse_term(cell, number)
        for role, *cells in rows
        for number, cell in zip(NUMBERS, cells, strict=False)
        if cell
    }
    return Wordings(terms, frozenset(key_of(row[0]) for row in rows if row[3:] == ["title"]))


@cache
def titles_of_women() -> Wordings:
    """They have no pair to mark, so every style takes their neutral wording."""
    titles = set(map(key_of, table("titles_of_women")))
    return Wordings({key: term for key, term in neutral_wordings().terms.items() if key[0] in titles})
