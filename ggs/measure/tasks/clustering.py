"""Do the most biased words still fall into two clusters? (Gonen and Goldberg 2019; Yang and Feng, Table 2)"""

import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from ggs.measure.evaluation.biased import BiasedWords, most_biased
from ggs.measure.evaluation.task import Outcome, Task
from ggs.measure.evaluation.trial import Trial
from ggs.support.plotting import COLOURS, MARKERS

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def run(trial: Trial) -> Iterator[Outcome]:
    biased = _words(trial)
    yield biased.measure("purity", _purity(trial, biased))


def draw(trial: Trial, axes: "Axes") -> None:
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    biased = _words(trial)
    tsne = TSNE(perplexity=min(30, len(biased.words) / 4), max_iter=500, random_state=trial.seed)
    with threadpool_limits(1):  # threads add up in any order, and t-SNE magnifies the last digit
        points = tsne.fit_transform(trial.unit(biased.words))
    for index, (gender, chosen) in enumerate((("male", biased.is_male), ("female", ~biased.is_male))):
        label = f"{chosen.sum():,} most {gender} in the original"
        x, y = points[chosen].T
        axes.scatter(x, y, s=12, color=COLOURS[index], marker=MARKERS[index], lw=0, label=label)
    axes.set(title=f"Biased words by t-SNE (purity {_purity(trial, biased):.3f})", xticks=[], yticks=[])
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2, markerscale=1.5, columnspacing=1)


def _words(trial: Trial) -> BiasedWords:
    return most_biased(trial, each=500, least=2)


def _purity(trial: Trial, biased: BiasedWords) -> float:
    """The share of words whose gender is the commoner one in their cluster. Chance is a half."""
    from sklearn.cluster import KMeans

    with warnings.catch_warnings(action="ignore"):  # of one cluster only, which has a purity too
        clusters = KMeans(2, n_init=10, random_state=trial.seed).fit_predict(trial.unit(biased.words))
    commoner = sum(np.bincount(biased.is_male[clusters == cluster], minlength=1).max() for cluster in (0, 1))
    return float(commoner / len(clusters))


TASK = Task(run, draw=draw)
