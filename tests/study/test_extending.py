"""An experiment is one file and one line, and a condition is one line."""

import shlex
import subprocess

from ggs.corpus.tables import read_table
from ggs.study import experiments
from ggs.study.plan import CONDITIONS
from tests.conftest import ROOT

EXPERIMENT = """
from ggs.study.experiments import Experiment
from ggs.study.report.section import Section
from ggs.io.tables import Table
from ggs.corpus.tables import read_table


def score(run):
    return Table(["words"], [[len(run.vectors.words)]])


def report(study):
    conditions = study.plan.experiments["size"]
    sizes = {name: read_table(study.run_files("size", name)[0], ["words"])[0]["words"] for name in conditions}
    return Section(
        "Size",
        '<h2>{{ own.base }} words in {{ own.name }}</h2>{% call parts.figure("bars", "Bars") %}{% endcall %}',
        {"base": sizes["base"], "name": "<base>"},
        in_short={"The vocabulary": ["It is small."]},
        figures={"bars": lambda figure: figure.subplots().bar(list(sizes), list(map(int, sizes.values())))},
        tables={"size.tsv": lambda: Table(["condition", "words"], sizes.items())},
    )


EXPERIMENT = Experiment(score, report, leaves_out=("hsr",), tables=("size.tsv",), figures=("bars",))
"""


def test_a_new_experiment_is_planned_scored_reported_and_cleaned(ggs, study, file, tmp_path, monkeypatch):
    monkeypatch.setattr(
        experiments, "__path__", [*experiments.__path__, str(file("new/size.py", EXPERIMENT).parent)]
    )
    monkeypatch.setitem(experiments.EXPERIMENTS._places, "size", "size:EXPERIMENT")
    monkeypatch.chdir(study.folder)
    out, env = study.folder / "out", {"GGS_CACHE": str(study.folder / "cache")}

    def make(*arguments):
        rules = ggs("plan", *study.variables, arguments[-1], env=env).bytes
        return subprocess.run(
            ["make", "-f-", *arguments], input=rules, capture_output=True, check=True
        ).stdout

    assert "size" not in ggs("report", out).out.partition("<nav>")[2].partition("</nav>")[0]
    commands = [
        shlex.split(line.partition("ggs ")[2])
        for line in make("-n", "all").decode().splitlines()
        if "ggs " in line
    ]
    assert [command[0] for command in commands[:3]] == ["plan", "score", "score"]
    for command in commands:
        if command[0] in ("plan", "score") or "--tables" in command:
            ggs(*command, env=env)
    words = len((out / "vectors/base-1.counts").read_text().splitlines()) - 1
    sizes = {row["condition"]: row.count("words") for row in read_table(out / "size.tsv", ["words"])}
    assert (list(sizes), sizes["base"]) == (["base", "token", "placebo"], words)
    assert f"<h2>{words} words in &lt;base&gt;</h2>" in (out / "report.html").read_text(encoding="utf-8")
    assert "It is small." in (out / "summary.txt").read_text(encoding="utf-8")
    assert (out / "figures/bars.pdf").exists()
    make("clean")
    assert not out.exists()


def test_make_help_names_every_condition():
    makefile = (ROOT / "corpora/study.mk").read_text(encoding="utf-8")
    assert [
        name
        for name in CONDITIONS
        if f" {name}" not in makefile.partition("CONDITIONS=")[2].partition("\n")[0]
    ] == []
