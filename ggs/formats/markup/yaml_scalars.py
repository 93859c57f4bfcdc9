"""The values in YAML text with their places, and how each of YAML's five styles takes new words."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ggs.editing.changes import Change
from ggs.editing.chunks import count_line_ends
from ggs.editing.folds import with_folds_kept
from ggs.editing.paragraphs import Paragraph, runs_of
from ggs.editing.views import TextSpan
from ggs.io import limits
from ggs.support.errors import GgsError

if TYPE_CHECKING:
    import yaml

_BREAKS = "\r\n\x85\u2028\u2029"
_WHITE = f" \t{_BREAKS}"
_BREAK = re.compile(rf"\r\n|[{_BREAKS}]")
_SPACE = re.compile(f"[{_WHITE}]+")
_FOLD = rf"(?:(?<![ \t])[ \t]++|(?<=\\[ \t])[ \t]++)?[{_BREAKS}][{_WHITE}]*+"
_NOTATION = {
    "": re.compile(_FOLD),
    "'": re.compile(f"''|{_FOLD}"),
    '"': re.compile(rf"\\(?:x..|u....|U........|[{_BREAKS}][{_WHITE}]*+|.)|{_FOLD}"),
}
# An anchor and a tag, and the comments after them.
_PROPERTIES = re.compile(rf"(?:[&!][^{_WHITE}]*+(?:[{_WHITE}]|#[^{_BREAKS}]*+)*+)*+")
_HEADER = re.compile(f"[^{_BREAKS}]*+")
_INDENT = re.compile(rf"(?P<end>\r\n|[{_BREAKS}])(?P<indent> *+)[^{_WHITE}]")
_LONGEST_KEY = 200
_TEXT_TAGS = (None, "!", "tag:yaml.org,2002:str")


class Scalar(NamedTuple):
    """One value. `start:end` is all that is written of it, with its quotation marks or its block's header."""

    path: tuple[str | int, ...]  # its keys and its positions in lists, after the number of its document
    start: int
    end: int
    value: str
    style: str  # its first sign, or nothing if it is plain
    is_in_flow: bool = False  # in [] or {}
    is_text: bool = True  # not an alias, and without a tag such as !ruby/symbol
    anchor: str | None = None  # that it has, or that it is an alias of


@dataclass
class _Collection:
    path: tuple[str | int, ...]
    is_mapping: bool
    is_flow: bool
    is_key: bool  # or inside one
    size: int = 0  # of a mapping, keys and values both count
    key: str = ""


def yaml_scalars(text: str, file: str, start: int = 0, end: int | None = None) -> Iterator[Scalar]:
    """The values in `text[start:end]`, placed in `text`. An alias is never followed, so none multiplies.

    Keys are left out, but an alias that is a key is given with an empty path.
    """
    import yaml

    stack = [_Collection((), is_mapping=False, is_flow=False, is_key=False)]
    for number, event in enumerate(_events(text, file, start, end)):
        limits.check(number, limits.TREE_PARTS, file, "it has more than {} keys, values and brackets")
        parent = stack[-1]
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif isinstance(event, yaml.NodeEvent):
            is_key = parent.is_key or (parent.is_mapping and parent.size % 2 == 0)
            path = () if is_key else (*parent.path, parent.key if parent.is_mapping else parent.size)
            parent.size, parent.key = parent.size + 1, getattr(event, "value", "")[:_LONGEST_KEY]
            first, last = (start + mark.index for mark in (event.start_mark, event.end_mark) if mark)
            if isinstance(event, yaml.CollectionStartEvent):
                limits.check_nesting(len(stack), file)
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                stack.append(_Collection(path, is_mapping, bool(event.flow_style), is_key))
            elif not isinstance(event, yaml.ScalarEvent):
                yield Scalar(path, first, last, "", "", is_text=False, anchor=event.anchor)
            elif not is_key:
                if (event.anchor or event.tag) and (found := _PROPERTIES.match(text, first, last)):
                    first = found.end()
                style, is_text = event.style or "", event.tag in _TEXT_TAGS
                yield Scalar(path, first, last, event.value, style, parent.is_flow, is_text, event.anchor)


