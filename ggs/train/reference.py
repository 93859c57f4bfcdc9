"""Training with gensim, which is the reference. What `TrainSettings` does not name is gensim's default."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from gensim.models import FastText, Word2Vec

from ggs.models.vectors.table import Matrix
from ggs.support.progress import Advance, progress
from ggs.train.encoding import END, EncodedCorpus
from ggs.train.settings import TrainSettings


def cbow(corpus: EncodedCorpus, settings: TrainSettings) -> Matrix:
    """A word is predicted from the mean of its context (Mikolov et al. 2013)."""
    return _train(Word2Vec, corpus, settings, sg=0)


def skipgram(corpus: EncodedCorpus, settings: TrainSettings) -> Matrix:
    """A word is predicted from each word of its context (Mikolov et al. 2013)."""
    return _train(Word2Vec, corpus, settings, sg=1)


def fasttext(corpus: EncodedCorpus, settings: TrainSettings) -> Matrix:
    """CBOW in which a word is the mean of itself and its runs of 3 to 6 letters (Bojanowski et al. 2017)."""
    return _train(FastText, corpus, settings, sg=0)


def _train(kind: Any, corpus: EncodedCorpus, settings: TrainSettings, sg: int) -> Matrix:
    model = kind(
        sg=sg,
        vector_size=settings.size,
        window=settings.window,
        min_count=settings.min_count,
        seed=settings.seed,
        workers=settings.workers,
    )
    # Backwards, equally frequent words are in the order in which gensim itself would have met them.
    model.build_vocab_from_freq(dict(zip(corpus.words[::-1], corpus.counts[::-1].tolist(), strict=True)))
    with progress("Training", settings.epochs * len(corpus)) as advance:
        model.train(_Sentences(corpus, advance), total_examples=corpus.sentences, epochs=settings.epochs)
    matrix: Matrix = model.wv[corpus.words]
    return matrix


@dataclass
class _Sentences:
    """The corpus as lists of words, anew for each epoch. From a generator, gensim would learn only once."""

    corpus: EncodedCorpus
    advance: Advance

    def __iter__(self) -> Iterator[list[str]]:
        # RARE picks the last entry. gensim skips it, but counts it when it forms batches.
        words = np.array([*self.corpus.words, ""], object)
        for _, block in self.corpus.blocks():
            tokens, start = words[block].tolist(), 0
            for end in np.flatnonzero(block == END).tolist():
                yield tokens[start:end]
                start = end + 1
            self.advance(len(block))
