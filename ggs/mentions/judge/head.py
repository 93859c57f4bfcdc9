"""The small trained networks of the learned judge. `labels/train.py` makes their weights."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple, get_args

import numpy as np
from scipy.special import expit, softmax

from ggs.mentions.judge.cues import Window
from ggs.mentions.judge.verdict import Kind
from ggs.models.encoder import Floats

KINDS: tuple[Kind, ...] = get_args(Kind)
GENERIC, ORGANISATION, OTHER = map(KINDS.index, ("generic", "organisation", "other"))
WEIGHTS = "head.npz"
# Half of the labels were chosen as doubtful, so generic nouns are rarer among them than in running text.
_PRIOR = np.log(np.array([1.25, 1, 1, 1], np.float32))


class Odds(NamedTuple):
    kinds: Floats  # the probability of each of the `KINDS`
    plural: float


class TrainedHead(NamedTuple):
    """Each last axis has a score for each kind, and then one for the plural, or else the hidden units."""

    cues: dict[str, int]  # the commonest first
    quick: Floats  # from the cues alone
    cues_out: Floats
    cues_in: Floats  # of the commonest cues
    vectors_in: Floats
    bias: Floats
    out: Floats

    def rows(self, cues: Iterable[str]) -> list[int]:
        return sorted({self.cues[cue] for cue in cues if cue in self.cues})

    def guess(self, rows: list[int]) -> Odds:
        return _odds(self.quick[rows].sum(axis=0))

    def project(self, features: Floats) -> Floats:
        # Not by BLAS, whose sums depend on the number of threads.
        projected: Floats = np.einsum("i,ij", features, self.vectors_in)
        return projected

    def decide(self, rows: list[int], projected: Floats) -> Odds:
        common = self.cues_in[[row for row in rows if row < len(self.cues_in)]].sum(axis=0)
        hidden = np.maximum(projected + common + self.bias, 0)
        return _odds(np.einsum("i,ij", hidden, self.out) + self.cues_out[rows].sum(axis=0))


def features_of(vectors: Floats, window: Window) -> Floats:
    """The noun, the word before, the word after, and the whole window. Row 0 stands for the start."""
    noun = vectors[window.first + 1 : window.end + 1].mean(axis=0)
    return np.concatenate([noun, vectors[window.first], vectors[window.end + 1], vectors.mean(axis=0)])


def _odds(scores: Floats) -> Odds:
    return Odds(softmax(scores[:-1] + _PRIOR), float(expit(scores[-1])))


@cache
def load_head() -> TrainedHead:
    with files("ggs.mentions.judge").joinpath(WEIGHTS).open("rb") as stream, np.load(stream) as arrays:
        cues = arrays["cues"].tobytes().decode().split("\n")
        weights = (arrays[name].astype(np.float32) for name in TrainedHead._fields[1:])
        return TrainedHead({cue: row for row, cue in enumerate(cues)}, *weights)
