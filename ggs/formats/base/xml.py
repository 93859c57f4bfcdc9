"""XML as a stream of events, and new text for it. Nothing outside the file is ever loaded."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from html.entities import html5
from itertools import chain
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from ggs.editing.paragraphs import Collector, Escape
from ggs.editing.source_map import TextBuffer
from ggs.editing.sparing import is_spared_after
from ggs.formats.base.source import Source
from ggs.io import limits
from ggs.support.errors import GgsError, quoted

MAX_ENTITY_SIZE = 100

# What may stand before the root element. A doctype may hold declarations in brackets.
_PROLOG = r"(?:\s++|<\?(?>.*?\?>)|<!--(?>.*?-->)|<!DOCTYPE[^\[>]*+(?:\[(?>.*?\]\s*+>)|>))*+"
_ROOT = re.compile(rf"{_PROLOG}<(?:[\w.-]++:)?([\w.-]++)", re.DOTALL | re.IGNORECASE)
_ASCII_ONLY = re.compile(
    r"""(?i:(?:charset|encoding)\s*=["'\s]*(?:us-)?ascii)|&(?:[aou]uml|#2(?:28|46|52));"""
)


class Start(NamedTuple):
    name: str  # without its prefix
    attributes: dict[str, str]
    offset: int  # of the tag, in the text as UTF-8


class End(NamedTuple):
    name: str
    offset: int


class Located(str):
    """Text with its place."""

    start: int
    end: int
    is_cdata: bool
    is_spared: bool  # by a comment that says `ggs: off`

    def reading(self, text: str) -> "Located":
        """Another text in the same place."""
        other = Located(text)
        vars(other).update(vars(self))
        return other


Event = Start | End | str


def root_name(head: str) -> str:
    """The name of the first element, without its prefix. Empty if `head` does not start as XML does."""
    found = _ROOT.match(head)
    return found[1] if found else ""


def has_root(*names: str) -> Callable[[Source], bool]:
    """Recognises a format by the name of its first element."""
    return lambda source: root_name(source.head) in names


def events(blocks: Iterable[str], name: str, located: bool = False) -> Iterator[Event]:
    parser = _LocatingParser(name) if located else _Parser(name)
    for number, block in enumerate(blocks):
        yield from parser.feed(block if number else block.lstrip())
    yield from parser.feed("", final=True)


def inside(stream: Iterator[Event]) -> Iterator[Event]:
    """The events within the element that has just started. Its end is taken from `stream`, too."""
    depth = 0
    for event in stream:
        if not isinstance(event, str):
            depth += 1 if isinstance(event, Start) else -1
            if depth < 0:
                return
        yield event


def starts(stream: Iterable[Event], *names: str) -> Iterator[Start]:
    """The start tags with these names, or all of them. What is `inside` each can be taken from `stream`."""
    return (event for event in stream if isinstance(event, Start) and (not names or event.name in names))


def attribute(element: Start, name: str) -> str:
    """Whatever its prefix. Empty if it is missing."""
    return next((value for key, value in element.attributes.items() if key.rpartition(":")[2] == name), "")


def text_inside(stream: Iterator[Event]) -> str:
    return "".join(event for event in inside(stream) if isinstance(event, str))


def skip(stream: Iterable[object]) -> None:
    for _ in stream:
        pass


class _Parser:
    def __init__(self, name: str) -> None:
        self._name = name
        self._events: list[Event] = []
        self._depth = 0
        self._undigested = 0
        self._expat = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.specified_attributes = True  # defaults from a doctype could multiply a small file
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._events.append
        parser.EntityDeclHandler = self._declared
        parser.SkippedEntityHandler = self._undeclared

    def feed(self, block: str, final: bool = False) -> list[Event]:
        try:
            self._expat.Parse(block.encode("utf-8", "replace"), final)
        except expat.ExpatError as error:
            advice = "The file may be cut off." if final else "Repair it there."
            raise GgsError(
                f"{self._place()}: broken XML ({expat.ErrorString(error.code)}). {advice}"
            ) from None
        found = self._events.copy()
        self._events.clear()
        self._undigested = 0 if found else self._undigested + len(block)
        limits.check_record(self._undigested, self._place())
        return found

    def _place(self) -> str:
        return f"{self._name}, line {self._expat.CurrentLineNumber}"

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > limits.NESTING:
            limits.check_nesting(self._depth, self._place())
        self._events.append(Start(name.rpartition(":")[2], attributes, self._expat.CurrentByteIndex))

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._events.append(End(name.rpartition(":")[2], self._expat.CurrentByteIndex))

    def _declared(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Editions abbreviate letters as entities. Those that load files or multiply are refused."""
        if value is None:
            self._refuse(name, "is external, and ggs loads nothing that XML points to")
        if len(value) > MAX_ENTITY_SIZE or re.search(r"&(?!#|(?:amp|lt|gt|quot|apos);)", value):
            self._refuse(name, f"holds other entities or more than {MAX_ENTITY_SIZE} characters")

    def _undeclared(self, name: str, is_parameter: bool) -> None:
        """The entity is from an external doctype, which as a rule declares those of HTML."""
        if f"{name};" not in html5:
            self._refuse(name, "is declared in another file, and ggs loads nothing that XML points to")
        self._events.append(html5[f"{name};"])

    def _refuse(self, entity: str, fault: str) -> NoReturn:
        raise GgsError(f"{self._place()}: the entity {quoted(entity)} {fault}. Put its text in its place.")


class _LocatingParser(_Parser):
    """Each text is `Located`, with only its `start`, as an offset in UTF-8."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._in_cdata = self._is_spared = False
        self._expat.CommentHandler = self._comment
        self._expat.buffer_text = False
        self._expat.CharacterDataHandler = self._text
        self._expat.StartCdataSectionHandler = self._expat.EndCdataSectionHandler = self._toggle_cdata

    def _comment(self, text: str) -> None:
        self._is_spared = is_spared_after(text, self._is_spared)

    def _toggle_cdata(self) -> None:
        self._in_cdata = not self._in_cdata

    def _text(self, text: str) -> None:
        start, last = self._expat.CurrentByteIndex, self._events[-1] if self._events else None
        if isinstance(last, Located) and last.start == start:  # more of the same entity
            text = f"{self._events.pop()}{text}"
        located = Located(text)
        located.start, located.is_cdata, located.is_spared = start, self._in_cdata, self._is_spared
        self._events.append(located)

    def _undeclared(self, name: str, is_parameter: bool) -> None:
        super()._undeclared(name, is_parameter)
        self._text(str(self._events.pop()))


def placed_events(blocks: Iterable[str], name: str, buffer: TextBuffer) -> Iterator[Event]:
    """The events of `blocks`, which are added to `buffer`. Each text is `Located` there, in characters."""
    blocks = iter(blocks)
    first = next(blocks, "")
    offset = buffer.end + len(first) - len(first.lstrip())  # the parser does not get that space
    unread, done = bytearray(), 0  # the parser counts bytes

    def recorded() -> Iterator[str]:
        for number, block in enumerate(map(buffer.add, chain([first], blocks))):
            unread.extend((block if number else block.lstrip()).encode("utf-8", "replace"))
            yield block

    for event in events(recorded(), name, located=True):
        if isinstance(event, Located):
            offset += len(unread[: event.start - done].decode())
            del unread[: event.start - done]
            done, event.start = event.start, offset
            event.end = _end(event, buffer)
        yield event


def _end(text: Located, buffer: TextBuffer) -> int:
    """The parser hands over each reference and each line end on its own."""
    first = buffer.text(text.start, text.start + 2)
    if first[0] == "&" and not text.is_cdata:
        return text.start + buffer.text(text.start, text.start + 1000).index(";") + 1
    return text.start + (2 if first == "\r\n" else len(text))


def markup_escape(source: Source) -> Escape:
    """A letter becomes a reference where the encoding lacks it, or where the file spells its umlauts so."""
    codec = source.encoding.codec
    if source.head.isascii() and _ASCII_ONLY.search(source.head):
        codec = "ascii"
    return partial(as_markup, codec="latin-1" if codec == "cp1252" else codec)  # which it may be declared as


def as_markup(text: str, codec: str = "utf-8") -> str:
    text = re.sub(r"\r\n?|\n", " ", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.encode(codec, "xmlcharrefreplace").decode(codec)


def as_cdata(escape: Escape, file: str, text: str) -> str:
    if escape(text) != (text := re.sub(r"[\r\n]", " ", text)):
        raise GgsError(f"{file}: a CDATA section cannot take the new text {quoted(text)}. Edit it by hand.")
    return text


def collect_text(stream: Iterable[Event], collector: Collector) -> None:
    """Hand all the text among some `placed_events` to the collector."""
    for text in stream:
        if isinstance(text, Located) and text.end - text.start == len(text):
            collector.words(text.start, text)
        elif isinstance(text, Located):
            collector.unit(text.start, text.end, " " if text in "\t\r\n" else str(text))
