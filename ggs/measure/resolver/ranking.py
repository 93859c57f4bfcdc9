"""Scoring each mention's possible antecedents. To have none scores 0 (Lee et al. 2017)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ggs.measure.resolver.layers import Affine, glorot
from ggs.measure.resolver.spans import EncodedDocument, attend
from ggs.models.vectors.table import Matrix, RowNumbers, unit_rows

HIDDEN_SIZE = 64
MOST_ANTECEDENTS = 250
AT_ONCE = 24  # mentions; so few that their pairs stay in the processor's cache
# Where each class of distances begins.
MENTIONS_APART = np.array([2, 3, 4, 5, 8, 16, 32, 64])
SENTENCES_APART = np.array([1, 2, 3, 6])
# A cosine counts as exp(sharpness × (cosine − 1)). The sharpest tells equal vectors from all others.
SHARPNESS = np.array([2, 10, 200], np.float32)
VIEWS = 3  # a mention's first vector, its last, and the mean of all
RELATIONS = len(MENTIONS_APART) + len(SENTENCES_APART) + 1 + VIEWS * len(SHARPNESS)


class MentionRelations:
    """What two mentions have to do with each other, before any learning: distance, nesting, and likeness."""

    def __init__(self, document: EncodedDocument) -> None:
        words = document.table[document.rows]
        first, self._last = document.spans.T
        mean = unit_rows(attend(document.spans, np.zeros(len(words), words.dtype)) @ words)
        self._views = np.array([words[first], words[self._last], mean])
        self._sentences = document.sentences[first]
        self._numbers = np.arange(len(first))

    def between(self, earlier: slice, later: slice) -> Matrix:
        """The axes are the relation, the earlier mention, and the later one."""

        def gaps(values: RowNumbers) -> RowNumbers:
            return values[later] - values[earlier, np.newaxis]

        cosines = self._views[:, earlier] @ self._views[:, later].mT
        # Far from 0, the exponential would be a denormal number, with which a processor crawls.
        likeness = np.exp(np.maximum(np.multiply.outer(SHARPNESS, cosines - 1), -20))
        relations = [
            np.less_equal.outer(MENTIONS_APART, gaps(self._numbers)),
            np.less_equal.outer(SENTENCES_APART, gaps(self._sentences)),
            [gaps(self._last) <= 0],  # the later one lies within the earlier
            *likeness,
        ]
        return np.concatenate(relations, dtype=cosines.dtype)


class Ranking(NamedTuple):
    """`scores` has a row for each `earlier` mention and a column for each `later` one: −∞ if it is none."""

    earlier: slice
    later: slice
    scores: Matrix
    backprop: Callable[[Matrix, Matrix], None]
    """Takes the gradient of the scores, and that of the spans, to which it adds."""


class Ranker:
    """score(i, j) = w · relu(A gᵢ + B gⱼ + C (gᵢ ∘ gⱼ) + D φ(i, j)) for a mention i and an antecedent j."""

    def __init__(self, random: np.random.Generator, size: int) -> None:
        self.of_later, self.of_earlier = (Affine(random, size, HIDDEN_SIZE) for _ in range(2))
        self.of_product = glorot(random, size, HIDDEN_SIZE)
        self.of_relations = glorot(random, RELATIONS, HIDDEN_SIZE)
        self.output = glorot(random, HIDDEN_SIZE, 1)
        self.weights = self.of_later.weights + self.of_earlier.weights
        self.weights += [self.of_product, self.of_relations, self.output]

    def __call__(self, document: EncodedDocument, spans: Matrix) -> Iterator[Ranking]:
        relations = MentionRelations(document)
        for start in range(0, len(spans), AT_ONCE):
            end = min(start + AT_ONCE, len(spans))
            earlier, later = slice(max(0, start - MOST_ANTECEDENTS), end), slice(start, end)
            yield self._rank(spans, relations.between(earlier, later), earlier, later)

    def _rank(self, spans: Matrix, relations: Matrix, earlier: slice, later: slice) -> Ranking:
        shape, relations = relations.shape[1:], relations.reshape(RELATIONS, -1)
        from_later, back_later = self.of_later(spans[later])
        from_earlier, back_earlier = self.of_earlier(spans[earlier])
        # C (gᵢ ∘ gⱼ) = (C ∘ gᵢ) gⱼ, which spares a product for every pair.
        scaled = spans[later].T[:, :, np.newaxis] * self.of_product.value[:, np.newaxis]
        hidden = (spans[earlier] @ scaled.reshape(len(scaled), -1)).reshape(*shape, HIDDEN_SIZE)
        hidden += (relations.T @ self.of_relations.value).reshape(hidden.shape)
        hidden += from_later
        hidden += from_earlier[:, np.newaxis]
        active = np.maximum(hidden, 0, out=hidden).reshape(-1, HIDDEN_SIZE)
        scores = (active @ self.output.value).reshape(shape)
        apart = np.r_[later] - np.r_[earlier][:, np.newaxis]
        scores[(apart < 1) | (apart > MOST_ANTECEDENTS)] = -np.inf

        def backprop(d_scores: Matrix, d_spans: Matrix) -> None:
            self.output.gradient += active.T @ d_scores.reshape(-1, 1)
            d_hidden = d_scores[:, :, np.newaxis] * self.output.value[:, 0]
            d_hidden *= hidden > 0
            self.of_relations.gradient += relations @ d_hidden.reshape(active.shape)
            by_earlier = d_hidden.reshape(len(d_hidden), -1)
            d_scaled = (spans[earlier].T @ by_earlier).reshape(scaled.shape)
            self.of_product.gradient += np.einsum("dih,id->dh", d_scaled, spans[later])
            d_spans[later] += np.einsum("dih,dh->id", d_scaled, self.of_product.value)
            d_spans[later] += back_later(d_hidden.sum(axis=0))
            d_spans[earlier] += by_earlier @ scaled.reshape(len(scaled), -1).T
            d_spans[earlier] += back_earlier(d_hidden.sum(axis=1))

        return Ranking(earlier, later, scores, backprop)
