"""Weights and layers. A layer returns its output and a function that backpropagates."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from ggs.models.vectors.table import Matrix, RowNumbers

Backprop = Callable[[Matrix], Matrix]
"""From the gradient of a layer's output to that of its input. It adds to the gradient of the weights."""
_DIRECTIONS = np.arange(2)[:, np.newaxis]


class Weight:
    def __init__(self, value: Matrix) -> None:
        self.value = value.astype(np.float32)
        self.gradient = np.zeros_like(self.value)


def glorot(random: np.random.Generator, *shape: int) -> Weight:
    """Random matrices that keep the scale of what passes through them (Glorot and Bengio 2010)."""
    limit = np.sqrt(6 / sum(shape[-2:]))
    return Weight(random.uniform(-limit, limit, shape))


class Affine:
    def __init__(self, random: np.random.Generator, inputs: int, outputs: int) -> None:
        self.matrix, self.bias = glorot(random, inputs, outputs), Weight(np.zeros(outputs))
        self.weights = [self.matrix, self.bias]

    def __call__(self, rows: Matrix) -> tuple[Matrix, Backprop]:
        def backprop(gradient: Matrix) -> Matrix:
            self.matrix.gradient += rows.T @ gradient
            self.bias.gradient += gradient.sum(axis=0)
            return gradient @ self.matrix.value.T

        return rows @ self.matrix.value + self.bias.value, backprop


def dropout(shape: tuple[int, ...], rate: float, random: np.random.Generator | None) -> Matrix:
    """A factor that drops a share of the numbers and enlarges the rest. Without `random`, it drops none."""
    if random is None:
        return np.ones(shape, np.float32)
    return (random.random(shape, np.float32) >= rate) / np.float32(1 - rate)


class BiLstm:
    """A bidirectional LSTM that reads all sentences of a document side by side.

    The first axis of each array is the direction. The gates are input, forget, output and candidate.
    """

    def __init__(self, random: np.random.Generator, inputs: int, size: int) -> None:
        self.size = size
        self.of_word, self.of_state = glorot(random, 2, inputs, 4 * size), glorot(random, 2, size, 4 * size)
        self.bias = Weight(np.zeros((2, 1, 4 * size)))
        self.weights = [self.of_word, self.of_state, self.bias]

    def __call__(self, words: Matrix, sentences: RowNumbers) -> tuple[Matrix, Callable[[Matrix], None]]:
        """Each word's two states side by side. The words are frozen, so they get no gradient."""
        order, steps = _schedule(sentences)
        inputs = words[order]
        gates = inputs @ self.of_word.value + self.bias.value
        states, cells, old_states, old_cells = np.zeros((4, 2, len(words), self.size), gates.dtype)
        let_in, keep, let_out, candidate = np.split(gates, 4, axis=2)
        for before, now in steps:
            old_states[:, now], old_cells[:, now] = states[:, before], cells[:, before]
            gates[:, now] = np.tanh(gates[:, now] + old_states[:, now] @ self.of_state.value)
            logistic = gates[:, now, : -self.size]  # σ(2x) = (tanh x + 1) / 2
            logistic += 1
            logistic /= 2
            cells[:, now] = keep[:, now] * old_cells[:, now] + let_in[:, now] * candidate[:, now]
            states[:, now] = let_out[:, now] * np.tanh(cells[:, now])

        def backprop(gradient: Matrix) -> None:
            d_states = gradient.reshape(len(words), 2, self.size)[order, _DIRECTIONS]
            d_cells, squashed = np.zeros_like(cells), np.tanh(cells)
            through_output = let_out * (1 - squashed**2)
            # Each gate's slope times its partner. The loop multiplies in the gradient from later steps.
            d_gates = np.concatenate([candidate, old_cells, squashed, let_in * (1 - candidate**2)], axis=2)
            d_gates[..., : -self.size] *= 2 * gates[..., : -self.size] * (1 - gates[..., : -self.size])
            back = np.ascontiguousarray(self.of_state.value.mT)
            for before, now in reversed(steps):
                d_cell = d_cells[:, now] + d_states[:, now] * through_output[:, now]
                d_gates[:, now] *= np.concatenate([d_cell, d_cell, d_states[:, now], d_cell], axis=2)
                d_states[:, before] += d_gates[:, now] @ back
                d_cells[:, before] = d_cell * keep[:, now]
            self.of_word.gradient += inputs.mT @ d_gates
            self.of_state.gradient += old_states.mT @ d_gates
            self.bias.gradient += d_gates.sum(axis=1, keepdims=True)

        output = np.empty((len(words), 2, self.size), states.dtype)
        output[order, _DIRECTIONS] = states
        return output.reshape(len(words), -1), backprop


def _schedule(sentences: RowNumbers) -> tuple[RowNumbers, list[tuple[slice, slice]]]:
    """The words in the order of reading, and for each step where its states come from and where they go.

    `sentences` has each word's sentence. A step reads a word of each that has one left, the longest first.
    The first step comes from its own place, which still holds zeros.
    """
    lengths = np.bincount(sentences)
    length = lengths[sentences]
    position = np.arange(len(sentences)) - (np.cumsum(lengths) - lengths)[sentences]
    order = np.array([np.lexsort((sentences, -length, step)) for step in (position, length - 1 - position)])
    starts = [0, *np.cumsum(np.bincount(position)).tolist()]
    return order, [
        (slice(before, before + end - start), slice(start, end))
        for before, (start, end) in zip([0, *starts], pairwise(starts), strict=False)
    ]
