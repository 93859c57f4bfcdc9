"""CSV and TSV, as programs and spreadsheets write them."""

import logging
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from ggs.editing.chunks import LINE_END, count_line_ends
from ggs.formats.base.source import HEAD_SIZE, Source
from ggs.formats.csv.parser import CsvRow, rows
from ggs.formats.records.fields import folded
from ggs.formats.records.header import (
    ABOVE_HEADER,
    NO_HEADER,
    ROWS_SEARCHED,
    columns_of,
    find_header,
    is_data,
    is_names,
    table_fields,
    width,
)
from ggs.formats.records.record import Record, RecordFormat, Value
from ggs.io import limits
from ggs.io.cells import SEPARATOR_LINE, CellRows, guess_separator
from ggs.io.notes import NoCorpusError, Note
from ggs.support.errors import counted

SEPARATORS = ",;\t|"  # a single column counts as CSV

_SUFFIXES = (".csv", ".tsv", ".tab")
_LINES_SEEN = 10
_MOST_ABOVE = 5  # rows above the header, where nothing else says that the file is a table
_TIGHT_SEPARATOR = re.compile(rf"[{SEPARATORS}](?! )")
_SPANNING = Note(
    "read several rows as one in {}, since a quotation mark joins them (remove it if they are records)",
    "place",
    logging.WARNING,
)


class _Layout(NamedTuple):
    """A reading of a file's start. Of two, the greater is the likelier."""

    named: int  # how many of the fields the header names
    is_split: bool  # it has several columns, or its one column is the field
    regular: float  # the share of rows that are as wide as the header
    columns: int
    separator: str
    above: int  # rows above the header
    header: list[str]
    below: int  # rows below the header
    lacks_header: bool


def _layout(source: Source, separators: str) -> _Layout:
    head, size = source.head, HEAD_SIZE
    while len(head) == size < limits.RECORD_CHARACTERS and _is_wide(head):
        size = min(2 * size, limits.RECORD_CHARACTERS)
        head = source.start(size)
    return _best_layout(head, len(head) == size, source.wanted_fields, separators, source.name)


def _is_wide(head: str) -> bool:
    """Whether this is the start of a table of which too few rows are seen, and not a long line of prose."""
    return count_line_ends(head) < _LINES_SEEN and len(_TIGHT_SEPARATOR.findall(head)) > len(head) / 200


@lru_cache(maxsize=1)  # CSV and TSV each ask, and reading asks again
def _best_layout(head: str, goes_on: bool, fields: tuple[str, ...], separators: str, name: str) -> _Layout:
    def fit(table: CellRows) -> tuple[float, ...]:
        layout = _layout_of(table, fields)
        return *layout[:4], -layout.above

    first_rows = partial(_first_rows, name, goes_on)
    separator = guess_separator(head, fit, separators, first_rows)
    return _layout_of(first_rows(head, separator), fields, separator)


def _first_rows(name: str, goes_on: bool, head: str, separator: str) -> CellRows:
    table = [row.values() for row in islice(rows([head], separator, name), ROWS_SEARCHED)]
    if len(table) > 2 and goes_on:
        table.pop()  # it may be cut off
    return [[], *table[1:]] if SEPARATOR_LINE.match(head) else table


def _layout_of(table: CellRows, fields: tuple[str, ...], separator: str = "") -> _Layout:
    above, header, lacks_header = find_header(table, fields)
    below = [row for row in table[above + 1 :] if width(row)]
    regular = sum(_fits(row, header) for row in below) / len(below) if below else float(not above)
    names = sum(bool(columns_of(field, header)) for field in set(map(folded, fields)))
    is_split = width(header) > 1 or names > 0
    if lacks_header and _is_prose(below):
        names, is_split = 0, False
    return _Layout(names, is_split, regular, len(header), separator, above, header, len(below), lacks_header)


def _is_prose(table: CellRows) -> bool:
    """Its commas and semicolons have a space after them."""
    spaced = [cell.startswith(" ") for row in table for cell in row[1:]]
    return 2 * sum(spaced) > len(spaced)


def _fits(row: Sequence[str], header: Sequence[str]) -> bool:
    return len(row) >= width(header) and width(row) <= len(header)


def _recognise(tabs: bool, source: Source) -> bool:
    has_fields = source.options.named_fields or any(map(str.isdigit, source.wanted_fields))
    if not (source.suffix in _SUFFIXES or has_fields or _may_have_header(source.head)):
        return False
    layout = _layout(source, SEPARATORS)
    return (layout.separator == "\t") == tabs and _is_table(source, layout)


def _may_have_header(head: str) -> bool:
    """A quick look that spares most prose the search for a layout, which takes longer than its rewriting."""
    top = "\n".join(LINE_END.split(head, _MOST_ABOVE + 1)[: _MOST_ABOVE + 1])
    is_marked = _TIGHT_SEPARATOR.search(top) or SEPARATOR_LINE.match(top) or "\t" in top or '"' in top
    return bool(is_marked) or len(head) == HEAD_SIZE


