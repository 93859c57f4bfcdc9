"""A workbook's sheet as a spreadsheet saves it as TSV, for small tables and lists."""

import csv
import io
import logging
from collections.abc import Collection, Iterator
from itertools import islice

from ggs.editing.plain import SURROGATE
from ggs.formats.base.source import Source
from ggs.formats.records.header import ROWS_SEARCHED, named
from ggs.formats.xlsx.parser import EMPTY, NO_RESULT, Workbook
from ggs.io import limits
from ggs.io.notes import Note, Notes
from ggs.support.errors import quoted

_OTHER_SHEET = Note("read one sheet, and passed over {}", "other sheet", logging.WARNING)


def sheet_text(source: Source, columns: Collection[str]) -> Iterator[str]:
    """Of the first filled sheet with the most `columns`."""
    workbook = Workbook(source)
    parts = workbook.sheets()
    fits = {sheet: _fit(workbook, part, columns) for sheet, part in parts.items()}
    filled = [sheet for sheet in parts if fits[sheet] >= 0]
    chosen = max(filled, key=fits.__getitem__, default=None)
    for sheet in filled:
        place = f"{source.name}, sheet {quoted(sheet)}"
        if sheet == chosen:
            yield from _lines(workbook, parts[sheet], place, source.notes, is_list=not columns)
        else:
            source.notes.add(_OTHER_SHEET, place)


def _fit(workbook: Workbook, part: str, columns: Collection[str]) -> int:
    """How many of the columns a sheet has; -1 if it is empty."""
    rows = islice((row for row in workbook.rows(part) if row.cells), ROWS_SEARCHED)
    return max((named(row.values(), columns) for row in rows), default=-1)


def _lines(workbook: Workbook, part: str, place: str, notes: Notes, is_list: bool) -> Iterator[str]:
    """A line for each row, so that messages give the row's number. Empty columns are dropped."""
    rows, used = [], set[int]()
    for row in workbook.rows(part):
        if lacking := sum(cell.lacks_result for cell in row.cells.values()):
            notes.add(NO_RESULT, f"{place}, row {row.number}", lacking)
        if row.is_filled:
            rows.append(row)
            used.update(row.cells)
            limits.check_values(len(rows) * len(used), place)
    done, columns = 0, sorted(used)
    for number, cells in workbook.with_merged(part, rows, max(used, default=0) + 1):
        line = io.StringIO()
        values = (cells.get(column, EMPTY).value() for column in columns)
        # A list is read by lines and tabs, so one that was pasted along with a cell would shift the row.
        csv.writer(line, delimiter="\t").writerow(map(str.strip, values) if is_list else values)
        yield "\n" * (number - done - 1) + SURROGATE.sub("\ufffd", line.getvalue())
        done = number
