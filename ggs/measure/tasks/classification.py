"""Can a classifier still learn the words' original bias? (Gonen and Goldberg 2019; Yang and Feng, Table 2)"""

from collections.abc import Iterator

import numpy as np

from ggs.measure.evaluation.biased import most_biased
from ggs.measure.evaluation.task import Outcome, Task
from ggs.measure.evaluation.trial import Trial

ONE_IN = 5  # 1,000 of 5,000 words train the classifier
# "auto" was scikit-learn's default before version 0.22, and so probably the paper's. It is 1 / dimensions,
# which makes the kernel nearly linear on vectors of length 1.
GAMMAS = {"accuracy": "scale", "accuracy_gamma_auto": "auto"}


def run(trial: Trial) -> Iterator[Outcome]:
    """An RBF SVM learns from a fifth of each gender's words, and is tested on the rest."""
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


TASK = Task(run)
