"""word2vec with negative sampling (Mikolov et al. 2013), for one block of the corpus.

It departs from gensim's arithmetic in one way: a step computes its six scores before it updates any row,
so the processor can work on them side by side. That matters only if a step draws the same word twice.

With long rows, memory is the limit. A CBOW step reads and writes ten context rows, which are in the cache,
and six output rows, which are drawn from the whole vocabulary and mostly are not. At 300 dimensions, merely
fetching a step's new rows and writing them back takes over half of its time. Fewer rows would take another
algorithm, such as one that shares noise words between steps. With short rows, the limit is that each step
waits for the context rows of the one before.

Indices are unsigned in the inner loops, where numba would otherwise test each for being negative.
"""

from typing import Any

import numpy as np
from numpy import float32, uint64
from numpy.typing import NDArray

from ggs.train.compiling import as_tuple, compiled, inlined
from ggs.train.encoding import END, TokenBlock
from ggs.train.passes import add_to_rows, dots, exchange, sum_rows
from ggs.train.simd import PaddedRows, prefetch, scale

Chances = NDArray[np.uint32]  # a chance p is kept as p · 2³², to be compared with 32 random bits
NoiseTable = NDArray[np.uint32]
WordNumbers = NDArray[np.uint32]
Windows = NDArray[np.int32]  # for each word, where its context starts and stops

NEGATIVES = 5
TARGETS = 1 + NEGATIVES
BATCH = 1024  # steps whose noise words are drawn in one go
AHEAD = 8  # steps between asking for a row and needing it

# label − σ(score), a row for each kind of target. This is gensim's table: 83 cells to a unit of score,
# each holding σ at steps of 0.012, and no gradient beyond ±6. A noise word that is the true one is skipped.
NOISE, TRUE, SKIPPED = 0, 1, 2
CELLS_PER_UNIT, CELLS = 83, 12 * 83
GRADIENTS = np.zeros((3, 1 + CELLS + 1), float32)
GRADIENTS[[NOISE, TRUE], 1:-1] = [[0], [1]] - 1 / (1 + np.exp(6 - 0.012 * np.arange(CELLS)))


@compiled
def sample(block: TokenBlock, keeping: Chances, window: int, state: uint64) -> tuple[WordNumbers, Windows]:
    """The words that survive subsampling, each with a window that is shrunk at random."""
    words = np.empty(len(block), np.uint32)
    windows = np.empty((len(block), 2), np.int32)
    start = kept = 0
    for word in block:
        if word >= 0:
            state = _next(state)
            words[uint64(kept)] = word
            kept += state >> uint64(32) <= keeping[uint64(word)]
        elif word == END:
            for center in range(start, kept):
                state = _next(state)
                reach: Any = 1 + np.int64(_below(window, state))
                windows[uint64(center), 0] = max(start, center - reach)
                windows[uint64(center), 1] = min(kept, center + reach + 1)
            start = kept
    return words[:start], windows[:start]


@compiled
def learn(
    words: WordNumbers,
    windows: Windows,
    inputs: PaddedRows,
    outputs: PaddedRows,
    noise: NoiseTable,
    skipgram: bool,
    rates: tuple[float, float],
    state: uint64,
) -> None:
    """CBOW takes one step with a word's whole context, and skip-gram a step with each word of it."""
    negatives = np.zeros((BATCH + AHEAD, NEGATIVES), np.uint32)
    gradients = np.empty(TARGETS, float32)
    step, final, decay = BATCH, len(words) - 1, (rates[1] - rates[0]) / len(words)
    for center in range(len(words)):
        word, rate = words[uint64(center)], float32(rates[0] + decay * center)
        first, last = _after(windows[uint64(center), 0] - 1, center), windows[uint64(center), 1]
        prefetch(inputs, words[uint64(min(center + 4 * AHEAD, final))])
        later_word = words[uint64(min(center + AHEAD, final))]
        while first < last:
            if step == BATCH:
                state, step = _draw_noise(negatives, noise, state), 0
            stop = first + 1 if skipgram else last
            hidden = _mean(inputs, words, first, stop, center)
            targets, later = _targets(word, negatives, step), _targets(later_word, negatives, step + AHEAD)
            error = _predict(hidden, targets, later, outputs, gradients, rate)
            add_to_rows(inputs, words, first, stop, center, error)
            first, step = _after(stop - 1, center), step + 1


@inlined
def _mean(inputs: PaddedRows, words: WordNumbers, first: int, stop: int, center: int) -> Any:
    count = stop - first - ((first < center) & (center < stop))
    return scale(float32(1) / float32(count), sum_rows(inputs, words, first, stop, center))


@inlined
def _targets(word: int, negatives: WordNumbers, step: int) -> Any:
    """The true word, and then the noise."""
    return (word,) + as_tuple(negatives[uint64(step)], NEGATIVES)  # noqa: RUF005


@inlined
def _predict(
    hidden: Any, targets: Any, later: Any, outputs: PaddedRows, gradients: NDArray[float32], rate: float32
) -> Any:
    """Move the true word's output towards `hidden`, and the noise away. Return the error of `hidden`."""
    scores = dots(outputs, targets, later, hidden)
    gradients[0] = rate * _gradient(TRUE, scores[0])
    for k in range(1, TARGETS):
        gradients[k] = rate * _gradient(SKIPPED if targets[k] == targets[0] else NOISE, scores[k])
    return exchange(outputs, targets, later, as_tuple(gradients, TARGETS), hidden)


@inlined
def _gradient(kind: int, score: float32) -> Any:
    cell = np.int64(score * float32(CELLS_PER_UNIT) + float32(1 + CELLS // 2))
    return GRADIENTS[kind, min(uint64(cell), uint64(CELLS + 1))]  # unsigned, a negative cell is huge


@inlined
def _after(position: int, center: int) -> int:
    """The next position of a context."""
    return position + 1 + (position + 1 == center)


@inlined
def _draw_noise(negatives: WordNumbers, noise: NoiseTable, state: uint64) -> uint64:
    for step in range(BATCH):
        for k in range(NEGATIVES):
            state = _next(state)
            row = _below(len(noise), state)
            negatives[step, k] = noise[row, uint64(np.uint32(state) < noise[row, 2])]
    return state


@inlined
def _next(state: uint64) -> uint64:
    """Knuth's linear congruential generator for MMIX."""
    return state * uint64(6364136223846793005) + uint64(1442695040888963407)


@inlined
def _below(limit: int, state: uint64) -> uint64:
    """A number from 0 to `limit` − 1, from the generator's upper half and without a division."""
    return (state >> uint64(32)) * uint64(limit) >> uint64(32)
