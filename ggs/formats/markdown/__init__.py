"""Markdown: the text that it is shown as, without blocks of code."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from ggs.editing.paragraphs import Paragraph
from ggs.editing.plain import paragraphs
from ggs.editing.source_map import TextBuffer
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import Document, MarkupFormat
from ggs.formats.base.links import heading_links
from ggs.formats.base.source import Source
from ggs.formats.base.xml import markup_escape
from ggs.formats.markdown.anchors import Anchors
from ggs.formats.markup.echoes import with_echoes
from ggs.formats.markup.front_matter import front_matter
from ggs.formats.markup.html_reader import in_page
from ggs.formats.markup.markdown import MarkdownFile, markdown_paragraphs
from ggs.formats.markup.markdown_masks import is_mdx
from ggs.formats.markup.markdown_parser import markdown_shape

_SUFFIXES = (".md", ".markdown", ".mdx", ".mdown", ".mkd", ".qmd", ".rmd")
_BLANK_LINE = re.compile(r"\n[ \t]*+\r?\n")
_REACH = 2000


def _documents(source: Source) -> Iterator[Document]:
    text = "".join(source.whole_blocks())
    yield Document(paragraphs(f"{one.text}\n" for one in _paragraphs(text, source, lambda one, _: one)))


def _editable(source: Source) -> EditableFile:
    buffer = TextBuffer()
    text = buffer.add("".join(source.whole_blocks()))  # a link may be defined at the end
    anchors = Anchors(text, lambda: {*heading_links(text), *source.outer_links()})
    body = Body(_paragraphs(text, source, anchors.heading))
    return EditableFile(buffer, [body], structure_at=partial(_structure_at, text), complete=anchors.kept)


def _paragraphs(
    text: str, source: Source, heading: Callable[[Paragraph, int], Paragraph]
) -> Iterator[Paragraph]:
    start, fields, is_spared = front_matter(text, source)
    html_escape = partial(in_page, markup_escape(source))
    file = MarkdownFile(start, is_spared, source.suffix == ".mdx" or is_mdx(text), html_escape, heading)
    yield from fields
    yield from with_echoes(markdown_paragraphs(text, source.name, file), fields)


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
    _documents,
    always_comes_back=True,
    wrapped=True,
)
