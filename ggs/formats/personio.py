"""Personio's XML feed of postings. Each <position> is a record, with HTML in its descriptions."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from ggs.editing.changes import Change, apply_changes
from ggs.editing.paragraphs import Escape
from ggs.editing.segments import Quoting, Segment
from ggs.editing.source_map import TextBuffer
from ggs.editing.views import TextSpan, View
from ggs.formats.base.options import TITLE_FIELDS
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, Located, Start, has_root, inside, markup_escape, placed_events, starts
from ggs.formats.markup.fields import starts_with_tag
from ggs.formats.records.fields import FieldPath, nearest, no_such_field
from ggs.formats.records.record import Record, RecordFormat, Value, cells_under, note_empty_fields
from ggs.io import limits

_TITLE, _TEXT = "name", "jobDescriptions"  # each of those has a heading in `name`, and HTML in `value`
_MARKUP = re.compile(r"""<!\[CDATA\[|\]\]>|<!--.*?-->|<\?.*?\?>|<(?:"[^"]*+"|'[^']*+'|[^>])*+>""", re.DOTALL)


class _Position(Record):
    def first_of(self, names: Sequence[str]) -> str | None:
        return _TITLE if names is TITLE_FIELDS else super().first_of(names)

    def segments(self, with_title: bool = False) -> Iterator[Segment]:
        return (one._replace(is_title=one.field == _TITLE) for one in super().segments(with_title))


def _scan(source: Source) -> Iterator[Record | str]:
    options, buffer, escape = source.options, TextBuffer(), markup_escape(source)
    stream = placed_events(_blocks(source, buffer), source.name, buffer)
    fields = options.fields or ((_TEXT,) if options.edits_title else (_TITLE, _TEXT))
    missing, paths = set(options.named_fields), dict[FieldPath, None]()
    for _ in starts(stream, "position"):
        if not (cells := list(_cells(_bounded(inside(stream), source.name), (), buffer, escape))):
            continue
        start, end = cells[0].start, cells[-1].end
        cells = [cell._replace(start=cell.start - start, end=cell.end - start) for cell in cells]
        own = dict.fromkeys(cell.path for cell in cells)
        chosen = {name: cells_under(nearest(name, own), cells) for name in (*options.other_fields, *fields)}
        if _TITLE in chosen or options.edits_title:  # and never a heading of the same name
            chosen = {_TITLE: []} | chosen | {_TITLE: cells_under([(_TITLE,)], cells)}
        record = _Position(buffer.text(start, end), cells, chosen, fields)
        yield from (buffer.text(buffer.start, start), record)
        buffer.release(end)
        note_empty_fields(record, source)
        missing -= {name for name in missing if chosen[name]}
        paths = paths if len(paths) > limits.COLUMNS else paths | own
    for name in sorted(missing) if paths else ():
        raise no_such_field(source.name, name, "element", list(map(".".join, paths)))
    yield buffer.text(buffer.start, buffer.end)


def _blocks(source: Source, buffer: TextBuffer) -> Iterator[str]:
    """The buffer holds what has been read since the last position."""
    for block in source.blocks():
        limits.check_record(buffer.end - buffer.start, source.name)
        yield block


def _bounded(stream: Iterator[Event], file: str) -> Iterator[Event]:
    for number, event in enumerate(stream):
        limits.check(number, limits.POSITION_PIECES, file, "a position has more than {} tags and lines")
        yield event


def _cells(stream: Iterator[Event], path: FieldPath, buffer: TextBuffer, escape: Escape) -> Iterator[Value]:
    """The elements that hold text and no others. Tags in a <value> are part of its HTML."""
    texts, has_elements = [], False
    for event in stream:
        if isinstance(event, Located):
            texts.append(event)
        elif isinstance(event, Start) and path[-1:] != ("value",):
            has_elements = True
            yield from _cells(inside(stream), (*path, event.name), buffer, escape)
    filled = [index for index, text in enumerate(texts) if text.strip()]
    if filled and path and not has_elements:
        yield _cell(path, texts[filled[0] : filled[-1] + 1], buffer, escape)


def _cell(path: FieldPath, texts: list[Located], buffer: TextBuffer, escape: Escape) -> Value:
    start, end = texts[0].start, texts[-1].end
    spans = [
        TextSpan(one.start, one.end, str(one)) for one in texts if buffer.text(one.start, one.end) != one
    ]
    for before, after in pairwise(texts):
        marks = _MARKUP.finditer(buffer.text(before.end, after.start))
        marks = (one for one in marks if not starts_with_tag(one[0]))  # those of HTML are read with it
        spans += (TextSpan(before.end + one.start(), before.end + one.end(), "", True) for one in marks)
    spans = sorted(span._replace(start=span.start - start, end=span.end - start) for span in spans)
    sections = [(one.start - start, one.end - start) for one in texts if one.is_cdata]
    quoting = Quoting(partial(_unquoted, spans), partial(_requoted, spans, sections, escape))
    return Value(path, start, end, quoting, editable=not any(one.is_spared for one in texts))


def _unquoted(spans: list[TextSpan], raw: str) -> str:
    return View(raw, spans).text


def _requoted(
    spans: list[TextSpan],
    sections: list[tuple[int, int]],
    escape: Escape,
    raw: str,
    changes: Sequence[Change],
) -> str:
    """New text is written as it is in a CDATA section, and escaped outside."""

    def written(change: Change) -> Change:
        new = re.sub(r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", change.replacement or "")
        index = bisect_right(sections, (change.start, len(raw))) - 1
        if index < 0 or change.end > sections[index][1]:
            return change._replace(replacement="\n".join(map(escape, new.split("\n"))))
        around = raw[max(0, change.start - 2) : change.start] + new + raw[change.end : change.end + 2]
        return change._replace(replacement=f"]]>{escape(new)}<![CDATA[" if "]]>" in around else new)

    return apply_changes(raw, map(written, View(raw, spans).restore(changes)))


PERSONIO = RecordFormat("Personio's feed", (".xml",), has_root("workzag-jobs"), _scan)
