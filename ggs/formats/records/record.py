"""A posting: a row of a table, or an object in JSON."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import BinaryIO, NamedTuple

from ggs.editing.chunks import count_line_ends
from ggs.editing.plain import plain_text
from ggs.editing.segments import Quoting, Segment
from ggs.editing.write_back import Write
from ggs.formats.base.format import Format
from ggs.formats.base.options import TITLE_FIELDS
from ggs.formats.base.source import Source, encoded_writer
from ggs.formats.markup.fields import FIELD_MARKUP, field_text
from ggs.formats.records.fields import FieldPath, FilePlaces, nearest
from ggs.io.notes import Note
from ggs.support.errors import quoted


class Value(NamedTuple):
    """One value, at `start:end` of its record. A number, a null or a formula is not `editable`."""

    path: FieldPath
    start: int
    end: int
    quoting: Quoting
    editable: bool = True
    address: tuple[str, int] | None = None


@dataclass
class Record:
    raw: str  # as written
    cells: Sequence[Value]
    # The cells of each field that was asked for. The format decides that once for a whole file.
    chosen: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    text_fields: Sequence[str] = ()  # those of them that hold its text
    number: int = 0  # from 1, in its file
    serial: int = 0  # from 1, through all the files
    file: str = ""
    year: int | None = None
    # A posting without a "description" must not get its company's, so the other records have a say.
    places: FilePlaces = field(default_factory=FilePlaces)

    def value(self, name: str) -> str:
        """The field as written, without quoting; a list's items with commas between. Empty if missing."""
        return plain_text(", ".join(map(self.unquoted, self._cells(name))))

    def kept(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(self.value(name).strip() for name in names)

    def text(self, name: str) -> str:
        """The field as plain text without markup, a paragraph a line. Empty if missing."""
        return "\n".join(filter(None, (field_text(self.unquoted(cell)) for cell in self._cells(name))))

    def unquoted(self, cell: Value) -> str:
        return cell.quoting.unquote(self.raw[cell.start : cell.end])

    def chosen_cells(self) -> list[Value]:
        """In the order in which the fields were named, and each once."""
        return _distinct(cell for cells in self.chosen.values() for cell in cells)

    def first_of(self, names: Sequence[str]) -> str | None:
        return next(filter(self._cells, names), None)

    def segments(self, with_title: bool = False) -> Iterator[Segment]:
        """The whole record in order, with the chosen fields open to editing."""
        title = self._cells(name) if with_title and (name := self.first_of(TITLE_FIELDS)) else []
        done = 0
        for cell, segment in self._editable([*title, *self.chosen_cells()]):
            yield from (Segment(self.raw[done : cell.start]), segment)
            done = cell.end
        yield Segment(self.raw[done:])

    def segments_of(self, title: str | None, names: Sequence[str]) -> tuple[Segment, ...]:
        """Only those of these fields, whether they were chosen or not."""
        titles = self._cells(title) if title else []
        cells = [*(cell for name in names for cell in self._cells(name)), *titles]
        starts = {cell.start for cell in titles}
        return tuple(one._replace(is_title=cell.start in starts) for cell, one in self._editable(cells))

    def _editable(self, cells: Iterable[Value]) -> Iterator[tuple[Value, Segment]]:
        """Each once. The lines of a list count on through its items, so that no two places are the same."""
        earlier: dict[str, Segment] = {}
        for cell in sorted((one for one in _distinct(cells) if one.editable), key=lambda one: one.start):
            name, line = ".".join(cell.path), 1
            if (last := earlier.get(name)) and last.quoting:
                line = last.line + count_line_ends(last.quoting.unquote(last.raw)) + 1
            raw = self.raw[cell.start : cell.end]
            earlier[name] = Segment(
                raw,
                cell.quoting,
                self.file,
                self.number,
                name,
                line,
                address=cell.address,
                markup=FIELD_MARKUP,
            )
            yield cell, earlier[name]

    def _cells(self, name: str) -> Sequence[Value]:
        if name in self.chosen:
            return self.chosen[name]
        return cells_under(self.places[name] or nearest(name, (cell.path for cell in self.cells)), self.cells)


@dataclass(frozen=True)
class RecordFormat(Format):
    """Tables and the like, which always come back in their own form."""

    # The records with their fields chosen, and as strings whatever lies between them.
    scan: Callable[[Source], Iterator[Record | str]]
    writer: Callable[[Source, BinaryIO], AbstractContextManager[Write]] = encoded_writer
    # For a workbook: the sheet that has the most of some columns, as TSV. Only such a format takes --sheet.
    sheet_text: Callable[[Source, Collection[str]], Iterable[str]] | None = None
    as_strings: Format | None = None  # takes its place for the files that it recognises: under --field '*'


def note_empty_fields(record: Record, source: Source) -> None:
    """Each field that the user named should have a value, and of the usual ones at least one."""
    options = source.options
    usual = [] if options.fields else [record.text_fields]
    for group in [*([name] for name in options.named_fields), *usual]:
        if group and not any(cell.end > cell.start for one in group for cell in record.chosen[one]):
            source.notes.add(Note(f"found nothing under {quoted(group[0])} in {{}}", "record"), source.name)


def _distinct(cells: Iterable[Value]) -> list[Value]:
    return list({cell.start: cell for cell in cells}.values())


def cells_under(places: Collection[FieldPath], cells: Sequence[Value]) -> list[Value]:
    """The cells at or below the places, which are all of one depth."""
    depth = len(next(iter(places), ()))
    return [cell for cell in cells if cell.path[:depth] in places]
