"""The report's figures besides the box plots."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from ggs.study.boxplot import RIPA_LABEL
from ggs.study.report.controls import Nouns
from ggs.study.report.tradeoff import Tradeoff
from ggs.study.scores import Run
from ggs.support.plotting import COLOURS, MARKERS
from ggs.support.statistics import Values

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_FEWEST_IN_BAND = 5


def draw_frequency(figure: "Figure", roles: Sequence[Run], nouns: Sequence[Nouns]) -> None:
    """Median |RIPA| in bands of frequency, over all seeds of one condition."""
    from matplotlib.ticker import LogLocator

    figure.set_size_inches(6.4, 3.4)
    axes = figure.subplots()
    for style, gender in enumerate(("male", "female")):
        scores = [score for run in roles for word, score in run.items() if word.gender == gender]
        frequency, ripa = (
            np.array([getattr(score, name) for score in scores], float) for name in ("frequency", "ripa")
        )
        _draw_bands(axes, frequency, ripa, len(roles), f"{gender} role nouns", style)
    frequency, ripa = np.concatenate(
        [(run.frequency[run.is_peer], run.ripa[run.is_peer]) for run in nouns], axis=1
    )
    _draw_bands(axes, frequency, ripa, len(nouns), "other nouns", 2)
    axes.set(xscale="log", xlabel="Occurrences in the corpus", ylabel="Median |RIPA|", ylim=(0, None))
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.xaxis.set_minor_formatter("")
    axes.legend()


def draw_things(figure: "Figure", panels: Mapping[str, Sequence[Nouns]]) -> None:
    """How the RIPA of masculine and feminine things is distributed, a panel for each way of measuring."""
    figure.set_size_inches(6.4, 3.6)
    every = np.concatenate(
        [run.ripa[run.grammatical_gender != ""] for runs in panels.values() for run in runs]
    )
    low, high = np.quantile(every, [0.005, 0.995])
    bins = np.linspace(low, high, 50).tolist()
    for axes, (title, runs) in zip(figure.subplots(len(panels), sharex=True), panels.items(), strict=True):
        for gender, fill, line in (
            ("masculine", (COLOURS[0], 0.4), "-"),
            ("feminine", (COLOURS[1], 0.15), "--"),
        ):
            scores = np.concatenate([run.things(gender) for run in runs])
            style = {"facecolor": fill, "edgecolor": fill[0], "linestyle": line, "linewidth": 1.5}
            axes.hist(scores, bins, histtype="stepfilled", density=True, label=f"{gender} things", **style)
        axes.set_title(title, loc="left", fontsize="medium", fontweight="bold")
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)
    figure.axes[0].legend()
    figure.axes[-1].set_xlabel(RIPA_LABEL)


def draw_tradeoff(figure: "Figure", tradeoff: Tradeoff) -> None:
    """A panel a measure, a row a method: in a scatter plot, methods that score alike hide each other."""
    measures = [*tradeoff.biases, tradeoff.quality]
    figure.set_size_inches(6.4, 1.3 + 0.28 * len(tradeoff.methods))
    panels = figure.subplots(1, len(measures), sharey=True, squeeze=False)[0]
    for axes, measure in zip(panels, measures, strict=True):
        is_quality = measure is tradeoff.quality
        bars = axes.barh(
            list(measure.values), list(measure.values.values()), color=(COLOURS[2 * is_quality], 0.6)
        )
        axes.bar_label(bars, fmt="{:z.3f}", padding=3, fontsize="small")
        axes.margins(x=0.4)
        axes.set_title(measure.name, loc="left", fontsize="medium", fontweight="bold")
        axes.set_xlabel(f"{measure.unit}\n{'higher' if is_quality else 'lower'} is better", fontsize="small")
    panels[0].invert_yaxis()


def _draw_bands(axes: "Axes", frequency: Values, ripa: Values, seeds: int, label: str, style: int) -> None:
    """Each band is twice as frequent as the one before."""
    bands = [(low <= frequency) & (frequency < high) for low, high in pairwise(2.0 ** np.arange(40))]
    filled = [band for band in bands if band.sum() >= _FEWEST_IN_BAND * seeds]
    centres = [np.median(frequency[band]) for band in filled]
    strengths = [np.median(np.abs(ripa[band])) for band in filled]
    axes.plot(centres, strengths, marker=MARKERS[style], color=COLOURS[style], label=label)
