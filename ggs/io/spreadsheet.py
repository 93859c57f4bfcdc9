"""Writing rows as an XLSX workbook, in which text stays text."""

import io
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.writer.excel import ExcelWriter

from ggs.io.cells import MAX_CELL_UNITS, excel_escaped, excel_length
from ggs.support.errors import GgsError

_MOST_ROWS, _MOST_COLUMNS = 1 << 20, 1 << 14  # Excel's limits


class Emphasised(NamedTuple):
    """A cell's text in parts, of which every second is bold."""

    parts: Sequence[str]


Content = str | float | Emphasised | None


class SheetWriter:
    """Adds rows to a `sheet` of openpyxl. Set its widths before the first."""

    def __init__(self, sheet: Any, name: str) -> None:
        self.sheet, self.rows, self._name = sheet, 0, name

    def append(self, row: Sequence[Content], styles: Sequence[str] = ()) -> None:
        """`styles` has the name of a style for each cell."""
        self.rows += 1
        place = f"{self._name}, row {self.rows:,}"
        if self.rows > _MOST_ROWS or len(row) > _MOST_COLUMNS:
            raise _too_large(place, f"{_MOST_ROWS:,} rows of {_MOST_COLUMNS:,} cells")
        cells = [_cell(self.sheet, content, place) for content in row]
        for cell, style in zip(cells, styles, strict=False):
            cell.style = style
        self.sheet.append(cells)


@contextmanager
def workbook_writer(out: BinaryIO, name: str) -> Iterator[SheetWriter]:
    """The workbook has one sheet. The same rows give the same bytes."""
    book = Workbook(write_only=True)
    book.properties.creator = "ggs"
    book.properties.created = book.properties.modified = datetime(1980, 1, 1)
    sheet = book.create_sheet("ggs")
    sheet.freeze_panes = "A2"
    with tempfile.TemporaryFile() as draft:
        try:
            yield SheetWriter(sheet, name)
        finally:  # only saving removes openpyxl's temporary file
            with ZipFile(draft, "w") as archive:
                ExcelWriter(book, archive).save()
        with ZipFile(draft) as archive:
            out.write(_undated(archive))


def _cell(sheet: Any, content: Content, place: str) -> Any:
    """openpyxl would make a formula of =1+1 and an error of #N/A, and cut long text in silence."""
    if not isinstance(content, str | Emphasised):
        return WriteOnlyCell(sheet, content)
    parts = [content] if isinstance(content, str) else content.parts
    parts = [excel_escaped(part.encode(errors="replace").decode()) for part in parts]
    if excel_length("".join(parts)) > MAX_CELL_UNITS:
        raise _too_large(place, f"{MAX_CELL_UNITS:,} characters in a cell")
    cell = WriteOnlyCell(sheet, parts[0] if len(parts) == 1 else _rich(parts))
    cell.data_type = "s"
    return cell


def _rich(parts: Sequence[str]) -> Any:
    """openpyxl loses a run of nothing but spaces, so these go with the next."""
    runs, text = list[str | TextBlock](), ""
    for index, part in enumerate(parts):
        if (text := text + part).strip():
            runs.append(TextBlock(InlineFont(b=True, rFont="Calibri", sz=11), text) if index % 2 else text)
            text = ""
    return CellRichText(runs) if runs else None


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
