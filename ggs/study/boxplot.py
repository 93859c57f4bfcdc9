"""The paper's box plots, with each seed's median drawn in."""

from typing import TYPE_CHECKING

import numpy as np

from ggs.study.scores import Conditions, describe_gender, lines
from ggs.support.plotting import COLOURS

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

RIPA_LABEL = "RIPA (negative is male, positive is female)"


def draw_boxes(figure: "Figure", conditions: Conditions, title: str = "") -> None:
    """A panel a gender, a box a condition. Whiskers end at 1.5 IQR; outliers are left out.

    The first condition is drawn again before one that shares other words with it.
    """
    genders = lines(conditions)
    boxes = sum(map(len, genders.values()))
    figure.set_size_inches(6.4, 0.9 + 0.45 * len(genders) + 0.36 * boxes)
    panels = figure.subplots(len(genders) or 1, sharex=True, squeeze=False)[:, 0]
    for axes, (gender, found) in zip(panels, genders.items(), strict=False):
        for position, line in enumerate(found):
            _draw_box(axes, position, line.values(), is_baseline=line.name == found[0].name)
        axes.set_yticks(range(len(found)), [line.name for line in found])
        axes.set_ylim(len(found) - 0.5, -0.5)
        axes.axvline(0, color="0.5", linewidth=0.8, linestyle=":", zorder=0)
        axes.set_title(describe_gender(gender).capitalize(), loc="left", fontsize="medium", fontweight="bold")
    panels[-1].set_xlabel(RIPA_LABEL)
    if any(len(runs) > 1 for runs in conditions.values()):
        panels[0].set_title("dots: each seed's median", loc="right", fontsize="small")
    if title:
        figure.suptitle(title)


def _draw_box(axes: "Axes", position: int, scores: np.ndarray, is_baseline: bool) -> None:
    axes.boxplot(
        scores.ravel(),
        positions=[position],
        orientation="horizontal",
        widths=0.66,
        whis=1.5,
        showfliers=False,
        patch_artist=True,
        boxprops={"facecolor": "0.93" if is_baseline else (COLOURS[0], 0.35)},
        medianprops={"color": "black", "linewidth": 1.5},
    )
    if len(scores) > 1:
        heights = position + np.linspace(-0.22, 0.22, len(scores))
        axes.plot(
            np.median(scores, axis=1), heights, "o", markersize=3.5, color="black", mfc="white", zorder=3
        )
