"""Writing vectors in word2vec's formats. Both read back to the same bits, in ggs and in gensim."""

import logging
import re
from typing import BinaryIO

import numpy as np
import orjson

from ggs.models.vectors.table import Matrix, Vectors, blocks
from ggs.support.errors import counted, listed, quoted
from ggs.support.progress import progress

log = logging.getLogger(__name__)

_BLOCK_NUMBERS = 1 << 15
_SEPARATOR = re.compile(r"[ \t\r\n]|\A\Z")


def write_vectors(vectors: Vectors, out: BinaryIO, binary: bool = False) -> None:
    """Write a header line with the two sizes, and then each word with its numbers."""
    words = _without_spaces(vectors.words)
    out.write(b"%d %d\n" % vectors.matrix.shape)
    with progress("Writing the vectors", len(words)) as advance:
        for block in blocks(len(words), vectors.matrix.shape[1], _BLOCK_NUMBERS):
            rows = np.ascontiguousarray(vectors.matrix[block], "<f4")
            numbers = (row.tobytes() if binary else _decimals(row) for row in rows)
            records = zip(words[block], numbers, strict=True)
            out.write(b"".join(b"%s %s\n" % (word.encode(), row) for word, row in records))
            advance(len(rows))


def _decimals(row: Matrix) -> bytes:
    """Each number with the fewest digits that read back to the same bits."""
    listing = orjson.dumps(row, option=orjson.OPT_SERIALIZE_NUMPY)
    return listing[1:-1].replace(b",", b" ").replace(b"null", b"nan")


def _without_spaces(words: list[str]) -> list[str]:
    """gensim ends a word at its first space, so *New York* becomes *New_York*, as in word2vec's phrases."""
    spaced = list(filter(_SEPARATOR.search, words))
    if not spaced:
        return words
    taken, renamed = set(words), {}
    for word in spaced:
        joined = _SEPARATOR.sub("_", word)
        while joined in taken:
            joined += "_"
        taken.add(joined)
        renamed[word] = joined
    log.warning(
        f"word2vec's formats allow no space in a word, so {counted(len(spaced), 'word')} got underscores: "
        f"{listed(map(quoted, renamed.values()), 5)}."
    )
    return [renamed.get(word, word) for word in words]
