"""What two mentions have to do with each other, before any learning: distance, nesting, and likeness."""

import numpy as np

from ggs.measure.resolver.encoded import EncodedDocument
from ggs.measure.resolver.spans import attend
from ggs.models.vectors.table import Matrix, RowNumbers, unit_rows

# Where each class of distances begins.
MENTIONS_APART = np.array([2, 3, 4, 5, 8, 16, 32, 64])
SENTENCES_APART = np.array([1, 2, 3, 6])
# A cosine counts as exp(sharpness × (cosine − 1)). The sharpest tells equal vectors from all others.
SHARPNESS = np.array([2, 10, 200], np.float32)
VIEWS = 3  # a mention's first vector, its last, and the mean of all
RELATIONS = len(MENTIONS_APART) + len(SENTENCES_APART) + 1 + VIEWS * len(SHARPNESS)


class MentionRelations:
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
