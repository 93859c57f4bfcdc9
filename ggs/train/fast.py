"""The fast engine: gensim's word2vec, with its defaults and constants, around a kernel of our own."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from ggs.models.vectors.table import Matrix
from ggs.support.progress import progress
from ggs.train.compiling import map_in_threads
from ggs.train.encoding import EncodedCorpus, TokenBlock
from ggs.train.kernel import Chances, NoiseTable, learn, sample
from ggs.train.settings import TrainSettings
from ggs.train.simd import numbers, zero_rows

FIRST_RATE, LAST_RATE = 0.025, 0.0001
SAMPLE = 1e-3
NOISE_EXPONENT = 0.75


def cbow(corpus: EncodedCorpus, settings: TrainSettings) -> Matrix:
    return _train(corpus, settings, skipgram=False)


def skipgram(corpus: EncodedCorpus, settings: TrainSettings) -> Matrix:
    return _train(corpus, settings, skipgram=True)


def _train(corpus: EncodedCorpus, settings: TrainSettings, skipgram: bool) -> Matrix:
    shape = len(corpus.words), settings.size
    inputs, outputs = zero_rows(*shape), zero_rows(*shape)
    vectors = numbers(inputs, settings.size)
    vectors[:] = (2 * np.random.default_rng(settings.seed).random(shape, np.float32) - 1) / settings.size
    keeping, noise = keeping_chances(corpus.counts), noise_table(corpus.counts)
    total = settings.epochs * len(corpus)

    def train_block(epoch: int, job: tuple[int, TokenBlock]) -> int:
        position, block = job
        done = epoch * len(corpus) + position
        seeds = np.random.SeedSequence([settings.seed, done]).generate_state(2, np.uint64)
        first, last = np.interp([done, done + len(block)], [0, total], [FIRST_RATE, LAST_RATE])
        words, windows = sample(block, keeping, settings.window, seeds[0])
        learn(words, windows, inputs, outputs, noise, skipgram, (first, last), seeds[1])
        return len(block)

    with progress("Training", total) as advance:
        for epoch in range(settings.epochs):
            for length in map_in_threads(partial(train_block, epoch), corpus.blocks(), settings.workers):
                advance(length)
    return vectors


def keeping_chances(counts: NDArray[np.int64]) -> Chances:
    """How likely each word is to survive the subsampling of frequent words."""
    ratio = SAMPLE * counts.sum() / counts
    return _in_32_bits(np.sqrt(ratio) + ratio)


def noise_table(counts: NDArray[np.int64]) -> NoiseTable:
    """Walker's alias table for counts^0.75, built by Vose's method: a draw takes one look-up, not a search.

    Row w is (alias, w, chance). To draw, pick a row evenly; take w with its chance, and else its alias.
    With w in the row, that choice is an index rather than a branch that the processor cannot predict.
    """
    weights = counts**NOISE_EXPONENT
    shares = (weights / weights.mean()).tolist()
    aliases = list(range(len(shares)))
    under = [word for word, share in enumerate(shares) if share < 1]
    over = [word for word, share in enumerate(shares) if share >= 1]
    while under and over:
        taker, giver = under.pop(), over[-1]
        aliases[taker] = giver
        shares[giver] -= 1 - shares[taker]
        if shares[giver] < 1:
            under.append(over.pop())
    return np.column_stack([aliases, range(len(shares)), _in_32_bits(np.array(shares))]).astype(np.uint32)


def _in_32_bits(chances: NDArray[np.float64]) -> Chances:
    return (np.minimum(chances, 1) * (2**32 - 1)).astype(np.uint32)
