"""Lists and tables, which are loaded whole: text, or a workbook's sheet as a spreadsheet saves it as TSV."""

import csv
import io
import logging
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import BinaryIO

from ggs.editing.plain import SURROGATE
from ggs.formats.records.header import ROWS_SEARCHED, named
from ggs.formats.xlsx_parser import EMPTY, NO_RESULT, Workbook
from ggs.io import limits
from ggs.io.archives import Expansion, is_workbook, is_zip, open_zip
from ggs.io.decoding import NotTextError, decode
from ggs.io.files import StrPath, display_name, open_input, peek
from ggs.io.notes import Note, Notes
from ggs.support.errors import GgsError, quoted

MAX_CHARACTERS = 256 << 20

_OTHER_SHEET = Note("read one sheet, and passed over {}", "other sheet", logging.WARNING)


def load_text(path: StrPath, columns: Collection[str] = ()) -> str:
    """Composed text with `\\n` line ends. Of a workbook, the first filled sheet with the most `columns`."""
    name = display_name(path)
    with open_input(path) as opened:
        head, stream = peek(opened, 4)
        text = _whole(_sheet(stream, name, columns) if is_zip(head) else decode(stream, name)[1], name)
    return composed(text)


def composed(text: str) -> str:
    """With umlauts as one character each, and `\\n` line ends."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def _whole(blocks: Iterable[str], name: str) -> str:
    whole = io.StringIO(newline="")
    for block in blocks:
        whole.write(block)
        if "\0" in block:
            raise NotTextError(f"{name} is not text: it holds a null byte. Save it as UTF-8 text.")
        if whole.tell() > MAX_CHARACTERS:
            raise GgsError(f"{name} is too large for a list or table. Check that you named the right file.")
    return whole.getvalue()


def _sheet(stream: BinaryIO, name: str, columns: Collection[str]) -> Iterator[str]:
    notes = Notes()
    with open_zip(stream, name, Expansion(name)) as archive:
        if not is_workbook(archive, name):
            raise NotTextError(f"{name} is a zip archive, not a list or table. Unpack it first.")
        workbook = Workbook(archive, name)
        parts = workbook.sheets()
        fits = {sheet: _fit(workbook, part, columns) for sheet, part in parts.items()}
        filled = [sheet for sheet in parts if fits[sheet] >= 0]
        chosen = max(filled, key=fits.__getitem__, default=None)
        for sheet in filled:
            place = f"{name}, sheet {quoted(sheet)}"
            if sheet == chosen:
                yield from _lines(workbook, parts[sheet], place, notes, is_list=not columns)
            else:
                notes.add(_OTHER_SHEET, place)
    notes.report()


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
