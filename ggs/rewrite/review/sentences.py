"""The sentence around some words, for a person to read."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from operator import itemgetter

from ggs.mentions.syntax.passage import Span, sentence_spans

CUT = "…"
_REACH = 1000  # characters to either side, in a text without full stops
_LONG = 300
_GAP = re.compile(r"(?<=\S)[^\S\n]{2,}(?=[A-ZÄÖÜ•])")
_CLOSED = re.compile(r"""[.!?…][»«“”"’')]{0,3}\Z|[\n\t]\Z""")
_FULL_LINE = re.compile(r"(?<![^\n])[^\n]{54,99}[\w,]\n\Z")


class Sentences:
    """Unlike those that are parsed, long ones are whole. Where lines `may_wrap`, a full line goes on."""

    def __init__(self, text: str, may_wrap: bool) -> None:
        self.text, self._may_wrap = text, may_wrap

    @cached_property
    def _spans(self) -> list[Span]:
        text, spans = self.text, list[Span]()
        for start, end in sentence_spans(text):
            is_wrapped = self._may_wrap and _FULL_LINE.search(text, max(0, start - 101), start)
            if spans and (
                (is_wrapped and text[start].isalpha()) or not _CLOSED.search(text, max(0, start - 4), start)
            ):
                start = spans.pop()[0]
            spans.append((start, end))
        return [item for span in spans for item in _items(text, *span)]

    def around(self, start: int, end: int) -> tuple[int, int, str, str]:
        """Its span, and what to put before and after it: dots where it had to be cut."""
        first = min(start, self._at(start - (start == end))[0])  # an added tag belongs to what it follows
        last = max(end, self._at(end - 1)[1])
        lead = tail = ""
        if first < start - _REACH:
            first, lead = self.text.find(" ", start - _REACH, start) + 1 or start, f"{CUT} "
        if last > end + _REACH:
            last, tail = max(end, self.text.rfind(" ", end, end + _REACH)), f" {CUT}"
        return first, last, lead, tail

    def _at(self, position: int) -> Span:
        index = max(0, bisect_right(self._spans, position, key=itemgetter(0)) - 1)
        return self._spans[index] if self._spans else (0, 0)


def _items(text: str, start: int, end: int) -> Iterator[Span]:
    """A list that has lost its markup reads as one long sentence, but has gaps between its items."""
    cuts = [gap.end() for gap in _GAP.finditer(text, start, end)] if end - start > _LONG else []
    return pairwise([start, *cuts, end])


def one_line(text: str) -> str:
    return " ".join(text.split())
