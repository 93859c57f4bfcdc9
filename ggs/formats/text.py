"""Plain text: a line is a paragraph."""

from collections.abc import Iterator

from ggs.formats.format import Document, TextFormat
from ggs.formats.source import Source


def _documents(source: Source) -> Iterator[Document]:
    yield Document(source.blocks())


TEXT = TextFormat("plain text", (".txt",), lambda source: True, _documents, wrapped=True)
