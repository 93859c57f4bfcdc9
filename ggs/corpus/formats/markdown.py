"""Markdown: the text that it is shown as, without blocks of code."""

import re
from collections.abc import Iterator

from ggs.corpus.formats.format import Document, DraftFormat
from ggs.corpus.formats.markdown_parser import FRONT_MATTER, markdown_paragraphs
from ggs.corpus.notes import Note
from ggs.corpus.sources.source import Source
from ggs.corpus.text.plain import paragraphs
from ggs.corpus.writeback.drafts import Body, Draft
from ggs.corpus.writeback.escaping import markup_escape
from ggs.corpus.writeback.tape import Tape

_SUFFIXES = (".md", ".markdown")
_FRONT_MATTER = Note("passed over the title or description in the front matter of {}", "file")


def _draft(source: Source) -> Draft:
    tape = Tape()
    text = tape.add("".join(source.whole_blocks()))  # a link may be defined at the end
    if (front := FRONT_MATTER.match(text)) and re.search(r"(?m)^(?:title|description)\b", front[0]):
        source.notes.add(_FRONT_MATTER, source.name)
    return Draft(tape, [Body(markdown_paragraphs(text, source.name, markup_escape(source)))])


def _documents(source: Source) -> Iterator[Document]:
    for body in _draft(source).bodies:
        yield Document(paragraphs(f"{one.text}\n" for one in body.paragraphs))


MARKDOWN = DraftFormat(
    "Markdown",
    _SUFFIXES,
    lambda source: source.suffix in _SUFFIXES,
    _documents,
    wrapped=True,
    draft=_draft,
    always_comes_back=True,
)
