"""The whole resolver: its answers for a document, and how it learns."""

from collections.abc import Sequence

import numpy as np
from thinc.optimizers import Adam

from ggs.measure.resolver.ranking import Ranker
from ggs.measure.resolver.spans import SPAN_SIZE, EncodedDocument, SpanEncoder
from ggs.models.vectors.table import Matrix
from ggs.support.progress import progress

# Chosen on OntoGUM's development documents.
EPOCHS = 6
RATE = 0.007
LONGEST_GRADIENT = 5.0
NEGLIGIBLE = 1e-12  # A smaller gradient ends in denormal numbers, with which a processor crawls.


class Resolver:
    def __init__(self, random: np.random.Generator, dimensions: int) -> None:
        self.encoder, self.ranker = SpanEncoder(random, dimensions), Ranker(random, SPAN_SIZE)
        self.weights = self.encoder.weights + self.ranker.weights

    def antecedents(self, document: EncodedDocument, must_link: bool = False) -> list[int | None]:
        """The number of each mention's best antecedent, if that is better than none or if it `must_link`."""
        floor = -np.inf if must_link else 0
        return [
            ranking.earlier.start + int(scores.argmax()) if scores.max() > floor else None
            for ranking in self.ranker(document, self.encoder(document, None)[0])
            for scores in ranking.scores.T
        ]

    def learn(self, document: EncodedDocument, random: np.random.Generator) -> float:
        """The loss: −Σ log P(any right antecedent). Its gradient is added to that of the weights."""
        spans, backprop = self.encoder(document, random)
        loss, d_spans = 0.0, np.zeros_like(spans)
        for ranking in self.ranker(document, spans):
            is_right = np.equal.outer(document.entities[ranking.earlier], document.entities[ranking.later])
            is_right &= np.isfinite(ranking.scores)
            is_right = np.vstack([~is_right.any(axis=0), is_right])
            scores = np.pad(ranking.scores, ((1, 0), (0, 0)))
            (of_all, log_all), (of_right, log_right) = map(
                _softmax, (scores, np.where(is_right, scores, -np.inf))
            )
            loss += float((log_all - log_right).sum())
            d_scores = (of_all - of_right)[1:]
            ranking.backprop(d_scores * (np.abs(d_scores) > NEGLIGIBLE), d_spans)
        backprop(d_spans)
        return loss


def _softmax(scores: Matrix) -> tuple[Matrix, Matrix]:
    """Each column as probabilities, and the logarithm of what it was divided by."""
    top = scores.max(axis=0)
    powers = np.exp(scores - top)
    total = powers.sum(axis=0)
    return powers / total, top + np.log(total)


def train_resolver(documents: Sequence[EncodedDocument], seed: int) -> Resolver:
    """By Adam, a document at a time, with a rate that falls to zero."""
    random = np.random.default_rng(seed)
    resolver = Resolver(random, documents[0].table.shape[1])
    adam = Adam(RATE, L2=0.0, grad_clip=LONGEST_GRADIENT, use_averages=False)
    order = np.concatenate([random.permutation(len(documents)) for _ in range(EPOCHS)])
    with progress(f"Training the resolver, seed {seed}", len(order)) as advance:
        for step, number in enumerate(order):
            resolver.learn(documents[number], random)
            for key, weight in enumerate(resolver.weights):
                # The gradient comes back as zeros.
                weight.value, weight.gradient = adam(
                    (key, ""), weight.value, weight.gradient, lr_scale=1 - step / len(order)
                )
            advance(1)
    return resolver
