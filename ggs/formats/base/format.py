"""What a format declares: how it is recognised, its endings, and how it is read and written back."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from ggs.editing.plain import paragraphs
from ggs.editing.write_back import EditableFile
from ggs.formats.base.source import Source


class Document(NamedTuple):
    text: Iterable[str]  # in blocks of any size; a paragraph a line
    year: int | None = None


@dataclass(frozen=True)
class Format:
    """Each is a `TextFormat`, a `MarkupFormat` or a `RecordFormat`."""

    title: str
    endings: tuple[str, ...]  # what such a file may be called, the usual one first
    # A binary format looks at the source's `parts` or `magic`, and any other at its `head` or `suffix`.
    recognise: Callable[[Source], bool]
    _: KW_ONLY
    related_endings: tuple[str, ...] = ()  # those of its relatives, under which it is read without a warning
    binary: str = ""  # if its files are not text: what messages call one, such as "a Word file"
    wrapped: bool = False  # its line ends may be the printer's, so that --modernize joins lines

    def is_called(self, source: Source) -> bool:
        return source.suffix in (*self.endings, *self.related_endings)


@dataclass(frozen=True)
class TextFormat(Format):
    """Running text that is only read. A rewrite gives plain text."""

    documents: Callable[[Source], Iterable[Document]]


@dataclass(frozen=True)
class MarkupFormat(Format):
    """Documents that are written back, with nothing changed but the words."""

    editable: Callable[[Source], EditableFile]
    # For a corpus, a quicker way to the text than through its places.
    running_text: Callable[[Source], Iterable[Document]] | None = None
    always_comes_back: bool = False  # and not only where that is asked for
    has_keys: bool = False  # by which --field chooses among its strings

    def documents(self, source: Source) -> Iterable[Document]:
        return self.running_text(source) if self.running_text else documents_of(self.editable(source))


def documents_of(file: EditableFile) -> Iterator[Document]:
    for body in file.bodies:
        yield Document(paragraphs(f"{one.text}\n" for one in body.paragraphs), body.year)


TEXT = TextFormat("plain text", (".txt",), lambda _: True, lambda one: [Document(one.blocks())], wrapped=True)
