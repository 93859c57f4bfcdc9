"""Reading word vectors, whatever tool wrote them."""

import logging
import os
import re
from collections.abc import Iterable
from typing import BinaryIO

import numpy as np

from ggs.io.decoding import UTF_8
from ggs.io.files import BUFFER_SIZE, StrPath, open_input, peek
from ggs.models.vectors import FORMATS
from ggs.models.vectors.source import Batch, VectorSource
from ggs.models.vectors.table import Matrix, Vectors
from ggs.models.vectors.wrappings import unwrapped
from ggs.support.errors import GgsError, UsageError, counted, listed, quoted
from ggs.support.progress import progress

log = logging.getLogger(__name__)

_UNDECODED = re.compile("[\udc80-\udcff]")


def read_vectors(path: StrPath, limit: int | None = None, allow_pickle: bool = False) -> Vectors:
    """The vectors in a file, or on standard input for `-`; with `limit`, only the first so many.

    The format and any compression are recognised by content. gensim's own files are pickles, which can run
    code, so they are opened only with `allow_pickle`.
    """
    if limit is not None and limit < 1:
        raise UsageError(f"the limit must be at least 1 word, not {limit}.")
    with open_input(path) as opened:
        head, stream = peek(opened, BUFFER_SIZE)
        source = VectorSource(path, stream, _length(stream), limit, allow_pickle)
        read = next(form.read for form in FORMATS.values() if form.recognises(head))
        return collect(read(source), source.name)


def collect(batches: Iterable[Batch], name: str) -> Vectors:
    """Vectors from the batches of any format. Of a word that comes twice, the first vector wins."""
    words: dict[str, None] = {}
    repeated: list[str] = []
    numbers = bytearray()  # It grows in place, where joining arrays would take twice the matrix.
    with progress(f"Reading {name}") as advance:
        for batch, rows in batches:
            _check_finite(batch, rows, name)
            is_new = []
            for word in batch:
                is_new.append(word not in words)
                words[word] = None
            repeated += (word for word, new in zip(batch, is_new, strict=True) if not new)
            numbers += rows[is_new].astype(np.float32, copy=False).data
            advance(len(batch))
    if not words:
        raise GgsError(f"{name} holds no vectors. Make some with `ggs train`.")
    if repeated:
        log.warning(
            f"{name} has {counted(len(repeated), 'duplicate word')} ({listed(map(quoted, repeated), 5)}). "
            "The first vector of each is used."
        )
    matrix = np.frombuffer(numbers, np.float32).reshape(len(words), -1)
    return Vectors(unwrapped(_decoded(list(words), name), name), matrix, name)


def _length(stream: BinaryIO) -> int | None:
    if not stream.seekable():
        return None
    start = stream.tell()
    length = stream.seek(0, os.SEEK_END) - start
    stream.seek(start)
    return length


def _check_finite(words: list[str], rows: Matrix, name: str) -> None:
    if not (finite := np.isfinite(rows)).all():
        row, column = np.argwhere(~finite)[0]
        raise GgsError(
            f"{name}: the vector of {quoted(words[row])} holds {rows[row, column]}, not a finite number. "
            "The file is damaged, or the training diverged."
        )


def _decoded(words: list[str], name: str) -> list[str]:
    """`words` as proper text. Old German files are in Latin-1, and word2vec cuts long words in mid-letter."""
    if not (broken := [word for word in words if not word.isascii() and _UNDECODED.search(word)]):
        return words
    taken, repairs = set(words), {}
    for word in broken:
        data = word.encode(errors="surrogateescape")
        is_cut = UTF_8.search(data) or data.endswith(b"\xc3")
        text = data.decode("utf-8" if is_cut else "cp1252", "backslashreplace")
        repairs[word] = data.decode("ascii", "backslashreplace") if text in taken else text
    shown = listed(map(quoted, repairs.values()), 3)
    log.warning(f"{name} has {counted(len(broken), 'word')} not in UTF-8, read as {shown}.")
    return [repairs.get(word, word) for word in words]
