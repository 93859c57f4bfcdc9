"""Weights and plain layers. A layer returns its output and a function that backpropagates."""

from collections.abc import Callable

import numpy as np

from ggs.models.vectors.table import Matrix

Backprop = Callable[[Matrix], Matrix]
"""From the gradient of a layer's output to that of its input. It adds to the gradient of the weights."""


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
