"""The quick scan for words that may be role nouns. Context is looked at only where it finds one."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ggs.german.grammar import closed_words
from ggs.german.inflection import PLURAL, SINGULAR, sure_adjective
from ggs.german.lexicon import Lexicon
from ggs.german.marks import HYPHENS, LETTER, LOWER, MARKED_ENDINGS, UPPER, Marked, split_marked
from ggs.german.nouns import LONGEST_WORD, capitalized
from ggs.german.roles import Reading
from ggs.support.memo import Memo

_CAPITALISED = re.compile(
    rf"[{UPPER}][{LETTER}]*+(?:(?! \w(?!nnen)|,|\.\s)(?:[{HYPHENS}][{LETTER}\d]++)*+{MARKED_ENDINGS})?"
)
_FIRST_PARTS_BACKWARDS = re.compile(rf"[{LETTER}\d]*+(?:[{HYPHENS}](?:nenni[*:_])?[{LETTER}\d]++)*+")
_MARKED_FIRST_PART = re.compile(r"(.+?(?:(?:[*:_]|/-?)innen|[a-z]Innen)-?)([^\W\d].{3,})")
_LOST_SPACE = re.compile(rf"(?<=[*:_]innen)[{UPPER}]")  # für unsere Kund*innenDu hast
_PLAIN_HYPHENS = str.maketrans(dict.fromkeys(HYPHENS, "-"))
# Lehrer- und Schülerzimmer; a word broken at the line end; Lehrer/-innenzimmer
_GOES_ON = (*HYPHENS, "\xad", "¬", "/innen", "/-innen")
_SIGN, _SMALL, _CAPITAL = 1, 2, 3
_KIND = re.compile(f"([-*:_·~/(?])|([{LOWER}])|([{UPPER}])")  # "?" stands for all beyond Latin-1
_KINDS = bytes(found.lastindex or 0 if (found := _KIND.match(chr(code))) else 0 for code in range(256))
# The last two to six letters, as one number. Five bits of a letter do not tell a capital from a small one.
_TAILS = np.array([int.from_bytes(b"\x1f" * size) for size in range(2, 7)], np.uint64)
_BITS = 19
_MOST_REMEMBERED = 50_000  # words
_WINDOW = 32  # letters; a longer word passes unseen


class Candidate(NamedTuple):
    """What a written word may be."""

    size: int  # in characters; in "Lehrer/e" the slash is no mark and no part of it
    readings: tuple[Reading, ...]
    marked: bool = False


_HYPHENATED = Candidate(0, ())
"""No role noun as far as the scan saw it, but it may begin further left: *3D-Designer*."""


def scan(text: str, lexicon: Lexicon) -> Iterator[tuple[int, Candidate]]:
    """Each word that may be a role noun, and where it starts."""
    (sieve, candidates), done = _tools(lexicon), 0
    for start, end in sieve(text):
        if start < done:
            continue
        done = end or cast("re.Match[str]", _CAPITALISED.match(text, start)).end()
        if not (noun := candidates[text[start:done]]):
            continue
        is_after_space = not start or text[start - 1].isspace()
        if not is_after_space:
            start = _start_of_word(text, start)
            noun = candidates[text[start:done]]
        is_apart = is_after_space and end
        if noun and noun.readings and (is_apart or stands_alone(text, start, start + noun.size)):
            yield start, noun


class _Sieve:
    """Finds the capitalised words that end as a role noun does, without a step in Python for the others.

    It is a hash table of endings. A collision only lets one word more through.
    """

    def __init__(self, endings: Iterable[str]) -> None:
        tails = [int.from_bytes(ending[-8:].encode("latin-1", "replace")) for ending in endings]
        self._passes = np.zeros(1 << _BITS, bool)
        self._passes[_hashed(np.array(tails, np.uint64) & _TAILS[-1])] = True

    def __call__(self, text: str) -> Iterator[tuple[int, int]]:
        """The capitals of those words, and of all that have a second capital or that a sign follows.

        Each comes with the end of its word, or with 0 if a gender mark or a hyphen may follow the letters.
        """
        data = f"{' ' * 8}{text}{' ' * _WINDOW}".encode("latin-1", "replace")
        kinds = np.frombuffer(data.translate(_KINDS), np.uint8)
        starts, is_letter = (kinds == _CAPITAL).nonzero()[0], kinds >= _SMALL
        ends = starts + _rows(is_letter, starts, _WINDOW).argmin(axis=1)
        codes = np.frombuffer(data, np.uint8)
        tails = _rows(codes, ends - 8, 8).view(">u8").ravel().astype(np.uint64)
        sign, first, second, third, fourth = _rows(codes, ends, 5).T.copy()
        is_odd = (kinds[ends] == _SIGN) | (first == ord("/")) | (starts == ends)
        is_odd |= (third == ord("n")) & (second == ord("n"))  # Ärzt.innen
        is_odd |= (third == ord("n")) & (second == ord("i")) & (fourth == ord("n"))
        passes = is_odd | self._passes.take(_hashed(_TAILS[:, None] & tails)).any(axis=0)
        passes[:-1] |= ends[:-1] == ends[1:]
        is_closed = (sign == ord(",")) | ((sign == ord(".")) & ((first == ord(" ")) | (first == ord("\n"))))
        is_closed |= (sign == ord(" ")) & is_letter[ends + 1]
        ends = (ends - 8) * (is_closed & ~is_odd)
        return zip((starts[passes] - 8).tolist(), ends[passes].tolist(), strict=True)


def _rows(codes: NDArray[Any], starts: NDArray[np.intp], size: int) -> NDArray[Any]:
    """A row for each of `starts`, with the `size` bytes from there on."""
    windows = np.ndarray(len(codes) - size + 1, f"V{size}", codes, strides=(1,))
    return windows[starts].view(codes.dtype).reshape(-1, size)


def _hashed(tails: NDArray[np.uint64]) -> NDArray[np.int64]:
    """Fibonacci hashing. Signed numbers are the quicker index."""
    return (tails * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - _BITS)).view(np.int64)


@lru_cache(maxsize=4)
def _tools(lexicon: Lexicon) -> tuple[_Sieve, Memo[str, Candidate | None]]:
    return _Sieve(lexicon.endings), Memo(partial(_read, lexicon), _MOST_REMEMBERED)


def _start_of_word(text: str, start: int) -> int:
    first_parts = _FIRST_PARTS_BACKWARDS.match(text[max(0, start - LONGEST_WORD) : start][::-1])
    return start - first_parts.end() if first_parts else start


def stands_alone(text: str, start: int, end: int) -> bool:
    goes_on = text[end : end + 1].isalnum() or text.startswith(_GOES_ON, end)
    goes_on = goes_on and not _LOST_SPACE.match(text, end)
    return not (goes_on or text[start - 1 : start].isalnum())


def _read(lexicon: Lexicon, word: str) -> Candidate | None:
    if len(word) > LONGEST_WORD:
        return None
    if word.isalpha() and word.istitle():
        return _plain(lexicon, word)
    word = word.translate(_PLAIN_HYPHENS)
    if parts := _MARKED_FIRST_PART.fullmatch(word):
        return _compound(lexicon, *parts.groups())
    marked = split_marked(word)
    if marked and (reading := _marked_reading(lexicon, marked)):
        return Candidate(len(word), (reading,), marked=True)
    noun = _plain(lexicon, re.split(r"[^\w-]|_", word)[0])
    return noun or (_HYPHENATED if "-" in word else None)


def _plain(lexicon: Lexicon, word: str) -> Candidate | None:
    readings = lexicon.lookup(word)
    if not readings or (readings[0].role.source == "derivation" and _is_no_noun(word)):
        return None
    return Candidate(len(word), readings)


def _is_no_noun(word: str) -> bool:
    """*Immer* and *Hoher* open sentences, and look like new words in -er."""
    adjective = sure_adjective(word)
    return (adjective is not None and adjective.ending == "er") or word.lower() in closed_words()


def _compound(lexicon: Lexicon, first: str, head: str) -> Candidate | None:
    """*Kund\\*innenberater*, whose first part the lexicon cannot read."""
    noun = _read(lexicon, capitalized(head))
    if not noun:
        return None
    readings = tuple(replace(reading, role=reading.role.compound(first)) for reading in noun.readings)
    return Candidate(len(first) + noun.size, readings, noun.marked)


def _marked_reading(lexicon: Lexicon, marked: Marked) -> Reading | None:
    """The role of a marked word, if the ending after the mark is that role's."""
    by_suffix = marked.plain_forms[0].endswith("in")
    for form in marked.plain_forms:
        for reading in lexicon.lookup(form):
            if (reading.role.kind == "suffix") == by_suffix or reading.role.is_adjectival("male"):
                return Reading(reading.role, reading.gender, PLURAL if marked.plural else SINGULAR)
    return None
