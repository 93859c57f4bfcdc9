"""The Bundestag's XML: what was said in a sitting. Before 2017, a file holds the printed pages as text."""

from collections.abc import Iterator
from itertools import chain

from ggs.editing.plain import paragraphs
from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, Start, events, inside, root_name, skip, starts
from ggs.formats.base.years import years_inside, years_of
from ggs.io.notes import NoCorpusError, Note

_NOT_SAID = Note("left out {} with a speaker's name, an interjection, the agenda or a vote", "paragraph")
# The classes of paragraphs with the speaker, the chair, an item of the agenda, and the names in a vote.
_NOT_SPEECH = ("redner", "N", "T", "AL")


def _recognise(source: Source) -> bool:
    root = root_name(source.head)
    return root == "dbtplenarprotokoll" or (root == "DOKUMENT" and "<WAHLPERIODE>" in source.head)


def _documents(source: Source) -> Iterator[Document]:
    stream = events(source.blocks(), source.name)
    years: list[int] = []
    for event in starts(stream):
        years = years or years_of(event.attributes.get("sitzung-datum", ""))
        if event.name in ("datum", "DATUM") and not years:
            years = years_of(event.attributes.get("date", "")) or list(years_inside(stream))
        elif event.name == "TEXT":
            yield Document(
                (part for part in inside(stream) if isinstance(part, str)), min(years, default=None)
            )
            break
        elif event.name == "sitzungsverlauf":
            speeches = _speeches(chain(inside(stream), _handed_in(stream)), source)
            yield Document(paragraphs(speeches), min(years, default=None))
            break
    else:
        raise NoCorpusError(f"{source.name} has no <sitzungsverlauf> or <TEXT>. Check that it is a protocol.")
    skip(stream)  # the file may be cut off


def _handed_in(annexes: Iterator[Event]) -> Iterator[Event]:
    """The speeches that were given to the record."""
    for _ in starts(annexes, "rede"):
        yield from inside(annexes)


def _speeches(stream: Iterator[Event], source: Source) -> Iterator[str]:
    for event in starts(stream, "p", "zitat", "name", "kommentar"):
        kind = event.attributes.get("klasse", "").partition("_")[0]
        if event.name in ("name", "kommentar") or kind in _NOT_SPEECH:
            source.notes.add(_NOT_SAID, source.name)
            skip(inside(stream))
        else:
            yield from _paragraph(inside(stream))


def _paragraph(stream: Iterator[Event]) -> Iterator[str]:
    for event in stream:
        if isinstance(event, str):
            yield event.replace("\n", " ")
        elif isinstance(event, Start) and event.name in ("redner", "fussnote", "kommentar"):
            skip(inside(stream))
        elif event.name in ("p", "td", "th", "br"):
            yield "\n"
    yield "\n"


BUNDESTAG = TextFormat("the Bundestag's XML", (".xml",), _recognise, _documents, wrapped=True)
