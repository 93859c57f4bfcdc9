"""LEACE (Belrose et al. 2023): the least change after which no linear model can predict a concept."""

import logging

import numpy as np

from ggs.debias.method import Method, WorkingCopy
from ggs.models.vectors.table import Matrix
from ggs.support.errors import GgsError

log = logging.getLogger(__name__)

NEGLIGIBLE = 1e-10  # a variance below this share of the largest is rounding


def leace(copy: WorkingCopy) -> None:
    """x − W⁺ P W (x − μ), where W whitens the words x and P projects on the columns of W Σxz.

    The concept z is a word's RIPA, and whether that is above the median. With the first alone a classifier
    still tells the two halves apart, and with the second alone the words keep a part of their RIPA.
    """
    direction = copy.direction()
    scores = np.concatenate([block @ direction for block in copy.blocks()])
    median = np.median(scores)
    if not (female := int((scores > median).sum())):
        raise GgsError(
            f"leace needs words that differ in their RIPA, and those chosen in {copy.vectors.name} do not. "
            "Choose more words, or use --method hard."
        )
    mean = np.sum([block.sum(axis=0) for block in copy.blocks()], axis=0) / len(scores)
    covariance, cross = np.zeros((len(mean), len(mean))), np.zeros((len(mean), 2))  # Σxx and Σxz, times n
    for block in copy.blocks():
        centred, ripa = block - mean, block @ direction
        covariance += centred.T @ centred
        cross += centred.T @ np.column_stack([(ripa - scores.mean()) / scores.std(), ripa > median])

    eraser = _eraser(covariance, cross)
    copy.apply(lambda block: block - (block - mean) @ eraser.T)
    log.info(
        f"Fitted to {female:,} words with a RIPA above {median:.4f} and {len(scores) - female:,} others."
    )


def _eraser(covariance: Matrix, cross: Matrix) -> Matrix:
    """W⁺ P W, which is Σxz (Σxzᵀ Σxx⁺ Σxz)⁺ Σxzᵀ Σxx⁺ and so needs no square root."""
    weights = np.linalg.pinv(covariance, NEGLIGIBLE, hermitian=True) @ cross
    eraser: Matrix = cross @ np.linalg.pinv(cross.T @ weights, NEGLIGIBLE, hermitian=True) @ weights.T
    return eraser


METHOD = Method(leace)
