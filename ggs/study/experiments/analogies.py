"""Experiment 2 of Wagner and Zarrieß (2022): the RIPA of the answers to analogies."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ggs.german.vocabulary import role_of
from ggs.io.tables import Table
from ggs.measure.analogy import Analogy, analogies, nouns_and_roles, solve
from ggs.study.experiments import Experiment
from ggs.study.folder import Study
from ggs.study.plan import REPAIRS
from ggs.study.report.section import RoleRow, Section, read_compared
from ggs.study.runs import StudyRun, spread_by_frequency

ANSWERS = 10
QUERIES_A_BAND = 100  # other nouns, in each band of frequency

# The paper's Table 4, its nouns and role nouns among ten answers (section 4.2), and the words of Table 5.
_PUBLISHED = {
    "male": {"base": 0.0935, "hard": 0.0670, "affix": 0.0555, "token": 0.0037},
    "female": {"base": 0.1078, "hard": 0.0866, "affix": 0.0545, "token": -0.0486},
}
_COUNTS = {"base": (0.71, 0.27), "hard": (1.20, 0.85), "affix": (2.07, 1.86), "token": (7.54, 7.54)}
_SAMPLES = {"female": "Erzieherin", "male": "Maler"}

_TEXT = """\
<h2>Experiment 2: the answers to analogies</h2>
<p>“Male is to <em>Lehrer</em> as female is to …”: the mean RIPA of the ten best answers for each role noun.
Answers from repaired vectors are scored in the base vectors, since a repair would otherwise mark its own
work.</p>
<p class="notice">As the paper says itself, the comparison of rewriting with hard debiasing is not fair. The
one is scored in its own vectors and the other in those of base, and rewriting puts all role nouns into like
surroundings, so that they answer each other. Hard debiasing may do better than it seems here.</p>
<p>Zero is not neutral for these answers, since every query adds <em>female − male</em>.
{% if section.compared.peers %}So the same queries are put for other nouns of like frequency.{% endif %}</p>
{{ parts.experiment("experiment2", section.compared, own.published, own.counts) }}
{% for name, rows in section.compared.controls().items() %}
{{ parts.tests("Experiment 2 " ~ name, rows) }}
{% endfor %}
<div class="scroll"><table>
<caption>The first five answers, as in the paper's Table 5; role nouns in italics</caption>
{{ parts.head(["Word", "Condition", "Answers of the first seed"], []) }}
<tbody>
{% for role in own.samples(roles) %}
{% for name, answers in role.answers.items() %}
<tr><td lang="de">{{ role.word.text }}</td><td>{{ name }}</td>
<td lang="de">{% for answer in answers.split()[:5] %}
{% if own.role_of(answer) %}<em>{{ answer }}</em>{% else %}{{ answer }}{% endif %}
{{ "" if loop.last else ", " }}{% endfor %}</td></tr>
{% endfor %}
{% endfor %}
</tbody>
</table></div>
"""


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


def _samples(roles: Sequence[RoleRow]) -> list[RoleRow]:
    """The paper's two words, or in the place of one the most frequent of its gender."""
    choices = (
        sorted((row for row in roles if row.word.gender == gender), key=lambda row: row.word.text != word)
        for gender, word in _SAMPLES.items()
    )
    return [rows[0] for rows in choices if rows]


def _report(study: Study) -> Section:
    compared = read_compared(study, "experiment2", "experiment2-nouns")
    caveat = [] if compared.peers else ["No control was run: any mark on the role nouns may do as much."]
    return Section(
        "Experiment 2",
        _TEXT,
        {"published": _PUBLISHED, "counts": _COUNTS, "samples": _samples, "role_of": role_of},
        in_short={"The answers to analogies": compared.in_short() + caveat},
        findings={"Experiment 2: the answers to analogies": compared.claims("the answers for ", {})},
        figures={"experiment2": compared.draw},
        compared=compared,
        answers=compared.conditions,
    )


EXPERIMENT = Experiment(
    _score,
    _report,
    controls={"experiment2-nouns": _score_peers},
    in_paper=True,
    compared=("experiment2",),
    figures=("experiment2",),
)
