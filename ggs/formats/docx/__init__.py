"""Word files. A changed word is patched in its run's XML, and all else is copied."""

import logging
import posixpath
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import BinaryIO, cast
from urllib.parse import unquote

from ggs.editing.paragraphs import Paragraph
from ggs.editing.plain import paragraphs
from ggs.editing.source_map import Patch, TextBuffer
from ggs.editing.write_back import Body, EditableFile, patched
from ggs.formats.base.format import Document, MarkupFormat
from ggs.formats.base.source import NoCorpusError, Source
from ggs.formats.base.xml import Start, events, placed_events
from ggs.formats.base.zipped import repacked
from ggs.formats.docx.parser import PartReader, heading_styles
from ggs.io import limits
from ggs.io.archives import archive_faults
from ggs.io.decoding import Encoding, decode
from ggs.io.notes import Note
from ggs.support.errors import GgsError

_BESIDE_THE_BODY = ("footnotes", "endnotes", "header", "footer")
_NOT_READ = ("aFChunk", "diagramData", "chart")
_EMBEDDED = Note("passed over {} (a chart, SmartArt or an embedded file)", "object", logging.WARNING)
_BOUND = Note(
    "changed a field that Word fills in from the properties of {} (edit it in Word)", "file", logging.WARNING
)
_TEXT_TAG = re.compile(r"<(?:[\w.-]++:)?t(?:\s[^<>]*+)?>(?=[^<]*+\Z)")


class _WordFile:
    def __init__(self, source: Source) -> None:
        if source.word is None:
            raise NoCorpusError(f"{source.name} is not a Word file. Leave out --format.")
        self._source, self._archive = source, source.word
        self._names = {name.lower(): name for name in self._archive.namelist()}
        self._encodings: dict[str, Encoding] = {}
        self._parts: list[tuple[int, str]] = []  # one after the other on the buffer
        self.buffer = TextBuffer()
        self._main = next(iter(self._related("")["officeDocument"]), "word/document.xml")
        self._beside = self._related(self._main)
        styles = (events(self._blocks(part), self._name(part)) for part in self._beside["styles"])
        self._reader = PartReader({id_ for stream in styles for id_ in heading_styles(stream)})

    def paragraphs(self) -> Iterator[Paragraph]:
        if embedded := sum(len(self._beside[kind]) for kind in _NOT_READ):
            fault = "the text of a chart, SmartArt or embedded file cannot be read. Check it in Word"
            self._source.unread(_EMBEDDED, self._source.name, fault, embedded)
        others = (part for kind in _BESIDE_THE_BODY for part in sorted(self._beside[kind]))
        for part in dict.fromkeys([self._main, *others]):
            self._parts.append((self.buffer.end, part))
            for one in self._reader.paragraphs(
                placed_events(self._blocks(part), self._name(part), self.buffer)
            ):
                yield one._replace(is_heading=one.is_heading and part == self._main)

    def packed(self, patches: list[Patch]) -> bytes:
        if any(patch.start in self._reader.bound for patch in patches):
            self._source.notes.add(_BOUND, self._source.name)
        starts = [*(start for start, _ in self._parts), self.buffer.end]
        by_part: defaultdict[int, list[Patch]] = defaultdict(list)
        for patch in sorted([*patches, *self._copies(patches)]):
            by_part[bisect_right(starts, patch.start) - 1].append(patch)
        edited = {
            self._parts[index][1]: patched(self.buffer, starts[index], starts[index + 1], self._spaced(own))
            for index, own in by_part.items()
        }

        def encoded(part: str, _: bytes) -> list[bytes]:
            return [self._encodings[part].mark, edited[part].encode(self._encodings[part].codec)]

        return repacked(self._archive, self._source.name, edited, encoded)

    def _copies(self, patches: list[Patch]) -> Iterator[Patch]:
        for start, end, written in patches:
            if (copy := self._reader.copies.get(start)) is not None:
                yield Patch(copy, copy + end - start, written)

    def _spaced(self, patches: list[Patch]) -> Iterator[Patch]:
        """Word drops the space at the ends of a run, unless it is told to keep it."""
        done = 0
        for patch in patches:
            if patch.written != patch.written.strip() or not patch.written:
                start = max(done, patch.start - 1000)
                if (tag := _TEXT_TAG.search(self.buffer.text(start, patch.start))) and "xml:space" not in tag[
                    0
                ]:
                    yield Patch(start + tag.end() - 1, start + tag.end() - 1, ' xml:space="preserve"')
            yield patch
            done = patch.end

    def _related(self, part: str) -> defaultdict[str, list[str]]:
        """The parts that `part` points to, by their kind."""
        folder, name = posixpath.split(part)
        relations, related = posixpath.join(folder, "_rels", f"{name}.rels"), defaultdict(list)
        if found := self._names.get(relations.lower()):
            for event in events(self._blocks(found), self._name(found)):
                if isinstance(event, Start) and event.attributes.get("TargetMode") != "External":
                    target = posixpath.join(folder, unquote(event.attributes.get("Target", "")))
                    target = posixpath.normpath(target).lstrip("/")
                    kind = event.attributes.get("Type", "").rpartition("/")[2]
                    related[kind].append(self._names.get(target.lower(), target))
        return related

    def _name(self, part: str) -> str:
        return f"{self._source.name}/{part}"

    def _blocks(self, part: str) -> Iterator[str]:
        if part.lower() not in self._names:
            raise GgsError(f"{self._source.name} is damaged: its part {part} is missing. Save it again.")
        limits.check_document(self.buffer.end + self._archive.getinfo(part).file_size, self._source.name)
        with archive_faults(self._source.name), self._archive.open(part) as stream:
            self._encodings[part], blocks = decode(cast(BinaryIO, stream), self._name(part))
            yield from blocks


def _editable(source: Source) -> EditableFile:
    file = _WordFile(source)
    return EditableFile(file.buffer, [Body(file.paragraphs())], file.packed)


def _documents(source: Source) -> Iterator[Document]:
    yield Document(paragraphs(f"{one.text}\n" for one in _WordFile(source).paragraphs()))


DOCX = MarkupFormat(
    "DOCX",
    (".docx", ".docm", ".dotx", ".dotm"),
    lambda source: source.word is not None,
    _documents,
    editable=_editable,
    always_comes_back=True,
)
