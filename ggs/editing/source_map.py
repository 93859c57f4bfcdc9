"""Paragraphs cut out of their markup, so that a worker can edit them, and the way back to the file."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from ggs.editing.changes import Change, apply_changes
from ggs.editing.chunks import line_starts
from ggs.editing.paragraphs import Escape, Paragraph
from ggs.editing.views import ProtectedSpan, TextSpan, View

SEAM = "\0"  # stands for the markup between two stretches of text
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class TextBuffer:
    """The text of a file, kept from when it is read until it has been written.

    Offsets count from the file's start, however much has been released.
    """

    def __init__(self) -> None:
        self.start = self.end = 0
        self._blocks: list[tuple[int, str]] = []
        self._line_starts = [0]
        self._first_line = 1

    def add(self, block: str) -> str:
        if block.startswith("\n") and self._blocks and self._blocks[-1][1].endswith("\r"):
            self._line_starts.pop()
        self._line_starts += (self.end + start for start in line_starts(block)[1:])
        self._blocks += [(self.end, block)] if block else []
        self.end += len(block)
        return block

    def text(self, start: int, end: int) -> str:
        assert start >= self.start
        parts, index = [], max(0, self._block_at(start))
        while index < len(self._blocks) and self._blocks[index][0] < end:
            offset, block = self._blocks[index]
            parts.append(block[max(0, start - offset) : end - offset])
            index += 1
        return "".join(parts)

    def edited(self, start: int, end: int, changes: Iterable[Change]) -> str:
        shifted = (Change(one.start - start, one.end - start, one.replacement) for one in changes)
        return apply_changes(self.text(start, end), shifted)

    def place(self, offset: int) -> tuple[int, int]:
        row = bisect_right(self._line_starts, offset) - 1
        return self._first_line + row, offset - self._line_starts[row] + 1

    def release(self, end: int) -> None:
        """Forget what stands before `end`."""
        if (index := self._block_at(end)) > 0:
            row = bisect_right(self._line_starts, end) - 1
            del self._blocks[:index], self._line_starts[:row]
            self._first_line += row
        self.start = end

    def _block_at(self, offset: int) -> int:
        return bisect_right(self._blocks, offset, key=itemgetter(0)) - 1


class SourceMap(NamedTuple):
    """What belongs to a segment whose `raw` is a document's stretches of text, with a seam between them."""

    stretches: list[tuple[int, int]]  # of text, in the document
    spans: list[TextSpan]
    protected: list[ProtectedSpan]
    # An offset in the text, its line and column, and whether the column counts on from there.
    places: list[tuple[int, int, int, bool]]
    escape: Escape
    is_shown: bool
    posting: int
    # Where words can change the markup's meaning: what it is around these stretches. It must pickle.
    structure: Callable[[list[str]], object] | None = None

    def view(self, raw: str) -> View:
        return View(raw, self.spans, lambda new: self.escape(_CONTROL.sub(" ", new)), self.protected)

    def place(self, offset: int) -> tuple[int, int]:
        start, line, column, counts_on = self.places[bisect_right(self.places, offset, key=itemgetter(0)) - 1]
        return line, column + (offset - start) * counts_on

    def keeps_structure(self, raw: str, edited: str) -> bool:
        return not self.structure or self.structure(edited.split(SEAM)) == self.structure(raw.split(SEAM))

    def changes(self, raw: str, edited: str) -> Iterator[Change]:
        """The changes to the file."""
        if edited != raw:
            stretches = zip(self.stretches, raw.split(SEAM), edited.split(SEAM), strict=True)
            yield from (Change(*span, new) for span, old, new in stretches if new != old)


def map_paragraphs(
    paragraphs: Sequence[Paragraph], buffer: TextBuffer, line: int | None
) -> tuple[str, SourceMap]:
    """A segment's `raw` and its source_map. Places are the file's, or else the text's, starting at `line`."""
    first = paragraphs[0]
    source_map = SourceMap([], [], [], [], first.escape, first.is_shown, first.posting)
    parts: list[str] = []
    written_size = size = 0
    place = (lambda run: buffer.place(run.start)) if line is None else _in_text(line)
    gap, end = None, 0
    for paragraph in paragraphs:
        runs = [TextSpan(end, end, "\n\n", is_markup=True)] if parts else []
        shift = size + 2 * len(runs)
        source_map.protected.extend(
            one._replace(start=one.start + shift, end=one.end + shift) for one in paragraph.protected
        )
        for run in runs + paragraph.runs:
            written = buffer.text(run.start, run.end)
            source_map.places.append((size, *place(run), written == run.text))
            size += len(run.text)
            if run.is_markup:
                gap = run.text
                continue
            if parts and gap is None and run.start == end:
                source_map.stretches[-1] = source_map.stretches[-1][0], run.end
            else:
                source_map.stretches.append((run.start, run.end))
                if parts:
                    source_map.spans.append(
                        TextSpan(written_size, written_size + 1, gap or "", is_markup=True)
                    )
                    parts.append(SEAM)
                    written_size += 1
            if written != run.text:
                source_map.spans.append(TextSpan(written_size, written_size + len(written), run.text))
            parts.append(written)
            written_size, gap, end = written_size + len(written), None, run.end
    source_map.places.append((size, *place(TextSpan(end, end, "")), False))
    return "".join(parts), source_map


def _in_text(line: int) -> Callable[[TextSpan], tuple[int, int]]:
    column = 1

    def place(run: TextSpan) -> tuple[int, int]:
        nonlocal line, column
        here = line, column
        line, column = (line + 1, 1) if "\n" in run.text else (line, column + len(run.text))
        return here

    return place
