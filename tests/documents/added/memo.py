"""Memos: a zip archive whose memo.xml has paragraphs, <p>, in which other tags may stand."""

from collections.abc import Iterator

from ggs.editing.paragraphs import Collector, Paragraph
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import MarkupFormat
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, as_markup, collect_text, inside, starts
from ggs.formats.base.zipped import ZippedFile


def _recognise(source: Source) -> bool:
    return "memo.xml" in source.parts


def _editable(source: Source) -> EditableFile:
    file = ZippedFile(source)
    return EditableFile(file.buffer, [Body(_paragraphs(file.placed_events("memo.xml")))], file.pack)


def _paragraphs(events: Iterator[Event]) -> Iterator[Paragraph]:
    collector = Collector(as_markup)
    for _ in starts(events, "p"):
        collect_text(inside(events), collector)
        collector.end()
        yield from collector.taken()


MEMO = MarkupFormat("Memo", (".memo",), _recognise, _editable, always_comes_back=True, binary="a memo")
