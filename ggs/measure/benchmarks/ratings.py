"""Pairs of words or sentences with a human rating, in the layouts in which they are published."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ggs.io.cells import CellRows, guess_separator, is_number, parse_number, split
from ggs.measure.benchmarks.datafile import DataFile
from ggs.support.errors import GgsError, counted, listed, quoted

log = logging.getLogger(__name__)

SEPARATORS = "\t;,:| "
SAMPLE_LINES = 60

# Rows by their cells' kinds, text or number; the groups are the two texts and the rating.
_SHAPES = [
    re.compile(r"tt.n(?P<rating>n)(?P<first>t)(?P<second>t)"),  # the STS benchmark
    re.compile(r"n?(?P<first>t)(?P<second>t)t?(?P<rating>n)"),  # most sets; SICK has a number first
    re.compile(r"(?P<rating>n)(?P<first>t)(?P<second>t)$"),  # SemEval, with the ratings joined on
]
# Column names, the better one first: the German MEN has g1 and g2 beside the English e1 and e2.
_TEXT_COLUMNS = ("g{}", "word{}", "wort{}", "w{}", "sentence{}", "satz{}")
_RATING_COLUMNS = ("score", "relatednessscore", "simlex999", "similarity", "goldstandard", "rating", "value")
# What the header of a benchmark has, and that of another table with words and numbers has not.
_ABOUT_RATINGS = re.compile(r"(?:w|wor[dt]|sentence|satz)[ _]?[1a]\b|score|simil|rating", re.IGNORECASE)

Columns = tuple[int, ...]  # of the two texts and the rating; empty if they are unknown


class RatedPair(NamedTuple):
    first: str
    second: str
    rating: float


class Layout(NamedTuple):
    separator: str
    first: int
    second: int
    rating: int


def read_ratings(file: DataFile) -> list[RatedPair]:
    """The rated pairs of `file`. Those without a rating, as SemEval has them, are counted and left out."""
    lines = [(number, line) for number, line in enumerate(file.text.split("\n"), 1) if _has_content(line)]
    layout = _layout([line for _, line in lines[:SAMPLE_LINES]])
    if layout is None:
        found = f"Its first line is {quoted(lines[0][1])}." if lines else "It is empty."
        raise GgsError(f"{file.place()}: expected two words or sentences and a rating in each line. {found}")
    start = _first_row([line for _, line in lines], layout)
    above = [line for _, line in lines[:start] if line[0] != "#"]
    if above and not any(map(_ABOUT_RATINGS.search, above)):
        log.warning(f"took {listed(map(quoted, above), 3)} for the header of {file.place()}, not for a pair.")
    rows = (_row(line, layout, file.place(number)) for number, line in lines[start:] if line[0] != "#")
    return rated(list(rows), file)


def rated(rows: Sequence[tuple[str, str, float | None]], file: DataFile) -> list[RatedPair]:
    pairs = [RatedPair(first, second, rating) for first, second, rating in rows if rating is not None]
    if unrated := len(rows) - len(pairs):
        log.warning(f"left out {counted(unrated, 'pair')} without a rating in {file.place()}.")
    return pairs


def parse_rating(cell: str, place: str) -> float | None:
    if (rating := parse_number(cell)) is None and cell:
        raise GgsError(f"{place}: expected a number as the rating, found {quoted(cell)}.")
    return rating


def rated_unit(file: DataFile) -> str | None:
    """Whether the file rates pairs of `words` or of `sentences`, by its first lines; `None` if neither."""
    lines = list(filter(_has_content, file.head[:SAMPLE_LINES]))
    layout = _layout(lines)
    if layout is None:
        return None
    rows = [split(line, layout.separator) for line in lines if _is_data(line, layout)]
    above = lines[: _first_row(lines, layout)]
    has_wide_header = any(sum(map(bool, split(line, layout.separator))) > 3 for line in above)
    is_other_table = has_wide_header and not any(map(_ABOUT_RATINGS.search, above))
    if 2 * len(rows) < len(lines) or is_other_table:
        return None
    phrases = sum(" " in row[layout.first] for row in rows)
    return "sentences" if 2 * phrases > len(rows) else "words"


def _has_content(line: str) -> bool:
    return bool(line.strip(SEPARATORS + '"'))


def _layout(lines: Sequence[str]) -> Layout | None:
    text = "\n".join(lines)
    separator = guess_separator(text, lambda rows: (_columns(rows)[1],), SEPARATORS, _rows_with)
    columns, _ = _columns(_rows_with(text, separator))
    return Layout(separator, *columns) if columns else None


def _rows_with(text: str, separator: str) -> CellRows:
    """A space also splits at tabs, but lines with tabs only must not speak for it."""
    return [split(line, separator) for line in text.split("\n") if separator in line]


def _columns(rows: CellRows) -> tuple[Columns, float]:
    """The columns that a header names, else those that most rows have; and how many rows speak for them."""
    headers = (_named_columns(row) for row in rows if _ABOUT_RATINGS.search(" ".join(row)))
    if named := next(filter(None, headers), None):
        return named, inf
    shapes = Counter(filter(None, map(_shaped_columns, rows)))
    return shapes.most_common(1)[0] if shapes else ((), 0)


def _named_columns(row: list[str]) -> Columns:
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in row]
    texts = [(name.format(a), name.format(b)) for name in _TEXT_COLUMNS for a, b in ("12", "ab")]
    text = next((pair for pair in texts if set(pair) <= set(names)), None)
    rating = next((name for name in _RATING_COLUMNS if name in names), None)
    return tuple(map(names.index, (*text, rating))) if text and rating else ()


def _shaped_columns(row: list[str]) -> Columns:
    kinds = "".join("n" if is_number(cell) else "t" for cell in row)
    match = next(filter(None, (shape.match(kinds) for shape in _SHAPES)), None)
    return tuple(map(match.start, ("first", "second", "rating"))) if match else ()


def _first_row(lines: Sequence[str], layout: Layout) -> int:
    """Pairs begin below the header that names the columns, or else at the first line that looks like one."""
    for place, line in enumerate(lines):
        if _named_columns(split(line, layout.separator)):
            return place + 1
        if _is_data(line, layout):
            return place
    return len(lines)


def _is_data(line: str, layout: Layout) -> bool:
    """Whether the line is a pair, rated or not, rather than a title or a header."""
    cells = split(line, layout.separator)
    if line[0] == "#" or len(cells) <= max(layout[1:]) or not cells[layout.second]:
        return False
    return not cells[layout.rating] or is_number(cells[layout.rating])


def _row(line: str, layout: Layout, place: str) -> tuple[str, str, float | None]:
    cells = split(line, layout.separator)
    if len(cells) <= max(layout[1:]) or not (cells[layout.first] and cells[layout.second]):
        raise GgsError(f"{place}: expected two words or sentences and a rating, found {quoted(line)}.")
    rating, after = cells[layout.rating], cells[layout.rating + 1 :]
    if layout.separator == "," and rating.isdigit() and len(after) == 1 and after[0].isdigit():
        raise GgsError(
            f"{place}: {rating},{after[0]} may be one number or two. Write ratings with a decimal point."
        )
    return cells[layout.first], cells[layout.second], parse_rating(rating, place)
