"""CSV and TSV, as programs and spreadsheets write them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from ggs.cells import SEPARATOR_LINE, CellRows, guess_separator
from ggs.corpus.formats.csv_parser import CsvRow, rows
from ggs.corpus.formats.format import RecordFormat
from ggs.corpus.records.fields import no_such_field
from ggs.corpus.records.header import (
    ABOVE_HEADER,
    ROWS_SEARCHED,
    columns_of,
    header_index,
    is_names,
    named,
    width,
)
from ggs.corpus.records.record import Record, Value
from ggs.corpus.sources.source import HEAD_SIZE, NoCorpusError, Source
from ggs.errors import counted

SEPARATORS = ",;\t|"  # a single column counts as CSV

_SUFFIXES = (".csv", ".tsv", ".tab")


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


def _layout(source: Source, separators: str) -> _Layout:
    return _best_layout(source.head, source.wanted_fields, separators)


@lru_cache(maxsize=1)  # CSV and TSV each ask, and reading asks again
def _best_layout(head: str, fields: tuple[str, ...], separators: str) -> _Layout:
    separator = guess_separator(head, lambda table: _layout_of(table, fields)[:4], separators, _first_rows)
    return _layout_of(_first_rows(head, separator), fields, separator)


def _first_rows(head: str, separator: str) -> CellRows:
    table = [row.values() for row in islice(rows([head], separator, ""), ROWS_SEARCHED)]
    if len(table) > 2 and len(head) == HEAD_SIZE:
        table.pop()  # it may be cut off
    return [[], *table[1:]] if SEPARATOR_LINE.match(head) else table


def _layout_of(table: CellRows, fields: tuple[str, ...], separator: str = "") -> _Layout:
    above = header_index(table, fields)
    header = table[above]
    below = [row for row in table[above + 1 :] if width(row)]
    regular = sum(_fits(row, header) for row in below) / len(below) if below else 1
    names = named(header, fields)
    is_split = width(header) > 1 or names > 0
    return _Layout(names, is_split, regular, len(header), separator, above, header, len(below))


def _fits(row: Sequence[str], header: Sequence[str]) -> bool:
    return len(row) >= width(header) and width(row) <= len(header)


def _recognise(tabs: bool, source: Source) -> bool:
    layout = _layout(source, SEPARATORS)
    return (layout.separator == "\t") == tabs and _is_table(source, layout)


def _is_table(source: Source, layout: _Layout) -> bool:
    """Prose has commas too, but with a space after them, and it does not start with a row of names."""
    if source.options.fields and (layout.named or source.suffix in _SUFFIXES):
        return True
    several = width(layout.header) > 1
    spaced = layout.separator != "\t" and any(name.startswith(" ") for name in layout.header)
    is_grid = several and layout.regular > 0.9 and not spaced
    if source.suffix in _SUFFIXES:
        return layout.named > 0 or is_grid or (several and is_names(layout.header))
    if not (is_grid and is_names(layout.header)):
        return False
    if layout.above:
        return layout.above <= 5 and layout.below > layout.above + 1
    return layout.below > (0 if layout.named or source.options.fields else 1)


def _scan(separators: str, source: Source, fields: Sequence[str]) -> Iterator[Record | str]:
    layout = _layout(source, separators)
    header = [name.strip() for name in layout.header]
    chosen = {field: columns_of(field, header) for field in fields}
    for field, columns in chosen.items():
        if not columns:
            error = no_such_field(source.name, field, "column", header)
            raise (
                error
                if source.suffix in _SUFFIXES
                else NoCorpusError(f"{error} If it is prose, use --format text.")
            )
    table = rows(source.blocks(), layout.separator, source.name)
    for index, row in enumerate(islice(table, layout.above + 1)):
        if index < layout.above and width(row.values()):
            source.notes.add(ABOVE_HEADER, source.place(row.line))
        yield row.raw
    for row in table:
        if _is_record(row, header, layout.separator, source):
            cells = [Value((name,), *cell) for name, cell in zip(header, row.cells, strict=False)]
            yield Record(row.raw, cells, {field: [cells[i] for i in chosen[field]] for field in fields})
        else:
            yield row.raw


def _is_record(row: CsvRow, header: list[str], separator: str, source: Source) -> bool:
    values = row.values()
    # TSV is often written without any quoting, so there a lone quotation mark may be text.
    if row.unclosed and not (separator == "\t" and row.raw.endswith(("\n", "\r"))):
        source.bad_record(row.line, "a quotation mark is never closed", "Check whether the file is cut off")
    elif width(values) and not _fits(values, header):
        fault = f"the header has {counted(len(header), 'column')}, but this row has {len(values):,}"
        source.bad_record(row.line, fault, "Check its separators and quotation marks")
    else:
        return width(values) > 0
    return False


CSV = RecordFormat("CSV", _SUFFIXES, partial(_recognise, False), partial(_scan, SEPARATORS))
TSV = RecordFormat("TSV", _SUFFIXES, partial(_recognise, True), partial(_scan, "\t"))
