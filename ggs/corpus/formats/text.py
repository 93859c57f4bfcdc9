"""Plain text: a line is a paragraph."""

from collections.abc import Iterator

from ggs.corpus.formats.format import Document, TextFormat
from ggs.corpus.sources.source import Source


def _documents(source: Source) -> Iterator[Document]:
    yield Document(source.blocks())


TEXT = TextFormat("plain text", (".txt",), lambda source: True, _documents, wrapped=True)
