"""A document that is open for editing: its pieces, and its text with their changes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from heapq import heappop, heappush
from typing import BinaryIO, NamedTuple

from ggs.editing.chunks import CHUNK_SIZE
from ggs.editing.cutouts import Frame, Patch, cutout_of
from ggs.editing.paragraphs import Paragraph
from ggs.editing.pieces import BARE, Piece
from ggs.editing.tape import Tape
from ggs.editing.titles import with_title
from ggs.formats.source import Source
from ggs.formats.writing import Write, encoded_writer
from ggs.io import limits


class Body(NamedTuple):
    paragraphs: Iterable[Paragraph]
    year: int | None = None


class Draft(NamedTuple):
    tape: Tape  # it is whole when `bodies` has been run to its end
    bodies: Iterable[Body]  # several in a TEI corpus
    # For a file that is not text. Its places count the lines that `ggs read` gives.
    packer: Callable[[list[Patch]], bytes] | None = None
    framer: Callable[[list[tuple[int, int]]], Frame] | None = None  # takes a cutout's spans

    def pieces(self, body: Body, file: str) -> Iterator[Piece]:
        line = 1 if self.packer else None
        for group in _groups(with_title(body.paragraphs), file, by_lines=not self.packer):
            raw, cutout = cutout_of(group, self.tape, line)
            cutout = cutout._replace(frame=self.framer(cutout.spans)) if self.framer else cutout
            line = line and cutout.places[-1][1] + 1
            yield Piece(raw, BARE, file, is_title=group[0].is_heading, cutout=cutout)

    def writer(self, source: Source, out: BinaryIO) -> AbstractContextManager[Write]:
        return _packing(self.packer, out) if self.packer else _patching(self.tape, source, out)


def patched(tape: Tape, start: int, end: int, patches: Iterable[Patch]) -> str:
    parts = []
    for patch in patches:
        parts += [tape.text(start, patch.start), patch.written]
        start = patch.end
    return "".join([*parts, tape.text(start, end)])


def _groups(paragraphs: Iterable[Paragraph], file: str, by_lines: bool) -> Iterator[list[Paragraph]]:
    """Paragraphs that may share a piece. A TEI note follows the paragraph that it is in, on its own."""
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


def _patches_of(piece: Piece, edited: str) -> Iterable[Patch]:
    return piece.cutout.patches(piece.raw, edited) if piece.cutout else ()


@contextmanager
def _packing(packer: Callable[[list[Patch]], bytes], out: BinaryIO) -> Iterator[Write]:
    patches: list[Patch] = []
    yield lambda piece, edited: patches.extend(_patches_of(piece, edited))
    out.write(packer(patches))


@contextmanager
def _patching(tape: Tape, source: Source, out: BinaryIO) -> Iterator[Write]:
    """The text is written one piece late, since a note may stand before the first word of its paragraph."""
    patches: list[Patch] = []
    last: Sequence[tuple[int, int]] = [(0, 0)]

    def write(piece: Piece, edited: str) -> None:
        nonlocal last
        for patch in _patches_of(piece, edited):
            heappush(patches, patch)
        if piece.cutout and piece.cutout.spans[0][0] >= last[-1][1]:
            flush(last[0][0])
            last = piece.cutout.spans

    def flush(end: int) -> None:
        due = []
        while patches and patches[0].start < end:
            due.append(heappop(patches))
        place = Piece("", line=tape.place(tape.start)[0])
        put(place, patched(tape, tape.start, end, due))
        tape.release(end)

    with encoded_writer(source, out) as put:
        yield write
        flush(tape.end)
