"""MUC, B³ and CEAF, as the CoNLL-2012 scorer does (Pradhan et al. 2014), and a baseline.

Each metric gives the numerator and denominator of recall, which are summed over documents. With key and
response swapped, it gives precision.
"""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ggs.measure.benchmarks.conll import Chain, CoreferenceDocument, TokenSpan

Chains = Sequence[Chain]
Metric = Callable[[Chains, Chains], tuple[float, float]]

_PARADIGMS = (
    "i me my mine myself",
    "we us our ours ourselves",
    "you your yours yourself yourselves",
    "he him his himself",
    "she her hers herself",
    "it its itself",
    "they them their theirs themselves",
)
_PRONOUNS = {form: forms[0] for forms in map(str.split, _PARADIGMS) for form in forms}
_IGNORED = frozenset(["the", "a", "an", "'s", "’s"])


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


def conll_score(documents: Sequence[CoreferenceDocument], links: Iterable[Sequence[int | None]]) -> float:
    """The mean F1 of the three metrics. `links` has the number of each mention's antecedent, by document."""
    pairs = [(one.chains, _linked(one.mentions, each)) for one, each in zip(documents, links, strict=True)]
    return fmean(score(metric, pairs).f1 for metric in METRICS.values())


def _linked(mentions: Sequence[TokenSpan], antecedents: Sequence[int | None]) -> Chains:
    """A mention without any link is a chain of its own."""
    chains: list[list[TokenSpan]] = []
    chain_of: list[list[TokenSpan]] = []
    for mention, antecedent in zip(mentions, antecedents, strict=True):
        if antecedent is None:
            chains.append([])
        chain_of.append(chains[-1] if antecedent is None else chain_of[antecedent])
        chain_of[-1].append(mention)
    return list(map(frozenset, chains))


def matching_antecedents(document: CoreferenceDocument) -> list[int | None]:
    """What a resolver has to beat: string matching, and the nearest antecedent for a pronoun without a match.

    *The Queen's* matches *a queen*, and *her* matches *she*.
    """
    latest: dict[str, int] = {}
    antecedents = []
    for number, (first, last) in enumerate(document.mentions):
        words = (word.lower() for word in document.words[first : last + 1])
        text = " ".join(word for word in words if word not in _IGNORED)
        key = _PRONOUNS.get(text, text)
        antecedents.append(latest.get(key, number - 1 if number and text in _PRONOUNS else None))
        latest[key] = number
    return antecedents
