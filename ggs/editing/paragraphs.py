"""The paragraphs of a document, each of whose letters knows its place in the file."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ggs.editing.changes import Change, apply_changes
from ggs.editing.interface import InterfaceString
from ggs.editing.sparing import is_spared_after
from ggs.editing.views import FieldMarkup, ProtectedSpan, TextSpan

Escape = Callable[[str], str]  # writes new text so that it stays text; it must pickle

_UNKNOWN = "`…`"
_WORDS = re.compile(r"[^ \t\r\n\0]++(?: [^ \t\r\n\0]++)*+|(?P<space>[ \t\r\n]++)")


class Paragraph(NamedTuple):
    # In the order of the file, and none with a line end in it unless it reads otherwise than it is written.
    # One that `is_markup` is the space that some markup stands for.
    runs: list[TextSpan]
    protected: list[ProtectedSpan]
    escape: Escape
    is_heading: bool = False
    is_shown: bool = True  # unlike a page's <title>
    posting: int = 0  # if it is a field of a page's JobPosting: of which, from 1
    markup: FieldMarkup | None = None  # that such a field may have inside
    is_spared: bool = False  # by `ggs: off`: it is read, but never handed to an editor
    # Makes changes to what is written, where they bear on its quoting as a whole. It must pickle.
    requote: Callable[[str, Sequence[Change]], str] = apply_changes
    key: str | None = None  # if it is a value of its own, as in YAML
    interface: InterfaceString | None = None

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def runs_of(text: str, start: int, end: int, spans: Iterable[TextSpan]) -> list[TextSpan]:
    """All of `text[start:end]`, which reads as it is written outside the `spans`."""
    runs = []
    for span in (*spans, TextSpan(end, end, "")):
        runs += [TextSpan(start, span.start, text[start : span.start]), span]
        start = span.end
    return [run for run in runs if run.start < run.end]


class Collector:
    """Gathers paragraphs. As in a browser, a stretch of white space is one space."""

    def __init__(self, escape: Escape) -> None:
        self.escape, self.is_heading = escape, False  # of the paragraph at hand
        self.size, self.is_spared = 0, False
        self._runs: list[TextSpan] = []
        self._protected: list[ProtectedSpan] = []
        self._opened: list[int] = []
        self._done: list[Paragraph] = []

    def words(self, start: int, written: str) -> None:
        """Text that reads as it is written."""
        for found in _WORDS.finditer(written):
            self.unit(start + found.start(), start + found.end(), " " if found["space"] else found[0])

    def unit(self, start: int, end: int, text: str) -> None:
        """Such as an entity."""
        if text and not (text.isspace() and self._is_after_space(text)):
            self._runs.append(TextSpan(start, end, text))
            self.size += len(text)

    def gap(self, text: str) -> None:
        """What markup reads as. It outlives any change."""
        if text and not self._is_after_space(text):
            last = self._runs[-1]
            before = self._runs.pop().text if last.is_markup and len(last.text) < 1000 else ""
            self._runs.append(TextSpan(last.end, last.end, before + text, is_markup=True))
            self.size += len(text)

    def comment(self, text: str) -> None:
        """Any comment of the file. One that says `ggs: off` or `ggs: on` ends the paragraph."""
        self.spare(is_spared_after(text, self.is_spared))

    def spare(self, is_spared: bool) -> None:
        if is_spared != self.is_spared:
            self.end()
            self.is_spared = is_spared

    def open(self) -> None:
        """A link or emphasis starts."""
        self._opened.append(self.size)

    def close(self, is_frozen: bool = False, short: int = 0) -> None:
        if self._opened and (start := self._opened.pop()) < self.size - short:
            self._protected.append(ProtectedSpan(start, self.size - short, is_frozen))

    def code(self, start: int, end: int, text: str = _UNKNOWN) -> None:
        """It is a part of its sentence, and stays as it is. Rewriters know it by its backticks."""
        self.open()
        self.unit(start, end, text)
        self.close(is_frozen=True, short=1)

    def barrier(self, before: bool = False, after: bool = False) -> None:
        """No phrase that reaches across this place may change, nor one with the letter before or after it."""
        self._protected.append(ProtectedSpan(self.size - before, self.size + after, is_barrier=True))

    @property
    def is_in_sentence(self) -> bool:
        tail = "".join(run.text[-2:] for run in self._runs[-2:]).rstrip()
        return tail[-1:].isalnum() or tail.endswith(",")

    def end(self) -> None:
        while self._opened:
            self.close()
        while self._runs and (self._runs[-1].is_markup or self._runs[-1].text.isspace()):
            self.size -= len(self._runs.pop().text)
        if any(run.text.strip() not in ("", _UNKNOWN) for run in self._runs):
            protected = [span._replace(end=min(span.end, self.size)) for span in self._protected]
            paragraph = Paragraph(self._runs, protected, self.escape, self.is_heading)
            self._done.append(paragraph._replace(is_spared=True) if self.is_spared else paragraph)
        self._runs, self._protected, self.size = [], [], 0

    def taken(self) -> Iterator[Paragraph]:
        """The paragraphs that have ended since the last call."""
        done, self._done = self._done, []
        return iter(done)

    def _is_after_space(self, text: str) -> bool:
        return not self._runs or (text == " " and self._runs[-1].text[-1] in " \t\n")
