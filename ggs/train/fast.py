"""The fast engine: gensim's word2vec, with its defaults, around a kernel of our own."""

from functools import partial

import numpy as np

from ggs.models.vectors.table import Matrix
from ggs.support.progress import progress
from ggs.train.encoding import EncodedCorpus, TokenBlock
from ggs.train.kernel import learn, sample
from ggs.train.sampling import keeping_chances, noise_table
from ggs.train.settings import TrainSettings
from ggs.train.simd import numbers, zero_rows
from ggs.train.threads import run_in_threads

FIRST_RATE, LAST_RATE = 0.025, 0.0001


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

    def train_block(epoch: int, job: tuple[int, TokenBlock]) -> None:
        position, block = job
        done = epoch * len(corpus) + position
        seeds = np.random.SeedSequence([settings.seed, done]).generate_state(2, np.uint64)
        first, last = np.interp([done, done + len(block)], [0, total], [FIRST_RATE, LAST_RATE])
        words, windows = sample(block, keeping, settings.window, seeds[0])
        learn(words, windows, inputs, outputs, noise, skipgram, (first, last), seeds[1])
        advance(len(block))

    with progress("Training", total) as advance:
        for epoch in range(settings.epochs):
            run_in_threads(partial(train_block, epoch), corpus.blocks(), settings.workers)
    return vectors
