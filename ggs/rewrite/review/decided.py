"""A file of decisions: a sentence a line, with brackets around the words that stay as they are.

A line holds wherever its sentence stands, in any file, and however its other words for people are written.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ggs.corpus.tables import load_text
from ggs.editing.changes import Change
from ggs.editing.editor import Editor, PlainSegment
from ggs.german.marks import MARKED_ENDINGS
from ggs.german.tags import TAG
from ggs.io.files import StrPath, display_name
from ggs.mentions.syntax.passage import Span
from ggs.rewrite.review.sentences import CUT
from ggs.rewrite.review.stems import SMALL_WORDS, neutral_words, stems
from ggs.support.errors import GgsError, quoted

DECIDED = "decided"

_TEXT = r"(?:[^\\\[\]]|\\.)*+"
_LINE = re.compile(rf"{_TEXT}(?:\[{_TEXT}\]{_TEXT})++")
_PART = re.compile(rf"({_TEXT})(?:[\[\]]|\Z)")
_WORD = re.compile(rf"(%?[^\W_]++){MARKED_ENDINGS}")
_BOUNDARY = re.compile(r"[.!?…\n\t]|\s\s")
_CONFLICT = re.compile(r"<{7}|={7}|>{7}")
_SMALL = stems(SMALL_WORDS)


class _Side(NamedTuple):
    """What a sentence has before its decided words, or after them."""

    words: frozenset[str]
    is_open: bool  # it ends in dots, so anything may stand beyond it


class Decided:
    """It is sent to workers."""

    def __init__(self, lines: Iterable[str] = (), path: StrPath | None = None) -> None:
        self._file = Path(path).resolve() if path else None
        self._sides: defaultdict[str, set[tuple[_Side, _Side]]] = defaultdict(set)  # by the decided words
        for line in lines:
            self.add(line)

    def add(self, line: str) -> None:
        parts = [re.sub(r"\\(.)", r"\1", found[1]) for found in _PART.finditer(line)]
        for at in range(1, len(parts) - 1, 2):
            before, after = "".join(parts[:at]), "".join(parts[at + 1 :])
            sides = _side(before, before.startswith(CUT)), _side(after, after.endswith(f" {CUT}"))
            self._sides[" ".join(parts[at].split())].add(sides)

    def places(self, plain: PlainSegment) -> list[Span]:
        """The file of decisions may lie among the texts, and all of it stays."""
        file = plain.segment.file
        if self._file and file.endswith(self._file.name) and Path(file).resolve() == self._file:
            return [(0, len(plain.text)), *_occurrences("", plain.text)]
        return self.spans(plain.text)

    def spans(self, text: str) -> list[Span]:
        words: list[tuple[int, int, str]] = []
        spans = []
        for own, sides in self._sides.items():
            for start, end in _occurrences(own, text):
                words = words or list(_words(text))
                last = bisect_right(words, start, key=itemgetter(1))
                first = bisect_left(words, end, key=itemgetter(0))
                if any(
                    _reads_as(before, text, start, (words[at] for at in range(last - 1, -1, -1)))
                    and _reads_as(after, text, end, (words[at] for at in range(first, len(words))))
                    for before, after in sides
                ):
                    spans.append((start, end))
        return spans

    def editor(self, editor: Editor, segments: Sequence[PlainSegment]) -> list[list[Change]]:
        """With its first argument given, an `Editor` that leaves the decided places."""
        done = zip(segments, editor(segments), strict=True)
        return [changes and without(changes, self.places(plain)) for plain, changes in done]


def read_decided(path: StrPath | None) -> Decided:
    if path is None:
        return Decided()
    if not Path(path).exists() and path != "-":
        raise GgsError(
            f"{display_name(path)}: no such file of decisions. Check the name, or start with an empty file."
        )
    return Decided(decision_lines(load_text(path), display_name(path)), path)


def decision_lines(text: str, name: str) -> Iterator[str]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if _CONFLICT.match(line):
            raise GgsError(
                f"{name}, line {number}: a merge left its marks. Remove them, and keep both sides."
            )
        if line and not line.startswith("#"):
            if not _LINE.fullmatch(line):
                raise GgsError(
                    f"{name}, line {number}: {quoted(line)} is no decision. Write a sentence with brackets "
                    "around the words that stay: Wir beraten [Kunden]."
                )
            yield line


def overlaps(start: int, end: int, places: Iterable[Span]) -> bool:
    """Empty brackets stand for a tag that is not to be added."""
    return any((start, end) == place or (start < place[1] and place[0] < end) for place in places)


def is_within(span: Span, places: Iterable[Span]) -> bool:
    return any(span == place or place[0] <= span[0] < span[1] <= place[1] for place in places)


def without(changes: list[Change], places: list[Span]) -> list[Change]:
    """A decided word keeps its whole phrase, but a pronoun only itself."""
    if not places:
        return changes
    hits = {one for one in changes if overlaps(one.start, one.end, places)}
    phrases = {one.origin for one in hits if not one.rule.endswith("pronoun")}
    phrases.discard(None)
    origins = {one.origin for one in changes if one.origin is not None}
    phrases |= {origin for origin in origins if overlaps(origin, origin + 1, places)}
    rest, seen = [], set[int | None]()
    for one in changes:
        if one not in hits and one.origin not in phrases:
            rest.append(one)
        elif one.origin not in seen:
            rest.append(Change(one.start, one.end, None, DECIDED))
            seen |= {one.origin} & phrases
    return rest


def _occurrences(words: str, text: str) -> Iterator[Span]:
    if not words:
        yield from (found.span() for found in re.finditer(r"(?m)(?<=\S)(?=[^\S\n]*$)", text))
    elif words.split()[0] in text:
        pattern = r"\s+".join(map(re.escape, words.split()))
        pattern = r"(?<![^\W_])" * words[0].isalnum() + pattern + r"(?![^\W_])" * words[-1].isalnum()
        yield from (found.span() for found in re.finditer(pattern, text))


def _words(text: str) -> Iterator[tuple[int, int, str]]:
    """Without their gender marks, and without tags."""
    untagged = TAG.sub(lambda tag: " " * len(tag[0]), text)
    return ((*found.span(), found[1]) for found in _WORD.finditer(untagged))


def _side(text: str, is_open: bool) -> _Side:
    return _Side(frozenset(word for *_, word in _words(text) if _stems(word)), is_open)


@lru_cache(1 << 16)
def _stems(word: str) -> frozenset[str]:
    """A placeholder counts. A number does not, since sections are numbered anew."""
    return frozenset([word] if word.startswith("%") else () if word.isdigit() else stems(word) - _SMALL)


@lru_cache(1 << 16)
def _forms(word: str) -> frozenset[str]:
    """The stems that it may have become."""
    return _stems(word) | _stems(" ".join(neutral_words(word)) if word[0].isupper() else "")


@lru_cache(1 << 16)
def _allowed(side: _Side) -> frozenset[str]:
    return frozenset[str]().union(*map(_forms, side.words))


def _reads_as(side: _Side, text: str, at: int, words: Iterable[tuple[int, int, str]]) -> bool:
    """Whether the `words`, which lead away from `at`, are those of the side up to the end of a sentence."""
    seen = set[str]()

    def is_whole() -> bool:
        return all(not seen.isdisjoint(_forms(word)) for word in side.words)

    for start, end, word in words:
        gap = (at, start) if start >= at else (end, at)
        if (side.is_open or _BOUNDARY.search(text, *gap)) and is_whole():
            return True
        if not _stems(word) <= _allowed(side):
            return False
        seen |= _stems(word)
        at = end if start >= at else start
    return is_whole()
