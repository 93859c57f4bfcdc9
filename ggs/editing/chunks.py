"""Cutting a stream of text into pieces of bounded size, at places that depend on the text alone."""

import re
from collections.abc import Iterable, Iterator, Sequence

CHUNK_SIZE = 1 << 16
MAX_CHUNK_SIZE = 1 << 20

_BREAK = r"(?:\r\n?+|\n)"
_FULL_STOP = r"""[.!?…][»«“”„"’‘')\]]{0,4}+"""

LINE_END = re.compile(_BREAK)
SENTENCE_LINE_END = re.compile(rf"{_FULL_STOP}[ \t]*+{_BREAK}")
PASSAGE_END = re.compile(rf"(?:{_FULL_STOP}|{_BREAK})[ \t]*+{_BREAK}")

# No rewriter looks across these. After a small word such as "einen", a phrase may cross a blank line.
SAFE_END = re.compile(rf"(?:{_FULL_STOP}|(?<!\S)[^\sa-zäöü*_]\S{{0,80}}+[ \t]*+{_BREAK})[ \t]*+{_BREAK}")

# Where there is no such place, the least harmful one: "der | Lehrer" is worse than "Lehrer | lacht".
_SPACE = rf"(?:{_BREAK}|[ \t])"
_LAST_RESORTS = (
    re.compile(rf"{_FULL_STOP}{_SPACE}"),
    re.compile(rf"\b[A-ZÄÖÜ]\w{{3,60}}+{_SPACE}(?!und |oder |bzw)"),
    re.compile(_SPACE),
    re.compile(r"[^\r](?![\u0300-\u036f])"),
)


def passages(blocks: Iterable[str]) -> Iterator[str]:
    """The text in chunks that a rewriter can take one at a time."""
    return cut(blocks, [SAFE_END, PASSAGE_END])


def whole_lines(blocks: Iterable[str]) -> Iterator[str]:
    """The text in chunks that end at a line end, or at white space inside an overlong line."""
    return cut(blocks, [LINE_END])


def cut(blocks: Iterable[str], places: Sequence[re.Pattern[str]]) -> Iterator[str]:
    """Chunks that end at the first of the best `places` beyond `CHUNK_SIZE`, however the blocks fall."""
    waiting: list[str] = []
    size = 0
    wanted = 2 * CHUNK_SIZE
    for block in blocks:
        waiting.append(block)
        size += len(block)
        if size >= wanted:
            *chunks, rest = _split("".join(waiting), places)
            yield from chunks
            waiting, size, wanted = [rest], len(rest), len(rest) + 2 * CHUNK_SIZE
    yield from filter(None, _split("".join(waiting), places))


def _split(text: str, places: Sequence[re.Pattern[str]]) -> Iterator[str]:
    """The chunks that are sure to be complete, and then the rest."""
    start = 0
    while end := _chunk_end(text, start, places):
        yield text[start:end]
        start = end
    yield text[start:]


def _chunk_end(text: str, start: int, places: Sequence[re.Pattern[str]]) -> int | None:
    limit = min(start + MAX_CHUNK_SIZE, len(text))
    # A match that reaches the limit may be the first half of "\r\n".
    if (found := places[0].search(text, start + CHUNK_SIZE, limit)) and found.end() < limit:
        return found.end()
    if limit == len(text):
        return None
    for place in (*places[1:], *_LAST_RESORTS):
        if (found := place.search(text, start + MAX_CHUNK_SIZE // 2, limit)) and found.end() < limit:
            return found.end()
    return limit


def count_line_ends(text: str) -> int:
    """`\\n`, `\\r\\n` and `\\r` each count once."""
    return text.count("\n") + (text.count("\r") - text.count("\r\n") if "\r" in text else 0)


def line_starts(text: str) -> list[int]:
    line_end = LINE_END if "\r" in text else re.compile("\n")  # a plain character is found far sooner
    return [0, *(found.end() for found in line_end.finditer(text))]
