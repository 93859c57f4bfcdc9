"""The cells of tables that people and spreadsheets save: their separator, their text and their numbers."""

import csv
import math
import re
from collections.abc import Callable

SEPARATORS = "\t;,|"
SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[\r\n]', re.IGNORECASE)  # Excel's own hint
NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
# A spreadsheet would run these as formulas.
FORMULA = re.compile(r"\s*[-=+@](?=.)", re.DOTALL)

MAX_CELL_UNITS = 32_767  # Excel's limit
# What XML cannot hold, and what would be taken for the escape of it (ECMA-376, ST_Xstring).
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")

CellRows = list[list[str]]


def split(line: str, separator: str) -> list[str]:
    """A line's cells. Files with tabs have stray quotation marks, so there they do not join cells."""
    if separator in (",", ";") and '"' in line:
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return []
    else:
        cells = line.split(None if separator == " " else separator)
    return [cell.strip().strip('"').strip() for cell in cells]


def split_lines(text: str, separator: str) -> CellRows:
    return [split(line, separator) for line in text.split("\n")]


def guess_separator(
    text: str,
    fit: Callable[[CellRows], tuple[float, ...]],
    separators: str = SEPARATORS,
    parse: Callable[[str, str], CellRows] = split_lines,
) -> str:
    """The separator that a `sep=` line names, or else the first of those whose rows `fit` best.

    Counting would not tell: a table with semicolons may hold more commas, in its numbers and sentences.
    So each reader says how well some rows fit what it looks for.
    """
    if hint := SEPARATOR_LINE.match(text):
        return hint[1]
    return max(separators, key=lambda separator: fit(parse(text, separator)))


def parse_number(cell: str) -> float | None:
    """The finite number in `cell`, if it holds one. A decimal comma counts as a point."""
    text = cell.replace("−", "-").replace(",", ".")
    return number if NUMBER.fullmatch(text) and math.isfinite(number := float(text)) else None


def is_number(cell: str) -> bool:
    return parse_number(cell) is not None


def excel_length(text: str) -> int:
    """Excel counts UTF-16 units, so an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def excel_escaped(text: str) -> str:
    return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
