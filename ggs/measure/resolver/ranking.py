"""Scoring each mention's possible antecedents. To have none scores 0 (Lee et al. 2017)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ggs.measure.resolver.encoded import EncodedDocument
from ggs.measure.resolver.layers import Affine, glorot
from ggs.measure.resolver.relations import RELATIONS, MentionRelations
from ggs.models.vectors.table import Matrix

HIDDEN_SIZE = 64
MOST_ANTECEDENTS = 250
AT_ONCE = 24  # mentions; so few that their pairs stay in the processor's cache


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
