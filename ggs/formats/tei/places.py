"""The paragraphs of TEI, for writing it back.

They are the running text that `ggs read` gives, traced back to the file: between the chosen readings and that
text, only white space and hyphens come and go.
"""

import re
from collections import deque
from collections.abc import Iterator
from functools import partial

from ggs.editing.paragraphs import Collector, Escape, Paragraph
from ggs.editing.source_map import TextBuffer
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, Located, Start, as_cdata
from ggs.formats.tei.text import readings, spaced_text


def tei_paragraphs(
    stream: Iterator[Event], source: Source, buffer: TextBuffer, escape: Escape
) -> Iterator[Paragraph]:
    tracer = _Tracer(buffer, escape, partial(as_cdata, escape, source.name))
    for text in spaced_text(tracer.noting(readings(stream, source.name)), source):
        if text == "\n":
            yield from tracer.ended()
        elif text:
            tracer.trace(text)
    yield from tracer.ended()


class _Tracer:
    def __init__(self, buffer: TextBuffer, escape: Escape, cdata_escape: Escape) -> None:
        self._buffer, self._escape, self._cdata_escape = buffer, escape, cdata_escape
        self._collector = Collector(escape)
        self._texts: deque[tuple[Located, bool]] = deque()  # each with whether it is in a heading
        self._done = 0  # of the first of them

    def noting(self, stream: Iterator[Event]) -> Iterator[Event]:
        in_heading = False
        for event in stream:
            if isinstance(event, Located):
                self._texts.append((event, in_heading))
            elif not isinstance(event, str) and event.name == "head":
                in_heading = isinstance(event, Start)
            yield event

    def ended(self) -> Iterator[Paragraph]:
        self._collector.end()
        self._collector.escape = self._escape
        return self._collector.taken()

    def trace(self, text: str) -> None:
        """Find the next bit of the running text in the readings."""
        at = 0
        while at < len(text):
            rest = (
                self._texts[0][0][self._done :].replace("\n", " ").replace("\r", " ") if self._texts else ""
            )
            if size := _common(rest, text, at):
                self._take(size)
                at += size
            elif text[at] == " ":
                self._collector.gap(" ")
                at += 1
            else:
                assert rest[0].isspace() or rest[0] == "-"
                self._advance(1)

    def _take(self, size: int) -> None:
        (located, in_heading), collector = self._texts[0], self._collector
        own = located[self._done : self._done + size]
        if own.strip():
            collector.spare(located.is_spared)
            collector.is_heading = in_heading
            collector.escape = self._cdata_escape if located.is_cdata else collector.escape
        if located.end - located.start == len(located) and self._is_as_written(located):
            collector.words(located.start + self._done, own)
        else:
            collector.unit(located.start, located.end, re.sub(r"[ \t\r\n]+", " ", own))
        self._advance(size)

    def _is_as_written(self, located: Located) -> bool:
        return located.is_cdata or self._buffer.text(located.start, located.start + 1) != "&"

    def _advance(self, size: int) -> None:
        self._done += size
        if self._done == len(self._texts[0][0]):
            self._texts.popleft()
            self._done = 0


def _common(rest: str, text: str, at: int) -> int:
    """How many letters `rest` starts with that `text` has from `at` on."""
    size = min(len(rest), len(text) - at)
    if rest[:size] == text[at : at + size]:
        return size
    return next(index for index in range(size) if rest[index] != text[at + index])
