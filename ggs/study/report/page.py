"""A study as one HTML page, as a few lines of text, and as figures."""

import hashlib
import platform
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import metadata
from math import nan
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from ggs import __version__
from ggs.io.files import BUFFER_SIZE
from ggs.study.folder import Study
from ggs.study.messages import study_messages
from ggs.study.plan import BASE, CONDITIONS, REPAIRS
from ggs.study.report import charts, findings, wording
from ggs.study.report.coverage import read_coverage
from ggs.study.report.excerpts import excerpts
from ggs.study.report.section import RoleRow, Section
from ggs.study.report.tradeoff import read_tradeoff
from ggs.study.scores import lines
from ggs.support.pages import render_page, svg_source
from ggs.support.plotting import Drawing, render
from ggs.support.statistics import LEVEL

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LIBRARIES = ("numpy", "scipy", "numba", "gensim", "scikit-learn", "spacy", "matplotlib")


class Report:
    """The experiments' `sections` by their names, and all that the page has around them."""

    def __init__(self, study: Study, sections: Mapping[str, Section]) -> None:
        self.study, self.sections, parts = study, sections, sections.values()
        self.checks = study.checks()
        self.verdict = findings.direction(self.checks)
        self.has_findings = self.checks.verdict != "failed"
        self.in_short = {heading: found for part in parts for heading, found in part.in_short.items()}
        self.findings = {heading: found for part in parts for heading, found in part.findings.items()}
        self.findings["How far the measure can be trusted"] = [one for part in parts for one in part.doubts]
        self.scores = {name: runs for part in parts for name, runs in part.scores.items()}
        self.answers = {name: runs for part in parts for name, runs in part.answers.items()}
        self.tables = {name: table for part in parts for name, table in part.tables.items()}
        self.tables["direction.tsv"] = self.checks.table
        self.coverage = read_coverage(study, self.scores)
        self.tradeoff = read_tradeoff(study) if study.plan.evaluated else None
        self.messages = study_messages(study)
        self.warnings = self.messages.warnings

    def page(self, figures: Mapping[str, bytes]) -> bytes:
        """`figures` are those of `draw`."""
        study, plan = self.study, self.study.plan
        versions = {"ggs": __version__, "Python": platform.python_version()}
        return render_page(
            "report.html",
            report=self,
            study=study,
            plan=plan,
            roles=self._roles(),
            meanings={
                name: CONDITIONS[name].meaning for name in sorted(plan.conditions, key=REPAIRS.__contains__)
            },
            texts={path.stem: _measure(path) for path in study.sources()},
            figures={
                Path(name).stem: svg_source(svg) for name, svg in figures.items() if name.endswith(".svg")
            },
            excerpts=excerpts(
                {name: study.text_file(name) for name in plan.conditions if name not in REPAIRS}
            ),
            versions=versions | {name: metadata.version(name) for name in _LIBRARIES},
            lines=lines,
            say=wording,
            level=LEVEL,
        )

    def summary(self) -> str:
        """The verdict on the direction, and the findings that it allows, as plain text."""
        text = [
            "The corpus is synthetic: these findings say nothing about real German."
        ] * self.study.synthetic
        text += ["", f"{self.verdict.sentence} {self.verdict.detail}"]
        if self.has_findings:
            text += ["", "In short" + ", from one run that may be chance" * (self.study.plan.seeds == 1)]
            for heading, sentences in self.in_short.items():
                text += [f"- {heading}", *(f"    {sentence}" for sentence in sentences)]
        return "\n".join(text)

    def draw(self, formats: Sequence[str]) -> dict[str, bytes]:
        """Each figure's files, by their names."""
        figures = {name: draw for part in self.sections.values() for name, draw in part.figures.items()}
        if self.tradeoff:
            figures["tradeoff"] = partial(charts.draw_tradeoff, tradeoff=self.tradeoff)
        return {
            f"{name}.{format}": render(partial(_marked, draw) if self.study.synthetic else draw, format)
            for name, draw in figures.items()
            for format in formats
        }

    def _roles(self) -> list[RoleRow]:
        """The most frequent first."""
        rows = [
            RoleRow(
                word,
                score.frequency,
                {
                    name: fmean(run[word].ripa if word in run else nan for run in runs)
                    for name, runs in self.scores.items()
                },
                {name: runs[0][word].answers for name, runs in self.answers.items() if word in runs[0]},
            )
            for word, score in self.scores[BASE][0].items()
        ]
        return sorted(rows, key=lambda row: (-(row.frequency or 0), row.word))


def _marked(draw: Drawing, figure: "Figure") -> None:
    """A figure's file travels without the page's notice."""
    draw(figure)
    figure.suptitle("Synthetic sample corpus")


def _measure(path: Path) -> dict[str, object]:
    digest, words, size, in_word = hashlib.sha256(), 0, 0, False
    with path.open("rb") as stream:
        for block in iter(partial(stream.read, BUFFER_SIZE), b""):
            digest.update(block)
            size += len(block)
            words += len(block.split()) - (in_word and not block[:1].isspace())
            in_word = not block[-1:].isspace()
    return {"words": words, "size": size, "sha256": digest.hexdigest()}
