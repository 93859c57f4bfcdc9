"""The corpus as every model reads it: a vocabulary in memory, and an array of its rows on disk."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ggs.support.errors import GgsError, counted
from ggs.support.workers import Executor
from ggs.train.compiling import map_in_threads
from ggs.train.numbering import SENTENCE_END, Numbering
from ggs.train.settings import TrainSettings
from ggs.train.spacing import spaced_tokens
from ggs.train.spool import Spool, open_spool

log = logging.getLogger(__name__)

TokenBlock = NDArray[np.int32]  # whole sentences: each token's row in the vocabulary, RARE, or END

RARE, END = -1, -2
BLOCK_LENGTH = 1 << 16


@dataclass(frozen=True)
class EncodedCorpus:
    words: list[str]  # the vocabulary, the most frequent first
    counts: NDArray[np.int64]
    sentences: int
    rows: Spool  # all blocks in one

    def __len__(self) -> int:
        """The length of all blocks together."""
        return len(self.rows)

    def blocks(self) -> Iterator[tuple[int, TokenBlock]]:
        """Each block with its position. How the text came in has no bearing on where they are cut."""
        position = 0
        while position < len(self):
            rows = self.rows.part(position, position + BLOCK_LENGTH)
            length = int(np.flatnonzero(rows == END)[-1]) + 1
            yield position, rows[:length]
            position += length


@contextmanager
def encode(text: Iterable[str], settings: TrainSettings, executor: Executor) -> Iterator[EncodedCorpus]:
    """Read `text` once. Its encoding is on disk until the `with` statement ends.

    It comes in pieces that end between words. No context reaches across a line end. `executor` tokenizes.
    """
    split = partial(spaced_tokens, pretokenized=settings.pretokenized, lowercase=settings.lowercase)
    with open_spool(np.int32) as spool:
        yield _encode(executor.map(split, text), settings.min_count, spool)


def _encode(pieces: Iterable[bytes], min_count: int, spool: Spool) -> EncodedCorpus:
    numbering = Numbering()
    for ids in map_in_threads(numbering.ids, chain(pieces, [b"\n"]), workers=1):
        spool.append(ids)
    tokens, counts = numbering.tokens, numbering.counts
    kept = _vocabulary(counts, min_count)
    rows = np.full(len(counts), RARE, np.int32)
    rows[SENTENCE_END] = END
    rows[kept] = np.arange(len(kept))
    for start in range(0, len(spool), BLOCK_LENGTH):
        spool.write(start, rows.take(spool.part(start, start + BLOCK_LENGTH)))
    corpus = EncodedCorpus([tokens[id] for id in kept], counts[kept], int(counts[SENTENCE_END]), spool)
    _check_context(corpus)
    return corpus


def _vocabulary(counts: NDArray[np.int64], min_count: int) -> NDArray[np.intp]:
    """The ids that get a vector. Of equally frequent tokens the later comes first, as in gensim."""
    tokens = counts[1:]
    if not len(tokens):
        raise GgsError("the corpus is empty: there is no text to train on.")
    kept = np.argsort(tokens, kind="stable")[::-1][: np.count_nonzero(tokens >= min_count)]
    if not len(kept):
        raise GgsError(
            f"no word occurs {min_count:,} times in the corpus's {counted(int(tokens.sum()), 'token')}. "
            "Give more text, or lower --min-count."
        )
    log.info(
        "%s, and a vocabulary of %s. Left out below --min-count %d: %s, %.1f%% of the tokens.",
        counted(int(tokens.sum()), "token"),
        counted(len(kept), "word"),
        min_count,
        counted(len(tokens) - len(kept), "word"),
        100 * (1 - tokens[kept].sum() / tokens.sum()),
    )
    return kept + 1


def _check_context(corpus: EncodedCorpus) -> None:
    """From a list of words, one a line, every model would return its random start."""
    for _, block in corpus.blocks():
        is_word = block[block != RARE] != END
        if np.any(is_word[1:] & is_word[:-1]):
            return
    raise GgsError(
        "no line of the corpus has two words of the vocabulary, so there is nothing to learn from. "
        "Give running text, a sentence or a paragraph a line, or lower --min-count."
    )
