"""The whole resolver: its answers for a document, and what it learns from one."""

import numpy as np

from ggs.measure.resolver.encoded import EncodedDocument
from ggs.measure.resolver.ranking import Ranker
from ggs.measure.resolver.spans import SPAN_SIZE, SpanEncoder
from ggs.models.vectors.table import Matrix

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
