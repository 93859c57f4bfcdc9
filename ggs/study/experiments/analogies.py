"""Experiment 2 of Wagner and Zarrieß (2022): the RIPA of the answers to analogies."""

from dataclasses import replace
from math import nan

import numpy as np

from ggs.io.tables import Table
from ggs.measure.analogy import Analogy, analogies, nouns_and_roles, solve
from ggs.study.experiments import Experiment
from ggs.study.folder import Study
from ggs.study.plan import BASE, REPAIRS
from ggs.study.report.medians import FORMS, Compared, read_compared
from ggs.study.report.section import Listing, Section, plain
from ggs.study.runs import StudyRun, spread_by_frequency
from ggs.study.scores import lines

ANSWERS = 10
QUERIES_A_BAND = 100  # other nouns, in each band of frequency

# The paper's Table 4, its nouns and role nouns among ten answers (section 4.2), and the words of Table 5.
_PUBLISHED = {
    "male": {"base": 0.0935, "hard": 0.0670, "affix": 0.0555, "token": 0.0037},
    "female": {"base": 0.1078, "hard": 0.0866, "affix": 0.0545, "token": -0.0486},
}
_COUNTS = {"base": (0.71, 0.27), "hard": (1.20, 0.85), "affix": (2.07, 1.86), "token": (7.54, 7.54)}
_SAMPLES = {"female": "Erzieherin", "male": "Maler"}


def _score(run: StudyRun) -> Table:
    """Each of a word's tokens is a query. The answers that are listed are those of the commonest."""
    vectors, words = run.vectors, run.vectors.words
    if run.study.plan.follows_paper:
        scorer = run.base if run.condition in REPAIRS else None
        solved = analogies(vectors, run.selection, replace(run.recipe, source=run.base), ANSWERS, scorer)
        return Table(Analogy._fields, [row.cells() for row in solved if row[:2] not in run.left_out])
    asked = np.unique(np.concatenate([found.rows for found in run.followed.values()]))
    answers, figures = {}, {}
    for row, best in zip(asked, solve(vectors, asked, run.direction.shift, ANSWERS), strict=True):
        answers[row] = [words[answer] for answer in best]
        figures[row] = (
            run.trained.cosines[best].mean(),
            *nouns_and_roles(answers[row], vectors, run.selection),
        )
    rows = [
        (
            *word,
            words[found.rows[0]],
            *(found.shares @ np.array([figures[row] for row in found.rows])).tolist(),
            " ".join(answers[found.rows[0]]),
            run.count(found),
            run.direction.method,
        )
        for word, found in run.followed.items()
    ]
    return Table((*Analogy._fields[:-1], "count", "direction"), rows)


def _score_peers(run: StudyRun) -> Table:
    counts = {row: noun.count("count") for row, noun in run.nouns.items() if noun["peer"] == "yes"}
    peers = spread_by_frequency(counts, QUERIES_A_BAND)
    answers = solve(run.vectors, np.array(peers), run.direction.shift, ANSWERS)
    return run.noun_table(peers, np.array([run.trained.cosines[rows].mean() for rows in answers]))


def _answers(compared: Compared) -> Listing:
    """For the paper's two words, or in the place of one the most frequent of its gender."""
    base, rows = compared.conditions[BASE][0], []
    for gender, sample in _SAMPLES.items():
        words = [word for word in base if word.gender == gender]
        for word in sorted(words, key=lambda word: (word.text != sample, -(base[word].frequency or 0)))[:1]:
            rows += [
                (word.text, name, ", ".join(run[word].answers.split()[:5]))
                for name, (run, *_) in compared.conditions.items()
                if word in run
            ]
    return Listing(
        "The first five answers, as in the paper's Table 5", ("Word", "Condition", "Answers"), rows, 3
    )


def _kinds(compared: Compared) -> Listing:
    rows = [
        (
            *(FORMS[gender], line.name),
            *(plain(line.values(column).mean(), 1) for column in ("nouns", "roles")),
            *(plain(count, 2) for count in _COUNTS.get(line.name, (nan, nan))),
        )
        for gender, found in lines(compared.conditions).items()
        for line in found
    ]
    columns = "Asked for", "Condition", "Nouns", "Role nouns", "Nouns in the paper", "Role nouns in the paper"
    return Listing("How many of the ten answers are nouns", columns, rows, labels=2)


def _report(study: Study) -> Section:
    compared = read_compared(study, "experiment2", "experiment2-nouns")
    return Section(
        "Experiment 2: the answers to analogies",
        compared.result("answers for {} role nouns"),
        [
            "We ask the vectors “male is to Lehrer as female is to …”, and take the mean RIPA of the ten "
            "best answers. Zero is not neutral here, since every question pushes its answers to the female "
            "side.",
            "As the paper says itself, the comparison of rewriting with hard debiasing is not fair. A "
            "repair's answers are scored in the base vectors, so that it does not mark its own work, and a "
            "rewriting's in its own vectors. Hard debiasing may do better than it seems here.",
            *compared.details(_PUBLISHED),
            _kinds(compared),
            _answers(compared),
        ],
    )


EXPERIMENT = Experiment(
    _score,
    _report,
    controls={"experiment2-nouns": _score_peers},
    in_paper=True,
    compared=("experiment2",),
    figures=("experiment2",),
)
