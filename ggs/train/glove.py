"""GloVe (Pennington et al. 2014): minimise Σ f(Xᵢⱼ) (wᵢ·w̃ⱼ + bᵢ + b̃ⱼ − log Xᵢⱼ)² with AdaGrad."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy import float32
from numpy.typing import NDArray

from ggs.progress import progress
from ggs.train.compiling import compiled
from ggs.train.cooccurrence import cooccurrences
from ggs.train.encoding import EncodedCorpus
from ggs.train.settings import Settings
from ggs.train.simd import Rows, adagrad, add_scaled, dot, load, numbers, prefetch, scale, store, zero_rows
from ggs.train.threads import run_in_threads
from ggs.vectors.table import Matrix

X_MAX, EXPONENT = float32(100), float32(0.75)
RATE = float32(0.05)
CELLS_PER_JOB = 1 << 17
AHEAD = 4  # cells between asking for a row and needing it


class Penalty(NamedTuple):
    """A further term of the loss in each cell: weight · (vector · directions[kind] − targets[kind])²."""

    weight: float
    kinds: NDArray[np.uint8]  # of each word
    directions: Matrix
    targets: NDArray[float32]


def glove(corpus: EncodedCorpus, settings: Settings) -> Matrix:
    kinds = np.zeros(len(corpus.words), np.uint8)
    return fit(
        corpus, settings, lambda _: Penalty(0, kinds, np.zeros((1, settings.size)), np.zeros(1, float32))
    )


def fit(corpus: EncodedCorpus, settings: Settings, penalty_for: Callable[[Matrix], Penalty]) -> Matrix:
    """w + w̃ for each word. Before each epoch, `penalty_for` is given these vectors as they are then."""
    # A word's own vector w is in the first half of each array, and its context vector w̃ in the second.
    shape = 2 * len(corpus.words), settings.size
    vectors, squares = zero_rows(*shape), zero_rows(*shape)
    matrix = numbers(vectors, settings.size)
    matrix[:] = (np.random.default_rng(settings.seed).random(shape, float32) - 0.5) / settings.size
    squares.view(float32)[:] = 1
    biases = np.tile(np.array([0, 1], float32), (len(vectors), 1))  # each with its sum of squares
    own, context = np.split(matrix, 2)

    def train_part(start: int) -> None:
        part = cells.part(start, start + CELLS_PER_JOB)
        _descend(part, vectors, squares, biases, float32(weight), kinds, directions, targets)
        advance(len(part))

    with (
        cooccurrences(corpus, settings.window, settings.seed) as cells,
        progress("Training", settings.epochs * len(cells)) as advance,
    ):
        for _ in range(settings.epochs):
            weight, kinds, unpadded, targets = penalty_for(own + context)
            directions = zero_rows(*unpadded.shape)
            numbers(directions, settings.size)[:] = unpadded
            run_in_threads(train_part, range(0, len(cells), CELLS_PER_JOB), settings.workers)
    return own + context


@compiled
def _descend(
    cells: NDArray[np.void],
    vectors: Rows,
    squares: Rows,
    biases: NDArray[float32],
    weight: float32,
    kinds: NDArray[np.uint8],
    directions: Rows,
    targets: NDArray[float32],
) -> None:
    half = len(kinds)
    for n, cell in enumerate(cells):
        later = cells[min(n + AHEAD, len(cells) - 1)]
        for row in (np.int64(later["word"]), half + later["context"]):
            prefetch(vectors, row)
            prefetch(squares, row)
        i, j, count = np.int64(cell["word"]), half + cell["context"], cell["count"]
        word, context = load(vectors, i), load(vectors, j)
        miss = dot(word, context) + biases[i, 0] + biases[j, 0] - np.log(count)
        error = RATE * min(count / X_MAX, float32(1)) ** EXPONENT * miss
        for row, own, other, kind in ((i, word, context, kinds[i]), (j, context, word, kinds[j - half])):
            gradient = scale(error, other)
            if weight:
                direction = load(directions, kind)
                gradient = add_scaled(
                    gradient, RATE * weight * (dot(own, direction) - targets[kind]), direction
                )
            step, total = adagrad(gradient, load(squares, row))
            store(vectors, row, add_scaled(own, -1, step))
            store(squares, row, total)
            biases[row, 0] -= error / np.sqrt(biases[row, 1])
            biases[row, 1] += error * error
