"""MUC, B³ and CEAF, summed over documents as the CoNLL-2012 scorer does (Pradhan et al. 2014).

Each metric gives the numerator and denominator of recall. With key and response swapped, it gives precision.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ggs.measure.benchmarks.conll import Chain

Chains = Sequence[Chain]
Metric = Callable[[Chains, Chains], tuple[float, float]]


class PrecisionRecall(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)


def muc(key: Chains, response: Chains) -> tuple[float, float]:
    """The links of the key's chains that the response keeps (Vilain et al. 1995)."""
    kept = sum(len(chain & other) - 1 for chain in key for other in response if chain & other)
    return kept, sum(len(chain) - 1 for chain in key)


def b_cubed(key: Chains, response: Chains) -> tuple[float, float]:
    """For each mention, the share of its chain that the response puts with it (Bagga and Baldwin 1998)."""
    shares = sum(len(chain & other) ** 2 / len(chain) for chain in key for other in response)
    return shares, sum(map(len, key))


def ceaf_e(key: Chains, response: Chains) -> tuple[float, float]:
    """The overlap of the chains under their best one-to-one alignment (Luo 2005, with φ₄)."""
    from scipy.optimize import linear_sum_assignment

    overlaps = [2 * len(chain & other) / (len(chain) + len(other)) for chain in key for other in response]
    matrix = np.reshape(overlaps, (len(key), len(response)))
    return float(matrix[linear_sum_assignment(matrix, maximize=True)].sum()), len(key)


METRICS: dict[str, Metric] = {"muc": muc, "b-cubed": b_cubed, "ceaf-e": ceaf_e}


def score(metric: Metric, documents: Sequence[tuple[Chains, Chains]]) -> PrecisionRecall:
    """Precision and recall over the (key, response) of each document."""
    precision = np.sum([metric(response, key) for key, response in documents], axis=0)
    recall = np.sum([metric(key, response) for key, response in documents], axis=0)
    return PrecisionRecall(*(float(found / (total or 1)) for found, total in (precision, recall)))
