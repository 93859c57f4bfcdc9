"""Reading word vectors, whatever tool wrote them."""

import logging
import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import BinaryIO

import numpy as np

from ggs.io.accompanying import is_accompanying
from ggs.io.archives import Expansion, Member, is_tar, is_zip, open_zip, tar_members, zip_members
from ggs.io.decoding import UTF_8
from ggs.io.files import BUFFER_SIZE, StrPath, display_name, open_input, peek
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

    The format, any compression and an archive around the file are recognised by content. gensim's own files
    are pickles, which can run code, so they are opened only with `allow_pickle`.
    """
    if limit is not None and limit < 1:
        raise UsageError(f"the limit must be at least 1 word, not {limit}.")
    name = display_name(path)
    with open_input(path) as opened:
        head, stream = peek(opened, 512)
        if is_zip(head):
            with open_zip(stream, name, expansion := Expansion(name)) as archive:
                members = _data_files(zip_members(archive, name, expansion))
                return _read_member(_only(list(members), name), limit, allow_pickle)
        if is_tar(head):  # It is streamed, so a second file shows only after the first was read.
            members = _data_files(tar_members(stream, name, Expansion(name)))
            first = _only(list(islice(members, 1)), name)
            vectors = _read_member(first, limit, allow_pickle)
            _only([first, *members], name)
            return vectors
        return _read(path, stream, limit, allow_pickle)


def _data_files(members: Iterable[Member]) -> Iterator[Member]:
    return (member for member in members if not is_accompanying(member.path))


def _only(members: list[Member], name: str) -> Member:
    """GloVe's archives have a file for each number of dimensions, and none is the obvious one."""
    if not members:
        raise GgsError(f"{name} holds no file of vectors. Check that you named the right archive.")
    if len(members) > 1:
        paths = listed(quoted(member.path) for member in members)
        raise GgsError(f"{name} holds several files: {paths}. Unpack the one with the vectors that you want.")
    return members[0]


def _read_member(member: Member, limit: int | None, allow_pickle: bool) -> Vectors:
    with member.open() as stream:
        return _read(member.name, stream, limit, allow_pickle)


def _read(path: StrPath, stream: BinaryIO, limit: int | None, allow_pickle: bool) -> Vectors:
    head, stream = peek(stream, BUFFER_SIZE)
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
