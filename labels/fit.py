"""Fitting a head: one hidden layer over the encoder's vectors, beside a linear model of the cues."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit, softmax

from ggs.mentions.judge.head import KINDS, TrainedHead
from ggs.models.encoder import Floats

HIDDEN, COMMON_CUES, LEAST_COUNT = 64, 400, 3
MEMBERS = 5  # networks from different seeds, whose scores are averaged
EPOCHS, BATCH, DECAY, DROPOUT = 10, 128, 0.05, 0.35
RATE, CUE_RATE = 1e-3, 5e-3
_SCORES = len(KINDS) + 1


class Example(NamedTuple):
    cues: Sequence[str]
    features: Floats
    kinds: Floats  # the probabilities to learn
    plural: float | None  # None where the forms show the number


class _Data(NamedTuple):
    cues: Any
    features: Floats
    targets: Floats
    is_open: Floats


def fit(examples: Sequence[Example]) -> TrainedHead:
    counts = Counter(cue for one in examples for cue in dict.fromkeys(one.cues))
    rows = {cue: row for row, (cue, count) in enumerate(counts.most_common()) if count >= LEAST_COUNT}
    features = np.array([one.features for one in examples], np.float32)
    mean, spread = features.mean(axis=0), features.std(axis=0)
    data = _Data(
        _matrix([one.cues for one in examples], rows),
        (features - mean) / spread,
        np.array([[*one.kinds, one.plural or 0] for one in examples], np.float32),
        np.array([one.plural is not None for one in examples], np.float32),
    )
    members = [_fit_network(data, seed) for seed in range(MEMBERS)]
    cues_out, cues_in, vectors_in, bias, out = zip(*members, strict=True)
    scaled = np.hstack(vectors_in) / spread[:, None]
    averaged = np.mean(cues_out, axis=0), np.hstack(cues_in), scaled, np.hstack(bias) - mean @ scaled
    return TrainedHead(rows, *averaged, np.vstack(out) / MEMBERS)


def _matrix(cues: list[Sequence[str]], rows: dict[str, int]) -> Any:
    places = [(at, rows[cue]) for at, own in enumerate(cues) for cue in dict.fromkeys(own) if cue in rows]
    return csr_array((np.ones(len(places), np.float32), np.array(places).T), (len(cues), len(rows)))


def _fit_network(data: _Data, seed: int) -> list[Floats]:
    """AdamW with a rate that falls to nothing."""
    random, (size, width) = np.random.default_rng(seed), data.features.shape
    weights = [
        np.zeros((data.cues.shape[1], _SCORES), np.float32),
        np.zeros((COMMON_CUES, HIDDEN), np.float32),
        random.standard_normal((width, HIDDEN), np.float32) * 0.01,
        np.zeros(HIDDEN, np.float32),
        random.standard_normal((HIDDEN, _SCORES), np.float32) * 0.1,
    ]
    rates = CUE_RATE, CUE_RATE, RATE, RATE, RATE
    moments = [(np.zeros_like(one), np.zeros_like(one)) for one in weights]
    batches = [
        part for _ in range(EPOCHS) for part in np.array_split(random.permutation(size), size // BATCH)
    ]
    for step, batch in enumerate(batches, 1):
        gradients = _gradients(weights, _Data(*(part[batch] for part in data)), random)
        pace = (1 - step / len(batches)) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        for one, gradient, (first, second), rate in zip(weights, gradients, moments, rates, strict=True):
            first += 0.1 * (gradient - first)
            second += 0.001 * (gradient**2 - second)
            one -= pace * rate * (first / (np.sqrt(second) + 1e-4) + DECAY * one)
    return weights


def _gradients(weights: list[Floats], batch: _Data, random: np.random.Generator) -> list[Floats]:
    """Of the cross-entropy of the kind, plus that of the number where it is open."""

    def kept(shape: tuple[int, ...]) -> Floats:
        return np.divide(random.random(shape, np.float32) > DROPOUT, 1 - DROPOUT, dtype=np.float32)

    cues_out, cues_in, vectors_in, bias, out = weights
    features, common = batch.features * kept(batch.features.shape), batch.cues[:, :COMMON_CUES]
    summed = features @ vectors_in + common @ cues_in + bias
    is_active = (summed > 0) * kept(summed.shape)
    hidden = summed * is_active
    scores = hidden @ out + batch.cues @ cues_out
    errors = np.column_stack([softmax(scores[:, :-1], axis=1), expit(scores[:, -1])]) - batch.targets
    errors[:, -1] *= batch.is_open
    errors /= len(errors)
    back = errors @ out.T * is_active
    return [batch.cues.T @ errors, common.T @ back, features.T @ back, back.sum(axis=0), hidden.T @ errors]
