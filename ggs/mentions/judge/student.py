"""A small network that has learned the head's verdicts from the words alone. `labels/distil.py` trains it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ggs.mentions.judge.cues import BEFORE, Window
from ggs.mentions.judge.head import Odds, load_weights, odds_of, rows_of
from ggs.models.encoder import Floats, load_encoder

WEIGHTS = "student.npz"
REACHES = 1, 2, 4  # how far to either side a word looks in each layer


class Student(NamedTuple):
    cues: dict[str, int]
    cues_out: Floats
    cues_narrow: Floats  # a few numbers for each cue,
    cues_in: Floats  # and what those give the hidden units
    pieces: Floats  # a vector for each word piece of the encoder
    places: Floats
    filters: Floats  # for each layer: what a word takes from the left, from itself and from the right
    filter_biases: Floats
    attention: Floats
    words_in: Floats
    bias: Floats
    out: Floats

    def guess(self, window: Window, cues: Sequence[str]) -> Odds:
        # BLAS gets only products that are too small for it to share among threads, as in the head.
        rows = rows_of(cues, self.cues)
        summed = np.einsum("i,ij", self._read(window), self.words_in) + self.bias
        hidden = np.maximum(summed + self.cues_narrow[rows].sum(axis=0) @ self.cues_in, 0)
        return odds_of(hidden @ self.out + self.cues_out[rows].sum(axis=0))

    def _read(self, window: Window) -> Floats:
        """The noun alone and in its context, the words that draw attention, and the strongest signs."""
        words, noun = words_of(window)
        states = np.array(list(map(_vector, words))) + self.places[BEFORE - noun :][: len(words)]
        alone = states[noun]
        for reach, filters, bias in zip(REACHES, self.filters, self.filter_biases, strict=True):
            left, summed, right = states @ filters
            summed[reach:] += left[:-reach]
            summed[:-reach] += right[reach:]
            states = states + np.maximum(summed + bias, 0)
        scores = states @ self.attention
        shares = np.exp(scores - scores.max(axis=0))
        attended = (shares / shares.sum(axis=0)).T @ states
        return np.concatenate([alone, states[noun], *attended, states.max(axis=0)])


def words_of(window: Window) -> tuple[tuple[str, ...], int]:
    """The words that it reads, and which is the noun. Of a noun in several words it reads the last."""
    return window.words[: window.first] + window.words[window.end - 1 :], window.first


def word_vector(word: str, table: Floats) -> Floats:
    """Its last piece counts twice, since that holds the ending or the head of a compound."""
    pieces = load_encoder().pieces(word)
    vector: Floats = table[[*pieces, pieces[-1]]].sum(axis=0) / (len(pieces) + 1) ** 0.75
    return vector


@lru_cache(maxsize=1 << 14)
def _vector(word: str) -> Floats:
    return word_vector(word, load_student().pieces)


@cache
def load_student() -> Student:
    cues, weights = load_weights(WEIGHTS, Student._fields[1:])
    return Student(cues, *weights)
