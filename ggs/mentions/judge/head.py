"""The small network that judges by the encoder's vectors. `labels/train.py` makes its weights."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple, get_args

import numpy as np

from ggs.mentions.judge.cues import Window
from ggs.mentions.judge.verdict import Kind
from ggs.models.encoder import Floats

KINDS: tuple[Kind, ...] = get_args(Kind)
GENERIC, ORGANISATION, OTHER = map(KINDS.index, ("generic", "organisation", "other"))
WEIGHTS = "head.npz"
# Half of the labels were chosen as doubtful, so generic nouns are rarer among them than in running text.
_PRIOR = np.array([1.4, 1, 1, 1], np.float32)


class Odds(NamedTuple):
    kinds: Floats  # the probability of each of the `KINDS`
    plural: float


class TrainedHead(NamedTuple):
    """Each last axis has a score for each kind, and then one for the plural, or else the hidden units."""

    cues: dict[str, int]  # the commonest first
    cues_out: Floats
    cues_in: Floats  # of the commonest cues
    vectors_in: Floats
    bias: Floats
    out: Floats

    def project(self, features: Floats) -> Floats:
        # Not by BLAS, whose sums depend on the number of threads.
        projected: Floats = np.einsum("i,ij", features, self.vectors_in)
        return projected

    def scores(self, cues: Iterable[str], projected: Floats) -> Floats:
        rows = rows_of(cues, self.cues)
        common = self.cues_in[[row for row in rows if row < len(self.cues_in)]].sum(axis=0)
        hidden = np.maximum(projected + common + self.bias, 0)
        scores: Floats = np.einsum("i,ij", hidden, self.out) + self.cues_out[rows].sum(axis=0)
        return scores


def rows_of(cues: Iterable[str], rows: dict[str, int]) -> list[int]:
    return sorted({rows[cue] for cue in cues if cue in rows})


def features_of(vectors: Floats, window: Window) -> Floats:
    """The noun, the word before, the word after, and the whole window. Row 0 stands for the start."""
    noun = vectors[window.first + 1 : window.end + 1].mean(axis=0)
    return np.concatenate([noun, vectors[window.first], vectors[window.end + 1], vectors.mean(axis=0)])


def odds_of(scores: Floats) -> Odds:
    """Without scipy, which is slow to import."""
    kinds = np.exp(scores[:-1] - scores[:-1].max()) * _PRIOR
    return Odds(kinds / kinds.sum(), float(1 + np.tanh(scores[-1] / 2)) / 2)


def load_weights(name: str, fields: Iterable[str]) -> tuple[dict[str, int], list[Floats]]:
    """The row of each cue, and the arrays."""
    with files("ggs.mentions.judge").joinpath(name).open("rb") as stream, np.load(stream) as arrays:
        cues = arrays["cues"].tobytes().decode().split("\n")
        return {cue: row for row, cue in enumerate(cues)}, [arrays[one].astype(np.float32) for one in fields]


@cache
def load_head() -> TrainedHead:
    cues, weights = load_weights(WEIGHTS, TrainedHead._fields[1:])
    return TrainedHead(cues, *weights)
