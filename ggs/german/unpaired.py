"""Nouns for people that have no pair, and so are no roles: *Engineer*, *Krankenschwester*, *Fachkraft*."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from ggs.german.grammar import table, word_class
from ggs.german.inflection import PLURAL, SINGULAR, Cells
from ggs.german.roles import Number, Reading, Role
from ggs.io.wordlists import lexicon_rows

_GENITIVE: Cells = frozenset({("gen", "sg")})
_NOUN = regex.compile(r"\b\p{Lu}\p{L}{6,}+(?!-)")


def unlisted_title(word: str) -> Reading | None:
    return _titles_of_women().get(word) or _english_title(word)


def is_title_of_woman(role: Role) -> bool:
    return role.masculine in table("titles_of_women")


@cache
def _titles_of_women() -> dict[str, Reading]:
    """*Krankenschwester*. *Zimmermädchen* is neuter, so the finder takes it only where no word agrees."""
    readings = {}
    for title, (plural,) in table("titles_of_women").items():
        role = Role(title, title, title, plural, "unlisted")
        readings[plural] = Reading(role, "female", PLURAL)
        readings[title] = Reading(role, "female", SINGULAR)
    return readings


def _english_title(word: str) -> Reading | None:
    title = word.removesuffix("s")
    if title.rpartition("-")[2] not in word_class("english_titles"):
        return None
    role = Role(title, title, title, title + "s", "unlisted")
    return Reading(role, "male", SINGULAR - _GENITIVE if word == title else PLURAL | _GENITIVE)


class NeutralNoun(NamedTuple):
    start: int
    end: int
    lemma: str
    number: Number


def find_neutral_nouns(text: str, is_title: bool = False) -> Iterator[NeutralNoun]:
    """Some are a person only in a job title: *Teamleitung*."""
    heads = _heads(is_title)
    endings = tuple(heads)
    for match in _NOUN.finditer(text):
        if (word := match[0].lower()).endswith(endings):
            head = next(filter(word.endswith, endings))
            singular, number = heads[head]
            yield NeutralNoun(*match.span(), (word.removesuffix(head) + singular).capitalize(), number)


@cache
def _heads(in_titles: bool) -> dict[str, tuple[str, Number]]:
    heads: dict[str, tuple[str, Number]] = {}
    for singular, plural, *mark in lexicon_rows("neutral-persons.tsv"):
        if in_titles or "title" not in mark:
            heads |= dict.fromkeys((plural.lower(), plural.lower() + "n"), (singular, "pl"))
            heads[singular.lower()] = singular, "sg"
    return heads
