"""A study as one HTML page, as a few lines of text, and as figures."""

import platform
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import metadata
from typing import TYPE_CHECKING

from ggs import __version__
from ggs.study.folder import Study
from ggs.study.messages import study_messages
from ggs.study.plan import BASE, CONDITIONS, REPAIRS
from ggs.study.report import controls, corpus
from ggs.study.report.quality import read_evaluated
from ggs.study.report.section import Front, Listing, Plot, Section, TableCell, plain, signed
from ggs.support.errors import counted
from ggs.support.pages import render_page, svg_source
from ggs.support.plotting import Drawing, render

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LIBRARIES = ("numpy", "scipy", "numba", "gensim", "scikit-learn", "spacy", "matplotlib")
_SYNTHETIC = "The corpus is synthetic, so these results say nothing about real German."
_UNVERIFIED = "These numbers lie along a direction of unknown meaning, so do not publish them as bias."


class Report:
    """The experiments' `sections` by their names, and all that the page has around them."""

    def __init__(self, study: Study, sections: Mapping[str, Section]) -> None:
        self.study, self.checks, self.messages = study, study.checks(), study_messages(study)
        self.evaluated = read_evaluated(study) if study.plan.evaluated else None
        self.experiments = dict(sections) | ({"quality": self.evaluated.section()} if self.evaluated else {})
        self.controls = {"direction": controls.direction(self.checks, study.remark)}
        self.controls |= {name: one for part in sections.values() for name, one in part.controls.items()}
        self.tables = {name: table for part in sections.values() for name, table in part.tables.items()}
        self.tables["direction.tsv"] = self.checks.table
        parts = [*self.experiments.values(), *self.controls.values()]
        self.plots = [block for part in parts for block in part.details if isinstance(block, Plot)]
        offers = zip(*(part.front for part in sections.values()), Front(), strict=True)
        self.front = Front._make(next(filter(None, offer), offer[-1]) for offer in offers)
        self.scatter = self.front.figure
        self.has_findings = self.checks.verdict != "failed"
        if not self.has_findings:
            self._withhold_findings()
        elif not self.front.answer:
            self.front = self.front._replace(answer=[part.result for part in sections.values()])

    def _withhold_findings(self) -> None:
        """Only tables of numbers stay, which help to find out what the direction measures."""
        remedy = "DIRECTION=balanced" if self.checks.method == "paper" else "more text, or BACKGROUND=CORPUS"
        answer = [
            f"{controls.direction_verdict(self.checks)}, so this study has no finding about gender.",
            f"Try {remedy}.",
        ]
        self.front = Front(answer, roles=self.front.roles)
        self.controls = {
            name: self.controls[name] for name in ("direction", "words") if name in self.controls
        }
        for name, part in self.experiments.items():
            numbers = [one for one in part.details if isinstance(one, Listing) and one.columns[one.labels :]]
            self.experiments[name] = Section(part.title, _UNVERIFIED, numbers)

    @property
    def caveats(self) -> list[str]:
        """What nobody may miss who reads the answer."""
        caveats = [_SYNTHETIC] * self.study.synthetic
        caveats += [self.controls["direction"].result] * (self.checks.verdict == "unchecked")
        once = "All of this rests on one training run a condition, and may be chance."
        return caveats + [once] * (self.study.plan.seeds == 1)

    def summary(self) -> str:
        """The answer as plain text, a sentence a line."""
        lines = [*self.caveats, *self.front.answer]
        if self.checks.verdict == "passed":
            lines.append(f"{controls.direction_verdict(self.checks)}.")
        if self.messages.warnings:
            lines.append(f"The report lists {counted(len(self.messages.warnings), 'warning')}.")
        return "\n".join(lines)

    def page(self, figures: Mapping[str, bytes]) -> bytes:
        """`figures` are those of `draw`."""
        study, plan = self.study, self.study.plan
        versions = {"ggs": __version__, "Python": platform.python_version()}
        return render_page(
            "report.html",
            report=self,
            study=study,
            plan=plan,
            conditions=self._conditions(),
            texts={path.stem: corpus.measure(path) for path in study.sources()},
            figures={plot.name: svg_source(figures[f"{plot.name}.svg"]) for plot in self.plots},
            excerpts=corpus.excerpts(
                {name: study.text_file(name) for name in plan.conditions if name not in REPAIRS}
            ),
            versions=versions | {name: metadata.version(name) for name in _LIBRARIES},
        )

    def draw(self, formats: Sequence[str]) -> dict[str, bytes]:
        """Each figure's files, by their names. They travel without the page, so they carry its caveat."""
        marks = ["Synthetic sample corpus"] * self.study.synthetic
        mark = ". ".join(marks + ["The direction failed its check"] * (not self.has_findings))
        files = {
            f"{plot.name}.{format}": render(partial(_marked, plot.draw, mark), format)
            for plot in self.plots
            for format in formats
        }
        if self.scatter:
            files[f"{self.scatter.name}.svg"] = self.scatter.svg(mark)
            if "pdf" in formats:
                files[f"{self.scatter.name}.pdf"] = render(partial(self.scatter.draw, mark=mark), "pdf")
        return files

    def _conditions(self) -> Listing:
        """What each condition is, what it removes, and how it changes the quality."""
        names = sorted(self.study.plan.conditions, key=REPAIRS.__contains__)
        columns = dict(self.front.effects)
        for quality, values in self.evaluated.qualities.items() if self.evaluated else ():
            changes = {name: TableCell(signed(value - values[BASE])) for name, value in values.items()}
            columns[quality] = changes | {BASE: TableCell(plain(values[BASE]))}
        rows = [
            [
                TableCell(name, CONDITIONS[name].meaning),
                *(its.get(name, TableCell("–")) for its in columns.values()),
            ]
            for name in names
        ]
        return Listing("", ["Condition", *columns], rows)


def _marked(draw: Drawing, mark: str, figure: "Figure") -> None:
    draw(figure)
    if mark:
        figure.suptitle(mark)
