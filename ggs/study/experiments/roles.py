"""Experiment 1 of Wagner and Zarrieß (2022): the RIPA of the role nouns themselves, and its controls."""

from dataclasses import replace
from functools import partial

from ggs.io.tables import Table
from ggs.measure.ripa import RipaRow, ripa
from ggs.models.vectors.table import Vector
from ggs.study.comparison import compare, comparison_table
from ggs.study.experiments import Experiment
from ggs.study.folder import Study
from ggs.study.plan import BASE, REWRITES
from ggs.study.report import charts, controls, findings
from ggs.study.report.section import Section, read_compared
from ggs.study.runs import StudyRun
from ggs.support.plotting import Drawing

# The paper's Table 3.
_PUBLISHED = {
    "male": {"base": -0.0249, "affix": -0.0321, "token": 0.0286},
    "female": {"base": 0.0023, "affix": -0.0524, "token": 0.0907},
}
_TEXT = """\
<h2>Experiment 1: the role nouns themselves</h2>
<p>The RIPA of each role noun, or of {{ "the tokens that stand in its places" if plan.like_with_like
else "the token that stands for it" }}
in a rewritten corpus.</p>
{{ parts.experiment("experiment1", section.compared, own.published) }}
"""


def _score(run: StudyRun) -> Table:
    if run.study.plan.follows_paper:
        scores = ripa(run.vectors, run.selection, replace(run.recipe, source=run.base), run.counts)
        return Table(RipaRow._fields, [row for row in scores if row[:2] not in run.left_out])
    return _role_table(run, run.cosines)


def _role_table(run: StudyRun, scores: Vector) -> Table:
    """A word's score is the mean over its occurrences, and a cosine, since merging lengthens vectors."""
    rows = []
    for word, found in run.followed.items():
        token, score = run.vectors.words[found.rows[0]], float(found.shares @ scores[found.rows])
        rows.append((*word, token, run.count(found), score, score, run.direction.method))
    return Table(RipaRow._fields, rows)


def _things(run: StudyRun) -> Table:
    """Those that the control was not fitted to."""
    fitted = set(map(run.vectors.find, run.control.fitted))
    rows = [row for row, noun in run.nouns.items() if noun["grammatical_gender"] and row not in fitted]
    return run.noun_table(rows, run.controlled_cosines[rows])


def _report(study: Study) -> Section:
    compared = read_compared(study, "experiment1", "nouns")
    scores, plan = compared.conditions, study.plan
    answers = {"The role nouns themselves": compared.in_short()}
    doubts = [findings.seed_noise(plan.seeds, *controls.seed_against_seed(scores))]
    figures: dict[str, Drawing] = {"experiment1": compared.draw}
    own: dict[str, object] = {"published": _PUBLISHED}
    further, tables = {}, {}
    if peers := compared.peers:
        without = read_compared(study, "experiment1-controlled")
        nouns = peers.nouns[BASE], list(map(controls.read_nouns, study.run_files("nouns-controlled", BASE)))
        before, after = map(controls.things_row, nouns)
        failure = findings.why_control_failed(before, after, study.checks("controlled").conditions)
        frequency = controls.frequency_rows(scores, peers.nouns)
        own |= {"without": without, "things": (before, after), "failure": failure, "frequency": frequency}
        further["without grammatical gender"] = None if failure else without.against_base()
        answers["The same without grammatical gender"] = (
            [f"The control failed: {failure}."] if failure else without.in_short()
        )
        figures["frequency"] = partial(charts.draw_frequency, roles=scores[BASE], nouns=nouns[0])
        if before and after:
            doubts.append(findings.grammatical_gender(before, after, failure))
            panels = {"As trained": nouns[0], "Without grammatical gender": nouns[1]}
            figures["things"] = partial(charts.draw_things, panels=panels)
        doubts += map(
            findings.frequency, {row.gender: row for row in frequency if row.condition == BASE}.values()
        )
        paired = [name for name in scores if name not in REWRITES]
        tests = partial(compare, peers.excess, paired, plan.tests, BASE if plan.like_with_like else None)
        tables["figures/frequency.tsv"] = lambda: comparison_table(tests())
    return Section(
        "Experiment 1",
        _TEXT,
        own,
        in_short=answers,
        findings={"Experiment 1: the role nouns themselves": compared.claims("", further)},
        doubts=doubts,
        figures=figures,
        tables=tables,
        controls='{% include "report-controls.html" %}' if peers else "",
        compared=compared,
        scores=scores,
    )


EXPERIMENT = Experiment(
    _score,
    _report,
    controls={
        "experiment1-controlled": lambda run: _role_table(run, run.controlled_cosines),
        "nouns": lambda run: run.noun_table(list(run.nouns), run.cosines[list(run.nouns)]),
        "nouns-controlled": _things,
    },
    leaves_out=("hard",),  # which sets a role noun's RIPA to zero
    in_paper=True,
    compared=("experiment1", "experiment1-controlled"),
    figures=("experiment1", "frequency", "things"),
)
