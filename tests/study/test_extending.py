"""An experiment is one file and one line, and a condition is one line."""

import shlex
import subprocess

from ggs.corpus.tables import read_table
from ggs.study import experiments
from ggs.study.plan import CONDITIONS
from tests.conftest import ROOT

EXPERIMENT = '''
"""How many words have a vector in each condition."""

from ggs.corpus.tables import read_table
from ggs.io.tables import Table
from ggs.study.experiments import Experiment
from ggs.study.folder import Study
from ggs.study.report.section import Listing, Plot, Section
from ggs.study.runs import StudyRun


def score(run: StudyRun) -> Table:
    return Table(["words"], [[len(run.vectors.words)]])


def report(study: Study) -> Section:
    sizes = {
        name: read_table(study.run_files("size", name)[0], ["words"])[0].count("words")
        for name in study.plan.experiments["size"]
    }
    rows = [(name, f"{size:,}") for name, size in sizes.items()]

    def draw(figure):
        figure.subplots().bar(list(sizes), list(sizes.values()))

    return Section(
        "The vocabulary",
        f"In the original text, {sizes['base']:,} words have a vector.",
        [
            "Rewriting merges forms, and words with a count < 5 get no vector.",
            Listing("The first seed", ["Condition", "Words"], rows),
            Plot("size", "The same as bars.", draw),
        ],
        tables={"size.tsv": lambda: Table(["condition", "words"], sizes.items())},
    )


EXPERIMENT = Experiment(score, report, leaves_out=("hsr",), tables=("size.tsv",), figures=("size",))
'''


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

    assert "The vocabulary" not in ggs("report", out).out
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
    page = (out / "report.html").read_text(encoding="utf-8")
    assert f"<p>In the original text, {words:,} words have a vector.</p>" in page
    assert "a count &lt; 5" in page
    assert (out / "figures/size.pdf").exists()
    make("clean")
    assert not out.exists()


def test_make_help_names_every_condition():
    makefile = (ROOT / "corpora/study.mk").read_text(encoding="utf-8")
    assert [
        name
        for name in CONDITIONS
        if f" {name}" not in makefile.partition("CONDITIONS=")[2].partition("\n")[0]
    ] == []
