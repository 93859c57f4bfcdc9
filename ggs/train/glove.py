"""GloVe (Pennington et al. 2014): minimise Σ f(Xᵢⱼ) (wᵢ·w̃ⱼ + bᵢ + b̃ⱼ − log Xᵢⱼ)² with AdaGrad."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy import float32
from numpy.typing import NDArray

from ggs.models.vectors.table import Matrix
from ggs.support.progress import progress
from ggs.train.compiling import compiled, inlined, map_in_threads
from ggs.train.cooccurrence import cooccurrences
from ggs.train.encoding import EncodedCorpus
from ggs.train.settings import TrainSettings
from ggs.train.simd import (
    PaddedRows,
    adagrad,
    add_scaled,
    dot,
    load,
    numbers,
    prefetch,
    scale,
    store,
    zero_rows,
)

X_MAX, EXPONENT = float32(100), float32(0.75)
# The authors' program, with its rate of 0.05, needs many epochs. With these, five give usable vectors.
RATE, FIRST_SQUARES = float32(0.25), 0.3
CELLS_PER_JOB = 1 << 17
AHEAD = 4  # cells between asking for a row and needing it


class Penalty(NamedTuple):
    """A further term in the loss of each cell, for each of its two vectors, by the kind of its word:

    weight · (vector · directions[kind] − targets[kind])², with the vector's last number kept within ±limit
    """

    weight: float
    kinds: NDArray[np.uint8]
    directions: PaddedRows
    targets: NDArray[float32]
    limit: float


class _Model(NamedTuple):
    """A word's own vector w is in the first half of each array, and its context vector w̃ in the second."""

    vectors: PaddedRows
    matrix: Matrix  # the same memory
    squares: PaddedRows  # AdaGrad's sums
    biases: NDArray[float32]  # each with its sum


def glove(corpus: EncodedCorpus, settings: TrainSettings) -> Matrix:
    kinds = np.zeros(len(corpus.words), np.uint8)
    none = Penalty(0.0, kinds, zero_rows(1, settings.size), np.zeros(1, float32), np.inf)
    return fit(corpus, settings, lambda own, context: none)


def fit(
    corpus: EncodedCorpus, settings: TrainSettings, penalty_for: Callable[[Matrix, Matrix], Penalty]
) -> Matrix:
    """w + w̃ for each word. Before each part of the cells, `penalty_for` is given w and w̃ as they are then."""
    model = _start(2 * len(corpus.words), settings.size, settings.seed)
    own, context = np.split(model.matrix, 2)

    def train_part(start: int) -> int:
        part = cells.part(start, start + CELLS_PER_JOB)
        _descend(part, model, penalty_for(own, context))
        return len(part)

    with (
        cooccurrences(corpus, settings.window, settings.seed) as cells,
        progress("Training", settings.epochs * len(cells)) as advance,
    ):
        for _ in range(settings.epochs):
            for length in map_in_threads(train_part, range(0, len(cells), CELLS_PER_JOB), settings.workers):
                advance(length)
    return own + context


def _start(count: int, size: int, seed: int) -> _Model:
    vectors, squares = zero_rows(count, size), zero_rows(count, size)
    matrix = numbers(vectors, size)
    matrix[:] = (np.random.default_rng(seed).random(matrix.shape, float32) - 0.5) / size
    squares.view(float32)[:] = FIRST_SQUARES
    return _Model(vectors, matrix, squares, np.tile(np.array([0, FIRST_SQUARES], float32), (count, 1)))


@compiled
def _descend(cells: NDArray[np.void], model: _Model, penalty: Penalty) -> None:
    half = len(penalty.kinds)
    for n, cell in enumerate(cells):
        later = cells[min(n + AHEAD, len(cells) - 1)]
        for rows in model.vectors, model.squares:
            prefetch(rows, later["word"])
            prefetch(rows, half + later["context"])
        i, j, count = np.int64(cell["word"]), half + cell["context"], cell["count"]
        weight, target = min(count / X_MAX, float32(1)) ** EXPONENT, np.log(count)
        word, context = load(model.vectors, i), load(model.vectors, j)
        error = weight * (dot(word, context) + model.biases[i, 0] + model.biases[j, 0] - target)
        _step(model, i, error, context, penalty, penalty.kinds[i])
        _step(model, j, error, word, penalty, penalty.kinds[j - half])


@inlined
def _step(model: _Model, row: Any, error: float32, other: Any, penalty: Penalty, kind: int) -> None:
    own, gradient = load(model.vectors, row), scale(error, other)
    if penalty.weight:
        direction = load(penalty.directions, kind)
        miss = dot(own, direction) - penalty.targets[kind]
        gradient = add_scaled(gradient, penalty.weight * miss, direction)
    step, squares = adagrad(gradient, load(model.squares, row))
    store(model.vectors, row, add_scaled(own, -RATE, step))
    store(model.squares, row, squares)
    if abs(model.matrix[row, -1]) > penalty.limit:
        model.matrix[row, -1] = np.copysign(penalty.limit, model.matrix[row, -1])
    model.biases[row, 1] += error * error
    model.biases[row, 0] -= RATE * error / np.sqrt(model.biases[row, 1])
