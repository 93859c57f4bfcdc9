"""The quick scan for words that may be role nouns. Context is looked at only where it finds one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from ggs.german.inflection import PLURAL, SINGULAR
from ggs.german.lexicon import Lexicon
from ggs.german.marks import HYPHENS, LETTER, MARKED_ENDINGS, UPPER, split_marked
from ggs.german.nouns import LONGEST_WORD
from ggs.german.roles import Reading

CAPITALISED = re.compile(rf"[{UPPER}][{LETTER}]{{2,}}+(?:(?=[*:_·/(]| /){MARKED_ENDINGS})?")
_FIRST_PARTS_BACKWARDS = re.compile(rf"(?:[{HYPHENS}][{LETTER}\d]++)++")
_PLAIN_HYPHENS = str.maketrans(dict.fromkeys(HYPHENS, "-"))


class Noun(NamedTuple):
    """What a written word may be."""

    size: int  # in characters; in "Lehrer/e" the slash is no mark and no part of it
    readings: tuple[Reading, ...]
    marked: bool = False


def scan(text: str, lexicon: Lexicon) -> Iterator[tuple[int, Noun]]:
    """Each word that may be a role noun, and where it starts."""
    read = noun_reader(lexicon)
    for match in CAPITALISED.finditer(text):
        if noun := read(match[0]):
            start, end = match.start(), match.start() + noun.size
            if not _ends_word(text, end):
                continue
            previous = text[start - 1 : start]
            if previous in HYPHENS and previous:
                yield from _hyphenated(text, start, end, read)
            elif not previous.isalnum():
                yield start, noun


@lru_cache(maxsize=4)
def noun_reader(lexicon: Lexicon) -> Callable[[str], Noun | None]:
    return lru_cache(maxsize=1 << 16)(partial(_read, lexicon))


def _ends_word(text: str, end: int) -> bool:
    """*Lehrer-Eltern-Abend* and *Lehrer- und Schülerzimmer* go on, and so does a soft hyphen."""
    following = text[end : end + 1]
    return not following or not (following.isalnum() or following in HYPHENS + "\xad¬")


def _hyphenated(
    text: str, start: int, end: int, read: Callable[[str], Noun | None]
) -> Iterator[tuple[int, Noun]]:
    """*IT-Berater* as a whole, of which the scan saw only the head."""
    if first_parts := _FIRST_PARTS_BACKWARDS.match(text[max(0, start - LONGEST_WORD) : start][::-1]):
        start -= first_parts.end()
    if noun := read(text[start:end]):
        yield start, noun


def _read(lexicon: Lexicon, word: str) -> Noun | None:
    if word.isalpha() and word.istitle():
        readings = lexicon.lookup(word)
        return Noun(len(word), readings) if readings else None
    word = word.translate(_PLAIN_HYPHENS)
    if marked := split_marked(word):
        if marked.rest:
            return None
        if reading := _marked_reading(lexicon, marked.plain_forms):
            cells = PLURAL if marked.plural else SINGULAR
            return Noun(len(word), (replace(reading, cells=cells, doubts=frozenset()),), marked=True)
        word = re.split(r"[*:_·/( ]", word)[0]
    readings = lexicon.lookup(word)
    return Noun(len(word), readings) if readings else None


def _marked_reading(lexicon: Lexicon, plain_forms: tuple[str, ...]) -> Reading | None:
    """The role of a marked word, if the mark's ending is that role's."""
    by_suffix = plain_forms[0].endswith("in")
    for form in plain_forms:
        for reading in lexicon.lookup(form):
            if (reading.role.kind == "suffix") == by_suffix or reading.role.is_adjectival("male"):
                return reading
    return None
