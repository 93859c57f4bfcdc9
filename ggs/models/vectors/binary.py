"""word2vec's binary format: a header line, then each word, a space, and its float32 numbers."""

import re
from collections.abc import Iterator

import numpy as np

from ggs.io.files import BUFFER_SIZE
from ggs.models.vectors.source import MAX_WORD_BYTES, Batch, VectorFormat, VectorSource
from ggs.support.errors import GgsError, counted

_HEADER = re.compile(rb"([0-9]{1,18}) ([0-9]{1,18}) ?\r?\n")
_LAST_NUMBER = re.compile(rb"[ \t][-+]?[0-9][-+.,0-9eE]*\Z")
_TWO_DECIMALS = re.compile(rb" -?[0-9]\.[0-9]++ -?[0-9]\.[0-9]")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


def is_binary(head: bytes) -> bool:
    """Whether a header is followed by bytes that are no text.

    Odd bytes alone do not show it: the words of a text file can hold any, and so can a damaged line.
    """
    if not (header := _HEADER.match(head)) or _has_decimals(body := head[header.end() :]):
        return False
    return bool(_CONTROL.search(body)) or "\ufffd" in body.decode(errors="replace")[:-1]


def _has_decimals(body: bytes) -> bool:
    """Two decimals in a row, which floats do not spell by chance, or a number at the end of most lines."""
    lines = list(filter(None, map(bytes.rstrip, body.splitlines())))
    ending_in_number = sum(bool(_LAST_NUMBER.search(line[-64:])) for line in lines)
    return bool(_TWO_DECIMALS.search(body)) or 2 * ending_in_number > len(lines)


def read_binary(source: VectorSource) -> Iterator[Batch]:
    """The file's vectors. The line end after each is optional: word2vec writes it and gensim does not."""
    count, size = map(int, source.stream.readline().split())
    wanted, width = source.wanted(count), 4 * size
    source.check_header(wanted, size, bytes_a_number=4)
    found, rest = 0, b""
    while found < wanted:
        if not (more := source.stream.read(BUFFER_SIZE)):
            raise source.too_few(count, found)
        words, numbers, rest = _records(rest + more, width, wanted - found)
        found += len(words)
        if len(rest) > MAX_WORD_BYTES + width and found < wanted:
            raise GgsError(f"{source.name}: word {found + 1:,} does not end. The file is damaged.")
        if words:
            yield words, np.frombuffer(numbers, "<f4").reshape(-1, size)
    if wanted == count and (rest + source.stream.read(BUFFER_SIZE)).strip():
        raise GgsError(
            f"{source.name} goes on after the {counted(count, 'vector')} of {size:,} numbers that its header "
            "promises. The header is wrong, or the file is damaged."
        )


def _records(data: bytes, width: int, most: int) -> tuple[list[str], bytes, bytes]:
    """The words and numbers of the whole records in `data`, and the bytes after them."""
    words: list[str] = []
    numbers = []
    at = 0
    while len(words) < most and 0 <= (space := data.find(b" ", at)) < len(data) - width:
        words.append(data[at:space].lstrip(b"\n").decode(errors="surrogateescape"))
        at = space + 1 + width
        numbers.append(data[space + 1 : at])
    return words, b"".join(numbers), data[at:]


FORMAT = VectorFormat(is_binary, read_binary)
