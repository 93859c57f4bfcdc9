"""A file in markup, cut into segments and written back with their changes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from heapq import heappop, heappush
from typing import BinaryIO, NamedTuple

from ggs.editing.changes import Change
from ggs.editing.chunks import CHUNK_SIZE
from ggs.editing.paragraphs import Paragraph
from ggs.editing.segments import Quoting, Segment
from ggs.editing.source_map import TextBuffer, map_paragraphs
from ggs.editing.titles import with_title
from ggs.io import limits

# Takes each segment of a file in turn, and what is to stand in its place.
Write = Callable[[Segment, str], object]


class Body(NamedTuple):
    """The paragraphs of one document."""

    paragraphs: Iterable[Paragraph]
    year: int | None = None
    has_title: bool = True


class EditableFile(NamedTuple):
    """A file in markup that is open for editing."""

    buffer: TextBuffer  # it is whole when `bodies` has been run to its end
    bodies: Iterable[Body]  # several in a TEI corpus
    # For a binary file: its bytes, with changes to the buffer made. Places count the lines of `ggs read`.
    pack: Callable[[list[Change]], bytes] | None = None
    # Gives the `structure` of a source map with these stretches.
    structure_at: Callable[[list[tuple[int, int]]], Callable[[list[str]], object]] | None = None
    # For text that is held whole, whose paragraphs may then come in any order: all changes, with what follows
    # from them.
    complete: Callable[[list[Change]], Iterable[Change]] | None = None

    def segments(self, body: Body, file: str) -> Iterator[Segment]:
        line = 1 if self.pack else None
        paragraphs = with_title(body.paragraphs) if body.has_title else body.paragraphs
        for group in _groups(paragraphs, file, by_lines=not self.pack):
            raw, source_map = map_paragraphs(group, self.buffer, line)
            if self.structure_at:
                source_map = source_map._replace(structure=self.structure_at(source_map.stretches))
            line = line and source_map.places[-1][1] + 1
            first = group[0]
            if first.is_spared:  # nothing is left of it but the sign that the file has text
                yield Segment("", file=file)
            else:
                yield Segment(
                    raw,
                    Quoting(str, first.requote),
                    file,
                    field=first.key,
                    is_title=first.is_heading,
                    source_map=source_map,
                    markup=first.markup,
                    interface=first.interface,
                )

    @contextmanager
    def writer(self, out: BinaryIO, text_writer: AbstractContextManager[Write]) -> Iterator[Write]:
        """A binary file is packed when all is edited. Text streams through the `text_writer`."""
        changes: list[Change] = []  # a heap
        last = [(0, 0)]

        def gather(segment: Segment, edited: str) -> None:
            for change in segment.source_map.changes(segment.raw, edited) if segment.source_map else ():
                heappush(changes, change)

        def write(segment: Segment, edited: str) -> None:
            """One segment late, since a note may stand before the first word of its paragraph."""
            nonlocal last
            gather(segment, edited)
            if segment.source_map and segment.source_map.stretches[0][0] >= last[-1][1]:
                flush(last[0][0])
                last = segment.source_map.stretches

        def flush(end: int) -> None:
            start, due = self.buffer.start, []
            while changes and changes[0].start < end:
                due.append(heappop(changes))
            put(Segment("", line=self.buffer.place(start)[0]), self.buffer.edited(start, end, due))
            self.buffer.release(end)

        if self.pack:
            yield gather
            out.write(self.pack(sorted(changes)))
        elif self.complete:
            with text_writer as put:
                yield gather
                changes[:] = sorted(self.complete(sorted(changes)))
                flush(self.buffer.end + 1)
        else:
            with text_writer as put:
                yield write
                flush(self.buffer.end)


def _groups(paragraphs: Iterable[Paragraph], file: str, by_lines: bool) -> Iterator[list[Paragraph]]:
    """Paragraphs that may share a segment. A TEI note follows the paragraph that it is in, on its own."""
    group: list[Paragraph] = []
    size = reached = end = 0
    kind = None
    for paragraph in paragraphs:
        start = paragraph.runs[0].start
        own = (
            paragraph.escape,
            paragraph.is_shown,
            paragraph.is_spared,
            paragraph.posting,
            by_lines and start < reached,
        )
        is_alone = (
            paragraph.is_heading
            or (paragraph.posting and not paragraph.is_shown)
            or paragraph.key is not None
        )
        if group and (own != kind or is_alone or size >= CHUNK_SIZE or (by_lines and start < end)):
            yield group
            group, size = [], 0
        group.append(paragraph)
        size, end = size + len(paragraph.text), paragraph.runs[-1].end
        limits.check(size, limits.RECORD_CHARACTERS, file, "a paragraph has more than {} characters")
        kind, reached = None if is_alone else own, max(reached, end)
    yield from [group] if group else ()
