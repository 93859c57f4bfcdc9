"""Following a word's occurrences into a rewritten text, so that every condition scores the same ones."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ggs.io.files import StrPath
from ggs.io.tables import read_table
from ggs.models.vectors.table import RowNumbers, Vector, Vectors

COVERED = 0.5  # the share of a word's occurrences that must have a vector

Moves = Mapping[str, Mapping[str, int]]
"""For each word that was rewritten, how often it became each token."""


class Followed(NamedTuple):
    """The `rows` of the tokens that stand where a word stood, the commonest first, and their `shares`."""

    rows: RowNumbers
    shares: Vector


def read_moves(path: StrPath) -> Moves:
    """The table of `ggs rewrite --tokens`."""
    moves: dict[str, dict[str, int]] = defaultdict(dict)
    for row in read_table(path, ("before", "after", "count")):
        moves[row["before"]][row["after"]] = row.count("count")
    return dict(moves)


def follow(word: str, count: int, moves: Moves, vectors: Vectors) -> Followed | None:
    """*Bürger* may be `Bürger*in` in 10 places, `Bürger*innen` in 85, and still *Bürger* in 5."""
    tokens = Counter(moves.get(word, {}))
    tokens[word] += max(0, count - tokens.total())
    found = [(row, n) for token, n in tokens.most_common() if n and (row := vectors.find(token)) is not None]
    covered = sum(n for _, n in found)
    if covered < COVERED * tokens.total():
        return None
    return Followed(np.array([row for row, _ in found]), np.array([n / covered for _, n in found]))
