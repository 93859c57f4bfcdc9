"""The values in JSON text with their places, which the `json` module does not tell and write-back needs."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ggs.editing.changes import Change
from ggs.editing.segments import BARE, Quoting
from ggs.editing.views import TextSpan, View
from ggs.formats.records.fields import FieldPath
from ggs.formats.records.record import Value
from ggs.io import limits

_TOKEN = re.compile(r'"(?P<string>(?:[^"\\]++|\\.)*+)"?(?P<key>\s*+:)?|[\[\]{}]|[^\s,:"\[\]{}]++', re.DOTALL)
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.")
_NOTHING = ("null", "NaN")  # pandas writes NaN for an empty cell


class Node(NamedTuple):
    """An object or a list."""

    path: FieldPath
    start: int
    end: int
    is_list: bool
    children: list["Node | Value"]

    def cells(self) -> Iterator[Value]:
        for child in self.children:
            yield from child.cells() if isinstance(child, Node) else [child]


def parse(text: str, place: str, escaped: bool) -> Node | Value:
    """The tree of a JSON text. `escaped` says to write new umlauts as `\\u00e4`.

    Raises `json.JSONDecodeError` if the text is broken.
    """
    if len(text) > limits.DOCUMENT_VALUES:
        limits.check_values(sum(map(_STRING.sub("", text).count, ",[{")), place)
    string = Quoting(_unescape, partial(_edit_string, escaped))
    try:
        root = _tree(text, place, string)  # first, since it keeps to the limits
    except (IndexError, ValueError):
        _check(text)
        raise
    _check(text)
    return root.children[0]


def _check(text: str) -> None:
    json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)


def _tree(text: str, place: str, string: Quoting) -> Node:
    stack = [Node((), 0, len(text), True, [])]
    paths: dict[tuple[FieldPath, str], FieldPath] = {}  # records share their paths
    path: FieldPath = ()
    for found in _TOKEN.finditer(text):
        token, parent = text[found.start()], stack[-1]
        if found["key"]:
            key = (parent.path, found["string"])
            path = paths.get(key) or paths.setdefault(key, (*parent.path, _unescape(found["string"])))
            continue
        if token in "]}":
            stack[-2].children.append(stack.pop()._replace(end=found.end()))
            continue
        if parent.is_list:
            path = parent.path
        if token in "[{":
            limits.check_nesting(len(stack), place)
            stack.append(Node(path, found.start(), 0, token == "[", []))
        elif token == '"':
            parent.children.append(Value(path, *found.span("string"), string))
        else:
            end = found.start() if found[0] in _NOTHING else found.end()
            parent.children.append(Value(path, found.start(), end, BARE, editable=False))
    return stack[0]


def _unescape(raw: str) -> str:
    return str(json.loads(f'"{raw}"')) if "\\" in raw else raw


def string_spans(text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[TextSpan]:
    return (TextSpan(*found.span(), _unescape(found[0])) for found in _ESCAPE.finditer(text, start, end))


def escape_string(escaped: bool, new: str) -> str:
    return json.dumps(new, ensure_ascii=escaped)[1:-1]


def _edit_string(escaped: bool, raw: str, changes: Sequence[Change]) -> str:
    return View(raw, string_spans(raw), partial(escape_string, escaped)).edited(changes)
