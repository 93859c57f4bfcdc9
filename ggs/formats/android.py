"""Android's string resources: strings, plurals and arrays, with backslashes inside XML's entities."""

import re
from collections.abc import Iterator
from itertools import chain

from ggs.editing.folds import with_folds_kept
from ggs.editing.interface import InterfaceString
from ggs.editing.paragraphs import Collector, Paragraph
from ggs.editing.placeholders import PLACEHOLDER
from ggs.editing.source_map import TextBuffer
from ggs.editing.views import FieldMarkup, TextSpan, View
from ggs.formats.base.source import Source
from ggs.formats.base.xml import (
    End,
    Event,
    Located,
    Start,
    collect_text,
    has_root,
    inside,
    markup_escape,
    placed_events,
    starts,
)
from ggs.formats.markup.fields import FIELD_MARKUP
from ggs.formats.markup.html_tokens import BLOCKS, CODE
from ggs.formats.strings.document import check_string, spared_after, strings_format, within_limit
from ggs.formats.strings.languages import FOREIGN_STRINGS, is_german, language_code, named_language
from ggs.formats.strings.prose import is_prose

_BLOCK = 1 << 16
_NOTATION = re.compile(r'\\u[0-9a-fA-F]{4}|\\.|"', re.DOTALL)
_READINGS = {"\\n": "\n", "\\t": "\t", '"': ""}
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "'": "\\'", "\n": "\\n", "\t": "\\t"})
_COMMENT = re.compile(r"<!\[CDATA\[(?>.*?\]\]>)|<!--((?>.*?-->))", re.DOTALL)
_FOLD = re.compile(r"[ \t\r\n]++")
_FROZEN = frozenset({"g", *CODE})  # <xliff:g> is not to be translated, so it reads as a placeholder


def _strings(source: Source, text: str) -> Iterator[Paragraph]:
    blocks = (text[start : start + _BLOCK] for start in range(0, len(text), _BLOCK))
    events = placed_events(blocks, source.name, TextBuffer())
    root = next(starts(events))
    strings = list(_with_sparing(within_limit(_resources(events, source), source.name), text))
    code = language_code(root.attributes.get("tools:locale", "")) or named_language(source)
    if not is_german(code, (one.text for one in strings)):
        source.notes.add(FOREIGN_STRINGS, source.name, len(strings))
        return
    for string in (one for one in strings if is_prose(_escapes_view(one.text).text)):
        yield string._replace(runs=[_with_indent(run, text) for run in string.runs])


def _with_indent(run: TextSpan, text: str) -> TextSpan:
    """A line break takes the space after it along, if it has to move."""
    found = _FOLD.match(text, run.start) if run.text == " " and not run.is_markup else None
    return run._replace(end=found.end()) if found else run


def _resources(events: Iterator[Event], source: Source) -> Iterator[Paragraph]:
    escape, number = markup_escape(source), 0
    for resource in starts(events):
        name, content = resource.attributes.get("name", ""), inside(events)
        kind = resource.attributes.get("type") if resource.name == "item" else resource.name
        is_text = kind in ("string", "plurals", "string-array", "array")
        items = [resource] if kind == "string" else starts(content, "item")
        for item in items if is_text and resource.attributes.get("translatable") != "false" else ():
            collector, number = Collector(escape), number + 1
            for size in _collect(content if item is resource else inside(content), collector):
                check_string(number, size, source.name)
            collector.end()
            quantity = item.attributes.get("quantity")
            facts = InterfaceString(
                (name[:200],), number=("sg" if quantity == "one" else "pl") if quantity else None
            )
            key = f"{name[:200]}.{quantity}" if quantity else name
            for string in collector.taken():
                yield string._replace(markup=_MARKUP, requote=with_folds_kept, key=key, interface=facts)
        for _ in content:
            pass


def _collect(events: Iterator[Event], collector: Collector) -> Iterator[int]:
    """Gives the size so far after each step, so that a string can be refused before it is whole."""
    size = 0
    for event in events:
        if isinstance(event, Start) and event.name in _FROZEN:
            texts = (one for one in inside(events) if isinstance(one, Located))
            if first := next(texts, None):
                end = max(one.end for one in chain([first], texts))
                collector.unit(first.start, end, str(first) if PLACEHOLDER.fullmatch(first) else "{}")
        elif isinstance(event, str):
            collect_text([event], collector)
        elif event.name in BLOCKS or event.name == "br":
            collector.gap("\n\n")
        elif isinstance(event, End):
            collector.close()
        else:
            collector.open()
        size += len(event) if isinstance(event, str) else 1
        yield size


def _with_sparing(strings: Iterator[Paragraph], text: str) -> Iterator[Paragraph]:
    """A string with such a comment inside it is spared as a whole."""
    comments, is_spared = (one for one in _COMMENT.finditer(text) if one[1]), False
    comment = next(comments, None)
    for string in strings:
        is_own = is_spared
        while comment and comment.start() < string.runs[-1].end:
            is_spared = spared_after([comment[1]], is_spared)
            is_own = is_spared or (is_own and comment.start() > string.runs[0].start)
            comment = next(comments, None)
        yield string._replace(is_spared=is_own)


def _escapes_view(value: str) -> View:
    """Quotation marks only keep white space as it is."""
    spans = (TextSpan(*one.span(), _read(one[0]), one[0] == '"') for one in _NOTATION.finditer(value))
    return View(value, spans, _escape)


def _read(notation: str) -> str:
    return chr(int(notation[2:], 16)) if len(notation) > 2 else _READINGS.get(notation, notation[1:])


def _escape(new: str) -> str:
    """At the start of a string, @ and ? point to another resource."""
    return re.sub(r"^[@?]", r"\\\g<0>", new.translate(_ESCAPES))


def _views(value: str) -> list[View]:
    escapes = _escapes_view(value)
    return [escapes, *FIELD_MARKUP.views(escapes.text)]


def _reads_as(text: str, value: str, old_value: str) -> bool:
    return FIELD_MARKUP.reads_as(text, _escapes_view(value).text, _escapes_view(old_value).text)


_MARKUP = FieldMarkup(_views, _reads_as)
ANDROID = strings_format("Android's string resources", (".xml",), has_root("resources"), _strings)
