"""A program that prints the lines of each page of the PDF on its standard input, as JSON.

PDFium unpacks a page without any bound, and ends its process where memory runs out. So it gets its own.
"""

import json
import resource
import sys
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pypdfium2 import PdfPage, PdfTextPage

LOCKED, DAMAGED = 3, 4  # its exit statuses
BROKEN_WORD = "\ufffe"  # PDFium's reading of a hyphen at the end of a line
_DOTS = "¨"


class PrintedLine(NamedTuple):
    """Measures are in points, from the page's lower left corner."""

    text: str
    left: float
    right: float
    base: float
    height: float


def _lines(page: "PdfTextPage") -> list[PrintedLine]:
    """PDFium also ends a line where raised text ends."""
    lines: list[PrintedLine] = []
    for text, indices in _rows(page):
        boxes = [page.get_charbox(indices[at], loose=True) for at in (0, len(indices) // 2, -1)]
        _, base, _, top = sorted(boxes, key=lambda box: box[3] - box[1])[1]
        line = PrintedLine(text.strip(), boxes[0][0], boxes[-1][2], base, top - base)
        last = lines[-1] if lines else None
        if last and abs(last.base - base) < last.height / 2 and 0 < line.left - last.right < 2 * last.height:
            lines[-1] = max(last, line, key=lambda one: len(one.text))._replace(
                text=f"{last.text} {line.text}", left=last.left, right=line.right
            )
        else:
            lines.append(line)
    return lines


def _rows(page: "PdfTextPage") -> Iterator[tuple[str, list[int]]]:
    """Each with the indices of its visible letters. The small number of a note after a word is left out."""

    def height(index: int) -> float:
        _, base, _, top = page.get_charbox(index, loose=True)
        return float(top - base)

    text, indices = "", list[int]()
    for index, letter in [*_with_umlauts(page, _letters(page)), (0, "\n")]:
        is_after_word = len(text) > 2 and text[-3:].isalpha() and text[-1].islower()
        if not (letter.isdigit() and is_after_word and height(index) < 0.85 * height(indices[-1])):
            text += letter
            indices += [] if letter.isspace() else [index]
        if letter in ("\n", BROKEN_WORD):
            yield from [(text, indices)] if indices else ()
            text, indices = "", []


def _letters(page: "PdfTextPage") -> list[str]:
    from pypdfium2.raw import FPDFText_GetUnicode, FPDFText_IsHyphen

    codes = (min(FPDFText_GetUnicode(page.raw, index), sys.maxunicode) for index in range(page.count_chars()))
    return [
        BROKEN_WORD if code < 32 and FPDFText_IsHyphen(page.raw, index) == 1 else chr(code)
        for index, code in enumerate(codes)
    ]


def _with_umlauts(page: "PdfTextPage", letters: list[str]) -> Iterator[tuple[int, str]]:
    """TeX's oldest fonts print the dots as a sign of their own, which PDFium puts anywhere in the line."""
    if _DOTS not in letters:
        yield from enumerate(letters)
        return
    dots = sorted(page.get_charbox(index) for index, letter in enumerate(letters) if letter == _DOTS)
    space, last = "", (0.0, 0.0, 0.0, 0.0)
    for index, letter in enumerate(letters):
        if letter.isspace() or letter == _DOTS:
            space = "\n" if "\n" in (letter, space) else " "
            continue
        box = left, base, right, top = page.get_charbox(index, loose=True)
        if space and not (abs(left - last[2]) < (top - base) / 10 and last[1] - 1 < base < last[3]):
            yield index, space
        above = dots[bisect_left(dots, (left,)) : bisect_left(dots, (right - (right - left) / 2,))]
        has_dots = letter in "aouAOU" and any(0 < one[1] - base < 1.2 * (top - base) for one in above)
        yield index, unicodedata.normalize("NFC", letter + "\u0308" * has_dots)
        space, last = "", box


def _picture_share(page: "PdfPage") -> float:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    bounds = (one.get_bounds() for one in page.get_objects([FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return float(area / max(1, page.get_width() * page.get_height()))


def main(memory: int) -> int:
    from pypdfium2 import PdfDocument, PdfiumError
    from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY

    with suppress(ValueError):  # macOS has no such limit, and a lower one may be in force
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        for page in PdfDocument(sys.stdin.buffer):
            sys.stdout.write(json.dumps([_lines(page.get_textpage()), _picture_share(page)]) + "\n")
            page.close()
    except PdfiumError as error:
        return LOCKED if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY) else DAMAGED
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
