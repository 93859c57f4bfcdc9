"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator

from ggs.editing.chunks import LINE_END, count_line_ends
from ggs.editing.paragraphs import Paragraph
from ggs.formats.base.options import EVERY_FIELD
from ggs.formats.base.source import Source
from ggs.formats.json.parser import Node, parse
from ggs.formats.json.records import cells_of, record_nodes, with_fields, without_other_types
from ggs.formats.json.strings import json_strings
from ggs.formats.records.record import Record, RecordFormat, Value
from ggs.formats.strings.document import strings_format
from ggs.io import limits
from ggs.support.errors import GgsError, quoted

LOOK_AHEAD_CHARACTERS = 2_000_000  # of JSON Lines, to see which keys a field means

_LINES_SUFFIXES = (".jsonl", ".ndjson")
_SUFFIXES = (".json", *_LINES_SUFFIXES)
# An object with a key, or a list of objects or strings. "[ART] Lehrer", "[1] Vgl." and "{Name}" are text.
_START = re.compile(r'(?:\[\s*+)*+\{\s*+(?:"(?:[^"\\\r\n]|\\.)*+"\s*+:|\}\s*+(?:[,\]{]|\Z))|\[\s*+\]\s*+\Z')
_STRINGS = re.compile(r'(?:\[\s*+)++"(?:[^"\\\r\n]|\\.)*+(?:"\s*+(?:,\s*+"|\]\s*+(?:,|\]|\Z))|\Z)')
_ESCAPED_LETTER = re.compile(r"\\u00[c-fC-F]")


def _is_json(source: Source) -> bool:
    head = source.head.lstrip()
    if source.suffix in _SUFFIXES and re.match(r"[{/`]|\[(?![A-Z])", head):
        return True  # if only to say what is wrong with it
    return bool(_START.match(head) or _STRINGS.match(head))


def _is_json_lines(source: Source) -> bool:
    """Objects, line after line. The first may be a broken one."""
    if source.suffix in _LINES_SUFFIXES and not re.match(r"\s*+(?:\[|\{\s*?[\r\n])", source.head):
        return re.search(r'(?:^|[\r\n])[{"]', source.head) is not None or _is_json(source)
    if not (source.head.lstrip().startswith("{") and _is_json(source)):
        return False
    start = source.head.strip()
    if not LINE_END.search(start):
        start = source.start(limits.RECORD_CHARACTERS).strip()
    first, *rest = LINE_END.split(start, 1)
    return bool(rest) and rest[0].lstrip().startswith("{") and not first.rstrip().endswith(tuple("[,:"))


def _scan_lines(source: Source) -> Iterator[Record | str]:
    items = _lines(source)
    ahead, size = [], 0
    for item in items:
        ahead.append(item)
        size += len(item if isinstance(item, str) else item.raw)
        if size > LOOK_AHEAD_CHARACTERS:
            return with_fields(ahead, items, source)
    return with_fields(ahead, None, source)


def _lines(source: Source) -> Iterator[Record | str]:
    escaped = _is_escaped(source)
    for number, line in source.lines():
        try:
            root = parse(line, source.place(number), escaped) if line.strip() else None
            yield Record(line, cells_of(_postings(root, line, source))) if root else line
        except json.JSONDecodeError as error:
            source.bad_record(number, _fault(error), "Repair it")
            yield line


def _root(text: str, source: Source) -> Node | Value:
    try:
        return parse(text, source.name, _is_escaped(source))
    except json.JSONDecodeError as error:
        place = source.place(count_line_ends(text[: error.pos]) + 1)
        is_cut = "Unterminated" in error.msg or not text[error.pos :].strip()
        advice = "The file may be cut off." if is_cut else "Repair it there."
        prose = "" if source.suffix in _SUFFIXES else " If it is prose, use --format text."
        raise GgsError(f"{place}: {_fault(error)}. {advice}{prose}") from None


def _strings(source: Source, text: str) -> Iterator[Paragraph]:
    limits.check(
        sum(map(text.count, "[{,")), limits.TREE_PARTS, source.name, "it has more than {} brackets and commas"
    )
    return json_strings(_root(text, source), text, _is_escaped(source), source)


def _wants_strings(source: Source) -> bool:
    """A list stays a list of records."""
    options = source.options
    return EVERY_FIELD in (options.fields or options.default_fields) and source.head.lstrip()[:1] == "{"


def _scan_document(source: Source) -> Iterator[Record | str]:
    text = "".join(source.whole_blocks())
    root = _postings(_root(text, source), text, source)
    items: list[Record | str] = []
    done = 0
    for node in record_nodes(root, source):
        start = node.start
        cells = [cell._replace(start=cell.start - start, end=cell.end - start) for cell in cells_of(node)]
        items += [text[done:start], Record(text[start : node.end], cells)]
        done = node.end
    return with_fields([*items, text[done:]], None, source)


def _postings(root: Node | Value, text: str, source: Source) -> Node | Value:
    return without_other_types(root, text, source) if "JobPosting" in text else root


def _fault(error: json.JSONDecodeError) -> str:
    near = error.doc[error.pos : error.pos + 20].strip()
    reason = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"broken JSON at {quoted(near) if near else 'the end'} ({reason[0].lower()}{reason[1:]})"


def _is_escaped(source: Source) -> bool:
    """Whether to write new umlauts as escapes: the file's own are, or its encoding is a narrow one."""
    return _ESCAPED_LETTER.search(source.head) is not None or not source.encoding.codec.startswith("utf")


_STRINGS_FORMAT = strings_format("JSON", (".json",), _wants_strings, _strings)
JSON = RecordFormat(
    "JSON", (".json",), _is_json, _scan_document, related_endings=_SUFFIXES, as_strings=_STRINGS_FORMAT
)
JSON_LINES = RecordFormat(
    "JSON Lines", _LINES_SUFFIXES, _is_json_lines, _scan_lines, related_endings=_SUFFIXES
)
