"""Writing a file back with its edited segments, in the encoding and the markup that it came in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from heapq import heappop, heappush
from typing import BinaryIO, NamedTuple

from ggs.editing.chunks import CHUNK_SIZE
from ggs.editing.paragraphs import Paragraph
from ggs.editing.segments import BARE, Segment
from ggs.editing.source_map import Frame, Patch, TextBuffer, map_paragraphs
from ggs.editing.titles import with_title
from ggs.formats.base.source import Source
from ggs.io import limits
from ggs.support.errors import GgsError, quoted

# Takes each segment of a file in turn, and what is to stand in its place.
Write = Callable[[Segment, str], object]


@contextmanager
def encoded_writer(source: Source, out: BinaryIO) -> Iterator[Write]:
    codec, mark = source.encoding.codec, source.encoding.mark

    def write(segment: Segment, text: str) -> None:
        nonlocal mark
        try:
            out.write(mark + text.encode(codec, "surrogateescape"))
        except UnicodeEncodeError as error:
            line = segment.line + text.count("\n", 0, error.start)
            place = f"record {segment.record}" if segment.record else f"line {line}"
            raise GgsError(
                f"{source.name}, {place}: the file is in {codec}, which cannot hold the new character "
                f"{quoted(text[error.start])}. Save the file as UTF-8 first."
            ) from None
        mark = b""

    yield write
    out.write(mark)  # the file has nothing else


class Body(NamedTuple):
    paragraphs: Iterable[Paragraph]
    year: int | None = None


class EditableFile(NamedTuple):
    buffer: TextBuffer  # it is whole when `bodies` has been run to its end
    bodies: Iterable[Body]  # several in a TEI corpus
    # For a file that is not text. Its places count the lines that `ggs read` gives.
    packer: Callable[[list[Patch]], bytes] | None = None
    framer: Callable[[list[tuple[int, int]]], Frame] | None = None  # takes a source_map's spans

    def segments(self, body: Body, file: str) -> Iterator[Segment]:
        line = 1 if self.packer else None
        for group in _groups(with_title(body.paragraphs), file, by_lines=not self.packer):
            raw, source_map = map_paragraphs(group, self.buffer, line)
            source_map = (
                source_map._replace(frame=self.framer(source_map.stretches)) if self.framer else source_map
            )
            line = line and source_map.places[-1][1] + 1
            yield Segment(raw, BARE, file, is_title=group[0].is_heading, source_map=source_map)

    def writer(self, source: Source, out: BinaryIO) -> AbstractContextManager[Write]:
        return _packing(self.packer, out) if self.packer else _patching(self.buffer, source, out)


def patched(buffer: TextBuffer, start: int, end: int, patches: Iterable[Patch]) -> str:
    parts = []
    for patch in patches:
        parts += [buffer.text(start, patch.start), patch.written]
        start = patch.end
    return "".join([*parts, buffer.text(start, end)])


def _groups(paragraphs: Iterable[Paragraph], file: str, by_lines: bool) -> Iterator[list[Paragraph]]:
    """Paragraphs that may share a segment. A TEI note follows the paragraph that it is in, on its own."""
    group: list[Paragraph] = []
    size = reached = end = 0
    kind = None
    for paragraph in paragraphs:
        start = paragraph.runs[0].start
        own = paragraph.escape, paragraph.is_shown, by_lines and start < reached
        is_alone = paragraph.is_heading or paragraph.posting
        if group and (own != kind or is_alone or size >= CHUNK_SIZE or (by_lines and start < end)):
            yield group
            group, size = [], 0
        group.append(paragraph)
        size, end = size + len(paragraph.text), paragraph.runs[-1].end
        limits.check(size, limits.RECORD_CHARACTERS, file, "a paragraph has more than {} characters")
        kind, reached = None if is_alone else own, max(reached, end)
    yield from [group] if group else ()


def _patches_of(segment: Segment, edited: str) -> Iterable[Patch]:
    return segment.source_map.patches(segment.raw, edited) if segment.source_map else ()


@contextmanager
def _packing(packer: Callable[[list[Patch]], bytes], out: BinaryIO) -> Iterator[Write]:
    patches: list[Patch] = []
    yield lambda segment, edited: patches.extend(_patches_of(segment, edited))
    out.write(packer(patches))


@contextmanager
def _patching(buffer: TextBuffer, source: Source, out: BinaryIO) -> Iterator[Write]:
    """The text is written one segment late, since a note may stand before the first word of its paragraph."""
    patches: list[Patch] = []
    last: Sequence[tuple[int, int]] = [(0, 0)]

    def write(segment: Segment, edited: str) -> None:
        nonlocal last
        for patch in _patches_of(segment, edited):
            heappush(patches, patch)
        if segment.source_map and segment.source_map.stretches[0][0] >= last[-1][1]:
            flush(last[0][0])
            last = segment.source_map.stretches

    def flush(end: int) -> None:
        due = []
        while patches and patches[0].start < end:
            due.append(heappop(patches))
        place = Segment("", line=buffer.place(buffer.start)[0])
        put(place, patched(buffer, buffer.start, end, due))
        buffer.release(end)

    with encoded_writer(source, out) as put:
        yield write
        flush(buffer.end)
