"""fastText's own .bin files. A word's vector is the mean of its own row and those of its character n-grams.

gensim reads them too, but not from a pipe, and it never returns from one that is cut off in the vocabulary.
"""

import struct
from collections.abc import Iterator
from typing import Any

import numpy as np

from ggs.io.files import BUFFER_SIZE
from ggs.models.vectors.source import MAX_WORD_BYTES, Batch, VectorFormat, VectorSource
from ggs.models.vectors.table import Matrix, blocks
from ggs.support.errors import GgsError

MAGIC = struct.pack("<i", 793712314)
END_OF_LINE = "</s>"  # the one word without n-grams
SUPERVISED = 3
MAX_NGRAM = 1000


def read_fasttext(source: VectorSource) -> Iterator[Batch]:
    """The vectors of the model's vocabulary, as fastText's .vec file has them."""
    from gensim.models.fasttext import ft_ngram_hashes

    # After the magic number and the version come the training's arguments; `x` skips a byte.
    version, size, model, buckets, shortest, longest = _unpack(source, "<4x i i 24x i i i i 12x")
    if buckets == 0 or (version == 11 and model == SUPERVISED):
        longest = 0
    words = _vocabulary(source)
    if not (0 <= shortest <= MAX_NGRAM and 0 <= longest <= MAX_NGRAM and buckets >= 0):
        raise _damaged(source)
    matrix = _input_matrix(source, len(words) + buckets, size)

    def vector(row: int) -> Matrix:
        has_ngrams = longest > 0 and words[row] != END_OF_LINE
        text = words[row].encode(errors="surrogateescape").decode(errors="replace")
        hashes = ft_ngram_hashes(text, shortest, longest, buckets) if has_ngrams else []
        mean: Matrix = matrix[[row, *(len(words) + bucket for bucket in hashes)]].mean(axis=0)
        return mean

    for block in blocks(source.wanted(len(words)), size):
        with np.errstate(all="ignore"):  # what is not finite is refused later, by its word
            rows = np.array([vector(row) for row in range(block.start, block.stop)])
        yield words[block], rows


def _vocabulary(source: VectorSource) -> list[str]:
    """The words, without the labels that follow them in a classifier."""
    entries, words, pruned = _unpack(source, "<i i 12x q")
    if pruned >= 0:
        raise _quantized(source)
    if not 0 <= words <= entries:
        raise _damaged(source)
    return [_word(source) for _ in range(entries)][:words]


def _word(source: VectorSource) -> str:
    word = bytearray()
    while (byte := source.stream.read(1)) != b"\0":
        if not byte or len(word) > MAX_WORD_BYTES:
            raise _damaged(source)
        word += byte
    _read(source, 9)  # its count, and whether it is a label
    return word.decode(errors="surrogateescape")


def _input_matrix(source: VectorSource, rows: int, size: int) -> Matrix:
    is_quantized, *shape = _unpack(source, "<? q q")
    if is_quantized:
        raise _quantized(source)
    if shape != [rows, size]:
        raise _damaged(source)
    source.check_header(rows, size, bytes_a_number=4)
    return np.frombuffer(_read(source, 4 * rows * size), "<f4").reshape(rows, size)


def _unpack(source: VectorSource, layout: str) -> tuple[Any, ...]:
    return struct.unpack(layout, _read(source, struct.calcsize(layout)))


def _read(source: VectorSource, length: int) -> bytearray:
    data = bytearray()
    while len(data) < length:
        if not (more := source.stream.read(min(BUFFER_SIZE, length - len(data)))):
            raise _damaged(source)
        data += more
    return data


def _damaged(source: VectorSource) -> GgsError:
    return GgsError(f"{source.name}: this fastText model is cut off or damaged. Get the file again.")


def _quantized(source: VectorSource) -> GgsError:
    return GgsError(f"{source.name} is a quantized fastText model. Use the full .bin or its .vec file.")


FORMAT = VectorFormat(lambda head: head.startswith(MAGIC), read_fasttext)
