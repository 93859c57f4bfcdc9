"""TEI, and DeReKo's dialect of it, I5: the running text of each body, with the year from its header."""

from collections.abc import Iterator
from itertools import chain

from ggs.editing.plain import paragraphs
from ggs.editing.source_map import TextBuffer
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import Document, MarkupFormat
from ggs.formats.base.source import Source
from ggs.formats.base.xml import (
    End,
    Event,
    Start,
    events,
    has_root,
    inside,
    markup_escape,
    placed_events,
    skip,
    starts,
)
from ggs.formats.base.years import source_year
from ggs.formats.tei.places import tei_paragraphs
from ggs.formats.tei.text import readings, spaced_text
from ggs.io.notes import NoCorpusError


def _documents(source: Source) -> Iterator[Document]:
    for text, year in _texts(events(source.blocks(), source.name), source):
        parts = (
            part
            for body in _bodies(text)
            for part in chain(spaced_text(readings(body, source.name), source), "\n")
        )
        yield Document(paragraphs(parts), year)


def _editable(source: Source) -> EditableFile:
    buffer, escape = TextBuffer(), markup_escape(source)
    bodies = (
        Body((one for body in _bodies(text) for one in tei_paragraphs(body, source, buffer, escape)), year)
        for text, year in _texts(placed_events(source.blocks(), source.name, buffer), source)
    )
    return EditableFile(buffer, bodies)


def _texts(stream: Iterator[Event], source: Source) -> Iterator[tuple[Iterator[Event], int | None]]:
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
            yield text, year
            skip(text)
    if not found:
        raise NoCorpusError(f"{source.name} has no <text> element. Check that it is the right TEI file.")


def _bodies(text: Iterator[Event]) -> Iterator[Iterator[Event]]:
    for event in starts(text, "front", "back", "body"):
        if event.name == "body":
            yield inside(text)
        else:
            skip(inside(text))


TEI = MarkupFormat("TEI", (".xml", ".tei"), has_root("TEI", "TEI.2", "teiCorpus"), _editable, _documents)
I5 = MarkupFormat("I5", (".xml", ".i5"), has_root("idsCorpus", "idsDoc", "idsText"), _editable, _documents)
