"""A string in a workbook: runs of text, each of which may have a font of its own."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from ggs.changes import Change, apply_changes
from ggs.corpus.formats.xml_parser import Event, Start
from ggs.corpus.text.views import Swap, View
from ggs.corpus.writeback.pieces import Quoting

_TEXT_TAG = '<t xml:space="preserve">'
_RUN = re.compile(rf"{_TEXT_TAG}([^<]*)")
_ESCAPE = re.compile(r"&#?\w+;|_x([0-9A-Fa-f]{4})_")  # Excel writes a carriage return as _x000D_


def runs_xml(string: Iterable[Event]) -> str:
    """A string's XML in one spelling: without prefixes, and with white space kept at the ends of runs."""
    parts = []
    open_ = [""]
    for event in string:
        if isinstance(event, str):
            parts.append(_escaped(event) if open_[-1] == "t" else "")
        elif isinstance(event, Start):
            is_text = event.name == "t" and open_[-1] != "rPh"  # that is a reading aid, and not shown
            attributes = (f' {key}="{html.escape(value)}"' for key, value in event.attributes.items())
            parts.append(_TEXT_TAG if is_text else f"<{event.name}{''.join(attributes)}>")
            open_.append(event.name)
        else:
            parts.append(f"</{open_.pop()}>")
    return "".join(parts)


def one_run(text: str) -> str:
    return f"{_TEXT_TAG}{_escaped(text)}</t>"


def _escaped(text: str) -> str:
    return html.escape(text, quote=False).replace("\r", "&#13;")


def _view(raw: str) -> View:
    return View(raw, _swaps(raw), _escaped)


def _swaps(raw: str) -> Iterator[Swap]:
    done = 0
    for run in _RUN.finditer(raw):
        yield Swap(done, run.start(1), "", fixed=True)
        for found in _ESCAPE.finditer(raw, *run.span(1)):
            yield Swap(*found.span(), chr(int(found[1], 16)) if found[1] else html.unescape(found[0]))
        done = run.end()
    yield Swap(done, len(raw), "", fixed=True)


def _text(raw: str) -> str:
    return _view(raw).text


def _edit(raw: str, changes: Sequence[Change]) -> str:
    return apply_changes(raw, _view(raw).restore(changes))


RUNS = Quoting(_text, _edit)
