"""The tables from which word2vec draws by frequency (Mikolov et al. 2013), with gensim's constants."""

import numpy as np
from numpy.typing import NDArray

Chances = NDArray[np.uint32]  # a chance p is kept as p · 2³², to be compared with 32 random bits
NoiseTable = NDArray[np.uint32]

SAMPLE = 1e-3
NOISE_EXPONENT = 0.75


def keeping_chances(counts: NDArray[np.int64]) -> Chances:
    """How likely each word is to survive the subsampling of frequent words."""
    ratio = SAMPLE * counts.sum() / counts
    return _in_32_bits(np.sqrt(ratio) + ratio)


def noise_table(counts: NDArray[np.int64]) -> NoiseTable:
    """Walker's alias table for counts^0.75, built by Vose's method: a draw takes one look-up, not a search.

    Row w is (alias, w, chance). To draw, pick a row evenly; take w with its chance, and else its alias.
    With w in the row, that choice is an index rather than a branch that the processor cannot predict.
    """
    weights = counts**NOISE_EXPONENT
    shares = (weights / weights.mean()).tolist()
    aliases = list(range(len(shares)))
    under = [word for word, share in enumerate(shares) if share < 1]
    over = [word for word, share in enumerate(shares) if share >= 1]
    while under and over:
        taker, giver = under.pop(), over[-1]
        aliases[taker] = giver
        shares[giver] -= 1 - shares[taker]
        if shares[giver] < 1:
            under.append(over.pop())
    return np.column_stack([aliases, range(len(shares)), _in_32_bits(np.array(shares))]).astype(np.uint32)


def _in_32_bits(chances: NDArray[np.float64]) -> Chances:
    return (np.minimum(chances, 1) * (2**32 - 1)).astype(np.uint32)
