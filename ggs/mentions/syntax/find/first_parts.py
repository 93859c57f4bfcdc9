"""Role nouns as the first part of a compound: *Lehrerzimmer*, *Kund:innenservice*, *Kanzler-Besuch*."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ggs.german.grammar import affixes, word_class
from ggs.german.lexicon import Lexicon
from ggs.german.marks import HYPHENS, LETTER, LOWER, UPPER
from ggs.german.names import is_known_name
from ggs.german.nouns import LONGEST_WORD, listed_genders, name_kinds, noun_genders
from ggs.german.roles import Number, Role
from ggs.mentions.syntax.find.technical import is_technical

_SHORTEST_PART = 4
_PLAIN = re.compile(rf"(?<![^\W_])[{UPPER}][{LOWER}]{{{_SHORTEST_PART},}}+([{HYPHENS}](?=[{UPPER}]))?")
_MARKED = re.compile(
    rf"(?<![^\W_])([{LETTER}][{LOWER}]{{2,{LONGEST_WORD}}}+)(?:(?:[*:_]|/[{HYPHENS}]?)in|In)"
    rf"(?:(nen)(?=[{LOWER}{HYPHENS}])|(?=[{HYPHENS}]))"
)
_SPELLED_OUT = re.compile(rf"(?<![^\W_])([{UPPER}][{LOWER}]{{2,{LONGEST_WORD}}}+)(?<=innen)-(?: und |/)")


class FirstPart(NamedTuple):
    start: int
    end: int
    role: Role
    number: Number


def find_marked_parts(text: str, lexicon: Lexicon) -> Iterator[FirstPart]:
    """First parts that name both genders already."""
    for match in _MARKED.finditer(text):
        for reading in lexicon.lookup(match[1].capitalize() + "in")[:1]:
            if not is_technical(text, *match.span()):
                yield FirstPart(*match.span(), reading.role, "pl" if match[2] else "sg")
    for match in _SPELLED_OUT.finditer(text) if "innen-" in text else ():
        for reading in lexicon.lookup(match[1])[:1]:
            if text.startswith(reading.role.plural, match.end()):
                yield FirstPart(match.start(), match.end() + len(reading.role.plural), reading.role, "pl")


def find_plain_parts(text: str, lexicon: Lexicon) -> Iterator[FirstPart]:
    for match in _PLAIN.finditer(text):
        word = match[0]
        is_half = text.endswith(("innen- und ", "innen-/"), 0, match.start())  # Lehrerinnen- und Lehrerzimmer
        if len(word) <= LONGEST_WORD and not is_half and (found := _first_part(word, lexicon)):
            size, role, number = found
            if not is_technical(text, *match.span()):
                yield FirstPart(match.start(), match.start() + size, role, number)


@lru_cache(maxsize=1 << 12)
def _first_part(word: str, lexicon: Lexicon) -> tuple[int, Role, Number] | None:
    """The size of the longest beginning that is a role noun, where the rest is a noun."""
    if word.startswith(affixes("fixed_compounds")) or name_kinds(word):
        return None
    if word[-1] in HYPHENS:
        role = _role(word[:-1], lexicon)
        if not role or (is_known_name(word[:-1]) and word[:-1] not in word_class("rare_surnames")):
            return None  # Fischer-Verlag
        is_one = word[:-1] == role.feminine or role.masculine.lower().endswith(affixes("offices"))
        return len(word) - 1, role, "sg" if is_one else "pl"
    for size in range(len(word) - _SHORTEST_PART + 1, _SHORTEST_PART, -1):
        first, rest = word[:size], word[size:]
        if _may_join(first, rest) and (role := _role(first, lexicon)):
            return size, role, "pl"
    return None


def _may_join(first: str, rest: str) -> bool:
    """Only a first part that could be a plural means people: *Lehrerzimmer*, but not *Königsweg*."""
    if rest in ("schaft", "schaften"):
        return first.lower().endswith(("er", "en", "anwalt"))
    is_ending = rest in ("innen", "nen") or rest.startswith(("innen", "straße", "strasse"))
    return first.lower().endswith(("er", "en", "ärzte")) and not is_ending and _is_noun(rest.capitalize())


def _is_noun(word: str) -> bool:
    """A listed noun, or a compound that begins and ends with one."""
    beginnings = (word[:size] for size in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1))
    return bool(listed_genders(word) or (noun_genders(word) and any(map(listed_genders, beginnings))))


def _role(word: str, lexicon: Lexicon) -> Role | None:
    for reading in lexicon.lookup(word):
        if reading.role.kind == "suffix" and not reading.doubts & {"thing", "place", "verb"}:
            return reading.role
    return None
