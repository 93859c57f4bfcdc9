"""The sheets and cells of an XLSX file, read from its XML with the place of each cell.

A library that loads and saves a workbook drops what it does not know, such as shapes and slicers.
"""

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ggs.editing.chunks import cut
from ggs.editing.segments import BARE, Quoting
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, Start, inside, starts, text_inside
from ggs.formats.base.zipped import ZippedFile
from ggs.formats.xlsx.strings import RUNS, one_run, runs_xml
from ggs.io import limits
from ggs.io.notes import Note
from ggs.support.errors import GgsError, quoted

MAIN_PART = "xl/workbook.xml"

_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_RANGE = re.compile(f"{_REFERENCE.pattern}:{_REFERENCE.pattern}")
_ROW_NUMBER = re.compile("[0-9]{1,7}")


class SheetCell(NamedTuple):
    raw: str  # a string as the XML of its runs, anything else as it is shown
    quoting: Quoting
    offset: int  # of its tag in the sheet's part
    is_formula: bool
    is_from_above: bool = False  # it is merged with a cell of an earlier row, which holds the value

    def value(self) -> str:
        return self.quoting.unquote(self.raw)

    @property
    def lacks_result(self) -> bool:
        """Programs write formulas without working them out."""
        return self.is_formula and not self.raw


class SheetRow(NamedTuple):
    number: int  # from 1
    cells: dict[int, SheetCell]  # those with a value or a formula, by their column from 0

    @property
    def is_filled(self) -> bool:
        return any(cell.value().strip() for cell in self.cells.values())

    def values(self) -> list[str]:
        return [self.cells.get(column, EMPTY).value() for column in range(max(self.cells, default=-1) + 1)]


EMPTY = SheetCell("", BARE, 0, False)
NO_RESULT = Note(
    "read {} without a stored result as empty (open the workbook in a spreadsheet and save it)",
    "formula",
    logging.WARNING,
)


