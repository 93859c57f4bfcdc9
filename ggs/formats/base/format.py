"""What a format provides: documents of running text, or records with fields."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import BinaryIO, NamedTuple

from ggs.editing.write_back import EditableFile, Write, encoded_writer
from ggs.formats.base.source import Source
from ggs.formats.records.record import Record


class Document(NamedTuple):
    text: Iterable[str]  # in blocks of any size; a paragraph a line
    year: int | None = None


@dataclass(frozen=True)
class Format:
    title: str
    suffixes: tuple[str, ...]  # only to warn when name and content disagree
    recognise: Callable[[Source], bool]


@dataclass(frozen=True)
class TextFormat(Format):
    documents: Callable[[Source], Iterator[Document]]
    wrapped: bool = False  # its line ends may be the printer's, so that --modernize joins lines


@dataclass(frozen=True)
class MarkupFormat(TextFormat):
    """Documents in markup that can be written back."""

    editable: Callable[[Source], EditableFile] = field(kw_only=True)
    always_comes_back: bool = False  # and not only where that is asked for


@dataclass(frozen=True)
class RecordFormat(Format):
    # The records with their fields chosen, and as strings whatever lies between them.
    scan: Callable[[Source], Iterator[Record | str]]
    writer: Callable[[Source, BinaryIO], AbstractContextManager[Write]] = encoded_writer


def _documents(source: Source) -> Iterator[Document]:
    yield Document(source.blocks())


TEXT = TextFormat("plain text", (".txt",), lambda source: True, _documents, wrapped=True)
