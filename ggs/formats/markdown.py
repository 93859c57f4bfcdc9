"""Markdown: the text that it is shown as, without blocks of code."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from ggs.editing.source_map import TextBuffer
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import MarkupFormat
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
    return EditableFile(buffer, [body], structure_at=partial(_structure_at, text))


def _structure_at(text: str, stretches: list[tuple[int, int]]) -> Callable[[list[str]], object]:
    """It is looked at up to the blank lines around the stretches, if those are near."""
    start, end = stretches[0][0], stretches[-1][1]
    lead = _BLANK_LINE.split(text[max(0, start - _REACH) : start])[-1]
    tail = _BLANK_LINE.split(text[end : end + _REACH])[0]
    return partial(_structure, [lead, *(text[one[1] : other[0]] for one, other in pairwise(stretches)), tail])


def _structure(gaps: list[str], stretches: list[str]) -> list[str]:
    return markdown_shape("".join(gap + stretch for gap, stretch in zip(gaps, [*stretches, ""], strict=True)))


MARKDOWN = MarkupFormat(
    "Markdown",
    _SUFFIXES,
    lambda one: one.suffix in _SUFFIXES,
    _editable,
    always_comes_back=True,
    wrapped=True,
)
