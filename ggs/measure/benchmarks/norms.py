"""Tables that give a number for each word, such as the share of women in each occupation."""

import logging
import re
from typing import NamedTuple

from ggs.io.cells import CellRows, guess_separator, is_number, split_lines
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.benchmarks.ratings import SEPARATORS, parse_rating
from ggs.support.errors import GgsError, counted, listed, quoted

log = logging.getLogger(__name__)

_ABOUT_WOMEN = re.compile("wom[ae]n|female|frauen|weiblich", re.IGNORECASE)
_NO_VALUE = ("", "na", "n/a", "nan", "-", "–", ".")

NumberedCells = tuple[int, list[str]]


class Norms(NamedTuple):
    """The `values` of the column `name`, and for each column of text the words of each row."""

    name: str
    values: list[float]
    texts: list[list[list[str]]]


def read_norms(file: DataFile) -> Norms:
    """Of several columns of numbers, the one whose heading speaks of women is taken."""
    text = re.sub(r"(?m)^#.*", "", file.text)
    separator = guess_separator(text, lambda table: (len(_rows(_lines(table))),), SEPARATORS)
    lines = _lines(split_lines(text, separator))
    if not (rows := _rows(lines)):
        raise GgsError(f"{file.place()}: expected a word and a number in each line, found no such line.")
    # Titles have one cell. The first line with more is the header, unless it is a row already.
    start = next(place for place, (_, cells) in enumerate(lines) if sum(map(bool, cells)) > 1)
    header, body = ([], lines[start:]) if lines[start] == rows[0] else (lines[start][1], lines[start + 1 :])
    width = max(len(cells) for _, cells in rows)
    numeric = [
        i for i in range(width) if 2 * sum(is_number(_cell(cells, i)) for _, cells in rows) > len(rows)
    ]
    column = _number_column(file, header, numeric)
    rated = [(number, cells) for number, cells in body if _cell(cells, column).lower() not in _NO_VALUE]
    if len(rated) < len(body):
        log.warning(f"left out {counted(len(body) - len(rated), 'row')} without a number in {file.place()}.")
    return Norms(
        _cell(header, column),
        [parse_rating(cells[column], file.place(number)) or 0.0 for number, cells in rated],
        [[_words(_cell(cells, i)) for _, cells in rated] for i in range(width) if i not in numeric],
    )


def _lines(table: CellRows) -> list[NumberedCells]:
    lines = enumerate(table, 1)
    return [(number, [cell.rstrip("% \xa0") for cell in cells]) for number, cells in lines if any(cells)]


def _rows(lines: list[NumberedCells]) -> list[NumberedCells]:
    """The lines that hold a number and a word."""
    return [
        (number, cells)
        for number, cells in lines
        if any(map(is_number, cells)) and any(re.fullmatch(r"\D*[^\W\d]\D*", cell) for cell in cells)
    ]


def _number_column(file: DataFile, header: list[str], numeric: list[int]) -> int:
    chosen = numeric if len(numeric) == 1 else [i for i in numeric if _ABOUT_WOMEN.search(_cell(header, i))]
    if len(chosen) != 1:
        names = listed(quoted(_cell(header, i)) if _cell(header, i) else str(i + 1) for i in numeric)
        raise GgsError(
            f"{file.place()}: cannot tell which column to take; those with numbers are {names or 'uneven'}. "
            'Keep one, or give exactly one a heading with "women".'
        )
    return chosen[0]


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _words(cell: str) -> list[str]:
    """A cell may list the words of a group: `'Maler', 'Malerin'`."""
    return list(dict.fromkeys(filter(None, (word.strip(" '\"[]") for word in re.split("[,;|]", cell)))))
