"""XLSX workbooks. A changed cell is patched in its sheet's XML, and all else is copied."""

import codecs
import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import BinaryIO

from ggs.editing.segments import Segment
from ggs.editing.write_back import Write
from ggs.formats.base.options import TEXT_FIELDS
from ggs.formats.base.source import Source
from ggs.formats.base.zipped import ZippedFile
from ggs.formats.records.fields import folded
from ggs.formats.records.header import (
    ABOVE_HEADER,
    NO_HEADER,
    ROWS_SEARCHED,
    Header,
    columns_of,
    find_header,
    table_fields,
)
from ggs.formats.records.record import Record, RecordFormat, Value
from ggs.formats.xlsx.as_text import sheet_text
from ggs.formats.xlsx.parser import EMPTY, MAIN_PART, NO_RESULT, SheetCell, SheetRow, Workbook
from ggs.formats.xlsx.strings import RUNS
from ggs.io import limits
from ggs.io.cells import MAX_CELL_UNITS, excel_length
from ggs.io.notes import NoCorpusError, Note
from ggs.support.errors import GgsError, listed, quoted

_OTHER_SHEET = Note("passed over {} without the field", "sheet")
_FORMULA = Note(
    "found {} in a field; a formula's result is read, but never rewritten", "formula", logging.WARNING
)
_CELL = re.compile(
    rb"""<((?:[^\s:>]++:)?)c((?:"[^"]*"|'[^']*'|[^>])*+)>
    (?:[^<]++ | <!\[CDATA\[.*?]]> | <!--.*?--> | <\?.*?\?> | <(?!/?\1c[\s/>]))*+ </\1c\s*>""",
    re.DOTALL | re.VERBOSE,
)


def _scan(source: Source) -> Iterator[Record | str]:
    workbook = Workbook(source)
    parts = _chosen_sheets(workbook.sheets(), source)
    headers = {sheet: _header(workbook.rows(part), source) for sheet, part in parts.items()}
    names = [name for header in headers.values() for name in header.names]
    texts, options = table_fields(source, names), source.options
    fields = [*options.other_fields, *texts]
    cells = size = 0
    for sheet, (above, header, lacks_header) in headers.items():
        place = f"{source.name}, sheet {quoted(sheet)}"
        if fields and not any(columns_of(field, header) for field in fields):
            if len(header) > 1 and not options.fields and options.default_fields == TEXT_FIELDS:
                source.unread(_OTHER_SHEET, place, "no column has a usual name. Give --field or --sheet")
            else:
                source.notes.add(_OTHER_SHEET, place)
            continue
        if lacks_header:
            source.notes.add(NO_HEADER, place)
        elif above:
            source.notes.add(ABOVE_HEADER, place, above)
        chosen = {field: columns_of(field, header) for field in fields}
        used = set(chain(*chosen.values()))
        titled = {column: name for column, name in enumerate(header) if name or column in used}
        rows = _filled(workbook.rows(parts[sheet]), used or titled, source, place)
        for _, row in workbook.with_merged(parts[sheet], islice(rows, above + 1, None), len(header)):
            if any(cell.is_formula and cell.raw for column, cell in row.items() if column in used):
                source.notes.add(_FORMULA, place)
            record = _record(row, titled, chosen, parts[sheet])
            record.text_fields = texts
            cells, size = cells + len(titled), size + len(record.raw)
            limits.check_values(cells, source.name)
            limits.check_document(size, source.name)
            yield record


def _chosen_sheets(parts: dict[str, str], source: Source) -> dict[str, str]:
    wanted = source.options.sheet
    if wanted is None:
        return parts
    for sheet, part in parts.items():
        if sheet == wanted or (wanted not in parts and folded(sheet) == folded(wanted)):
            return {sheet: part}
    raise NoCorpusError(
        f"{source.name} has no sheet {quoted(wanted)}. Its sheets are {listed(parts, 40)}. "
        "Choose one with --sheet."
    )


def _filled(
    rows: Iterator[SheetRow], columns: Collection[int], source: Source, place: str
) -> Iterator[SheetRow]:
    for row in rows:
        if lacking := sum(cell.lacks_result and column in columns for column, cell in row.cells.items()):
            fault = "a formula has no stored result. Open the workbook in a spreadsheet and save it"
            source.unread(NO_RESULT, f"{place}, row {row.number}", fault, lacking)
        if row.is_filled:
            yield row


def _header(rows: Iterator[SheetRow], source: Source) -> Header:
    """Its row counts among the filled ones."""
    filled = (list(map(str.strip, row.values())) for row in rows if row.is_filled)
    return find_header(list(islice(filled, ROWS_SEARCHED)), source.wanted_fields)


def _record(
    row: dict[int, SheetCell], names: dict[int, str], chosen: dict[str, list[int]], part: str
) -> Record:
    raw = ""
    cells = {}
    starts: dict[int, int] = {}  # by offset: a cell that is merged across columns is there once
    for column, name in names.items():
        text, quoting, offset, is_formula, is_from_above = row.get(column, EMPTY)
        if not offset or offset not in starts:
            starts[offset] = len(raw)
            raw += text + "\t"
        start, editable = starts[offset], quoting is RUNS and not (is_formula or is_from_above)
        cells[column] = Value((name,), start, start + len(text), quoting, editable, (part, offset))
    fields = {field: [cells[column] for column in columns] for field, columns in chosen.items()}
    return Record(raw, list(cells.values()), fields)


@contextmanager
def _writer(source: Source, out: BinaryIO) -> Iterator[Write]:
    patches: dict[str, dict[int, str]] = defaultdict(dict)

    def write(segment: Segment, runs: str) -> None:
        if segment.address and runs != segment.raw:
            place = f"{source.name}, record {segment.record}"
            what = "rewritten, a cell would have more than {} characters"
            limits.check(
                excel_length(RUNS.unquote(runs)), MAX_CELL_UNITS, place, what, "Save the sheet as CSV."
            )
            part, offset = segment.address
            patches[part][offset] = runs

    def edit(part: str, sheet: bytes) -> Iterator[bytes]:
        return _patched_sheet(sheet, patches[part], source.name)

    yield write
    out.write(ZippedFile(source).repacked(patches, edit))


def _patched_sheet(sheet: bytes, patches: dict[int, str], name: str) -> Iterator[bytes]:
    """Each changed cell gets a string of its own, since other cells may share the one that it had."""
    sheet = sheet.removeprefix(codecs.BOM_UTF8).lstrip()  # as it was parsed
    done = 0
    for offset, runs in sorted(patches.items()):
        if not (cell := _CELL.match(sheet, offset)):
            raise GgsError(f"{name} is damaged: a cell holds another cell. Save it again.")
        prefix, attributes = cell[1].decode(), re.sub(r"""\st\s*=\s*["']\w*["']""", "", cell[2].decode())
        tags = re.sub(r"</?", rf"\g<0>{prefix}", f'<c{attributes} t="inlineStr"><is>{runs}</is></c>')
        yield sheet[done:offset] + tags.encode()
        done = cell.end()
    yield sheet[done:]


def _recognise(source: Source) -> bool:
    return MAIN_PART in source.parts


XLSX = RecordFormat(
    "XLSX", (".xlsx", ".xlsm"), _recognise, _scan, _writer, sheet_text, binary="an XLSX workbook"
)
