"""The workbook of `--changes`, laid out for a person to work in."""

from collections.abc import Iterable
from textwrap import wrap
from typing import Any, BinaryIO

from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from ggs.io.spreadsheet import Emphasised, workbook_writer
from ggs.rewrite.review.phrase_rows import RECORD, phrase_row, workbook_words
from ggs.rewrite.review.phrases import ChangedText

_WIDTHS = {"original": 55, "sentence": 55, "before": 24, "after": 28, "rule": 24, "file": 28, "action": 16}
_FILLS = {"heading": "D9E1EA", "input": "EAF4FF", "plain": None}
_UNSURE, _LEFT = "FFE08A", "D9D9D9"
_HIGHEST = 409  # Excel's limit
_INPUTS = ("action", "after")


def write_workbook(texts: Iterable[ChangedText], out: BinaryIO, name: str, language: str) -> None:
    words = workbook_words()[language]
    names = words["columns"] | {RECORD: RECORD}
    letters = {key: get_column_letter(number) for number, key in enumerate(names, 1)}
    with workbook_writer(out, name) as writer:
        _prepare(writer.sheet, letters)
        writer.append(list(names.values()), ["ggs heading"] * len(names))
        styles = ["ggs input" if key in _INPUTS else "ggs plain" for key in words["columns"]]
        for row in (phrase_row(text, parts, language) for text in texts for parts in text.phrases()):
            cells = (row[key] for key in names)
            writer.sheet.row_dimensions[writer.rows + 1].height = _height(row)
            writer.append([Emphasised(cell) if isinstance(cell, list) else cell for cell in cells], styles)
        _finish(writer.sheet, letters, max(2, writer.rows), words["cells"])


def _height(row: dict[str, Any]) -> int:
    """In points. Not every spreadsheet fits a row to its text."""
    lines = max(len(wrap("".join(row[key] or ""), width)) for key, width in _WIDTHS.items())
    return min(_HIGHEST, 15 * lines + 4)


def _prepare(sheet: Any, letters: dict[str, str]) -> None:
    line = Side("thin", color="BFBFBF")
    for name, colour in _FILLS.items():
        style = NamedStyle(f"ggs {name}", Font("Calibri", 11, b=name == "heading"), _fill(colour))
        style.alignment, style.border = (
            Alignment(vertical="top", wrap_text=True),
            Border(line, line, line, line),
        )
        sheet.parent.add_named_style(style)
    for key, letter in letters.items():
        sheet.column_dimensions[letter].width = _WIDTHS.get(key, 13)
    sheet.column_dimensions[letters[RECORD]].hidden = True
    sheet.freeze_panes = "B2"


def _finish(sheet: Any, letters: dict[str, str], rows: int, words: dict[str, str]) -> None:
    cells = {key: f"{letter}2:{letter}{rows}" for key, letter in letters.items()}
    sheet.auto_filter.ref = f"A1:{letters[RECORD]}{rows}"
    choices = f'"{words["changed"]},{words["left"]}"'
    locked = " ".join(cells[key] for key in ("original", "before"))
    for check in (
        DataValidation("list", choices, sqref=cells["action"], error=words["choose"]),
        DataValidation("custom", "0", sqref=locked, error=words["locked"]),
    ):
        check.showErrorMessage = True
        sheet.data_validations.append(check)
    for key, value, colour in ("unsure", "yes", _UNSURE), ("action", "left", _LEFT):
        test, style = f'{letters[key]}2="{words[value]}"', DifferentialStyle(fill=_fill(colour))
        sheet.conditional_formatting.add(cells[key], Rule("expression", formula=[test], dxf=style))


def _fill(colour: str | None) -> PatternFill:
    return PatternFill("solid", colour, colour) if colour else PatternFill()
