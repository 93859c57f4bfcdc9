"""An experiment's part of the report, and what the experiments that compare medians share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import nan
from typing import TYPE_CHECKING, NamedTuple, get_type_hints

from ggs.corpus.tables import Row, read_table
from ggs.io.tables import Table
from ggs.study.boxplot import draw_boxes
from ggs.study.comparison import Comparison, contrast
from ggs.study.folder import Study
from ggs.study.plan import BASE, PLACEBO, REPAIRS, REWRITES
from ggs.study.report import controls, findings
from ggs.study.report.findings import AGAINST_PLACEBO, PEERS, Claim, ControlContrasts
from ggs.study.scores import (
    Conditions,
    Run,
    ScoredWord,
    genders_in,
    read_conditions,
    with_same_words,
    with_words_of,
)
from ggs.support.errors import GgsError
from ggs.support.plotting import Drawing

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Compared(NamedTuple):
    """A table of `ggs compare`, the scores that it was made from, and their peers if it has that control."""

    comparisons: list[Comparison]
    conditions: Conditions
    tests: int
    peers: controls.Peers | None

    def against_base(self) -> list[Comparison]:
        """Each condition's rows, the two genders together."""
        rows = [row for row in self.comparisons if row.first == BASE]
        return sorted(rows, key=lambda row: list(self.conditions).index(row.second))

    def against_placebo(self) -> list[Comparison]:
        """What each rewriting does beyond any mark on the role nouns."""
        return self._contrasts(self.conditions, PLACEBO, REWRITES) if PLACEBO in self.conditions else []

    def against_peers(self) -> list[Comparison]:
        return self._contrasts(self.peers.excess, BASE, self.conditions) if self.peers else []

    def _contrasts(self, scores: Conditions, first: str, others: Iterable[str]) -> list[Comparison]:
        rows = (
            contrast(scores, first, second, gender, first == BASE and second in REPAIRS, self.tests)
            for second in others
            if second in scores and second != first
            for gender in genders_in(scores)
        )
        return [row for row in rows if row]

    def controls(self) -> ControlContrasts:
        """What a shift has to survive."""
        found = {AGAINST_PLACEBO: self.against_placebo(), PEERS: self.against_peers()}
        return {name: rows for name, rows in found.items() if rows}

    def in_short(self) -> list[str]:
        return findings.in_short(self.against_base(), self.controls())

    def claims(self, subject: str, further: Mapping[str, Sequence[Comparison] | None]) -> list[Claim]:
        found = self.controls()
        return [
            findings.effect(row, f"{subject}{row.gender} role nouns", found, further)
            for row in self.against_base()
        ]

    def draw(self, figure: "Figure") -> None:
        draw_boxes(figure, self.conditions)


class Section(NamedTuple):
    """`text` is Jinja. It sees `own`, this `section`, and all of report.html, such as the macros `parts`."""

    title: str  # for the page's menu
    text: str
    own: Mapping[str, object] = {}
    in_short: Mapping[str, Sequence[str]] = {}  # its answer to the study's question, under headings
    findings: Mapping[str, Sequence[Claim]] = {}  # likewise
    doubts: Sequence[Claim] = ()  # how far the measure can be trusted
    figures: Mapping[str, Drawing] = {}  # by the name that `parts.figure` takes
    tables: Mapping[str, Callable[[], Table]] = {}  # by their file's name in the study's folder
    controls: str = ""  # Jinja too, which stands after all experiments
    compared: Compared | None = None  # for the table of seeds
    scores: Mapping[str, Sequence[Run]] = {}  # columns for the table of role nouns
    answers: Mapping[str, Sequence[Run]] = {}  # and what it lists beside them


class RoleRow(NamedTuple):
    """A role noun, with each condition's mean RIPA over the seeds and its first seed's answers."""

    word: ScoredWord
    frequency: float | None
    ripa: dict[str, float]
    answers: dict[str, str]


def read_compared(study: Study, name: str, peers: str = "") -> Compared:
    """`name` is a folder of scores, and `peers` that of the same scores for other nouns."""
    plan, path = study.plan, study.folder / f"{name}.tsv"
    rows = [_comparison(row) for row in read_table(path, Comparison._fields[:9])]
    names = dict.fromkeys(one for row in rows for one in (row.first, row.second))
    if BASE not in names or any(row.seeds_first != plan.seeds for row in rows):
        raise GgsError(f"{path} is not of this study's settings. Run make again to finish the study.")
    every = read_conditions((one, file) for one in names for file in study.run_files(name, one))
    scores = with_same_words(every) if plan.same_words else with_words_of(every, BASE)
    found = controls.read_peers(study, scores, peers) if peers in plan.controls else None
    return Compared(rows, scores, plan.tests, found)


def _comparison(row: Row) -> Comparison:
    def cell(column: str, kind: type) -> object:
        if kind is str:
            return row[column]
        return row.count(column) if kind is int else row.number(column) if row[column] else nan

    return Comparison._make(cell(column, kind) for column, kind in get_type_hints(Comparison).items())
