"""Nouns for people that have no gendered pair, and so are no roles: *Fachkraft*, *Ansprechpersonen*."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from ggs.german.roles import Number
from ggs.io.wordlists import lexicon_rows

_NOUN = regex.compile(r"\b\p{Lu}\p{L}{6,}+(?!-)")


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
