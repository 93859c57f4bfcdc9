"""A study as one HTML page, and its figures as files."""

import platform
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from ggs import __version__
from ggs.io.files import StrPath
from ggs.io.output import open_output
from ggs.io.tables import save_table
from ggs.measure.vocabulary import role_of
from ggs.study import charts, findings, wording
from ggs.study.boxplot import draw_boxes
from ggs.study.comparison import compare, comparison_table
from ggs.study.excerpts import excerpts
from ggs.study.folder import BASE, REWRITES, measure_text
from ggs.study.results import Results
from ggs.study.statistics import LEVEL
from ggs.support.pages import render_page, svg_source
from ggs.support.plotting import Drawing, render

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
# Its section 4.2: the nouns and role nouns among ten answers.
PAPER_ANSWERS = {"base": (0.71, 0.27), "hard": (1.20, 0.85), "affix": (2.07, 1.86), "token": (7.54, 7.54)}
_LIBRARIES = ("numpy", "scipy", "numba", "gensim", "scikit-learn", "spacy", "matplotlib")


def report_page(results: Results, figures: Mapping[str, bytes]) -> bytes:
    """`figures` are those of `draw_figures`."""
    study = results.study
    texts = {name: study.text_file(name) for name in results.first.conditions if name in (BASE, *REWRITES)}
    versions = {"ggs": __version__, "Python": platform.python_version()}
    return render_page(
        "report.html",
        results=results,
        texts={path.stem: measure_text(path) for path in study.sources()},
        verdict=findings.direction(results.checks),
        is_role=lambda token: role_of(token) is not None,
        paper_answers=PAPER_ANSWERS,
        figures={
            name.removesuffix(".svg"): svg_source(svg)
            for name, svg in figures.items()
            if name.endswith(".svg")
        },
        excerpts=excerpts(texts),
        paper_medians=PAPER_MEDIANS,
        versions=versions | {name: metadata.version(name) for name in _LIBRARIES},
        say=wording,
        level=LEVEL,
    )


def summary(results: Results) -> str:
    """The verdict on the direction, and the findings that it allows, as plain text."""
    verdict = findings.direction(results.checks)
    lines = [
        "The corpus is synthetic: these findings say nothing about real German."
    ] * results.study.synthetic
    lines += ["", f"{verdict.sentence} {verdict.detail}"]
    if results.has_findings:
        for heading, found in results.findings().items():
            lines += ["", heading, *(f"- {finding.sentence}" for finding in found)]
        lines += [
            "",
            "In short" if len(results.study.seeds) > 1 else "In short, from one run that may be chance",
        ]
        for heading, sentences in results.in_short().items():
            lines += [f"- {heading}", *(f"    {sentence}" for sentence in sentences)]
    return "\n".join(lines)


def draw_figures(results: Results, formats: Sequence[str]) -> dict[str, bytes]:
    """Each figure's files, by their names."""
    return {
        f"{name}.{format}": render(_marked(draw) if results.study.synthetic else draw, format)
        for name, draw in _figures(results).items()
        for format in formats
    }


def save_figures(results: Results, figures: Mapping[str, bytes], folder: StrPath) -> None:
    """Write the `figures`, and the frequency control's tests as a table."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, content in figures.items():
        with open_output(Path(folder, name)) as out:
            out.write(content)
    if results.controls:
        conditions = results.controls.peers.excess.conditions
        paired = [name for name in conditions if name not in REWRITES]
        rows = compare(conditions, paired, results.study.tests, BASE if results.study.is_surveyed else None)
        save_table(comparison_table(rows), Path(folder, "frequency.tsv"))


def _figures(results: Results) -> dict[str, Drawing]:
    figures: dict[str, Drawing] = {
        "experiment1": partial(draw_boxes, conditions=results.first.conditions),
        "experiment2": partial(draw_boxes, conditions=results.second.conditions),
    }
    if controls := results.controls:
        roles = results.first.conditions[BASE]
        figures["frequency"] = partial(charts.draw_frequency, roles=roles, nouns=controls.peers.nouns[BASE])
        if controls.things and controls.things_without_grammar:
            panels = {
                "As trained": controls.peers.nouns[BASE],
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
