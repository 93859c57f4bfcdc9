"""GloVe's matrix of co-occurrences, counted by a merge sort on disk.

A pair of words is known by a scrambled number. Sorting by it brings equal pairs together, and also spreads
the pairs evenly, so that any range of numbers is a random sample of the matrix that fits into memory.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ggs.support.errors import GgsError
from ggs.support.progress import progress
from ggs.train.encoding import END, RARE, EncodedCorpus, TokenBlock
from ggs.train.spool import Spool, open_spool

Keys = NDArray[np.uint64]
Weights = NDArray[np.float32]

CELL = np.dtype([("word", np.uint32), ("context", np.uint32), ("count", np.float32)])
IN_MEMORY = 1 << 21  # pairs

# An occurrence fills 64 bits: the pair's scrambled number, and then the distance of its words.
WORD_BITS, DISTANCE_BITS = 25, 14
PAIRS = 1 << 2 * WORD_BITS
SCRAMBLER = 0x278DDE6E5FD29  # odd, so it can be undone; PAIRS divided by the golden ratio


@contextmanager
def cooccurrences(
    corpus: EncodedCorpus, window: int, seed: int, in_memory: int = IN_MEMORY
) -> Iterator[Spool]:
    """Each `CELL` that is not zero, in random order. Two words at distance d count 1/d, both ways round."""
    if len(corpus.words) > 1 << WORD_BITS:
        raise GgsError(f"GloVe takes at most {1 << WORD_BITS:,} words. Raise --min-count.")
    random = np.random.default_rng(seed)
    with open_spool(CELL) as cells:
        with open_spool(np.uint64) as pairs, open_spool(np.float32) as weights:
            ends = [0]
            for occurrences in _batches(_occurrences(corpus, window), in_memory):
                run_pairs, run_weights = _sorted_run(occurrences)
                pairs.append(run_pairs)
                weights.append(run_weights)
                ends.append(len(pairs))
            for merged in _merge(pairs, weights, list(pairwise(ends)), in_memory):
                part = _cells(*merged)
                cells.append(part.take(random.permutation(len(part))))
        yield cells


def _occurrences(corpus: EncodedCorpus, window: int) -> Iterator[Keys]:
    with progress("Counting pairs", len(corpus)) as advance:
        for _, block in corpus.blocks():
            yield from _in_block(block, window)
            advance(len(block))


def _in_block(block: TokenBlock, window: int) -> Iterator[Keys]:
    """As in the authors' program, rare words are left out before distances are taken."""
    is_word = (block != RARE) & (block != END)
    words, sentences = block[is_word].astype(np.uint64), np.cumsum(block == END)[is_word]
    for distance in range(1, window + 1):
        together = sentences[:-distance] == sentences[distance:]
        if not together.any():
            return
        left, right = words[:-distance], words[distance:]
        pairs = (np.minimum(left, right) << WORD_BITS | np.maximum(left, right))[together]
        yield pairs * SCRAMBLER << DISTANCE_BITS | distance


def _batches(pieces: Iterable[Keys], size: int) -> Iterator[Keys]:
    batch, length = [], 0
    for piece in pieces:
        batch.append(piece)
        length += len(piece)
        if length >= size:
            yield np.concatenate(batch)
            batch, length = [], 0
    if batch:
        yield np.concatenate(batch)


def _sorted_run(occurrences: Keys) -> tuple[Keys, Weights]:
    occurrences.sort()
    distances = (occurrences & (1 << DISTANCE_BITS) - 1).astype(np.float32)
    return _sum_equal(occurrences >> np.uint64(DISTANCE_BITS), np.reciprocal(distances))


def _merge(
    pairs: Spool, weights: Spool, runs: list[tuple[int, int]], size: int
) -> Iterator[tuple[Keys, Weights]]:
    """The sum of the sorted `runs`, a range of pairs at a time. A run is its start and its end."""
    parts = len(pairs) // size + 1
    with progress("Adding up the counts", parts) as advance:
        for part in range(1, parts + 1):
            bound = np.uint64(PAIRS * part // parts)
            cuts = [start + int(pairs.part(start, end).searchsorted(bound)) for start, end in runs]
            taken = [(start, cut) for (start, _), cut in zip(runs, cuts, strict=True)]
            runs = [(cut, end) for (_, end), cut in zip(runs, cuts, strict=True)]
            keys, values = (
                np.concatenate([spool.part(*span).copy() for span in taken]) for spool in (pairs, weights)
            )
            order = np.argsort(keys, kind="stable")
            yield _sum_equal(keys[order], values[order])
            advance(1)


def _sum_equal(pairs: Keys, weights: Weights) -> tuple[Keys, Weights]:
    """Each of the sorted `pairs` once, with the sum of its weights."""
    is_first = np.ones(len(pairs), bool)
    is_first[1:] = pairs[1:] != pairs[:-1]
    return pairs[is_first], np.bincount(np.cumsum(is_first) - 1, weights).astype(np.float32)


def _cells(scrambled: Keys, weights: Weights) -> NDArray[np.void]:
    pairs = scrambled * pow(SCRAMBLER, -1, PAIRS) % PAIRS
    first, second = pairs >> WORD_BITS, pairs & (1 << WORD_BITS) - 1
    differ = first != second
    cells = np.empty(len(pairs) + np.count_nonzero(differ), CELL)
    cells["word"] = np.concatenate([first, second[differ]])
    cells["context"] = np.concatenate([second, first[differ]])
    cells["count"] = np.concatenate([np.where(differ, weights, 2 * weights), weights[differ]])
    return cells
