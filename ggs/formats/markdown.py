"""Markdown: the text that it is shown as, without blocks of code."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from ggs.editing.plain import paragraphs
from ggs.editing.source_map import Frame, TextBuffer
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import Document, MarkupFormat
from ggs.formats.base.source import Source
from ggs.formats.base.xml import markup_escape
from ggs.formats.markup.markdown import FRONT_MATTER, markdown_paragraphs, markdown_shape
from ggs.io.notes import Note

_SUFFIXES = (".md", ".markdown")
_BLANK_LINE = re.compile(r"\n[ \t]*+\r?\n")
_REACH = 2000
_FRONT_MATTER = Note("passed over the title or description in the front matter of {}", "file")


def _editable(source: Source) -> EditableFile:
    buffer = TextBuffer()
    text = buffer.add("".join(source.whole_blocks()))  # a link may be defined at the end
    if (front := FRONT_MATTER.match(text)) and re.search(r"(?m)^(?:title|description)\b", front[0]):
        source.notes.add(_FRONT_MATTER, source.name)
    body = Body(markdown_paragraphs(text, source.name, markup_escape(source)))
    return EditableFile(buffer, [body], framer=partial(_frame, text))


def _frame(text: str, spans: list[tuple[int, int]]) -> Frame:
    """It reaches to the blank lines around the spans, if those are near."""
    start, end = spans[0][0], spans[-1][1]
    lead = _BLANK_LINE.split(text[max(0, start - _REACH) : start])[-1]
    tail = _BLANK_LINE.split(text[end : end + _REACH])[0]
    return Frame([lead, *(text[one[1] : other[0]] for one, other in pairwise(spans)), tail], markdown_shape)


def _documents(source: Source) -> Iterator[Document]:
    for body in _editable(source).bodies:
        yield Document(paragraphs(f"{one.text}\n" for one in body.paragraphs))


MARKDOWN = MarkupFormat(
    "Markdown",
    _SUFFIXES,
    lambda source: source.suffix in _SUFFIXES,
    _documents,
    wrapped=True,
    editable=_editable,
    always_comes_back=True,
)
