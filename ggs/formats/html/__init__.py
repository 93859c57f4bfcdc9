"""Web pages: the text that a browser shows."""

import logging
import re
from collections import deque
from collections.abc import Iterator
from functools import partial

from ggs.editing.paragraphs import Collector, Paragraph
from ggs.editing.plain import paragraphs
from ggs.editing.source_map import TextBuffer
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import Document, MarkupFormat
from ggs.formats.base.source import Source
from ggs.formats.base.xml import markup_escape, root_name
from ggs.formats.html.job_posting import job_postings
from ggs.formats.markup.echoes import with_echoes
from ggs.formats.markup.fields import complete_part, page_text, starts_with_tag
from ggs.formats.markup.front_matter import front_matter
from ggs.formats.markup.html_reader import HtmlReader, in_page
from ggs.formats.markup.html_tokens import tokens
from ggs.formats.markup.masks import masked_page
from ggs.io import limits
from ggs.io.notes import Note

_SUFFIXES = (".html", ".htm", ".xhtml")
_DOCTYPE = re.compile(r"\s*<!doctype\s+html", re.IGNORECASE)
_ELEMENT = re.compile(r"""(<(?:"[^"]*+"|'[^']*+'|[^>])*+>)(.*)</""", re.DOTALL)
_LEFT_OPEN = Note(
    "found the end of {} inside a tag, comment or script (is it cut off?)", "page", logging.WARNING
)


def _recognise(source: Source) -> bool:
    """A whole page by its content. A fragment too, unless its name says that it is meant as text."""
    if _DOCTYPE.match(source.head) or root_name(source.head).lower() == "html":
        return True
    if source.suffix in _SUFFIXES:
        return re.search(r"</\w++>|<br\b", source.head, re.IGNORECASE) is not None
    return source.suffix != ".txt" and starts_with_tag(source.head.lstrip())


def _documents(source: Source) -> Iterator[Document]:
    yield Document(paragraphs(_text(source)))


def _text(source: Source) -> Iterator[str]:
    rest = ""
    held = 0
    for block in source.blocks():
        rest += block
        if len(rest) < min(2 * held, limits.RECORD_CHARACTERS):  # doubling keeps a long script linear
            continue
        end = complete_part(rest)
        yield page_text(rest[:end])
        rest = rest[end:]
        held = len(rest)
        what = "a tag, comment or script has more than {} characters"
        limits.check(len(rest), limits.RECORD_CHARACTERS, source.name, what, "Check that it is closed.")
    yield page_text(_closed_part(rest, source))


def _closed_part(page: str, source: Source) -> str:
    """If a word after the page's end would be part of a tag, comment or script, that was never closed."""
    for last in deque(tokens(f"{page} x"), maxlen=1):
        if last.end > len(page):
            fault = "the page ends inside a tag, comment or script. Check whether it is cut off"
            source.unread(_LEFT_OPEN, source.name, fault)
            return page[: last.start] if last.is_cut else page
    return page


def _editable(source: Source) -> EditableFile:
    buffer = TextBuffer()
    body = Body(_paragraphs(buffer.add("".join(source.whole_blocks())), source))
    return EditableFile(buffer, [body], complete=list)


def _paragraphs(page: str, source: Source) -> list[Paragraph]:
    """The <title>, the fields of front matter and each JobPosting, what is shown, and attributes."""
    escape = partial(in_page, markup_escape(source))
    start, fields, is_spared = front_matter(page, source)
    page = " " * start + masked_page(page[start:])
    collector = Collector(escape)
    collector.spare(is_spared)
    reader = HtmlReader(collector, escape)
    titles, number = list[Paragraph](), 0
    for token, is_spared in reader.read(_closed_part(page, source)):
        if not (element := _ELEMENT.match(page, token.start, token.end)):
            continue
        if token.tag == "title":
            own = Collector(escape)
            HtmlReader(own).read(element[2], element.start(2))
            own.end()
            titles += (one._replace(is_shown=False, is_spared=is_spared) for one in own.taken())
        elif "ld+json" in element[1].lower():
            for posting in job_postings(element[2], element.start(2), source):
                number += 1
                fields += (one._replace(posting=number, is_spared=is_spared) for one in posting)
    collector.end()
    return [*titles, *fields, *with_echoes([*collector.taken(), *reader.attributes], fields)]


HTML = MarkupFormat("HTML", _SUFFIXES, _recognise, _editable, _documents)
