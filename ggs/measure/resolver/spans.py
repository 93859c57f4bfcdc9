"""A mention as a vector: the LSTM's states at its ends, a soft head, and its width (Lee et al. 2017)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ggs.measure.benchmarks.conll import CoreferenceDocument
from ggs.measure.resolver.layers import Affine, BiLstm, dropout
from ggs.models.vectors.table import Matrix, RowNumbers

SENTENCE_ENDS = frozenset(".?!")
LONGEST_SENTENCE = 60  # A longer one is cut, since the LSTM takes a step for each word of the longest.
STATE_SIZE = 64
SPAN_SIZE = 96
WORD_DROPOUT, DROPOUT = 0.2, 0.2
WIDTHS = (2, 3, 4, 5, 8, 16)  # where each class of widths but the first begins


class EncodedDocument(NamedTuple):
    """A document as the network gets it: vectors, sentences and mentions, and no spelling."""

    table: Matrix  # shared by all documents
    rows: RowNumbers  # each word's row of the table
    sentences: RowNumbers  # each word's sentence
    spans: RowNumbers  # each mention's first and last word, in the order of the text
    entities: RowNumbers  # each mention's chain; only training looks at it


def encode_documents(
    documents: Sequence[CoreferenceDocument], vectors_of: Callable[[list[str]], Matrix]
) -> list[EncodedDocument]:
    words = list(dict.fromkeys(word for document in documents for word in document.words))
    table, row_of = vectors_of(words).astype(np.float32), {word: row for row, word in enumerate(words)}

    def encoded(document: CoreferenceDocument) -> EncodedDocument:
        spans = document.mentions
        entity_of = {span: number for number, chain in enumerate(document.chains) for span in chain}
        rows, entities = [row_of[word] for word in document.words], [entity_of[span] for span in spans]
        return EncodedDocument(table, *map(np.array, (rows, _sentences(document), spans, entities)))

    return list(map(encoded, documents))


def _sentences(document: CoreferenceDocument) -> list[int]:
    """The file's own sentences. OntoGUM marks none, so there they end at a full stop or the like."""
    starts = set(document.breaks) or {
        place + 1 for place, word in enumerate(document.words) if word in SENTENCE_ENDS
    }
    numbers, number, start = [], 0, 0
    for place in range(len(document.words)):
        if place in starts or place - start == LONGEST_SENTENCE:
            number, start = number + 1, place
        numbers.append(number)
    return numbers


class SpanEncoder:
    def __init__(self, random: np.random.Generator, dimensions: int) -> None:
        self.lstm = BiLstm(random, dimensions, STATE_SIZE)
        self.attention = Affine(random, 2 * STATE_SIZE, 1)
        self.narrow = Affine(random, 4 * STATE_SIZE + dimensions + len(WIDTHS) + 1, SPAN_SIZE)
        self.weights = self.lstm.weights + self.attention.weights + self.narrow.weights

    def __call__(
        self, document: EncodedDocument, random: np.random.Generator | None
    ) -> tuple[Matrix, Callable[[Matrix], None]]:
        """A row for each mention. `random` is for the dropout of training."""
        words = document.table[document.rows]
        words *= dropout(words.shape, WORD_DROPOUT, random)
        states, back_lstm = self.lstm(words, document.sentences)
        salience, back_attention = self.attention(states)
        shares = attend(document.spans, salience[:, 0])
        heads = shares @ words
        first, last = document.spans.T
        widths = np.eye(len(WIDTHS) + 1, dtype=np.float32)[np.digitize(last - first + 1, WIDTHS)]
        joined = np.hstack([states[first], states[last], heads, widths])
        kept = dropout(joined.shape, DROPOUT, random)
        spans, back_narrow = self.narrow(joined * kept)

        def backprop(gradient: Matrix) -> None:
            ends = np.cumsum([states.shape[1], states.shape[1], heads.shape[1]])
            d_first, d_last, d_heads, _ = np.hsplit(back_narrow(gradient) * kept, ends)
            # A word's salience pulls each head that it has a share in towards that word.
            d_salience = (words * (shares.T @ d_heads)).sum(axis=1) - shares.T @ (heads * d_heads).sum(axis=1)
            d_states = back_attention(d_salience[:, np.newaxis])
            np.add.at(d_states, first, d_first)
            np.add.at(d_states, last, d_last)
            back_lstm(d_states)

        return spans, backprop


def attend(spans: RowNumbers, salience: Matrix) -> csr_array:
    """A row for each span, with the softmax of its words' salience."""
    widths = spans[:, 1] - spans[:, 0] + 1
    bounds = np.concatenate([[0], np.cumsum(widths)])
    words = np.arange(bounds[-1]) + np.repeat(spans[:, 0] - bounds[:-1], widths)
    shares = np.exp(salience[words] - np.repeat(np.maximum.reduceat(salience[words], bounds[:-1]), widths))
    shares /= np.repeat(np.add.reduceat(shares, bounds[:-1]), widths)
    return csr_array((shares, words, bounds), shape=(len(spans), len(salience)))
