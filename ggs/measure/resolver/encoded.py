"""A document as the network gets it: vectors, sentences and mentions, and no spelling."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ggs.measure.benchmarks.conll import CoreferenceDocument
from ggs.models.vectors.table import Matrix, RowNumbers

SENTENCE_ENDS = frozenset(".?!")
LONGEST_SENTENCE = 60  # A longer one is cut, since the LSTM takes a step for each word of the longest.


class EncodedDocument(NamedTuple):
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
