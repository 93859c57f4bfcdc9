"""The paragraphs of a document, each of whose letters knows its place in the file."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ggs.editing.views import Hold, Swap

Escape = Callable[[str], str]  # writes new text so that it stays text; it must pickle

_WORDS = re.compile(r"[^ \t\r\n\0]++(?: [^ \t\r\n\0]++)*+|(?P<space>[ \t\r\n]++)")


class Paragraph(NamedTuple):
    # In the order of the file, and none with a line end in it unless it reads otherwise than it is written.
    # One that is `fixed` is the space that some markup stands for.
    runs: list[Swap]
    holds: list[Hold]
    escape: Escape
    is_heading: bool = False
    is_shown: bool = True  # unlike a page's <title>
    posting: int = 0  # if it is a field of a page's JobPosting: of which, from 1

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class Collector:
    """Gathers paragraphs. As in a browser, a stretch of white space is one space."""

    def __init__(self, escape: Escape) -> None:
        self.escape, self.is_heading = escape, False  # of the paragraph at hand
        self.size = 0
        self._runs: list[Swap] = []
        self._holds: list[Hold] = []
        self._opened: list[int] = []
        self._done: list[Paragraph] = []

    def words(self, start: int, written: str) -> None:
        """Text that reads as it is written."""
        for found in _WORDS.finditer(written):
            self.unit(start + found.start(), start + found.end(), " " if found["space"] else found[0])

    def unit(self, start: int, end: int, text: str) -> None:
        """Such as an entity."""
        if text and not (text.isspace() and self._is_after_space(text)):
            self._runs.append(Swap(start, end, text))
            self.size += len(text)

    def gap(self, text: str) -> None:
        """What markup reads as. It outlives any change."""
        if text and not self._is_after_space(text):
            last = self._runs[-1]
            before = self._runs.pop().text if last.fixed else ""
            self._runs.append(Swap(last.end, last.end, before + text, fixed=True))
            self.size += len(text)

    def open(self) -> None:
        """A link or emphasis starts."""
        self._opened.append(self.size)

    def close(self, is_frozen: bool = False, short: int = 0) -> None:
        if self._opened and (start := self._opened.pop()) < self.size - short:
            self._holds.append(Hold(start, self.size - short, is_frozen))

    def end(self) -> None:
        while self._opened:
            self.close()
        while self._runs and (self._runs[-1].fixed or self._runs[-1].text.isspace()):
            self.size -= len(self._runs.pop().text)
        if self._runs:
            holds = [hold._replace(end=min(hold.end, self.size)) for hold in self._holds]
            self._done.append(Paragraph(self._runs, holds, self.escape, self.is_heading))
        self._runs, self._holds, self.size = [], [], 0

    def taken(self) -> Iterator[Paragraph]:
        """The paragraphs that have ended since the last call."""
        done, self._done = self._done, []
        return iter(done)

    def _is_after_space(self, text: str) -> bool:
        return not self._runs or (text == " " and self._runs[-1].text[-1] in " \t\n")
