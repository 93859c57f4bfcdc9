"""A dump of Wikipedia or another MediaWiki: the title and the prose of each article."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ggs.editing.plain import paragraphs
from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import YEAR, Source
from ggs.formats.base.xml import Event, events, has_root, inside, starts, text_inside
from ggs.io import limits
from ggs.io.notes import NoCorpusError, Note

_FILES_AND_CATEGORIES = ("6", "14")  # the numbers of these namespaces
_REDIRECT = re.compile(r"\s*+#(?:REDIRECT|WEITERLEITUNG)\b", re.IGNORECASE)

_OTHER_PAGE = Note("passed over {} outside the articles", "page")
_REDIRECTS = Note("passed over {}", "redirect")
_NO_PROSE = Note("found no prose in {}", "article")
_UNCLOSED = Note("left out the rest of a line after unclosed markup in {}", "article")


@dataclass
class _Page:
    """Of several revisions, the last one counts."""

    title: str = ""
    ns: str = ""
    redirect: str | None = None
    timestamp: str = ""
    model: str = "wikitext"
    text: str = ""


def _documents(source: Source) -> Iterator[Document]:
    from ggs.formats.mediawiki.prose import Wiki

    stream = events(source.blocks(), source.name)
    namespaces: dict[str, str] = {}
    wiki, has_articles = Wiki([]), False
    for start in starts(stream, "namespace", "page"):
        if start.name == "namespace":
            namespaces[text_inside(stream)] = start.attributes.get("key", "")
            wiki = Wiki([name for name, key in namespaces.items() if key in _FILES_AND_CATEGORIES])
            continue
        page = _page(inside(stream), source)
        # Old dumps tell the namespace only by the title.
        namespace = page.ns or (
            namespaces.get(page.title.partition(":")[0], "0") if ":" in page.title else "0"
        )
        if namespace != "0" or page.model != "wikitext":
            source.notes.add(_OTHER_PAGE, source.name)
        elif page.redirect is not None or _REDIRECT.match(page.text):
            source.notes.add(_REDIRECTS, source.name)
        elif (prose := wiki.prose(page.text)).lines:
            if prose.has_unclosed_markup:
                source.notes.add(_UNCLOSED, page.title)
            year, has_articles = YEAR.match(page.timestamp), True
            lines = (f"{line}\n" for line in (page.title, *prose.lines))
            yield Document(paragraphs(lines), int(year[0]) if year else None)
        else:
            source.notes.add(_NO_PROSE, page.title)
    if not has_articles:
        raise NoCorpusError(f"{source.name} has no article with text. Take the dump called pages-articles.")


def _page(stream: Iterator[Event], source: Source) -> _Page:
    page = _Page()
    for start in starts(stream, *vars(page)):
        size, parts = 0, []
        for event in inside(stream):
            if isinstance(event, str):
                parts.append(event)
                what = "a page has more than {} characters"
                limits.check(size := size + len(event), limits.RECORD_CHARACTERS, source.name, what)
        setattr(page, start.name, "".join(parts))
    return page


MEDIAWIKI = TextFormat("a MediaWiki dump", (".xml",), has_root("mediawiki"), _documents)
