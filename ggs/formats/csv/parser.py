"""Rows and cells of CSV with their places, which the `csv` module does not tell and write-back needs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from ggs.editing.changes import Change, apply_changes
from ggs.editing.chunks import LINE_END, count_line_ends
from ggs.editing.segments import Quoting
from ggs.io import limits


class CsvRow(NamedTuple):
    raw: str  # with its line end
    line: int
    cells: list[tuple[int, int, Quoting]]
    unclosed: bool  # a cell opens a quotation mark that nothing closes
    has_stray_quote: bool  # a cell starts with a quotation mark, but is not quoted as a whole

    def values(self) -> list[str]:
        return [quoting.unquote(self.raw[start:end]) for start, end, quoting in self.cells]


def rows(blocks: Iterable[str], separator: str, name: str) -> Iterator[CsvRow]:
    """The rows of a table. Their `raw` texts add up to the input."""
    blocks = iter(blocks)
    text, start, line, final = "", 0, 1, False
    while start < len(text) or not final:
        if row := _row(text, start, line, separator, final, name):
            yield row
            start += len(row.raw)
            line += count_line_ends(row.raw)
            continue
        limits.check_record(len(text) - start, f"{name}, line {line}")
        # Doubling what is held keeps the time for a long row linear.
        text, start = text[start:], 0
        wanted = min(2 * len(text), limits.RECORD_CHARACTERS)
        while not final and len(text) <= wanted:
            block = next(blocks, None)
            text, final = text + (block or ""), block is None


@cache
def _cell(separator: str) -> re.Pattern[str]:
    """A quoted cell, perhaps with spaces around it; or one whose quote is open to the end; or a bare one."""
    other = rf"[^{re.escape(separator)}\r\n]"
    inner = r'(?:[^"]++|"")*+'
    return re.compile(
        rf' *+"(?P<quoted>{inner})" *+(?!{other})|(?P<open>(?= *+"{inner}\Z))?(?P<bare>{other}*+)'
    )


def _row(text: str, start: int, line: int, separator: str, final: bool, name: str) -> CsvRow | None:
    """The row at `start`, or None if `text` ends too soon to tell."""
    cell, bare = _cell(separator), _bare(separator)
    cells: list[tuple[int, int, Quoting]] = []
    unclosed = stray = False
    at = start - 1
    while len(cells) <= limits.COLUMNS:
        found = cell.match(text, at + 1)
        assert found  # a bare cell may be empty
        at = found.end()
        if not final and (found["open"] is not None or at + 1 >= len(text)):
            return None
        if found.lastgroup == "quoted":
            cells.append((found.start("quoted") - start, found.end("quoted") - start, _QUOTED))
        else:
            cells.append((found.start() - start, at - start, bare))
            if found[0].lstrip(" ").startswith('"'):
                stray, unclosed = True, unclosed or found[0].count('"') % 2 == 1
        if not text.startswith(separator, at):
            break
    limits.check(len(cells), limits.COLUMNS, f"{name}, line {line}", "a row has more than {} columns")
    line_end = LINE_END.match(text, at)
    return CsvRow(text[start : line_end.end() if line_end else at], line, cells, unclosed, stray)


def _undouble(raw: str) -> str:
    return raw.replace('""', '"')


def _requote(raw: str, changes: Sequence[Change]) -> str:
    return apply_changes(_undouble(raw), changes).replace('"', '""')


def _quote_if_needed(separator: str, raw: str, changes: Sequence[Change]) -> str:
    new = apply_changes(raw, changes)
    if any(mark in new for mark in (separator, "\r", "\n")) or new.count('"') != raw.count('"'):
        return '"' + new.replace('"', '""') + '"'
    return new


@cache
def _bare(separator: str) -> Quoting:
    return Quoting(str, partial(_quote_if_needed, separator), has_formulas=True)


_QUOTED = Quoting(_undouble, _requote, has_formulas=True)
