"""word2vec with negative sampling (Mikolov et al. 2013), for one block of the corpus.

It departs from gensim's arithmetic in one way: a step computes its six scores before it updates any row,
so the processor can work on them side by side. That matters only if a step draws the same word twice.

Indices are unsigned in the inner loops, where numba would otherwise test each for being negative.
"""

from typing import Any

import numpy as np
from numpy import float32, uint64
from numpy.typing import NDArray

from ggs.train.compiling import compiled, inlined
from ggs.train.encoding import END, TokenBlock
from ggs.train.simd import PaddedRows, add, dot, exchange, load, prefetch, scale, store

Chances = NDArray[np.uint32]  # a chance p is kept as p · 2³², to be compared with 32 random bits
NoiseTable = NDArray[np.uint32]
WordNumbers = NDArray[np.uint32]
Windows = NDArray[np.int32]  # for each word, where its context starts and stops

NEGATIVES = 5
BATCH = 1024  # steps whose noise words are drawn in one go
AHEAD = 4  # steps between asking for a row and needing it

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
    gradients = np.empty(NEGATIVES, float32)
    step, final, decay = BATCH, len(words) - 1, (rates[1] - rates[0]) / len(words)
    for center in range(len(words)):
        word, rate = words[uint64(center)], float32(rates[0] + decay * center)
        first, last = _after(windows[uint64(center), 0] - 1, center), windows[uint64(center), 1]
        prefetch(inputs, words[uint64(min(center + 4 * AHEAD, final))])
        prefetch(outputs, words[uint64(min(center + AHEAD, final))])
        while first < last:
            if step == BATCH:
                state, step = _draw_noise(negatives, noise, state), 0
            stop = first + 1 if skipgram else last
            hidden = _mean(inputs, words, first, stop, center)
            error = _predict(hidden, word, negatives, uint64(step), outputs, gradients, rate)
            first = _add_to_context(error, inputs, words, first, stop, center)
            step += 1


@inlined
def _mean(inputs: PaddedRows, words: WordNumbers, first: int, stop: int, center: int) -> Any:
    count = stop - first - ((first < center) & (center < stop))
    total, position = load(inputs, words[uint64(first)]), _after(first, center)
    while position < stop:
        total, position = add(total, load(inputs, words[uint64(position)])), _after(position, center)
    return scale(float32(1) / float32(count), total)


@inlined
def _add_to_context(
    error: Any, inputs: PaddedRows, words: WordNumbers, position: int, stop: int, center: int
) -> int:
    """Return the position after the context."""
    while True:  # Were the test at the top, LLVM would put off computing `error` and run out of registers.
        row = words[uint64(position)]
        store(inputs, row, add(load(inputs, row), error))
        position = _after(position, center)
        if position >= stop:
            return position


@inlined
def _predict(
    hidden: Any,
    word: int,
    negatives: WordNumbers,
    step: uint64,
    outputs: PaddedRows,
    gradients: NDArray[float32],
    rate: float32,
) -> Any:
    """Move the output of `word` towards `hidden`, and the noise away. Return the error of `hidden`."""
    gradient = rate * _gradient(TRUE, dot(hidden, load(outputs, word)))
    for k in range(NEGATIVES):
        kind = SKIPPED if negatives[step, k] == word else NOISE
        gradients[k] = rate * _gradient(kind, dot(hidden, load(outputs, negatives[step, k])))
    error = exchange(outputs, word, gradient, hidden, scale(float32(0), hidden))
    for k in range(NEGATIVES):
        prefetch(outputs, negatives[step + uint64(AHEAD), k])
        error = exchange(outputs, negatives[step, k], gradients[k], hidden, error)
    return error


@inlined
def _gradient(kind: int, score: float32) -> Any:
    cell = np.int64(score * float32(CELLS_PER_UNIT) + float32(1 + CELLS // 2))
    return GRADIENTS[kind, min(uint64(cell), uint64(CELLS + 1))]  # unsigned, a negative cell is huge


@inlined
def _after(position: int, center: int) -> int:
    """The next position of a context. A loop that steps so is not unrolled, and ends with one branch."""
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
