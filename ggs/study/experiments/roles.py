"""Experiment 1 of Wagner and Zarrieß (2022): the RIPA of the role nouns themselves, and its controls."""

from dataclasses import replace
from functools import partial
from math import nan
from statistics import fmean

from ggs.io.tables import Table
from ggs.measure.ripa import RipaRow, ripa
from ggs.models.vectors.table import Vector
from ggs.study.comparison import compare, comparison_table
from ggs.study.experiments import Experiment
from ggs.study.folder import Study
from ggs.study.plan import BASE, PLACEBO, REWRITES
from ggs.study.report import controls
from ggs.study.report.corpus import coverage
from ggs.study.report.medians import FORMS, read_compared
from ggs.study.report.section import Front, Listing, Section, plain, signed
from ggs.study.runs import StudyRun
from ggs.study.scores import Conditions

# The paper's Table 3.
_PUBLISHED = {
    "male": {"base": -0.0249, "affix": -0.0321, "token": 0.0286},
    "female": {"base": 0.0023, "affix": -0.0524, "token": 0.0907},
}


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


def _every_word(scores: Conditions) -> Listing:
    base = scores[BASE][0]
    rows = [
        [
            *(word.text, FORMS[word.gender], plain(base[word].frequency or nan, 0)),
            *(
                signed(fmean(run[word].ripa if word in run else nan for run in runs))
                for runs in scores.values()
            ),
        ]
        for word in sorted(base, key=lambda word: (-(base[word].frequency or 0), word))
    ]
    caption = (
        "Each condition's column has the word's RIPA, from male (−) to female (+), as the mean of the seeds."
    )
    return Listing(caption, ["Word", "Form", "Count", *scores], rows, labels=2)


def _report(study: Study) -> Section:
    compared = read_compared(study, "experiment1", "nouns")
    scores, plan, tables = compared.conditions, study.plan, {}
    checked = {"seeds": controls.seeds(compared)}
    if PLACEBO in scores:
        checked["placebo"] = controls.placebo(compared)
    if peers := compared.peers:
        checked |= {"grammar": controls.grammar(study, peers), "frequency": controls.frequency(scores, peers)}
        paired = [name for name in scores if name not in REWRITES]
        tests = partial(compare, peers.excess, paired, plan.tests, BASE if plan.like_with_like else None)
        tables["figures/frequency.tsv"] = lambda: comparison_table(tests())
    return Section(
        "Experiment 1: the role nouns themselves",
        compared.result(),
        [
            "RIPA is how far a word's vector lies along the gender direction, from male (−) to female (+). "
            "The paper compares the median RIPA of the role nouns before and after rewriting. A median "
            "cannot show a stereotype, which is a difference between roles. And where “Lehrer” and "
            "“Lehrerin” become one token, at least one of the two medians has to move.",
            *compared.details(_PUBLISHED),
        ],
        tables,
        checked | coverage(study, scores),
        Front(roles=_every_word(scores)),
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
