"""TEI, and DeReKo's dialect of it, I5: the running text of each body, with the year from its header."""

from collections.abc import Iterator

from ggs.corpus.formats.format import Document, TextFormat
from ggs.corpus.formats.tei_text import running_text
from ggs.corpus.formats.xml_parser import End, Event, Start, events, inside, root_name, skip
from ggs.corpus.formats.years import source_year
from ggs.corpus.sources.source import NoCorpusError, Source
from ggs.corpus.text.plain import paragraphs


def _documents(source: Source) -> Iterator[Document]:
    stream = events(source.blocks(), source.name)
    year = None
    found = False
    for event in stream:
        if isinstance(event, End) and event.name in ("TEI", "idsText"):
            year = None
        elif isinstance(event, Start) and event.name in ("teiHeader", "idsHeader"):
            year = source_year(inside(stream))
        elif isinstance(event, Start) and event.name == "text":
            found = True
            text = inside(stream)
            yield Document(paragraphs(_bodies(text, source)), year)
            skip(text)
    if not found:
        raise NoCorpusError(f"{source.name} has no <text> element. Check that it is the right TEI file.")


def _bodies(text: Iterator[Event], source: Source) -> Iterator[str]:
    for event in text:
        if isinstance(event, Start) and event.name in ("front", "back"):
            skip(inside(text))
        elif isinstance(event, Start) and event.name == "body":
            yield from running_text(inside(text), source)
            yield "\n"


TEI = TextFormat(
    "TEI",
    (".xml", ".tei"),
    lambda source: root_name(source.head) in ("TEI", "TEI.2", "teiCorpus"),
    _documents,
)
I5 = TextFormat(
    "I5",
    (".xml", ".i5"),
    lambda source: root_name(source.head) in ("idsCorpus", "idsDoc", "idsText"),
    _documents,
)
