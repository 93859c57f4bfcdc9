"""The tables that commands write, and read back after a spreadsheet has had them."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from numbers import Real
from typing import BinaryIO, NamedTuple

from ggs.io.cells import NUMBER, CellRows, guess_separator, parse_number, split_lines
from ggs.io.files import StrPath, display_name
from ggs.io.output import OutputFile, format_suffix, open_output
from ggs.io.small_files import load_text
from ggs.support.errors import GgsError, listed, quoted

_COUNT = re.compile(r"([0-9]{1,18})(?:[.,]00?)?")
# A spreadsheet would run these as formulas; an apostrophe before them keeps them text.
_FORMULA = re.compile(r"'*\s*[-=+@](?=.)", re.DOTALL)
_LINES_ABOVE_HEADER = 20


class Table(NamedTuple):
    """Rows to write. A cell is text, a number, or `None` for empty."""

    columns: Sequence[str]
    rows: Iterable[Sequence[object]]


class TableWriter:
    """Writes the header at once, and then a row at a time: as TSV, unless `out` is named .csv or .xlsx."""

    def __init__(self, out: BinaryIO, columns: Sequence[str]) -> None:
        self.write = _line_writer(out, "\t")
        if isinstance(out, OutputFile):
            if format_suffix(out.name) == ".csv":
                self.write = _line_writer(out, ",")
            elif format_suffix(out.name) == ".xlsx":
                from ggs.io.spreadsheet import workbook_writer

                append = out.closing.enter_context(workbook_writer(out, out.name))
                self.write = lambda row: append(list(map(_typed_cell, row)))
        self.write(columns)


def _line_writer(out: BinaryIO, separator: str) -> Callable[[Sequence[object]], None]:
    line = io.StringIO()
    # With both characters in the terminator, `csv` quotes a cell that holds either.
    writer = csv.writer(line, delimiter=separator, lineterminator="\r\n")

    def write(row: Sequence[object]) -> None:
        line.seek(0)
        line.truncate()
        writer.writerow(map(_cell, row))
        out.write(line.getvalue()[:-2].encode(errors="replace") + b"\n")

    return write


def write_table(table: Table, out: BinaryIO) -> None:
    rows = iter(table.rows)
    first = list(islice(rows, 1))  # if the input is bad from the start, not even the header is written
    writer = TableWriter(out, table.columns)
    for row in chain(first, rows):
        writer.write(row)


def save_table(table: Table, path: StrPath) -> None:
    with open_output(path) as out:
        write_table(table, out)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) and not NUMBER.fullmatch(value) else value
    if value is None or value != value:  # NaN
        return ""
    return format(value, ".10g") if isinstance(value, float) else str(value)


def _typed_cell(value: object) -> str | float | None:
    """A workbook knows text from numbers, so its text needs no apostrophe."""
    text = value if isinstance(value, str) else _cell(value)
    is_number = isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
    return float(text) if is_number else text or None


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
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
