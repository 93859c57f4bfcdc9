"""Half-sibling regression (Yang and Feng 2020): subtract what the definition words predict of a word."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ggs.debias.method import Method, WorkingCopy
from ggs.measure.direction.fit import fit_direction
from ggs.models.vectors.table import Matrix
from ggs.support.errors import GgsError, counted

log = logging.getLogger(__name__)

AUTO_SHARE = 0.9
SOLVABLE = 1e-10  # An α below this share of DDᵀ is lost in rounding, and leaves the system singular.
LOW_SHARE, HIGH_SHARE = 0.75, 0.995


def half_sibling_regression(copy: WorkingCopy) -> None:
    """N − D (DᵀD + αI)⁻¹ DᵀN, with the definition words as the columns of D and the others as those of N.

    That equals N − (DDᵀ + αI)⁻¹ DDᵀ N, whose system is as large as a vector, however long the list.
    """
    if copy.settings.pairs is not None and copy.settings.definitions is not None:
        log.warning("--pairs has no effect here, as hsr learns from the words of --definitions alone.")
    definitions = copy.definitions().T
    if copy.settings.definitions is None:
        # Only to warn: hsr takes no direction, but where that fails, the definition words may not be gender.
        with suppress(GgsError):
            replace(fit_direction(copy.vectors, copy.settings.recipe), is_default=False).verify()
    gram = definitions @ definitions.T
    share_kept = _share_kept(gram, sum((block.T @ block for block in copy.blocks()), np.zeros_like(gram)))
    chosen = copy.settings.alpha or "auto"
    alpha = _alpha_that_keeps(AUTO_SHARE, share_kept, np.trace(gram)) if chosen == "auto" else chosen
    _report(alpha, share_kept(alpha), len(copy.definition_rows), chosen == "auto")

    predict = np.linalg.solve(gram + max(alpha, SOLVABLE * np.trace(gram)) * np.eye(len(gram)), gram)
    copy.apply(lambda block: block - block @ predict.T)


def _share_kept(gram: Matrix, moments: Matrix) -> Callable[[float], float]:
    """The share of N's squared length that an α keeps, from DDᵀ and NNᵀ.

    Along an eigenvector of DDᵀ with the value λ, every word shrinks by α / (λ + α).
    """
    values, axes = np.linalg.eigh(gram)
    shares = np.diag(axes.T @ moments @ axes) / np.trace(moments)
    return lambda alpha: float(shares @ (alpha / (np.maximum(values, 0) + alpha)) ** 2)


def _alpha_that_keeps(share: float, share_kept: Callable[[float], float], scale: float) -> float:
    """By bisection, as the share grows with α. If every α keeps more, the smallest that is safe to solve."""
    low, high = SOLVABLE * scale, 1e3 * scale
    while high / low > 1 + 1e-9:
        middle = float(np.sqrt(low * high))
        low, high = (middle, high) if share_kept(middle) < share else (low, middle)
    return float(f"{high:.6g}")  # so that passing the α of the message gives the same vectors


def _report(alpha: float, share: float, definitions: int, is_auto: bool) -> None:
    log.info(
        f"With {counted(definitions, 'definition word')}, alpha {alpha:g} keeps {share:.1%} "
        "of the squared length."
    )
    if share < LOW_SHARE:
        log.warning(
            f"only {share:.0%} of the squared length is left, so much more than gender is gone. "
            f"Pass a larger --alpha, or --alpha auto, which keeps {AUTO_SHARE:.0%}. "
            "To measure these vectors, give the original ones with --direction-from."
        )
    elif share > HIGH_SHARE and not is_auto:
        log.warning(
            "this alpha changes next to nothing in these vectors. Pass a smaller one, or --alpha auto."
        )


METHOD = Method(half_sibling_regression, options=("alpha",))
