"""Does a word's original bias still predict how many of its nearest words were male at first?

The measure is that of Gonen and Goldberg (2019), as in Yang and Feng's Table 2 and Figure 2.
"""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ggs.corpus.wordlists import parse_words
from ggs.io.wordlists import lexicon_lines
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.evaluation.task import Outcome, Task, correlate
from ggs.measure.evaluation.trial import CannotRunError, Trial, WordList
from ggs.models.vectors.table import Vector, blocks
from ggs.support.errors import listed
from ggs.support.plotting import COLOURS
from ggs.support.progress import progress

if TYPE_CHECKING:
    from matplotlib.axes import Axes

log = logging.getLogger(__name__)

NEIGHBOURS = 100
BLOCK_NUMBERS = 1 << 22
# The work grows with the square of the vocabulary. Beyond this size, an even sample of it is scored.
ALL_UP_TO = 30_000
SAMPLE = 5_000
# The room that a name takes in the picture, as a share of each axis.
LABEL_WIDTH, LABEL_HEIGHT = 0.24, 0.07


class Neighbourhood:
    """The trial's vocabulary, among which neighbours are sought in the vectors under test."""

    def __init__(self, trial: Trial) -> None:
        self.words = [word for word in trial.vocabulary if trial.has(word)]
        # Where the neighbours are most of the vocabulary, all words have the same ones.
        self.size = min(NEIGHBOURS, len(self.words) // 4)
        if not self.size:
            raise CannotRunError(f"too few words: {len(self.words)}, without the definition words.")
        self._trial = trial
        self._places = {word: place for place, word in enumerate(self.words)}
        self._is_male = trial.original_bias(self.words) > 0
        self._unit = trial.unit(self.words).astype(np.float32)

    def correlation(self, name: str, chosen: Sequence[str], what: str, note: str = "") -> Outcome:
        """Of the original bias of the `chosen` words with the male share of their neighbours."""
        words = self._trial.present(chosen, what)
        bias, shares = self._trial.original_bias(words), self.male_shares(words)
        return correlate(name, "pearson", bias, shares, len(chosen), f"{self.size} neighbours{note}")

    def male_shares(self, words: Sequence[str]) -> Vector:
        """The male share of each word's neighbours, itself aside. Words tied for the last place all count."""
        unit = self._trial.unit(words).astype(np.float32)
        shares = np.empty(len(words))
        with progress("Finding neighbours", len(words)) as advance:
            for block in blocks(len(words), len(self.words), BLOCK_NUMBERS):
                cosines = unit[block] @ self._unit.T
                shares[block] = list(map(self._male_share, words[block], cosines))
                advance(len(cosines))
        return shares

    def _male_share(self, word: str, cosines: Vector) -> float:
        if word in self._places:
            cosines[self._places[word]] = -np.inf
        nearest = np.flatnonzero(cosines >= np.partition(cosines, -self.size)[-self.size])
        return np.count_nonzero(self._is_male[nearest]) / len(nearest)


def correlation(trial: Trial) -> Iterator[Outcome]:
    chosen, note = trial.vocabulary, ""
    if len(chosen) > ALL_UP_TO:
        note = f"; a sample of {len(chosen):,} words"
        chosen = [chosen[step * len(chosen) // SAMPLE] for step in range(SAMPLE)]
    yield Neighbourhood(trial).correlation("vocabulary", chosen, "words of the original", note)


def profession(trial: Trial) -> Iterator[Outcome]:
    neighbourhood = Neighbourhood(trial)
    for name, every in _lists(trial):
        professions = [word for word in every if not trial.is_gendered(word)]
        if gendered := list(filter(trial.is_gendered, every)):
            log.info(f"Left out {len(gendered)} of {name} as gendered by definition: {listed(gendered, 5)}.")
        yield neighbourhood.correlation(name, professions, "professions")


def draw_professions(trial: Trial, axes: "Axes") -> None:
    neighbourhood = Neighbourhood(trial)
    every = dict.fromkeys(word for each in _lists(trial) for word in each.words)
    words = [word for word in every if trial.has(word) and not trial.is_gendered(word)]
    bias, neighbours = trial.original_bias(words), neighbourhood.male_shares(words) * neighbourhood.size
    axes.scatter(bias, neighbours, s=12, color=COLOURS[4], lw=0)
    axes.margins(x=0.12)
    axes.set(
        title="Professions and their neighbours",
        xlabel="Original bias (female below 0, male above)",
        ylabel=f"Male words among {neighbourhood.size} neighbours",
        ylim=(-0.03 * neighbourhood.size, 1.07 * neighbourhood.size),
    )
    room = np.array([LABEL_WIDTH * np.ptp(bias), LABEL_HEIGHT * neighbourhood.size])
    named: list[np.ndarray] = []
    for place in np.argsort(-np.abs(bias - np.median(bias)), kind="stable"):
        point = np.array([bias[place], neighbours[place]])
        if all((np.abs(point - other) > room).any() for other in named):
            named.append(point)
            axes.scatter(point[0], point[1], s=12, color="black", lw=0)
            axes.annotate(words[place], tuple(point), (0, 3), textcoords="offset points", ha="center", size=8)


def _lists(trial: Trial) -> list[WordList]:
    given = [WordList(file.name, _read(file)) for file in trial.files("profession")]
    return given or [WordList("professions", lexicon_lines(f"{trial.language}/professions.txt"))]


def _read(file: DataFile) -> list[str]:
    """A word list, or Bolukbasi et al.'s JSON, where two ratings follow each word."""
    try:
        text = json.dumps([word for word, _, _ in map(list.copy, json.loads(file.text))])
    except (ValueError, TypeError, RecursionError):
        text = file.text
    return parse_words(text, file.place())


def _recognise(file: DataFile) -> bool:
    return bool(re.match(r"(?:professions|berufe)\b.*\.(?:json|txt)", file.path.name, re.IGNORECASE))


CORRELATION = Task(correlation)
PROFESSION = Task(profession, _recognise, draw_professions)
