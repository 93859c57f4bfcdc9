"""The study's own experiment: how much of the stereotype in the roles' vectors each condition removes."""

from ggs.study.experiments import Experiment
from ggs.study.folder import Study
from ggs.study.report.section import Section
from ggs.study.stereotype.answer import answer, remarks
from ggs.study.stereotype.leans import lean_table
from ggs.study.stereotype.results import read_stereotype

_TEXT = """\
<h2>How much of the stereotype is removed</h2>
{% for subject, text in own.remarks.items() %}<p><strong>{{ subject }}.</strong> {{ text }}</p>{% endfor %}
"""


def _report(study: Study) -> Section:
    found = read_stereotype(study)
    return Section(
        "The stereotype",
        _TEXT,
        {"remarks": remarks(found)},
        in_short={"The answer": answer(found)},
        tables={"stereotype.tsv": found.table, "stereotype-differences.tsv": found.difference_table},
    )


EXPERIMENT = Experiment(lean_table, _report, tables=("stereotype.tsv", "stereotype-differences.tsv"))
