"""Writing rows as an XLSX workbook, in which text stays text."""

import io
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.writer.excel import ExcelWriter

from ggs.io.cells import MAX_CELL_UNITS, excel_escaped, excel_length
from ggs.support.errors import GgsError

_MOST_ROWS, _MOST_COLUMNS = 1 << 20, 1 << 14  # Excel's limits


@contextmanager
def workbook_writer(out: BinaryIO, name: str) -> Iterator[Callable[[Sequence[str | float | None]], None]]:
    """Yield the function that adds a row to the one sheet. The same rows give the same bytes."""
    book = Workbook(write_only=True)
    book.properties.creator = "ggs"
    book.properties.created = book.properties.modified = datetime(1980, 1, 1)
    sheet = book.create_sheet("ggs")
    sheet.freeze_panes = "A2"
    numbers = count(1)

    def append(row: Sequence[str | float | None]) -> None:
        place = f"{name}, row {(number := next(numbers)):,}"
        if number > _MOST_ROWS or len(row) > _MOST_COLUMNS:
            raise _too_large(place, f"{_MOST_ROWS:,} rows of {_MOST_COLUMNS:,} cells")
        sheet.append([_text(sheet, cell, place) if isinstance(cell, str) else cell for cell in row])

    with tempfile.TemporaryFile() as draft:
        try:
            yield append
        finally:  # only saving removes openpyxl's temporary file
            with ZipFile(draft, "w") as archive:
                ExcelWriter(book, archive).save()
        with ZipFile(draft) as archive:
            out.write(_undated(archive))


def _text(sheet: Any, text: str, place: str) -> Any:
    """openpyxl would make a formula of =1+1 and an error of #N/A, and cut long text in silence."""
    escaped = excel_escaped(text.encode(errors="replace").decode())
    if excel_length(escaped) > MAX_CELL_UNITS:
        raise _too_large(place, f"{MAX_CELL_UNITS:,} characters in a cell")
    cell = WriteOnlyCell(sheet, escaped)
    cell.data_type = "s"
    return cell


def _too_large(place: str, limit: str) -> GgsError:
    return GgsError(f"{place}: a workbook holds at most {limit}. End the name in .tsv or .csv.")


def _undated(archive: ZipFile) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as copy:
        for part in archive.infolist():
            is_huge = part.file_size > 1 << 30
            with archive.open(part) as old, copy.open(part.filename, "w", force_zip64=is_huge) as new:
                shutil.copyfileobj(old, new)
    return packed.getvalue()
