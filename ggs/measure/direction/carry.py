"""Taking words over from other vectors, so that two training runs can be measured alike."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from ggs.german.lexicon import load_lexicon
from ggs.german.vocabulary import as_noun
from ggs.measure.direction.words import Gendered
from ggs.models.vectors.table import Matrix, Vectors, unit_rows
from ggs.support.errors import GgsError, counted

ANCHORS = 5000
# Two training runs give a word unrelated coordinates, with a cosine near 0. A repair leaves it near 1.
_SAME_SPACE = 0.5


def is_repaired_copy(vectors: Vectors, source: Vectors) -> bool:
    """Whether `vectors` lie in the very space of `source`, as those of `ggs debias` do."""
    if vectors.matrix.shape != source.matrix.shape or vectors.words != source.words:
        return False
    cosines = (unit_rows(vectors.matrix[:ANCHORS]) * unit_rows(source.matrix[:ANCHORS])).sum(axis=1)
    return bool(np.median(cosines) > _SAME_SPACE)


def carried(words: Sequence[Gendered], source: Vectors, vectors: Vectors) -> Matrix:
    """A row in the space of `vectors` for each of the `words` of `source`.

    Role nouns are rotated over, since rewriting merges or alters them. All other words keep their own
    vectors: first names lie far from the frequent words that fix the rotation, and would lose much by it.
    """
    matrix: Matrix = source.matrix[[word.row for word in words]] @ rotation(source, vectors)
    lexicon = load_lexicon()
    for place, word in enumerate(words):
        is_role = word.kind == "role" or (word.kind == "definition" and lexicon.lookup(word.text))
        if not is_role and (row := vectors.find_nonzero(word.text)) is not None:
            matrix[place] = vectors.matrix[row]
    return matrix


def rotation(source: Vectors, vectors: Vectors) -> Matrix:
    """Orthogonal Procrustes (Schönemann 1966) on the most frequent shared words that are no role nouns."""
    lexicon = load_lexicon()
    shared = (word for word in source.words if word in vectors.index)
    anchors = list(islice((word for word in shared if not lexicon.lookup(as_noun(source, word))), ANCHORS))
    if len(anchors) < (needed := max(source.matrix.shape[1], vectors.matrix.shape[1])):
        raise GgsError(
            f"{source.name} and {vectors.name} share {counted(len(anchors), 'word')} besides role nouns, and "
            f"it takes {needed:,} to carry a direction over. Give vectors of the same corpus."
        )
    before, after = (
        unit_rows(one.matrix[[one.index[word] for word in anchors]].astype(np.float64))
        for one in (source, vectors)
    )
    left, _, right = np.linalg.svd(before.T @ after, full_matrices=False)
    turn: Matrix = left @ right
    return turn
