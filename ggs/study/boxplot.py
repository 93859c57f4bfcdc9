"""The paper's box plots, with each seed's median drawn in."""

from typing import TYPE_CHECKING

import numpy as np

from ggs.plotting import COLOURS
from ggs.study.scores import Conditions, describe_gender, genders_in, scores_beside_first

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

RIPA_LABEL = "RIPA (negative is male, positive is female)"


def draw_boxes(figure: "Figure", conditions: Conditions, title: str = "") -> None:
    """A panel a gender, a box a condition. Whiskers end at 1.5 IQR; outliers are left out."""
    genders = genders_in(conditions)
    figure.set_size_inches(6.4, 0.9 + len(genders) * (0.45 + 0.36 * len(conditions)))
    panels = figure.subplots(len(genders), sharex=True, squeeze=False)[:, 0]
    for axes, gender in zip(panels, genders, strict=True):
        for position, name in enumerate(conditions):
            _draw_box(axes, position, scores_beside_first(conditions, name, gender))
        axes.set_yticks(range(len(conditions)), list(conditions))
        axes.set_ylim(len(conditions) - 0.5, -0.5)
        axes.axvline(0, color="0.5", linewidth=0.8, linestyle=":", zorder=0)
        axes.set_title(describe_gender(gender).capitalize(), loc="left", fontsize="medium", fontweight="bold")
    panels[-1].set_xlabel(RIPA_LABEL)
    if any(len(runs) > 1 for runs in conditions.values()):
        panels[0].set_title("dots: each seed's median", loc="right", fontsize="small")
    if title:
        figure.suptitle(title)


def _draw_box(axes: "Axes", position: int, scores: np.ndarray) -> None:
    if not scores.size:
        return
    axes.boxplot(
        scores.ravel(),
        positions=[position],
        orientation="horizontal",
        widths=0.66,
        whis=1.5,
        showfliers=False,
        patch_artist=True,
        boxprops={"facecolor": (COLOURS[0], 0.35) if position else "0.93"},
        medianprops={"color": "black", "linewidth": 1.5},
    )
    if len(scores) > 1:
        heights = position + np.linspace(-0.22, 0.22, len(scores))
        axes.plot(
            np.median(scores, axis=1), heights, "o", markersize=3.5, color="black", mfc="white", zorder=3
        )
