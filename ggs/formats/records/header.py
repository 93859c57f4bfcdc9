"""Finding the header of a table, which people put below a title, export details or empty rows."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ggs.formats.base.options import TEXT_FIELDS, TITLE_FIELDS
from ggs.formats.base.source import Source
from ggs.formats.records.fields import folded, nearest, no_such_field, text_fields
from ggs.io.notes import NoCorpusError, Note

ROWS_SEARCHED = 50
ABOVE_HEADER = Note("passed over {} above the header", "row")
NO_HEADER = Note("took the first row of {} for a record, and not for a header", "table")

Strings = Sequence[str]


class Header(NamedTuple):
    row: int  # from 0. Without a header, it is the one before the first record.
    names: list[str]
    is_missing: bool = False  # The names are then the numbers of the columns.


_NO_NAME = re.compile(r"[\d\s.,:/+-]+|.{81,}|.*\w{4}[.!]", re.DOTALL)  # a number, a date, or a sentence
_NUMBER = re.compile(r"[1-9][0-9]{0,5}")  # of a column
_DATA = re.compile(r"(?=\S*\d)\S++|\d[\d\s.,:/+-]*+|\w++://\S++")


def find_header(rows: Sequence[Strings], fields: Collection[str]) -> Header:
    """A table may lack a header only if a field is given by its number."""
    sizes = Counter(len(row) for row in rows if width(row))
    size = max(sizes, key=lambda one: (sizes[one], one), default=0)
    numbers = [field for field in fields if _NUMBER.fullmatch(field) and int(field) <= size]
    names = [field for field in fields if field not in numbers]
    index = header_index(rows, [*names, *TEXT_FIELDS, *TITLE_FIELDS] if numbers else names)
    if numbers and not (named(rows[index], names) or _is_header(rows, index, numbers)):
        first = next(index for index, row in enumerate(rows) if width(row))
        return Header(first - 1, [str(number + 1) for number in range(size)], is_missing=True)
    return Header(index, list(rows[index]) if rows else [])


def _is_header(rows: Sequence[Strings], index: int, numbers: Collection[str]) -> bool:
    """Whether a row is unlike those below: it has the usual names, "id" above numbers, or "2" above texts."""
    row = list(map(str.strip, rows[index]))
    if index and width(rows[index - 1]) >= width(row):
        return False
    for column, name in enumerate(row):
        cells = [one[column] for one in rows[index + 1 :] if len(one) > column and one[column].strip()]
        if cells and name in numbers and not any(is_data([cell]) for cell in cells):
            return True
        if cells and name and is_names(row) and is_data(cells) and not is_data([name]):
            return True
    return is_names(row) and named(row, (*TEXT_FIELDS, *TITLE_FIELDS)) > 0


def is_data(column: Strings) -> bool:
    """Whether it holds only numbers, dates, ids and addresses."""
    return all(_DATA.fullmatch(cell.strip()) for cell in column)


def text_column(columns: Sequence[Strings]) -> int:
    """The number of the column that has the most words, and of those the most letters."""
    texts = [" ".join(column) for column in columns]
    sizes = [(len(text.split()), sum(map(str.isalpha, text))) for text in texts]
    return sizes.index(max(sizes)) + 1


def header_index(rows: Sequence[Strings], fields: Collection[str]) -> int:
    """The first row that names the most fields and is as wide as the table."""
    widths = Counter(filter(None, map(width, rows)))
    usual = max(widths, key=lambda size: (widths[size], size), default=0)

    def fitness(index: int) -> tuple[int, bool, int, bool, bool]:
        row = rows[index]
        filled = sum(1 for cell in row if cell.strip())
        # "7,Text,3.50" below a row as wide is data, even if the field is called "text".
        is_below = index > 0 and not is_names(row) and width(rows[index - 1]) >= width(row)
        names = 0 if is_below else named(row, fields)
        return names, filled > 0, min(width(row), usual), is_names(row), 2 * filled > usual

    return max(range(len(rows)), key=fitness, default=0)


def named(row: Strings, fields: Collection[str]) -> int:
    """How many of the fields a row names."""
    return len({folded(cell) for cell in row if len(cell) < 1000} & set(map(folded, fields)))


def columns_of(field: str, header: Strings) -> list[int]:
    """The columns called `field`, or else the one with that number. Case counts only to tell two apart."""
    alike = [index for index, name in enumerate(header) if name and folded(name) == folded(field)]
    if not alike and _NUMBER.fullmatch(field) and int(field) <= len(header):
        return [int(field) - 1]
    return [index for index in alike if header[index] == field] or alike


def table_fields(source: Source, names: Strings) -> Sequence[str]:
    """The `text_fields` of a table with these columns. A flattened one may have "job.description"."""
    paths = [(name,) for name in dict.fromkeys(names) if name]
    try:
        fields = text_fields(source, paths, "column")
    except NoCorpusError as error:
        raise NoCorpusError(f"{error} If it has no header, give the column's number.") from None
    for field in source.options.named_fields:
        if not columns_of(field, names):
            raise no_such_field(source.name, field, "column", names)
    return [field if columns_of(field, names) else nearest(field, paths)[0][0] for field in fields]


def is_names(row: Strings) -> bool:
    names = [cell.strip() for cell in row if cell.strip()]
    return bool(names) and not any(_NO_NAME.fullmatch(name) for name in names)


def width(row: Strings) -> int:
    """The number of cells up to the last that is filled."""
    return next((size for size in range(len(row), 0, -1) if row[size - 1].strip()), 0)
