"""What WikiExtractor makes of Wikipedia: each article's title and paragraphs between `<doc>` and `</doc>`."""

import re
from collections.abc import Iterator

from ggs.editing.plain import paragraphs
from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import Source
from ggs.formats.base.xml import skip
from ggs.formats.markup.fields import fragment_text, without_entities
from ggs.support.errors import quoted

_START = re.compile(r'\s*+<doc id="[^"]*+"(?: \w++="[^"]*+")*? title="[^\r\n]*>[ \t]*+(?:[\r\n]|\Z)')
# The wiki's own references, tags and switches, which the extractor lets through, and its marks for headings
# and list items.
_LEFT_OVER = re.compile(
    r"^(?:Section::::|BULLET::::-?)|<ref\b[^<>]*+(?<!/)>[^<>]*+</ref>|"
    r"</?(?:templatestyles|ref|references|onlyinclude|includeonly|noinclude|nowiki|poem|section|mapframe|maplink)"
    r"\b[^<>]*+>|__[A-ZÄÖÜ][A-ZÄÖÜ_]{2,40}__"
)


def _documents(source: Source) -> Iterator[Document]:
    lines = source.lines()
    for number, line in lines:
        if _START.match(line):
            article = _article(lines, number, source)
            yield Document(paragraphs(article))
            skip(article)
        elif line.strip():
            source.bad_record(number, f"expected <doc …>, found {quoted(line.strip())}", "Delete the line")


def _article(lines: Iterator[tuple[int, str]], start: int, source: Source) -> Iterator[str]:
    fault = "<doc> is never closed", "Check whether the file is cut off"
    for number, line in lines:
        if line.strip() == "</doc>":
            return
        if _START.match(line):
            source.bad_record(start, *fault)
            start = number
        else:
            yield fragment_text(_LEFT_OVER.sub("", without_entities(line.strip()))) + "\n"
    source.bad_record(start, *fault)


WIKIEXTRACTOR = TextFormat(
    "WikiExtractor's output", (), lambda source: _START.match(source.head) is not None, _documents
)
