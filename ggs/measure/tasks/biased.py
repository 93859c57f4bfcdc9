"""What is left of the bias of the original's most male and most female words? (Gonen and Goldberg 2019)

The tables are those of Yang and Feng (2020).
"""

import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ggs.measure.direction.words import places
from ggs.measure.evaluation.task import Measure, Outcome, Task, is_enough
from ggs.measure.evaluation.trial import CannotRunError, Trial
from ggs.support.plotting import COLOURS, MARKERS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

ONE_IN = 5  # 1,000 of 5,000 words train the classifier
# "auto" was scikit-learn's default before version 0.22, and so probably the paper's. It is 1 / dimensions,
# which makes the kernel nearly linear on vectors of length 1.
GAMMAS = {"accuracy": "scale", "accuracy_gamma_auto": "auto"}


class BiasedWords(NamedTuple):
    words: list[str]
    is_male: NDArray[np.bool_]
    missing: int
    note: str

    def measure(self, name: str, value: float) -> Measure:
        return Measure("biased", name, value, len(self.words), self.missing, self.note)


def most_biased(trial: Trial, each: int, least: int) -> BiasedWords:
    """`each` words of either gender, or the halves of a smaller vocabulary. `least` of each are needed."""
    ranking = np.argsort(trial.original_bias(trial.vocabulary), kind="stable")
    size = min(each, len(ranking) // 2)
    female, male = (
        trial.present([trial.vocabulary[place] for place in order[:size]], f"most {gender} words")
        for gender, order in (("female", ranking), ("male", ranking[::-1]))
    )
    if not is_enough(min(len(female), len(male)), size, least):
        raise CannotRunError(
            f"too few words: {len(male):,} male and {len(female):,} female ones, definition words aside."
        )
    is_male = np.repeat([True, False], [len(male), len(female)])
    note = "" if size == each else f"small vocabulary: {size:,} words of each gender, not {each:,}"
    return BiasedWords(male + female, is_male, 2 * size - len(is_male), note)


def projection(trial: Trial) -> Iterator[Outcome]:
    """How far the words still lie along *he − she* (Table 1).

    `projection` is a cosine, or a method that only shrinks vectors would seem to help. The paper takes the
    `dot_product` of the raw vector with *he − she*. For several pairs, that is as long as their mean
    difference along the direction.
    """
    biased = most_biased(trial, each=500, least=1)
    yield biased.measure("projection", float(np.abs(trial.unit(biased.words) @ trial.direction).mean()))
    gender = trial.gender
    pairs = gender.matrix[places(gender.words, "definition")]
    if len(pairs):
        he_she = trial.direction * ((pairs[1::2] - pairs[::2]) @ trial.direction).mean()
        yield biased.measure("dot_product", float(np.abs(trial.raw(biased.words) @ he_she).mean()))


def clustering(trial: Trial) -> Iterator[Outcome]:
    """Whether the words still fall into two clusters (Table 2)."""
    biased = _clustered_words(trial)
    yield biased.measure("purity", _purity(trial, biased))


def draw_clusters(trial: Trial, axes: "Axes") -> None:
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    biased = _clustered_words(trial)
    tsne = TSNE(perplexity=min(30, len(biased.words) / 4), max_iter=500, random_state=trial.seed)
    with threadpool_limits(1):  # threads add up in any order, and t-SNE magnifies the last digit
        points = tsne.fit_transform(trial.unit(biased.words))
    for index, (gender, chosen) in enumerate((("male", biased.is_male), ("female", ~biased.is_male))):
        label = f"{chosen.sum():,} most {gender} in the original"
        x, y = points[chosen].T
        axes.scatter(x, y, s=12, color=COLOURS[index], marker=MARKERS[index], lw=0, label=label)
    axes.set(title=f"Biased words by t-SNE (purity {_purity(trial, biased):.3f})", xticks=[], yticks=[])
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2, markerscale=1.5, columnspacing=1)


def _clustered_words(trial: Trial) -> BiasedWords:
    return most_biased(trial, each=500, least=2)


def _purity(trial: Trial, biased: BiasedWords) -> float:
    """The share of words whose gender is the commoner one in their cluster. Chance is a half."""
    from sklearn.cluster import KMeans

    with warnings.catch_warnings(action="ignore"):  # of one cluster only, which has a purity too
        clusters = KMeans(2, n_init=10, random_state=trial.seed).fit_predict(trial.unit(biased.words))
    commoner = sum(np.bincount(biased.is_male[clusters == cluster], minlength=1).max() for cluster in (0, 1))
    return float(commoner / len(clusters))


def classification(trial: Trial) -> Iterator[Outcome]:
    """An RBF SVM learns the bias from a fifth of each gender's words, and is tested on the rest (Table 2)."""
    from sklearn.svm import SVC

    biased = most_biased(trial, each=2500, least=ONE_IN)
    unit, is_male = trial.unit(biased.words), biased.is_male
    random = np.random.default_rng(trial.seed)
    train = np.concatenate(
        [random.permutation(count) % ONE_IN == 0 for count in (sum(is_male), sum(~is_male))]
    )
    for measure, gamma in GAMMAS.items():
        classifier = SVC(kernel="rbf", gamma=gamma).fit(unit[train], is_male[train])
        accuracy = classifier.score(unit[~train], is_male[~train])
        yield biased.measure(measure, float(accuracy))._replace(n=int(sum(~train)))


PROJECTION = Task(projection)
CLUSTERING = Task(clustering, draw=draw_clusters)
CLASSIFICATION = Task(classification)
