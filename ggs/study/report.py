"""A study as one HTML page, and its figures as files."""

import platform
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from ggs import __version__
from ggs.files import StrPath
from ggs.output import open_output
from ggs.plotting import Drawing, figure_output
from ggs.study import charts, wording
from ggs.study.boxplot import draw_boxes
from ggs.study.comparison import comparison_table
from ggs.study.excerpts import excerpts
from ggs.study.folder import BASE
from ggs.study.pages import figure_source, render_page
from ggs.study.results import Results
from ggs.study.statistics import LEVEL
from ggs.tables import write_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Tables 3 and 4 of Wagner and Zarrieß (2022), by experiment.
PAPER_MEDIANS = {
    1: {
        "male": {"base": -0.0249, "affix": -0.0321, "token": 0.0286},
        "female": {"base": 0.0023, "affix": -0.0524, "token": 0.0907},
    },
    2: {
        "male": {"base": 0.0935, "hard": 0.0670, "affix": 0.0555, "token": 0.0037},
        "female": {"base": 0.1078, "hard": 0.0866, "affix": 0.0545, "token": -0.0486},
    },
}
_REWRITES = ("affix", "token", "article", "balance")
_LIBRARIES = ("numpy", "scipy", "numba", "gensim", "scikit-learn", "spacy", "matplotlib")


def report_page(results: Results) -> bytes:
    study = results.study
    texts = {name: study.text_file(name) for name in results.first.conditions if name in (BASE, *_REWRITES)}
    versions = {"ggs": __version__, "Python": platform.python_version()}
    return render_page(
        "report.html",
        results=results,
        text=study.text(),
        figures={name: figure_source(draw) for name, draw in _figures(results).items()},
        excerpts=excerpts(texts),
        paper_medians=PAPER_MEDIANS,
        versions=versions | {name: metadata.version(name) for name in _LIBRARIES},
        say=wording,
        level=LEVEL,
    )


def summary(results: Results) -> str:
    """The findings as plain text."""
    lines = [
        "The corpus is synthetic: these findings say nothing about real German."
    ] * results.study.synthetic
    for heading, findings in results.findings().items():
        lines += ["", heading, *(f"- {finding.sentence}" for finding in findings)]
    lines += ["", "In short" if len(results.study.seeds) > 1 else "In short, from one run that may be chance"]
    for heading, sentences in results.in_short().items():
        lines += [f"- {heading}", *(f"    {sentence}" for sentence in sentences)]
    return "\n".join(lines)


def save_figures(results: Results, folder: StrPath) -> None:
    """Write the page's figures as SVG and PDF, and the frequency control's tests as a table."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, draw in _figures(results).items():
        for format in ("svg", "pdf"):
            with figure_output(Path(folder, f"{name}.{format}")) as save:
                save(_marked(draw) if results.study.synthetic else draw)
    if results.controls:
        with open_output(Path(folder, "frequency.tsv")) as out:
            write_table(comparison_table(results.controls.beside_peers.comparisons), out)


def _figures(results: Results) -> dict[str, Drawing]:
    figures: dict[str, Drawing] = {
        "experiment1": partial(draw_boxes, conditions=results.first.conditions),
        "experiment2": partial(draw_boxes, conditions=results.second.conditions),
    }
    if controls := results.controls:
        roles = results.first.conditions[BASE]
        figures["frequency"] = partial(charts.draw_frequency, roles=roles, nouns=controls.nouns[BASE])
        if controls.things and controls.things_without_grammar:
            panels = {
                "As trained": controls.nouns[BASE],
                "Without grammatical gender": controls.nouns_without_grammar,
            }
            figures["things"] = partial(charts.draw_things, panels=panels)
    if results.tradeoff:
        figures["tradeoff"] = partial(charts.draw_tradeoff, tradeoff=results.tradeoff)
    return figures


def _marked(draw: Drawing) -> Drawing:
    """A figure's file travels without the page's notice."""

    def draw_with_title(figure: "Figure") -> None:
        draw(figure)
        figure.suptitle("Synthetic sample corpus")

    return draw_with_title
