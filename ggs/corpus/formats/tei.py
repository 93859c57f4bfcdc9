"""TEI, as ELTeC and the Deutsches Textarchiv write it: the running text of the body."""

from collections.abc import Iterator

from ggs.corpus.formats.format import Document, TextFormat
from ggs.corpus.formats.xml_parser import End, Event, Start, events, inside, root_name, skip
from ggs.corpus.formats.years import source_year
from ggs.corpus.sources.source import NoCorpusError, Source
from ggs.corpus.text.plain import PRINT_BREAK, paragraphs

_BLOCKS = frozenset(
    """ab argument body byline castItem closer dateline div epigraph figure head item l lg list opener p
    postscript row salute signed sp speaker table trailer u""".split()  # noqa: SIM905
)
_SPACES = frozenset({"cell", "formula", "gap", "space", "stage"})
# Running heads, catchwords and signatures (fw), and what else is not the author's running text.
_LEFT_OUT = frozenset({"binaryObject", "del", "desc", "figDesc", "formula", "fw", "index", "rdg", "surplus"})
_PREFERRED = ("corr", "reg", "expan")


def _documents(source: Source) -> Iterator[Document]:
    stream = events(source.blocks(), source.name)
    print_break = PRINT_BREAK if source.options.modernize else ""
    year = None
    found = False
    for event in stream:
        if not isinstance(event, Start):
            continue
        if event.name == "teiHeader":
            year = source_year(inside(stream))
        elif event.name == "text":
            found = True
            text = inside(stream)
            yield Document(paragraphs(_bodies(text, print_break)), year)
            skip(text)
    if not found:
        raise NoCorpusError(f"{source.name} has no <text> element. Check that it is the right TEI file.")


def _bodies(text: Iterator[Event], print_break: str) -> Iterator[str]:
    for event in text:
        if isinstance(event, Start) and event.name in ("front", "back"):
            skip(inside(text))
        elif isinstance(event, Start) and event.name == "body":
            yield from _running_text(inside(text), print_break)
            yield "\n"


def _running_text(stream: Iterator[Event], print_break: str) -> Iterator[str]:
    """Text with `\\n` between paragraphs. A note follows its paragraph, so that the sentence stays whole."""
    notes: list[str] = []
    for event in _with_breaks(stream, print_break):
        if isinstance(event, str):
            yield event.replace("\n", " ").replace("\r", " ")
        elif event.name in _BLOCKS:
            yield from ["\n", *notes]
            notes.clear()
        elif isinstance(event, Start):
            yield from _inline(event, stream, notes, print_break)
    yield from ["\n", *notes] if notes else []


def _inline(start: Start, stream: Iterator[Event], notes: list[str], print_break: str) -> Iterator[str]:
    if start.name in _SPACES:
        yield " "
    if start.name in _LEFT_OUT or (start.name == "note" and start.attributes.get("type") == "editorial"):
        skip(inside(stream))
    elif start.name == "note":
        notes += [*_running_text(inside(stream), print_break), "\n"]
    elif start.name == "choice":
        yield _chosen(inside(stream), print_break)


def _chosen(choice: Iterator[Event], print_break: str) -> str:
    """The corrected, regular or expanded reading, or else the first."""
    readings: dict[str, str] = {}
    for event in choice:
        if isinstance(event, Start):
            readings.setdefault(event.name, "".join(_running_text(inside(choice), print_break)))
    return next((readings[name] for name in (*_PREFERRED, *readings) if name in readings), "")


def _with_breaks(stream: Iterator[Event], print_break: str) -> Iterator[Event]:
    """The events, with the space that the ends of printed lines and pages, and of tokens, stand for."""
    held = ""  # white space, and a hyphen before it, which go if the word goes on after <lb break="no"/>
    joining = after_word = False
    for event in stream:
        if isinstance(event, str):
            text = event.lstrip() if joining else held + event
            kept = text.rstrip().removesuffix("-")
            held, joining, after_word = text[len(kept) :][:80], joining and not text, False
            yield kept
        elif isinstance(event, Start) and event.name in ("lb", "pb", "cb"):
            joining = joining or event.attributes.get("break") == "no"
            yield "" if joining else held + (" " if event.name == "lb" else "") + print_break
            held = ""
        elif event.name not in ("lb", "pb", "cb"):
            yield held + (" " if after_word and event.name == "w" else "")
            held, after_word = "", isinstance(event, End) and event.name in ("w", "pc")
            yield event
    yield held


TEI = TextFormat(
    "TEI",
    (".xml", ".tei"),
    lambda source: root_name(source.head) in ("TEI", "TEI.2", "teiCorpus"),
    _documents,
)
