"""One file of a corpus, as the formats get it."""

import logging
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

from ggs.editing.chunks import LINE_END
from ggs.editing.plain import SURROGATE, has_surrogates
from ggs.editing.segments import Segment
from ggs.editing.write_back import Write
from ggs.formats.base.links import HeadingLink
from ggs.formats.base.options import ReadOptions
from ggs.io import limits
from ggs.io.decoding import BLOCK_BYTES, Encoding, decode
from ggs.io.notes import Note, Notes
from ggs.io.output import format_suffix
from ggs.support.errors import GgsError, quoted
from ggs.support.progress import progress

HEAD_SIZE = 1 << 16
_BLOCKS_WITHOUT_PROGRESS = 4

YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
_YEAR_IN_NAME = re.compile(rf"({YEAR.pattern})\)?(?:\.[A-Za-z][\w-]*+)*+$")

_BAD_RECORD = Note("skipped {}", "bad record", logging.WARNING)
_BAD_BYTE = Note("could not decode {}", "byte", logging.WARNING)
_WINDOWS = Note("read {} as Windows-1252", "file")


@dataclass
class Source:
    name: str
    stream: BinaryIO  # decompressed
    options: ReadOptions
    notes: Notes
    is_member: bool = False  # of a folder or archive, rather than named by the user
    is_alone: bool = False  # the only input
    magic: bytes = b""  # its first 512 bytes, to tell a binary format by
    archive: ZipFile | None = None  # if it is a zip file
    is_binary: bool = (
        False  # a binary format has recognised it. Its `archive`, or else its `stream`, can seek.
    )
    outer_links: Callable[[], Collection[HeadingLink]] = frozenset  # of the files around it

    @cached_property
    def suffix(self) -> str:
        return format_suffix(self.name)

    @property
    def year(self) -> int | None:
        """The year that ends the file's name: marx_manifest_1848.TEI-P5.xml."""
        found = _YEAR_IN_NAME.search(self.name[-255:])
        return int(found[1]) if found else None

    @property
    def parts(self) -> list[str]:
        """The names in a zip file, to tell a zipped format by. Any other file has none."""
        return self.archive.namelist() if self.archive else []

    @property
    def wanted_fields(self) -> tuple[str, ...]:
        """The names by which a table's header is known."""
        return (*self.options.other_fields, *(self.options.fields or self.options.default_fields))

    @property
    def encoding(self) -> Encoding:
        return self._decoded[0]

    @cached_property
    def head(self) -> str:
        """The start of the text, to tell the format by."""
        return "" if self.is_binary else self.start(HEAD_SIZE)

    def start(self, size: int) -> str:
        """The first `size` characters. They stay part of `blocks`."""
        _, seen, rest = self._decoded
        while sum(map(len, seen)) < size and (block := next(rest, "")):
            seen.append(block)
        return "".join(seen)[:size]

    def blocks(self) -> Iterator[str]:
        """The text as written, line ends and all. It can be had once."""
        _, seen, rest = self._decoded
        for block in chain(seen, rest if self.is_member else self._with_progress(rest)):
            if self.options.skip_bad and has_surrogates(block):
                self.notes.add(_BAD_BYTE, self.name, len(SURROGATE.findall(block)))
            yield block

    def whole_blocks(self) -> Iterator[str]:
        """`blocks`, for formats that hold the whole text."""
        size = 0
        for block in self.blocks():
            size += len(block)
            limits.check_document(size, self.name)
            yield block

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line's number and its text with the line end, for formats in which a line is a record."""
        number, rest = 1, ""
        for block in self.blocks():
            text, start = rest + block, 0
            for found in LINE_END.finditer(text, max(0, len(rest) - 1), len(text) - text.endswith("\r")):
                yield number, text[start : found.end()]
                number, start = number + 1, found.end()
            rest = text[start:]
            limits.check_record(len(rest), self.place(number))
        if rest:
            yield number, rest

    def place(self, line: int) -> str:
        return f"{self.name}, line {line}"

    def bad_record(self, line: int, fault: str, fix: str, unit: str = "line") -> None:
        """Stop at a record that cannot be read, or count it under --skip-bad."""
        place = f"{self.name}, {unit} {line}"
        if not self.options.skip_bad:
            raise GgsError(f"{place}: {fault}. {fix}, or go past such records with --skip-bad.")
        self.notes.add(_BAD_RECORD, f"{place} ({fault})")

    def unread(self, note: Note, place: str, fault: str, number: int = 1) -> None:
        """Count a part that is not read as it was meant, or stop with `fault` if the command `needs_all`."""
        if self.options.needs_all and not self.options.skip_bad:
            raise GgsError(f"{place}: {fault}, or go on without that with --skip-bad.")
        self.notes.add(note, place, number)

    def _with_progress(self, blocks: Iterator[str]) -> Iterator[str]:
        """A short text gets no bar: it would only flicker."""
        yield from islice(blocks, _BLOCKS_WITHOUT_PROGRESS)
        if block := next(blocks, ""):
            path = Path(self.name)
            size = path.stat().st_size if self.stream.seekable() and path.is_file() else None
            with progress(self.name, size) as advance:
                advance(_BLOCKS_WITHOUT_PROGRESS * BLOCK_BYTES)
                for text in chain([block], blocks):
                    advance(BLOCK_BYTES)
                    yield text

    @cached_property
    def _decoded(self) -> tuple[Encoding, list[str], Iterator[str]]:
        """The encoding, the blocks that were looked at, and those to come."""
        errors = "surrogateescape" if self.options.skip_bad else "strict"
        encoding, blocks = decode(self.stream, self.name, self.options.encoding, errors)
        if encoding.codec == "cp1252" and not self.options.encoding:
            self.notes.add(_WINDOWS, self.name)
        return encoding, [], blocks


@contextmanager
def encoded_writer(source: Source, out: BinaryIO) -> Iterator[Write]:
    """Writes edited text in the encoding that it came in."""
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