def _events(text: str, file: str, start: int, end: int | None) -> Iterator["yaml.Event"]:
    import yaml

    part = text[start:end]
    try:
        yield from yaml.parse(part, yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        at, fault = error.problem_mark.index if error.problem_mark else 0, error.problem
    except yaml.reader.ReaderError as error:  # it counts bytes
        at, fault = len(part.encode()[: error.position].decode(errors="ignore")), error.reason
    except UnicodeEncodeError as error:
        at, fault = error.start, "a byte that is no letter"
    else:
        return
    line = count_line_ends(text[: start + at]) + 1
    raise GgsError(f"{file}, line {line}: broken YAML ({fault}). Repair it there.")


def yaml_paragraph(text: str, scalar: Scalar, codec: str = "utf-8") -> Paragraph:
    """A scalar that is not blank. A plain one is put in quotes if its new words need that."""
    start, end, style = scalar.start, scalar.end, scalar.style
    indent = _INDENT.search(text, start, end)
    line_break = indent["end"] + indent["indent"] if indent else " "
    if style in _NOTATION:
        start, end = start + len(style), end - len(style)
        spans = (TextSpan(*one.span(), _read(one[0])) for one in _NOTATION[style].finditer(text, start, end))
        line_break = indent["end"] + line_break if indent else " "  # one alone reads as a space
    else:
        body = _HEADER.sub("", text[start:end], 1).lstrip(_WHITE)
        start, end = end - len(body), end - len(body) + len(body.rstrip(_WHITE))
        read = _SPACE.findall(scalar.value.strip(_WHITE))
        found = zip(_SPACE.finditer(text, start, end), read, strict=True)
        spans = (TextSpan(*one.span(), space) for one, space in found if one[0] != space)
    # Where the file spells its umlauts as escapes, so does the new text.
    is_ascii = not codec.startswith("utf") or bool(re.search(r"\\(?:x|u00)[c-fC-F]", text[start:end]))
    escape = partial(_escape, style, line_break, is_ascii)
    requote = with_folds_kept if style else partial(_quoted_if_needed, scalar.is_in_flow)
    key = ".".join(map(str, scalar.path[1:]))
    return Paragraph(runs_of(text, start, end, spans), [], escape, requote=requote, key=key)


def _read(notation: str) -> str:
    """What an escape, or a line break with the space around it, reads as."""
    from yaml.scanner import Scanner

    if notation == "''":
        return "'"
    breaks = [one if one in "\u2028\u2029" else "\n" for one in _BREAK.findall(notation)]
    if not breaks:
        return Scanner.ESCAPE_REPLACEMENTS.get(notation[1]) or chr(int(notation[2:], 16))
    if notation[0] == "\\":
        return "".join(breaks[1:])
    return "".join(breaks[1:]) or " " if breaks[0] == "\n" else "".join(breaks)


def _escape(style: str, line_break: str, is_ascii: bool, new: str) -> str:
    new = re.sub("[\x7f-\x9f\u2028\u2029]", " ", new)
    if style != '"':
        return (new.replace("'", "''") if style == "'" else new).replace("\n", line_break)
    new = json.dumps(new, ensure_ascii=False)[1:-1]
    return new.encode("ascii", "backslashreplace").decode() if is_ascii else new


def _quoted_if_needed(is_in_flow: bool, raw: str, changes: Sequence[Change]) -> str:
    """Such as "[ART] Lehrer", "Achtung: Lehrkraft" or "no". Lines fold in single quotes as before."""
    import yaml

    new = with_folds_kept(raw, changes)
    line = _SPACE.sub(" ", new)
    try:
        is_plain = yaml.load(f"[{line}]" if is_in_flow else f"- {line}", yaml.SafeLoader) == [line]
    except (yaml.YAMLError, ValueError, RecursionError):  # the second is for a date such as 2024-13-01
        is_plain = False
    return new if is_plain else "'" + new.replace("'", "''") + "'"