class Workbook:
    def __init__(self, source: Source) -> None:
        self._name, self._file = source.name, ZippedFile(source, "utf-8")
        self._relations = {one.id: one for one in self._file.relations(MAIN_PART)}

    def sheets(self) -> dict[str, str]:
        """The part of each sheet, by its name."""
        parts = {}
        for _, attributes, _ in starts(self._file.events(MAIN_PART), "sheet"):
            name = attributes.get("name", "")
            id_ = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            if id_ not in self._relations:
                raise GgsError(
                    f"{self._name} is damaged: its sheet {quoted(name)} is missing. Save it again."
                )
            parts[name] = self._relations[id_].part
        return parts

    def rows(self, part: str) -> Iterator[SheetRow]:
        number = 0
        for _, attributes, _ in starts(stream := self._file.events(part), "row"):
            stated = _ROW_NUMBER.fullmatch(attributes.get("r", ""))
            number = int(stated[0]) if stated else number + 1
            yield SheetRow(number, dict(self._cells(inside(stream))))

    def with_merged(self, part: str, rows: Iterable[SheetRow], width: int) -> Iterator[SheetRow]:
        """The rows, where each cell of a merged range has the value that is shown across it."""
        ranges = self._merged_ranges(part)
        shown: dict[int, tuple[int, SheetCell]] = {}  # by column: down to which row, and what
        for number, own in rows:
            shown = {column: held for column, held in shown.items() if held[0] >= number}
            cells = own | {column: cell._replace(is_from_above=True) for column, (_, cell) in shown.items()}
            for first, cell in own.items():
                if first not in shown and (number, first) in ranges:
                    last_row, last = ranges[number, first]
                    for column in range(first, min(last + 1, width)):
                        cells[column], shown[column] = cell, (last_row, cell)
            yield SheetRow(number, cells)

    def _merged_ranges(self, part: str) -> dict[tuple[int, int], tuple[int, int]]:
        """The last row and column of each, by its first. They follow the rows, and few sheets have any."""
        ranges = {}
        if any("mergeCell" in chunk for chunk in cut(self._file.blocks(part), [re.compile(">")])):
            for _, attributes, _ in starts(self._file.events(part), "mergeCell"):
                if found := _RANGE.fullmatch(attributes.get("ref", "")):
                    ranges[int(found[2]), _column_index(found[1])] = int(found[4]), _column_index(found[3])
                    limits.check_values(len(ranges), self._name)
        return ranges

    def _cells(self, row: Iterator[Event]) -> Iterator[tuple[int, SheetCell]]:
        column = -1
        for event in starts(row, "c"):
            reference = _REFERENCE.fullmatch(event.attributes.get("r", ""))
            column = _column_index(reference[1]) if reference else column + 1
            limits.check(column, limits.COLUMNS, self._name, "a row has more than {} columns")
            if (cell := self._cell(event, inside(row))).raw or cell.is_formula:
                yield column, cell

    def _cell(self, start: Start, content: Iterator[Event]) -> SheetCell:
        parts = {
            event.name: runs_xml(inside(content)) if event.name == "is" else text_inside(content)
            for event in starts(content)
        }
        kind, value = start.attributes.get("t", "n"), parts.get("v", "")
        if kind == "inlineStr" or (kind == "s" and value):
            raw = self._shared(value) if kind == "s" else parts.get("is", "")
            return SheetCell(raw, RUNS, start.offset, "f" in parts)
        if kind == "str" and "v" in parts:
            return SheetCell(one_run(value), RUNS, start.offset, "f" in parts)
        if kind == "b" and value:
            value = "TRUE" if value == "1" else "FALSE"
        elif kind == "n" and value:
            value = _shown(value, self._number_formats.get(start.attributes.get("s", "0"), ""), self._is_1904)
        return SheetCell(value, BARE, start.offset, "f" in parts)

    def _shared(self, index: str) -> str:
        try:
            return self._strings[int(index)]
        except (IndexError, ValueError):
            raise GgsError(f"{self._name} is damaged: a cell's text is missing. Save it again.") from None

    @cached_property
    def _strings(self) -> list[str]:
        strings = []
        for _ in starts(stream := self._related("sharedStrings"), "si"):
            strings.append(runs_xml(inside(stream)))
            limits.check_values(len(strings), self._name)
        return strings

    @cached_property
    def _number_formats(self) -> dict[str, str]:
        """The format's code for each style."""
        from openpyxl.styles.numbers import BUILTIN_FORMATS

        codes = {str(id_): code for id_, code in BUILTIN_FORMATS.items()}
        ids = []
        for event in starts(stream := self._related("styles"), "numFmt", "cellXfs"):
            if event.name == "numFmt":
                codes.setdefault(event.attributes.get("numFmtId", ""), event.attributes.get("formatCode", ""))
            else:
                ids = [xf.attributes.get("numFmtId", "") for xf in starts(inside(stream), "xf")]
        return {str(style): codes.get(id_, "")[:255] for style, id_ in enumerate(ids)}

    @cached_property
    def _is_1904(self) -> bool:
        settings = starts(self._file.events(MAIN_PART), "workbookPr")
        return any(setting.attributes.get("date1904") in ("1", "true") for setting in settings)

    def _related(self, kind: str) -> Iterator[Event]:
        return next(
            (self._file.events(one.part) for one in self._relations.values() if one.kind == kind), iter([])
        )


def _column_index(letters: str) -> int:
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(letters[::-1])) - 1


def _shown(number: str, code: str, is_1904: bool) -> str:
    """A date as a date, and a postcode with its leading zeros."""
    from openpyxl.styles.numbers import is_date_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    if set(code) == {"0"} and number.isdigit():
        return number.zfill(len(code))
    if is_date_format(code):
        with suppress(ValueError, OverflowError):
            date = from_excel(float(number), MAC_EPOCH if is_1904 else WINDOWS_EPOCH)
            return str(date).removesuffix(" 00:00:00")
    return number
