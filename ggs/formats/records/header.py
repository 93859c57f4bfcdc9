"""Finding the header of a table, which people put below a title, export details or empty rows."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from ggs.formats.base.source import Source
from ggs.formats.records.fields import folded, nearest, no_such_field, text_fields
from ggs.io.notes import Note

ROWS_SEARCHED = 50
ABOVE_HEADER = Note("passed over {} above the header", "row")

Strings = Sequence[str]

_NO_NAME = re.compile(r"[\d\s.,:/+-]+|.{81,}|.*\w{4}[.!]", re.DOTALL)  # a number, a date, or a sentence


def header_index(rows: Sequence[Strings], fields: Collection[str]) -> int:
    """The first row that names the most fields and is as wide as the table."""
    widths = Counter(filter(None, map(width, rows)))
    usual = max(widths, key=lambda size: (widths[size], size), default=0)

    def fitness(index: int) -> tuple[int, bool, int, bool, bool]:
        row = rows[index]
        filled = sum(1 for cell in row if cell.strip())
        # "7,Text,3.50" below a row as wide is data, even if the field is called "text".
        is_data = index > 0 and not is_names(row) and width(rows[index - 1]) >= width(row)
        names = 0 if is_data else named(row, fields)
        return names, filled > 0, min(width(row), usual), is_names(row), 2 * filled > usual

    return max(range(len(rows)), key=fitness, default=0)


def named(row: Strings, fields: Collection[str]) -> int:
    """How many of the fields a row names."""
    return len({folded(cell) for cell in row if len(cell) < 1000} & set(map(folded, fields)))


def columns_of(field: str, header: Strings) -> list[int]:
    """The columns called `field`. Case counts only to tell two of them apart."""
    alike = [index for index, name in enumerate(header) if name and folded(name) == folded(field)]
    return [index for index in alike if header[index] == field] or alike


def table_fields(source: Source, names: Strings) -> Sequence[str]:
    """The `text_fields` of a table with these columns. A flattened one may have "job.description"."""
    paths = [(name,) for name in dict.fromkeys(names) if name]
    fields = text_fields(source, paths, "column")
    for field in source.options.named_fields:
        if not named(names, [field]):
            raise no_such_field(source.name, field, "column", names)
    return [field if named(names, [field]) else nearest(field, paths)[0][0] for field in fields]


def is_names(row: Strings) -> bool:
    names = [cell.strip() for cell in row if cell.strip()]
    return bool(names) and not any(_NO_NAME.fullmatch(name) for name in names)


def width(row: Strings) -> int:
    """The number of cells up to the last that is filled."""
    return next((size for size in range(len(row), 0, -1) if row[size - 1].strip()), 0)
