"""The tables that commands write."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from numbers import Real
from typing import BinaryIO, NamedTuple

from ggs.io.cells import NUMBER
from ggs.io.files import StrPath
from ggs.io.output import OutputFile, format_suffix, open_output

# A spreadsheet would run these as formulas; an apostrophe before them keeps them text.
FORMULA_OR_GUARD = re.compile(r"'*\s*[-=+@](?=.)", re.DOTALL)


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

                sheet = out.closing.enter_context(workbook_writer(out, out.name))
                self.write = lambda row: sheet.append(list(map(_typed_cell, row)))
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
        return f"'{value}" if FORMULA_OR_GUARD.match(value) and not NUMBER.fullmatch(value) else value
    if value is None or value != value:  # NaN
        return ""
    return format(value, ".10g") if isinstance(value, float) else str(value)


def _typed_cell(value: object) -> str | float | None:
    """A workbook knows text from numbers, so its text needs no apostrophe."""
    text = value if isinstance(value, str) else _cell(value)
    is_number = isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
    return float(text) if is_number else text or None
