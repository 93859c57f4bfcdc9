"""GN-GloVe (Zhao et al. 2018): GloVe that keeps gender in the last dimension, and out of the others.

The loss is GloVe's + λ J_D + λ J_E. J_D, in its squared form, draws the last number of each female seed word
to 1 and of each male one to −1. (Zhao et al. have the signs the other way; in ggs, female is positive.)
J_E draws the other numbers of all other words to a right angle with the gender direction, which is the mean
difference of the defining pairs. The last number of every word stays within ±1.

The direction is taken anew many times in an epoch. Held for a whole one, it is out of date long before the
end, and after five epochs the words lean on the new direction as much as in plain GloVe.
"""

import logging

import numpy as np

from ggs.measure.direction.words import defining_pairs, definition_words
from ggs.models.vectors.table import Matrix, RowNumbers, Vectors
from ggs.support.errors import GgsError, counted, listed
from ggs.train.encoding import EncodedCorpus
from ggs.train.glove import Penalty, fit
from ggs.train.settings import TrainSettings
from ggs.train.simd import numbers, zero_rows

log = logging.getLogger(__name__)

LAMBDA = 0.8
LIMIT = 1.0
NEUTRAL, FEMALE, MALE = range(3)
TARGETS = np.array([0, 1, -1], np.float32)


def gn_glove(corpus: EncodedCorpus, settings: TrainSettings) -> Matrix:
    vocabulary = Vectors(corpus.words, np.empty((len(corpus.words), 0)), "the vocabulary")
    female, male = _seed_pairs(vocabulary, settings.language).T
    kinds = np.full(len(vocabulary), NEUTRAL, np.uint8)
    for gender, kind in ("female", FEMALE), ("male", MALE):
        kinds[vocabulary.find_all(definition_words(settings.language)[gender], f"{gender} seed words")] = kind

    def penalty(own: Matrix, context: Matrix) -> Penalty:
        rows = zero_rows(len(TARGETS), settings.size)
        directions = numbers(rows, settings.size)
        gaps = np.concatenate([own[female] - own[male], context[female] - context[male]])
        directions[NEUTRAL, :-1] = gaps.mean(axis=0)[:-1]
        directions[[FEMALE, MALE], -1] = 1
        return Penalty(LAMBDA, kinds, rows, TARGETS, LIMIT)

    return fit(corpus, settings, penalty)


def _seed_pairs(vocabulary: Vectors, language: str) -> RowNumbers:
    pairs = defining_pairs(language)
    rows = [[vocabulary.find(word) for word in pair] for pair in pairs]
    whole = [pair for pair in rows if None not in pair]
    if not whole:
        raise GgsError(
            f"gn-glove needs a pair of seed words, but the vocabulary has none of "
            f"{listed(map('/'.join, pairs), 4)}. Choose another --language, or lower --min-count."
        )
    log.info("The gender direction is that of %d of %s.", len(whole), counted(len(pairs), "defining pair"))
    return np.array(whole, np.intp)
