"""Role nouns as the first part of a compound: *Lehrerzimmer*, *Kund:innenservice*, *Kanzler-Besuch*."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ggs.german.grammar import affixes
from ggs.german.lexicon import Lexicon
from ggs.german.marks import HYPHENS, LOWER, UPPER
from ggs.german.nouns import LONGEST_WORD, listed_genders, name_kinds, noun_genders
from ggs.german.roles import Number, Role
from ggs.german.technical import is_technical

_SHORTEST_PART = 4
_PLAIN = re.compile(rf"(?<![^\W_])[{UPPER}][{LOWER}]{{{_SHORTEST_PART},}}+([{HYPHENS}](?=[{UPPER}]))?")
_MARKED = re.compile(
    rf"(?<![^\W_])([{UPPER}][{LOWER}]{{2,{LONGEST_WORD}}}+)(?:(?:[*:_]|/[{HYPHENS}]?)in|In)"
    rf"(?:(nen)(?=[{LOWER}{HYPHENS}])|(?=[{HYPHENS}]))"
)
_SPELLED_OUT = re.compile(rf"(?<![^\W_])([{UPPER}][{LOWER}]{{2,{LONGEST_WORD}}}+)(?<=innen)- und ")


class FirstPart(NamedTuple):
    start: int
    end: int
    role: Role
    number: Number
    is_pair: bool = False  # Lehrerinnen- und Lehrerzimmer


def find_marked_parts(text: str, lexicon: Lexicon) -> Iterator[FirstPart]:
    """First parts that name both genders already."""
    for match in _MARKED.finditer(text):
        for reading in lexicon.lookup(match[1] + "in")[:1]:
            if not is_technical(text, *match.span()):
                yield FirstPart(*match.span(), reading.role, "pl" if match[2] else "sg")
    for match in _SPELLED_OUT.finditer(text) if "innen- und " in text else ():
        for reading in lexicon.lookup(match[1])[:1]:
            if text.startswith(reading.role.plural, match.end()):
                yield FirstPart(
                    match.start(), match.end() + len(reading.role.plural), reading.role, "pl", True
                )


def find_plain_parts(text: str, lexicon: Lexicon) -> Iterator[FirstPart]:
    for match in _PLAIN.finditer(text):
        word = match[0]
        if len(word) <= LONGEST_WORD and (found := _first_part(word, lexicon)):
            size, role, number = found
            if not is_technical(text, *match.span()):
                yield FirstPart(match.start(), match.start() + size, role, number)


@lru_cache(maxsize=1 << 16)
def _first_part(word: str, lexicon: Lexicon) -> tuple[int, Role, Number] | None:
    """The longest beginning that is a role noun, where the rest is a noun."""
    if word.startswith(affixes("fixed_compounds")) or name_kinds(word):
        return None
    if word[-1] in HYPHENS:
        role = _role(word[:-1], lexicon)
        is_singular = role is not None and word[:-1] == role.feminine
        return (len(word) - 1, role, "sg" if is_singular else "pl") if role else None
    if any(reading.role.source == "lexicon" and len(word) < 10 for reading in lexicon.lookup(word)):
        return None
    for size in range(len(word) - _SHORTEST_PART + 1, _SHORTEST_PART, -1):
        first, rest = word[:size], word[size:]
        is_collective = rest in ("schaft", "schaften")
        if not (first.endswith(("er", "en")) or is_collective) or not (is_collective or _is_noun(rest)):
            continue
        if (role := _role(first, lexicon)) and (
            not is_collective or first.lower().endswith(("er", "en", "anwalt"))
        ):
            return size, role, "pl"
    return None


def _is_noun(rest: str) -> bool:
    noun = rest.capitalize()
    return (
        not rest.startswith(("in", "nen")) and bool(listed_genders(noun) or (len(rest) > 7 and _splits(noun)))
    ) or (rest.startswith("in") and len(rest) > 7 and bool(listed_genders(noun)))


def _splits(noun: str) -> bool:
    return bool(noun_genders(noun)) and any(listed_genders(noun[:size]) for size in range(3, len(noun) - 3))


def _role(word: str, lexicon: Lexicon) -> Role | None:
    for reading in lexicon.lookup(word):
        if reading.role.kind == "suffix" and not reading.doubts & {"thing", "place", "verb"}:
            is_name = (
                "surname" in reading.doubts
                and word == reading.role.masculine
                and word not in affixes("common_first_parts")
            )
            return None if is_name else reading.role
    return None