def _is_table(source: Source, layout: _Layout) -> bool:
    """Prose has commas too, but with a space after them, and it does not start with a row of names."""
    several = width(layout.header) > 1
    if layout.lacks_header and source.suffix not in _SUFFIXES:
        return layout.named > 0 and (source.is_alone or (several and layout.regular > 0.9))
    is_heading = source.suffix == ".txt" and not several and not source.is_alone  # "Beschreibung"
    if source.options.named_fields and ((layout.named and not is_heading) or source.suffix in _SUFFIXES):
        return True
    spaced = layout.separator != "\t" and any(name.startswith(" ") for name in layout.header)
    is_grid = several and layout.regular > 0.9 and not spaced
    if source.suffix in _SUFFIXES:
        return layout.named > 0 or is_grid or (several and is_names(layout.header))
    if not (is_grid and is_names(layout.header)):
        return False
    if layout.above:
        return layout.above <= _MOST_ABOVE and layout.below > layout.above + 1
    return layout.below > (0 if layout.named or source.options.named_fields else 1)


def bare_columns(source: Source) -> list[tuple[str, ...]]:
    """The start of each column, if what passes for plain text is a table without a header."""
    for separator in (one for one in SEPARATORS if one in source.head):
        first_rows = _first_rows(source.name, len(source.head) == HEAD_SIZE, source.head, separator)
        table = [row for row in first_rows if width(row)]
        if len(table) < 2 or len(set(map(len, table))) > 1 or _is_prose(table):
            continue
        columns = list(zip(*table, strict=True))
        filled = [column for column in columns if all(map(str.strip, column))]
        data = [column for column in filled if is_data(column)]
        has_addresses = any("://" in column[0] for column in data)
        is_long = len(table) >= _LINES_SEEN and (data or separator == "\t")
        # Two columns may be a short numbered list, or the halves of "1,5 Liter".
        if (len(filled) > 2 and data) or (len(filled) > 1 and (is_long or has_addresses)):
            return columns
    return []


def _scan(separators: str, source: Source) -> Iterator[Record | str]:
    layout = _layout(source, separators)
    header = [name.strip() for name in layout.header]
    try:
        texts = table_fields(source, header)
    except NoCorpusError as error:
        prose = "" if source.suffix in _SUFFIXES else " If it is prose, use --format text."
        raise NoCorpusError(f"{error}{prose}") from None
    if layout.lacks_header:
        source.notes.add(NO_HEADER, source.name)
    fields = [*source.options.other_fields, *texts]
    chosen = {field: columns_of(field, header) for field in fields}
    table = rows(source.blocks(), layout.separator, source.name)
    for index, row in enumerate(islice(table, layout.above + 1)):
        if index < layout.above and width(row.values()):
            source.notes.add(ABOVE_HEADER, source.place(row.line))
        yield row.raw
    for row in table:
        if _is_record(row, layout, source):
            cells = [Value((name,), *cell) for name, cell in zip(header, row.cells, strict=False)]
            yield Record(
                row.raw, cells, {field: [cells[i] for i in chosen[field]] for field in fields}, texts
            )
        else:
            yield row.raw


def _is_record(row: CsvRow, layout: _Layout, source: Source) -> bool:
    values, header, separator = row.values(), layout.header, layout.separator
    fits = _fits(values, header)
    if (row.has_stray_quote or not fits) and ('\\"' in row.raw or (row.unclosed and '\\"' in source.head)):
        fault = 'quotation marks are escaped as \\"'
        source.bad_record(row.line, fault, 'Export the table with "" for them')
    # TSV is often written without any quoting, so there a lone quotation mark may be text.
    elif row.unclosed and not (separator == "\t" and row.raw.endswith(("\n", "\r"))):
        source.bad_record(row.line, "a quotation mark is never closed", "Check whether the file is cut off")
    elif width(values) and not fits:
        model = "most rows have" if layout.lacks_header else "the header has"
        fault = f"{model} {counted(len(header), 'column')}, but this row has {len(values):,}"
        source.bad_record(row.line, fault, "Check its separators and quotation marks")
    else:
        if _spans_rows(row, separator):
            fault = "a quotation mark joins lines that look like rows. Remove it if they are records"
            source.unread(_SPANNING, source.place(row.line), fault)
        return width(values) > 0
    return False


def _spans_rows(row: CsvRow, separator: str) -> bool:
    """Whether each line of a row would be a row by itself. A comma in each line of a text is chance."""
    if separator == "," or not count_line_ends(row.raw.rstrip("\r\n")):
        return False
    return {line.count(separator) + 1 for line in LINE_END.split(row.raw) if line} == {len(row.cells)} != {1}


_table_format = partial(RecordFormat, related_endings=_SUFFIXES)
CSV = _table_format("CSV", (".csv",), partial(_recognise, False), partial(_scan, SEPARATORS))
TSV = _table_format("TSV", (".tsv", ".tab"), partial(_recognise, True), partial(_scan, "\t"))
