"""Vectors as text, a word and its numbers a line: word2vec and fastText with a header, GloVe without."""

import codecs
import io
import logging
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, takewhile
from typing import NamedTuple

import numpy as np

from ggs.io.files import peek
from ggs.models.vectors.source import MAX_DIMENSIONS, Batch, VectorFormat, VectorSource
from ggs.models.vectors.table import Matrix
from ggs.support.errors import GgsError, counted, quoted

log = logging.getLogger(__name__)

MAX_LINE = 64 * MAX_DIMENSIONS
BATCH_NUMBERS = 1 << 21  # numpy reads this many in about the time that it takes to load the scanner

HEADER = re.compile(r"\s*([0-9]{1,18})[ \t]+([0-9]{1,18})\s*")
# Also what was meant for a number and is refused later, with its line: 0,5 and NaN.
NUMBER = re.compile(r"[-+]?(?:(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?|nan|inf(?:inity)?)", re.I)

NumberedLine = tuple[int, str]


class Entry(NamedTuple):
    line: int
    word: str
    numbers: str  # as many as a vector has, with one space between them


def read_text(source: VectorSource) -> Iterator[Batch]:
    """The file's vectors. It must have just as many as its header says, if it has one."""
    lines = _lines(source)
    if (first := next(lines, None)) is None:
        return
    if header := HEADER.fullmatch(first[1]):
        count, size = int(header[1]), int(header[2])
        source.check_header(source.wanted(count), size, bytes_a_number=2)
        lines = _as_promised(lines, count, source)
    else:
        size = _size_without_header(first, source)
        lines = chain([first], lines)
    entries = (_entry(line, size, source.name) for line in islice(lines, source.limit))
    rows = -(-BATCH_NUMBERS // size)
    while batch := list(islice(entries, rows)):
        yield [entry.word for entry in batch], _matrix(batch, size, source.name)


def _lines(source: VectorSource) -> Iterator[NumberedLine]:
    """The lines that are not blank, with their numbers."""
    mark, stream = peek(source.stream, 2)
    if mark in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):  # as PowerShell's `>` writes
        text = io.TextIOWrapper(stream, "utf-16", "replace")
    else:
        text = io.TextIOWrapper(stream, "utf-8-sig", "surrogateescape")
    with text:
        for number, line in enumerate(iter(partial(text.readline, MAX_LINE), ""), 1):
            if len(line) == MAX_LINE:
                raise GgsError(f"{source.name}, line {number} is too long for a word and its vector.")
            if content := line.rstrip(" \t\n"):
                yield number, content
                if not line.endswith("\n"):  # A cut in the last number leaves no other sign.
                    log.warning(f"{source.name} ends without a line end. Check that it is not cut off.")


def _as_promised(lines: Iterator[NumberedLine], count: int, source: VectorSource) -> Iterator[NumberedLine]:
    found = 0
    for found, line in enumerate(lines, 1):
        if found > count:
            raise GgsError(
                f"{source.name}, line {line[0]}: more than the {counted(count, 'vector')} that the header "
                "promises. Correct the header, or delete it."
            )
        yield line
    if found < count:
        raise source.too_few(count, found)


def _size_without_header(first: NumberedLine, source: VectorSource) -> int:
    size = _count_numbers(_fields(first[1]))
    if size == 0:
        raise GgsError(
            f"{source.name}, line {first[0]}: expected a word and its numbers, found {quoted(first[1])}. "
            "Name a file of vectors in the word2vec, GloVe or fastText format; `ggs train` makes one."
        )
    source.check_header(1, size, bytes_a_number=2)
    return size


def _fields(text: str) -> list[str]:
    """Only spaces and tabs separate: GloVe has words with a no-break space in them."""
    return list(filter(None, text.replace("\t", " ").split(" ")))


def _count_numbers(fields: list[str]) -> int:
    return sum(1 for _ in takewhile(NUMBER.fullmatch, reversed(fields[1:])))


def _entry(line: NumberedLine, size: int, name: str) -> Entry:
    number, text = line
    if text.count(" ") == size and "\t" not in text and "  " not in text:
        word, _, numbers = text.partition(" ")
        return Entry(number, word, numbers)
    fields = _fields(text)
    word_parts, values = fields[:-size], fields[-size:]
    if not word_parts or (len(word_parts) > 1 and _is_surplus(word_parts[-1], values)):
        found = _count_numbers(fields)
        hint = "The file may be cut off." if found < size else "Mend or delete the line."
        raise GgsError(
            f"{name}, line {number}: expected {counted(size, 'number')} after "
            f"{quoted(' '.join(fields[: len(fields) - found]))}, found {found}. {hint}"
        )
    return Entry(number, " ".join(word_parts), " ".join(values))


def _is_surplus(field: str, values: list[str]) -> bool:
    """Whether the end of a word with spaces is one number too many. In `Formel 1 0.25 -0.5` it is not."""
    stands_out = field.isdigit() and not any(value.lstrip("-").isdigit() for value in values)
    return bool(NUMBER.fullmatch(field)) and not stands_out


def _matrix(batch: list[Entry], size: int, name: str) -> Matrix:
    rows = [entry.numbers for entry in batch]
    if len(rows) * size >= BATCH_NUMBERS:
        from ggs.models.vectors.scanner import scan_numbers

        matrix = np.empty((len(rows), size), np.float32)
        text = " ".join([*rows, ""]).encode(errors="replace")
        if scan_numbers(np.frombuffer(text, np.uint8), matrix.reshape(-1)):
            return matrix
    if (parsed := _parsed(rows)) is not None:
        return parsed
    entry = next(entry for entry in batch if _parsed([entry.numbers]) is None)
    value = next(value for value in entry.numbers.split(" ") if _parsed([value]) is None)
    hint = "Write a decimal point, not a comma." if "," in value else "Mend or delete the line."
    raise GgsError(
        f"{name}, line {entry.line}: expected {counted(size, 'finite number')} after {quoted(entry.word)}, "
        f"found {quoted(value)} among them. {hint}"
    )


def _parsed(rows: list[str]) -> Matrix | None:
    try:
        matrix = np.loadtxt(rows, np.float32, comments=None, delimiter=" ", ndmin=2)
    except ValueError:
        return None
    return matrix if np.isfinite(matrix).all() else None


FORMAT = VectorFormat(lambda head: True, read_text)
