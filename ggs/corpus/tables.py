"""Small tables, which are loaded whole: as commands wrote them, or after a spreadsheet has had them."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import nan
from typing import BinaryIO

from ggs.corpus.recognition import binary_format
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.formats.records.record import RecordFormat
from ggs.io.archives import Expansion, is_zip, open_zip
from ggs.io.cells import CellRows, guess_separator, parse_number, split_lines
from ggs.io.decoding import NotTextError, decode
from ggs.io.files import StrPath, display_name, open_input, peek
from ggs.io.notes import Notes
from ggs.io.tables import FORMULA_OR_GUARD
from ggs.support.errors import GgsError, listed, quoted

MAX_CHARACTERS = 256 << 20

_COUNT = re.compile(r"([0-9]{1,18})(?:[.,]00?)?")
_LINES_ABOVE_HEADER = 20


def load_text(path: StrPath, columns: Collection[str] = ()) -> str:
    """Composed text with `\\n` line ends. Of a workbook, the first filled sheet with the most `columns`."""
    name = display_name(path)
    with open_input(path) as opened:
        head, stream = peek(opened, 4)
        text = _whole(_sheet(stream, name, columns) if is_zip(head) else decode(stream, name)[1], name)
    return composed(text)


def _sheet(stream: BinaryIO, name: str, columns: Collection[str]) -> Iterator[str]:
    with open_zip(stream, name, Expansion(name)) as archive:
        source = Source(name, stream, ReadOptions(), Notes(), archive=archive)
        form = binary_format(source)
        if not (isinstance(form, RecordFormat) and form.sheet_text):
            kind, fix = (
                (form.binary, "Save it as plain text") if form else ("a zip archive", "Unpack it first")
            )
            raise NotTextError(f"{name} is {kind}, not a list or table. {fix}.")
        yield from form.sheet_text(source, columns)
    source.notes.report()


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


@dataclass(frozen=True)
class Row:
    """One row that was read. `cells` is keyed by the column names in lower case."""

    place: str  # "roles.tsv, line 7"
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        """The cell's text; empty if the table has no such column."""
        return _unguarded(self.cells.get(column, "").strip())

    def as_written(self, column: str) -> str:
        """With the spaces around it."""
        return _unguarded(self.cells.get(column, ""))

    def number(self, column: str) -> float:
        """The cell as a finite number. A decimal comma counts as a point."""
        if (number := parse_number(self[column])) is None:
            raise GgsError(
                f"{self.place}: expected a number in column {column}, found {quoted(self[column])}."
            )
        return number

    def number_or_nan(self, column: str) -> float:
        """An empty cell is an unknown value."""
        return self.number(column) if self[column] else nan

    def count(self, column: str) -> int:
        """The cell as a whole number. `1.200` could be two numbers, so it is refused."""
        if not (match := _COUNT.fullmatch(self[column])):
            raise GgsError(
                f"{self.place}: expected a whole number in column {column}, found {quoted(self[column])}. "
                "Write it with digits only."
            )
        return int(match[1])


class MissingColumnsError(GgsError):
    """The file has no header with the columns that were asked for."""


def read_table(path: StrPath, required: Sequence[str]) -> list[Row]:
    """The rows of a table that has the `required` columns."""
    return parse_table(load_text(path, required), display_name(path), required)


def parse_table(text: str, name: str, required: Sequence[str]) -> list[Row]:
    """Like `read_table`. Takes any usual separator, lines above the header, and empty rows."""
    lines = text.split("\n")
    start, separator, columns = _find_header(lines, name, required)
    needed = max(map(columns.index, required)) + 1
    rows = []
    for number, cells in _records(lines, start + 1, separator, name):
        place = f"{name}, line {number}"
        if len(cells) < needed or any(map(str.strip, cells[len(columns) :])):
            raise GgsError(f"{place}: expected {len(columns)} cells as in the header, found {len(cells)}.")
        rows.append(Row(place, dict(zip(columns, cells, strict=False))))
    return rows


def _find_header(lines: list[str], name: str, required: Sequence[str]) -> tuple[int, str, list[str]]:
    def fit(rows: CellRows) -> tuple[int, int]:
        """The earlier the header the better, and then the wider."""
        headers = (index for index, row in enumerate(rows) if set(required) <= set(map(str.lower, row)))
        return next(((-index, len(rows[index])) for index in headers), (-len(rows), 0))

    head = "\n".join(lines[:_LINES_ABOVE_HEADER])
    separator = guess_separator(head, fit)
    for index, columns in enumerate(split_lines(head.lower(), separator)):
        if set(required) <= set(columns):
            if repeated := [column for column in required if columns.count(column) > 1]:
                raise GgsError(f"{name} has the column {quoted(repeated[0])} twice. Remove one.")
            return index, separator, columns
    first = next((line for line in lines if line.strip()), None)
    found = f"Its first line is {quoted(first.replace(chr(9), ' '))}." if first else "It is empty."
    raise MissingColumnsError(f"{name} needs a header with the columns {listed(required)}. {found}")


def _records(lines: list[str], start: int, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader((line + "\n" for line in lines[start:]), delimiter=separator, strict=True)
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield start + reader.line_num, cells
    except csv.Error as error:
        raise GgsError(
            f"{name}, line {start + reader.line_num}: {error}. Check the quotation marks there."
        ) from None


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA_OR_GUARD.match(cell) else cell
