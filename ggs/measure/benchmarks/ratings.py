"""Pairs of words or sentences with a human rating, in the layouts in which they are published."""

import csv
import logging
import re
from collections import Counter
from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from ggs.errors import GgsError, counted, listed, quoted
from ggs.measure.benchmarks.datafile import DataFile

log = logging.getLogger(__name__)

SEPARATORS = "\t;,:| "
SAMPLE_LINES = 60

_NUMBER = re.compile(r"[-+−]?(?:\d{1,20}(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,2})?")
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


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def parse_rating(cell: str, place: str) -> float | None:
    if not cell:
        return None
    if not is_number(cell):
        raise GgsError(f"{place}: expected a number as the rating, found {quoted(cell)}.")
    return float(cell.replace(",", ".").replace("−", "-"))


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


def split(line: str, separator: str) -> list[str]:
    """A line's cells. Files with tabs have stray quotation marks, so there they do not join cells."""
    if separator in ",;" and '"' in line:
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return []
    else:
        cells = line.split(None if separator == " " else separator)
    return [cell.strip().strip('"') for cell in cells]


def _has_content(line: str) -> bool:
    return bool(line.strip(SEPARATORS + '"'))


def _layout(lines: Sequence[str]) -> Layout | None:
    """The layout that a header names, else the one that most lines have."""
    splits = [(line, separator) for separator in SEPARATORS for line in lines if separator in line]
    named = (_named_layout(line, separator) for line, separator in splits if _ABOUT_RATINGS.search(line))
    shaped = Counter(filter(None, starmap(_shaped_layout, splits)))
    return next(filter(None, named), max(shaped, key=shaped.__getitem__, default=None))


def _named_layout(line: str, separator: str) -> Layout | None:
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in split(line, separator)]
    texts = [(name.format(a), name.format(b)) for name in _TEXT_COLUMNS for a, b in ("12", "ab")]
    text = next((pair for pair in texts if set(pair) <= set(names)), None)
    rating = next((name for name in _RATING_COLUMNS if name in names), None)
    return Layout(separator, *map(names.index, (*text, rating))) if text and rating else None


def _shaped_layout(line: str, separator: str) -> Layout | None:
    kinds = "".join("n" if is_number(cell) else "t" for cell in split(line, separator))
    match = next(filter(None, (shape.match(kinds) for shape in _SHAPES)), None)
    return Layout(separator, *map(match.start, ("first", "second", "rating"))) if match else None


def _first_row(lines: Sequence[str], layout: Layout) -> int:
    """Pairs begin below the header that names the columns, or else at the first line that looks like one."""
    for place, line in enumerate(lines):
        if _named_layout(line, layout.separator):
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
