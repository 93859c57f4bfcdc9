"""Web pages: the text that a browser shows."""

import logging
import re
from collections import deque
from collections.abc import Iterator

from ggs.corpus import limits
from ggs.corpus.formats.format import Document, TextFormat
from ggs.corpus.formats.html_parser import complete_part, page_text, starts_with_tag
from ggs.corpus.formats.html_tokens import tokens
from ggs.corpus.formats.xml_parser import root_name
from ggs.corpus.notes import Note
from ggs.corpus.sources.source import Source
from ggs.corpus.text.plain import paragraphs

_SUFFIXES = (".html", ".htm", ".xhtml")
_DOCTYPE = re.compile(r"\s*<!doctype\s+html", re.IGNORECASE)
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
    # If a word after the page's end would be part of a tag, comment or script, that was never closed.
    for last in deque(tokens(f"{rest} x"), maxlen=1):
        if last.end > len(rest):
            source.notes.add(_LEFT_OPEN, source.name)
            rest = rest[: last.start] if last.is_cut else rest
    yield page_text(rest)


HTML = TextFormat("HTML", _SUFFIXES, _recognise, _documents)
