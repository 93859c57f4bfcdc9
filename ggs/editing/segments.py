"""The segments that a file is edited in: a field, a title, or some paragraphs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from ggs.editing.changes import Change, apply_changes
from ggs.editing.chunks import CHUNK_SIZE, count_line_ends, passages
from ggs.editing.interface import InterfaceString
from ggs.editing.source_map import SourceMap
from ggs.editing.titles import title_span
from ggs.editing.views import FieldMarkup

UNIT_SIZE = 10_000
"""In characters. A record or a document that is longer is no longer one unit."""


class Quoting(NamedTuple):
    """How a format writes a value. Both functions must pickle, since workers call them."""

    unquote: Callable[[str], str]
    # The value as written, with changes to its unquoted form made.
    requote: Callable[[str, Sequence[Change]], str]
    has_formulas: bool = False  # a spreadsheet tells them from text by the value's first sign alone


BARE = Quoting(str, apply_changes)


class Segment(NamedTuple):
    """A stretch of a file as written. Without a `quoting` it is not to be edited."""

    raw: str
    quoting: Quoting | None = None
    file: str = ""
    record: int | None = None
    field: str | None = None
    line: int = 1
    column: int = 1
    address: tuple[str, int] | None = None  # for the format's writer: a part of the file, and a place there
    year: int | None = None
    kept: tuple[str, ...] = ()  # its record's values for --keep
    is_title: bool = False  # a posting's title or a document's first heading, and nothing else
    source_map: SourceMap | None = None  # of a document in markup
    markup: FieldMarkup | None = None  # that a field may have inside
    unit: int | None = None  # shared by the segments of one record or document; see `as_unit`
    goes_on: bool = False  # it is judged together with the segment before it; see `as_document`
    interface: InterfaceString | None = None  # of a string in a translation file

    @property
    def is_field(self) -> bool:
        """Of a record."""
        return self.field is not None and self.record is not None

    @property
    def is_echo(self) -> bool:
        """A page shows it beside the fields that are its posting. It is checked, but not counted again."""
        return bool(self.source_map and self.source_map.is_shown and self.source_map.posting)

    @property
    def has_own_language(self) -> bool:
        """A field or a document has one. Plain text may be a corpus in several."""
        return self.is_field or self.source_map is not None


def text_segments(text: Iterable[str], file: str) -> Iterator[Segment]:
    return as_document(_chunk_segments(text, file))


def _chunk_segments(text: Iterable[str], file: str) -> Iterator[Segment]:
    line = column = 1
    for chunk, is_title in _with_title(passages(text)):
        yield Segment(chunk, BARE, file, line=line, column=column, is_title=is_title)
        line_ends = count_line_ends(chunk)
        line += line_ends
        column = len(chunk) - max(chunk.rfind("\n"), chunk.rfind("\r")) if line_ends else column + len(chunk)


def _with_title(chunks: Iterator[str]) -> Iterator[tuple[str, bool]]:
    first = next(chunks, "")
    start, end = title_span(first) or (0, 0)
    parts = (first[:start], False), (first[start:end], True), (first[end:], False)
    yield from (part for part in parts if part[0])
    yield from ((chunk, False) for chunk in chunks)


def as_document(segments: Iterable[Segment]) -> Iterator[Segment]:
    """The segments of a file or a record, marked so that they stay in one batch and are each other's context.

    A long one falls into stretches. Only its text decides where, so no other file can move them.
    """
    size = 0
    for segment in segments:
        size = size if size < CHUNK_SIZE else 0
        yield segment if segment.goes_on is bool(size) else segment._replace(goes_on=bool(size))
        size += len(segment.raw) + 1 if size or segment.quoting else 0


def as_unit(segments: Iterable[Segment]) -> Iterator[Segment]:
    """The segments of one record or document, marked with a checksum of their text.

    By that, workers draw alike for all of them, though they may fall into different batches.
    """
    for part in _parts(as_document(segments), UNIT_SIZE, lambda segment: True):
        texts = (f"{one.record}|{one.raw}" for one in part if one.quoting)
        unit = crc32("".join(texts).encode(errors="replace"))
        yield from (one._replace(unit=unit) if one.quoting else one for one in part)


def batches(segments: Iterable[Segment]) -> Iterator[list[Segment]]:
    """Short segments together, so that a worker's task is worth sending."""
    return _parts(segments, CHUNK_SIZE, lambda segment: not segment.goes_on)


def _parts(
    segments: Iterable[Segment], enough: int, may_open: Callable[[Segment], bool]
) -> Iterator[list[Segment]]:
    part: list[Segment] = []
    size = 0
    for segment in segments:
        if size >= enough and may_open(segment):
            yield part
            part, size = [], 0
        part.append(segment)
        size += len(segment.raw) + 1
    if part:
        yield part
