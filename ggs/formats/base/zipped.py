"""A file that is a zip archive of XML parts, as those of office programs are."""

import io
import posixpath
import shutil
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import groupby
from typing import BinaryIO, NamedTuple, cast
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ggs.editing.changes import Change
from ggs.editing.chunks import count_line_ends
from ggs.editing.source_map import TextBuffer
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, Start, events, placed_events, starts
from ggs.io import limits
from ggs.io.archives import archive_faults, zip_name
from ggs.io.decoding import Encoding, decode
from ggs.support.errors import GgsError

_HELD = ("p", "h", "AlternateContent")


class Relation(NamedTuple):
    id: str
    kind: str  # such as "styles"
    part: str


class ZippedFile:
    def __init__(self, source: Source, codec: str | None = None) -> None:
        """Without a `codec`, each part has the encoding that it declares."""
        assert source.archive
        self.name, self._archive, self._codec = source.name, source.archive, codec
        self.buffer = TextBuffer()  # the parts that were read with their places, one after the other
        self._placed: list[tuple[int, str]] = []  # where each of them starts
        self._lines = 0  # in the buffer
        self._parts = {part.lower(): part for part in source.parts}
        self._encodings: dict[str, Encoding] = {}

    def blocks(self, part: str) -> Iterator[str]:
        if part not in self._archive.namelist():
            raise GgsError(f"{self.name} is damaged: its part {part} is missing. Save it again.")
        limits.check_document(self.buffer.end + self._archive.getinfo(part).file_size, self.name)
        with archive_faults(self.name), self._archive.open(part) as stream:
            self._encodings[part], blocks = decode(cast(BinaryIO, stream), f"{self.name}/{part}", self._codec)
            yield from blocks

    def events(self, part: str) -> Iterator[Event]:
        return events(self.blocks(part), f"{self.name}/{part}")

    def placed_events(self, part: str) -> Iterator[Event]:
        """Each text has its place in `buffer`. Read one part to its end before the next."""
        self._placed.append((self.buffer.end, part))
        return self._bounded(placed_events(self._counted(part), f"{self.name}/{part}", self.buffer))

    def _counted(self, part: str) -> Iterator[str]:
        for block in self.blocks(part):
            self._lines += count_line_ends(block)
            limits.check(self._lines, limits.DOCUMENT_VALUES, self.name, "its XML has more than {} lines")
            yield block

    def _bounded(self, stream: Iterator[Event]) -> Iterator[Event]:
        """A paragraph is held whole, with those inside it."""
        depth = size = 0
        for event in stream:
            if isinstance(event, str):
                size = size + len(event) if depth else 0
            elif event.name in _HELD:
                size = size if depth else 0
                depth += 1 if isinstance(event, Start) else -1
            if size > limits.OFFICE_PARAGRAPH:
                limits.check(
                    size, limits.OFFICE_PARAGRAPH, self.name, "a paragraph has more than {} characters"
                )
            yield event

    def text(self, part: str) -> str:
        return "".join(self.blocks(part))

    def has(self, part: str) -> bool:
        return part.lower() in self._parts

    def listing_of(self, part: str) -> str:
        """The name of the part that has its relations."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return self._parts.get(listing.lower(), listing)

    def relations(self, part: str) -> Iterator[Relation]:
        """The parts that `part` points to, by the Open Packaging Conventions. Case does not count there."""
        folder, listing = posixpath.dirname(part), self.listing_of(part)
        for _, attributes, _ in starts(self.events(listing) if self.has(listing) else (), "Relationship"):
            if attributes.get("TargetMode") != "External":
                path = posixpath.normpath(posixpath.join(folder, attributes.get("Target", ""))).lstrip("/")
                found = self._parts.get(path.lower()) or self._parts.get(unquote(path).lower(), path)
                yield Relation(attributes.get("Id", ""), attributes.get("Type", "").rpartition("/")[2], found)

    def pack(self, changes: Iterable[Change]) -> bytes:
        """The file, with these changes to `buffer` made. They come in order."""
        return self.with_parts(self.edited(changes))

    def edited(self, changes: Iterable[Change]) -> dict[str, str]:
        """The new text of each part that has changes."""
        edges = [*(start for start, _ in self._placed), self.buffer.end]
        return {
            self._placed[index][1]: self.buffer.edited(edges[index], edges[index + 1], own)
            for index, own in groupby(changes, lambda change: bisect_right(edges, change.start) - 1)
        }

    def with_parts(self, texts: Mapping[str, str]) -> bytes:
        """The file with these parts, each of which is new or has been read."""

        def encoded(part: str, _: bytes) -> list[bytes]:
            if encoding := self._encodings.get(part):
                return [encoding.mark, texts[part].encode(encoding.codec, "xmlcharrefreplace")]
            return [texts[part].encode()]

        return self.repacked(texts, encoded)

    def repacked(self, changed: Collection[str], edit: Callable[[str, bytes], Iterable[bytes]]) -> bytes:
        """The file, with what `edit` makes of each part that is `changed`."""
        with archive_faults(self.name):
            if not changed and self._archive.fp:
                self._archive.fp.seek(0)
                return self._archive.fp.read()
            packed = io.BytesIO()
            with ZipFile(packed, "w") as copy:
                for info in self._archive.infolist():
                    entry = ZipInfo(zip_name(info), info.date_time)
                    # Programs look for the plain bytes of a mimetype at the start of the file.
                    entry.compress_type = ZIP_STORED if info.filename == "mimetype" else ZIP_DEFLATED
                    entry.external_attr = info.external_attr
                    with self._archive.open(info) as old, copy.open(entry, "w") as new:
                        if info.filename in changed:
                            new.writelines(edit(info.filename, old.read()))
                        else:
                            shutil.copyfileobj(old, new)
                for part in sorted(set(changed) - set(self._archive.namelist())):
                    copy.writestr(ZipInfo(part), b"".join(edit(part, b"")), ZIP_DEFLATED)
            return packed.getvalue()
