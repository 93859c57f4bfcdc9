"""A string in a workbook: runs of text, each of which may have a font of its own."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from ggs.editing.changes import Change
from ggs.editing.segments import Quoting
from ggs.editing.views import TextSpan, View
from ggs.formats.base.xml import Event, Start
from ggs.io.cells import excel_escaped

_TEXT_TAG = '<t xml:space="preserve">'
_RUN = re.compile(rf"{_TEXT_TAG}([^<]*)")
# Excel escapes UTF-16 units: a carriage return is _x000D_, and an emoji _xD83D__xDE00_.
_ESCAPE = re.compile(r"&#?\w+;|(?P<units>_x(?i:d[89ab][0-9a-f]{2}_(?-i:_x)d[c-f][0-9a-f]{2}|[0-9a-f]{4})_)")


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
    return View(raw, _spans(raw), lambda new: _escaped(excel_escaped(new)))


def _spans(raw: str) -> Iterator[TextSpan]:
    done = 0
    for run in _RUN.finditer(raw):
        yield TextSpan(done, run.start(1), "", is_markup=True)
        for found in _ESCAPE.finditer(raw, *run.span(1)):
            yield TextSpan(*found.span(), _letter(found[0]) if found["units"] else html.unescape(found[0]))
        done = run.end()
    yield TextSpan(done, len(raw), "", is_markup=True)


def _letter(units: str) -> str:
    return bytes.fromhex(re.sub("[_x]", "", units)).decode("utf-16-be", "surrogatepass")


def _text(raw: str) -> str:
    return _view(raw).text


def _edit(raw: str, changes: Sequence[Change]) -> str:
    return _view(raw).edited(changes)


RUNS = Quoting(_text, _edit)
