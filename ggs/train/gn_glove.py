"""GN-GloVe (Zhao et al. 2018): GloVe that keeps gender in the last dimension, and out of the others.

The loss is GloVe's + λ J_D + λ J_E. J_D, in the paper's L2 form, draws the last number of each female seed
word to 1 and of each male one to −1. (The paper has the signs the other way; in ggs, female is positive.)
J_E draws the other numbers of all other words to a right angle with the gender direction, which is the mean
difference of the pairs of seed words and is held fixed for an epoch.
"""

import logging

import numpy as np

from ggs.errors import GgsError, counted, listed
from ggs.measure.direction import defining_pairs, definition_words
from ggs.train.encoding import EncodedCorpus
from ggs.train.glove import Penalty, fit
from ggs.train.settings import Settings
from ggs.vectors.table import Matrix, Rows, Vectors

log = logging.getLogger(__name__)

LAMBDA = 0.8
NEUTRAL, FEMALE, MALE = range(3)
TARGETS = np.array([0, 1, -1], np.float32)


def gn_glove(corpus: EncodedCorpus, settings: Settings) -> Matrix:
    vocabulary = Vectors(corpus.words, np.empty((len(corpus.words), 0)), "the vocabulary")
    female, male = _seed_pairs(vocabulary, settings.language).T
    kinds = np.full(len(vocabulary), NEUTRAL, np.uint8)
    for gender, kind in ("female", FEMALE), ("male", MALE):
        kinds[vocabulary.find_all(definition_words(settings.language)[gender], f"{gender} seed words")] = kind

    def penalty(vectors: Matrix) -> Penalty:
        directions = np.zeros((len(TARGETS), settings.size))
        # The penalty falls on w and on w̃ alone, and each of them is half of a vector.
        directions[NEUTRAL, :-1] = (vectors[female] - vectors[male]).mean(axis=0)[:-1] / 2
        directions[[FEMALE, MALE], -1] = 1
        return Penalty(LAMBDA, kinds, directions, TARGETS)

    return fit(corpus, settings, penalty)


def _seed_pairs(vocabulary: Vectors, language: str) -> Rows:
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
