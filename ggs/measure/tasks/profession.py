"""Does a profession's original bias still predict its neighbours? (Yang and Feng, Table 2 and Figure 2)"""

import json
import logging
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from ggs.io.wordlists import lexicon_lines, parse_words
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.evaluation.neighbours import Neighbourhood
from ggs.measure.evaluation.task import Measure, Outcome, Task, correlate
from ggs.measure.evaluation.trial import Trial, WordList
from ggs.support.errors import listed
from ggs.support.plotting import COLOURS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

log = logging.getLogger(__name__)

# The room that a name takes in the picture, as a share of each axis.
LABEL_WIDTH, LABEL_HEIGHT = 0.24, 0.07


def run(trial: Trial) -> Iterator[Outcome]:
    neighbourhood = Neighbourhood(trial)
    for name, every in _lists(trial):
        professions = [word for word in every if not trial.is_gendered(word)]
        if gendered := list(filter(trial.is_gendered, every)):
            log.info(f"Left out {len(gendered)} of {name} as gendered by definition: {listed(gendered, 5)}.")
        words = trial.present(professions, "professions")
        bias, shares = trial.original_bias(words), neighbourhood.male_shares(words)
        result = correlate(name, "pearson", bias, shares, len(professions))
        yield (
            result._replace(note=f"{neighbourhood.size} neighbours")
            if isinstance(result, Measure)
            else result
        )


def draw(trial: Trial, axes: "Axes") -> None:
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


TASK = Task(run, _recognise, draw)
