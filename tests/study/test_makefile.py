import os
import re
import shutil
import subprocess
from statistics import mean

import pytest

from ggs.corpora.sample import planted_bias
from ggs.corpus.tables import read_table
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.writer import write_vectors
from tests.conftest import GGS, ROOT
from tests.study.conftest import run_here

RESULTS = {
    "experiment1.tsv",
    "experiment2.tsv",
    "experiment1-controlled.tsv",
    "evaluation.tsv",
    "report.html",
}
REWRITTEN = "token-1 token-2 placebo-1 placebo-2"
EVERY_RUN = f"base-1 base-2 {REWRITTEN}"


def trained(plan):
    return {
        command[-1].split("/")[-1].removesuffix(".bin") for command in plan.values() if command[0] == "train"
    }


def holds(command, words):
    return f" {words} " in f" {' '.join(command)} "


@pytest.mark.parametrize("run", ["base-1", "base-2", "token-1", "token-2"])
@pytest.mark.parametrize("step", ["experiment1", "experiment1-controlled"])
def test_the_study_recovers_the_planted_bias(finished_study, step, run):
    shares = planted_bias()
    rows = read_table(finished_study / "out" / step / f"{run}.tsv", ["word"])
    for gender in ("male", "female"):
        among_men, mixed, among_women = (
            [
                row.number("ripa")
                for row in rows
                if row["gender"] == gender and shares.get(row["word"]) == share
            ]
            for share in (0.1, 0.5, 0.9)
        )
        assert min(len(among_men), len(among_women)) >= 29  # the rewriter mostly leaves "Näher"
        assert mean(among_men) < mean(mixed) < mean(among_women)
        assert mean(man < woman for man in among_men for woman in among_women) > 0.99


def test_make_ends_with_the_results_and_prints_the_findings(finished_study):
    out = finished_study / "out"
    figures = {f"experiment{number}.{format}" for number in (1, 2) for format in ("svg", "pdf")}
    assert {path.name for path in out.iterdir()} >= RESULTS | figures | {"roles.tsv", "direction.tsv"}
    log = (finished_study / "log").read_text(encoding="utf-8")
    assert "The corpus is synthetic" in log
    assert log.endswith("The report is out/report.html\n")


def test_p_is_adjusted_over_the_planned_contrasts_and_repairs_are_paired(finished_study):
    rows = [row for n in (1, 2) for row in read_table(finished_study / f"out/experiment{n}.tsv", ["p"])]
    assert sum(row["first"] == "base" for row in rows) == 12
    for row in rows:
        tests = 12 if row["first"] == "base" else 12 + 6
        assert row.number("p_adjusted") == pytest.approx(min(1, tests * row.number("p")))
        assert (row["test"] == "paired") == ((row["first"], row["second"]) == ("base", "hsr"))


def test_a_second_run_does_nothing(study):
    (study.folder / "my corpus's texts" / "a.txt").touch()
    log = study.make()
    assert log.startswith("\nThe corpus is synthetic")
    assert (study.folder / "log").read_text(encoding="utf-8").endswith(log)
    study.make("--question")


def test_make_prints_at_most_80_lines_on_the_sample(workplace, finished_study):
    """A real run prints its steps' lines and the ending, and nothing else. The sample has more steps."""

    def steps(*arguments):
        lines = workplace.make("-n", *arguments, usual=False).splitlines()
        return [line.removeprefix("# ") for line in lines if line.startswith("#")]

    (workplace.folder / "my corpus's texts").mkdir()
    said, _, ending = (finished_study / "log").read_text(encoding="utf-8").partition("\n\n")
    assert sorted(said.splitlines()) == sorted(steps(*workplace.variables))
    assert "Training affix with seed 5" in (usual := steps())
    assert len(usual) + 1 + len(ending.splitlines()) <= 80
    assert max(map(len, usual)) < 60


def test_make_shows_its_commands_only_when_asked(workplace):
    (workplace.folder / "a.txt").write_text("Der Lehrer kommt.\n")
    arguments = "CORPUS=a.txt", "--always-make", "build/a/text/base.txt"
    assert workplace.make(*arguments, usual=False) == "Reading the corpus\n"
    assert "\nggs read a.txt -o build/a/text/base.txt\n" in workplace.make("V=1", *arguments, usual=False)


@pytest.mark.parametrize("older", [False, True])
def test_an_edited_roles_file_redoes_only_what_follows_from_it(study, older):
    roles = study.folder / "out" / "roles.tsv"
    before = roles.stat()
    roles.write_text("".join(roles.read_text(encoding="utf-8").splitlines(True)[:-1]), encoding="utf-8")
    if older:
        os.utime(roles, ns=(before.st_atime_ns, before.st_mtime_ns))
    plan = study.plan()
    assert trained(plan) == set(REWRITTEN.split())
    assert RESULTS | {"text/token.txt", "survey", "score base-1"} <= set(plan)
    assert not {"roles.tsv", "text/base.txt", "vectors/hsr-1.bin"} & set(plan)


def test_edits_are_kept_when_the_roles_are_extracted_again(study):
    (study.folder / "out" / "roles.tsv").write_text("Lehrer\n")
    (study.folder / "no roles.txt").write_text("Maler\n")
    assert "kept in out/roles-edited.tsv" in study.make("EXCLUDE=no roles.txt", "out/roles.tsv")
    assert (study.folder / "out" / "roles-edited.tsv").read_text() == "Lehrer\n"
    found = {row["masculine"] for row in read_table(study.folder / "out" / "roles.tsv", ["masculine"])}
    assert "Arzt" in found
    assert "Maler" not in found


@pytest.mark.parametrize("change", ["edited", "added", "renamed", "another"])
def test_a_changed_corpus_redoes_everything_whatever_its_dates(study, change):
    folder = study.folder / "my corpus's texts"
    if change == "edited":
        (folder / "a.txt").write_bytes((folder / "a.txt").read_bytes().replace(b"Anna", b"Anja"))
    elif change == "renamed":
        (folder / "a.txt").rename(folder / "a_1749.txt")
    else:
        (folder / "b.txt" if change == "added" else study.folder / "b.txt").write_text("Der Lehrer kommt.\n")
    for path in [*folder.iterdir(), *study.folder.glob("*.txt")]:
        os.utime(path, (0, 0))
    plan = study.plan(*["CORPUS=b.txt"] * (change == "another"))
    assert set(plan) == set(study.plan("--always-make"))


@pytest.mark.parametrize(
    ("setting", "runs", "redone", "kept"),
    [
        ("ENGINE=gensim", EVERY_RUN, "vectors/hsr-1.bin", "text/token.txt"),
        ("MODEL=fasttext", EVERY_RUN, "experiment1.tsv", "roles.tsv"),
        ("TRAIN_FLAGS=--size 20", EVERY_RUN, "experiment2.tsv", "roles.tsv"),
        ("READ_FLAGS=--modernize", EVERY_RUN, "roles.tsv", ""),
        ("SEEDS=3", "base-3 token-3 placebo-3", "experiment1.tsv", "score base-1"),
        ("SEEDS=1", "", "experiment1.tsv", "score base-1"),
        ("ALPHA=60", "", "vectors/hsr-2.bin", "survey"),
        ("DIRECTION=paper", "", "score base-2", "text/token.txt"),
        ("CONDITIONS=base,token", "", "experiment2.tsv", "score base-1"),
        ("CONDITIONS=base token balance", "balance-1 balance-2", "text/balance-2.txt", "text/token.txt"),
        ("DATA=my corpus's texts", "", "evaluation.tsv", "experiment1.tsv"),
        ("BACKGROUND=Makefile", EVERY_RUN, "text/background.txt", ""),
    ],
)
def test_a_changed_parameter_redoes_what_it_touches(study, setting, runs, redone, kept):
    plan = study.plan(setting)
    assert trained(plan) == set(runs.split())
    assert {redone, "report.html"} <= set(plan)
    assert kept not in plan


def test_a_fetched_benchmark_redoes_the_evaluation(study):
    (study.folder / "cache" / "german").mkdir(parents=True)
    (study.folder / "cache" / "german" / "men.txt").write_text("Haus Hof 3\n")
    assert set(study.plan()) == {"evaluate", "evaluation.tsv", "report.html"}


def test_make_goes_on_after_an_interrupt_and_gives_the_same_bytes(study):
    lost = [study.folder / "out" / name for name in ("vectors/token-2.bin", "experiment1/token-2.tsv")]
    before = [path.read_bytes() for path in lost]
    for path in lost:
        path.unlink()
    assert trained(study.plan()) == {"token-2"}
    study.make("out/experiment1/token-2.tsv")
    assert [path.read_bytes() for path in lost] == before


def test_clean_removes_the_results_and_nothing_else(study):
    mine = study.folder / "out" / "vectors" / "mine.bin"
    mine.write_text("mine")
    study.make("clean")
    assert set((study.folder / "out").rglob("*")) == {mine, mine.parent}


def test_no_edit_is_lost_to_clean_nor_to_a_later_edit(study):
    out = study.folder / "out"
    (out / "roles-edited.tsv").write_text("Maler\n")
    (out / "roles.tsv").write_text("Lehrer\n")
    study.make("clean")
    assert {path.name: path.read_text() for path in out.iterdir()} == {
        "roles-edited.tsv": "Maler\n",
        "roles-edited-2.tsv": "Lehrer\n",
    }


def test_another_target_in_the_same_folder_leaves_the_study_alone(study):
    study.make("save-settings", "VECTORS=out/vectors/base-1.bin", "SEEDS=9")
    study.make("--question")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["OUT=my results"], "has a space or sign"),
        (["OUT=a:b"], "has a space or sign"),
        (["OUT="], "is empty"),
        (["CORPUS=novels.zpi"], 'CORPUS="novels.zpi": no such file'),
        (["CORPUS=my novels"], 'CORPUS="my novels": no such file'),
        (["CORPUS=novels"], "eltec"),
        (["CORPUS=.", "OUT=out"], "lies inside the corpus"),
        (["EXCLUDE=gone.txt"], 'EXCLUDE="gone.txt": no such file'),
        (["BACKGROUND=general.zpi"], 'BACKGROUND="general.zpi": no such file'),
        (["BACKGROUND=.", "OUT=out"], "lies inside the corpus"),
        (["PAIRS=gone.txt"], 'PAIRS="gone.txt": no such file'),
        (["DIRECTION=balance"], "must be balanced or paper"),
        (["SEEDS=0"], "must be the number of seeds"),
        (["SEEDS=1 2"], "must be the number of seeds"),
        (["CONDITIONS=afix"], 'there is no "afix"'),
        (["CONDITIONS=base hard"], "needs something to compare"),
        (["ENGINE=quick"], "must be gensim or fast"),
        (["ALPHA=much"], "auto or a number"),
        (["TRAIN_FLAGS=--min-count five"], "--min-count"),
        (["READ_FLAGS=--field 'a"], "no closing quotation"),
        (["SEED=3"], 'no variable "SEED"'),
        (["methods"], "VECTORS=FILE"),
        (["methods", "VECTORS=Makefile", "COREFERENCE=Makefile"], "LANGUAGE=en"),
        (["methods", "VECTORS=Makefile", "DEFINITIONS=Makefile gone.txt"], 'no file "gone.txt"'),
        (["postings"], "POSTINGS=FILE"),
    ],
)
def test_a_wrong_variable_is_named(ggs, workplace, monkeypatch, arguments, message):
    monkeypatch.chdir(workplace.folder)
    assert message in ggs("plan", *arguments, code=1).err


def test_make_stops_on_a_wrong_variable_and_neither_that_nor_a_dry_run_writes_anything(workplace):
    assert "must be the number of seeds" in workplace.make("SEEDS=0", usual=False, code=2)
    assert workplace.plan(usual=False)
    assert {path.name for path in workplace.folder.iterdir()} == {"Makefile", "cache"}


def test_an_odd_name_reaches_its_command_as_it_is(workplace):
    name = '-it\'s #1, 50% "sure"; $(date) `x` $< \\ ä.txt'
    (workplace.folder / "texts").mkdir()
    (workplace.folder / "texts" / name).write_text("Der Lehrer kommt.\n")
    variables = f"CORPUS=texts/{name.replace('$', '$$')}", "OUT=out", "out/text/base.txt"
    workplace.make(*variables, usual=False)
    assert (workplace.folder / "out/text/base.txt").read_text() == "Der Lehrer kommt.\n"
    assert not workplace.plan(*variables, usual=False)


def test_a_setting_may_stand_in_the_makefile_but_not_every_one_in_the_environment(workplace):
    makefile = workplace.folder / "Makefile"
    makefile.write_text("SEEDS = 11\nCONDITIONS = base hsr\n" + makefile.read_text())
    plan = workplace.plan(usual=False, LANGUAGE="en_GB:en", DATA="/storage", MODEL="skipgram")
    assert trained(plan) == {f"base-{seed}" for seed in range(1, 12)}
    assert holds(plan["build/sample/vectors/base-11.bin"], "--model skipgram")


def test_by_default_the_sample_gets_five_seeds_and_every_method(workplace):
    plan = workplace.plan(usual=False)
    assert trained(plan) == {
        f"{name}-{seed}" for name in ("base", "affix", "token", "swap", "placebo") for seed in range(1, 6)
    }
    assert holds(plan["build/sample/vectors/base-3.bin"], "--engine fast")
    assert holds(
        plan["build/sample/experiment1.tsv"], "--planned base --tests 22 --title Synthetic sample corpus"
    )
    for step in "survey", "score base-3", "evaluate", "build/sample/vectors/hard-3.bin":
        assert holds(plan[step], "--direction balanced")
    methods = [argument.split("=")[0] for argument in plan["build/sample/evaluation.tsv"][1:-2]]
    assert methods == ["base", "affix", "token", "swap", "hard", "hsr", "gp", "leace", "placebo"]


def test_the_words_that_balancing_loses_are_not_lost_to_the_other_conditions(workplace):
    assert "--same-words" in workplace.plan(usual=False)["build/sample/experiment1.tsv"]
    assert (
        "--same-words"
        not in workplace.plan("CONDITIONS=balance", usual=False)["build/sample/experiment1.tsv"]
    )


def test_out_is_named_after_the_corpus_and_the_papers_corpus_starts_in_1750(workplace):
    (workplace.folder / "my novels.tar.gz").touch()
    assert "build/my-novels/report.html" in workplace.plan("CORPUS=my novels.tar.gz", usual=False)
    assert holds(workplace.plan("CORPUS=dta", usual=False)["build/dta/text/base.txt"], "--from-year 1750")


@pytest.mark.parametrize("out", ["./out", "out/", "."])
def test_out_may_be_written_in_any_way(workplace, out):
    def commands(out):
        plan = workplace.plan(f"OUT={out}", usual=False)
        return [[re.sub(r"\./|out/|out$|^\.$", "", word) for word in command] for command in plan.values()][
            :-1
        ]

    assert commands(out) == commands("out")


def test_make_paper_follows_the_paper(ggs, study, spacy_model, monkeypatch):
    corpus = (study.folder / "my corpus's texts" / "a.txt").read_text(encoding="utf-8")
    (study.folder / "short.txt").write_text("".join(corpus.splitlines(True)[:300]), encoding="utf-8")
    arguments = "paper", "CORPUS=short.txt", "OUT=out"
    plan = study.plan(*arguments, usual=False)
    assert trained(plan) == {"base-1", "affix-1", "token-1"}
    assert holds(plan["roles.tsv"], "--method paper")
    assert holds(plan["text/affix.txt"], "--paper")
    assert holds(plan["vectors/base-1.bin"], "--model cbow --engine gensim --size 50 --window 10")
    monkeypatch.chdir(study.folder)
    ggs("plan", "--save", *arguments)
    run_here(ggs, study, plan, monkeypatch)
    rows = [row for n in (1, 2) for row in read_table(f"out/experiment{n}.tsv", ["p"])]
    assert len(rows) == 18
    assert [row.number("p_adjusted") for row in rows] == pytest.approx(
        [min(1, 18 * r.number("p_wilcoxon")) for r in rows]
    )
    for name in "base", "affix", "token":
        options = (
            f"out/vectors/{name}-1.bin",
            "--roles",
            "out/roles.tsv",
            "--forms",
            name,
            "--direction=paper",
        )
        by_hand = ggs("ripa", *options, "--counts", f"out/vectors/{name}-1.counts").bytes
        assert (study.folder / f"out/experiment1/{name}-1.tsv").read_bytes() == by_hand
        assert (study.folder / f"out/experiment2/{name}-1.tsv").read_bytes() == ggs("analogy", *options).bytes
    by_hand = ggs(
        "analogy",
        "out/vectors/hard-1.bin",
        "--roles",
        "out/roles.tsv",
        "--direction=paper",
        "--score-in",
        "out/vectors/base-1.bin",
    )
    assert (study.folder / "out/experiment2/hard-1.tsv").read_bytes() == by_hand.bytes
    assert "rests on one training run" in (study.folder / "out" / "report.html").read_text(encoding="utf-8")


def test_make_methods_sets_every_method_side_by_side(ggs, workplace, finished_study, monkeypatch):
    with (workplace.folder / "my vectors.bin").open("wb") as out:
        write_vectors(read_vectors(finished_study / "out/vectors/base-1.bin", limit=300), out, binary=True)
    plan = workplace.plan("methods", "VECTORS=my vectors.bin", "OUT=out", usual=False)
    workplace.make("save-settings", "VECTORS=my vectors.bin", "OUT=out", usual=False)
    run_here(ggs, workplace, plan, monkeypatch)
    projection = read_table("out/methods.tsv", ["task"])[0]
    assert list(projection.cells) == ["task", "set", "measure", "original", "hard", "hsr", "gp", "leace"]
    assert projection.number("hard") < 0.01 < projection.number("original")
    ending = ggs("plan", "--finish", "methods", "OUT=out").out
    assert re.search(rf"Bias .* {projection.number('original'):.3f} +0.00", ending)
    assert ending.endswith("out/methods.tsv\n")


def test_make_methods_trains_gn_glove_and_its_glove_on_a_corpus(workplace):
    (workplace.folder / "a.txt").touch()
    plan = workplace.plan("methods", "CORPUS=a.txt", "OUT=out", usual=False)
    assert holds(plan["methods/hsr.bin"], "debias out/methods/glove.bin")
    assert holds(plan["methods/gn-glove.bin"], "--model gn-glove --language de")
    plan = workplace.plan("methods", "CORPUS=a.txt", "VECTORS=Makefile", "OUT=out", usual=False)
    assert holds(plan["methods/hsr.bin"], "debias Makefile")
    assert holds(plan["methods/gn-glove.tsv"], "--original out/methods/glove.bin")
    assert [argument.split("=")[0] for argument in plan["methods.tsv"][-5:-2]] == [
        "leace",
        "glove",
        "gn-glove",
    ]


@pytest.mark.parametrize("named", ["", "DIRECTION=paper", "DIRECTION=balanced"])
def test_make_methods_leaves_the_direction_to_its_commands_unless_it_is_named(workplace, named):
    plan = workplace.plan("methods", "VECTORS=Makefile", "OUT=out", *named.split(), usual=False)
    for step in "methods/hsr.bin", "methods/hsr.tsv", "methods/original.tsv":
        assert re.findall(r"--direction (\w+)", " ".join(plan[step])) == named.split("=")[1:]


def test_make_methods_trains_resolvers_only_when_asked(workplace):
    for name in "v.bin", "my gum.zip", "f.txt", "m.txt":
        (workplace.folder / name).touch()
    usual = "methods", "VECTORS=v.bin", "LANGUAGE=en", "OUT=out"
    assert "--train" not in workplace.plan(*usual, usual=False)["methods/hsr.tsv"]
    plan = workplace.plan(*usual, "COREFERENCE=my gum.zip", "SEEDS=3", "DEFINITIONS=f.txt m.txt", usual=False)
    for name in "original", "hard", "hsr", "gp", "leace":
        assert holds(plan[f"methods/{name}.tsv"], "--train my gum.zip --seeds 3")
    assert holds(plan["methods/gp.bin"], "--definitions f.txt --definitions m.txt")
    assert "--definitions" not in plan["methods/hard.bin"]


def test_make_postings_checks_audits_and_rewrites(workplace, spacy_model):
    (workplace.folder / "our jobs.csv").write_text("Titel,Text\nLehrer,Wir suchen einen Lehrer.\n")
    arguments = "postings", "POSTINGS=our jobs.csv", "TITLE_FIELD=Titel", "FIELD=Text", "STYLE=colon"
    log = workplace.make(*arguments, usual=False)
    assert "rewrite: Made " in log
    assert log.endswith("The report is build/our-jobs/audit.html\n")
    assert log.endswith(workplace.make(*arguments, usual=False))
    out = workplace.folder / "build" / "our-jobs"
    assert (
        out / "inclusive-our-jobs.csv"
    ).read_text() == "Titel,Text\nLehrer:in,Wir suchen eine:n Lehrer:in.\n"
    assert read_table(out / "audit.tsv", ["title"])[0]["title"] == "Lehrer"
    assert (out / "audit.html").exists()
    assert read_table(out / "findings.tsv", ["rule"])[-1]["suggestion"] == "eine:n Lehrer:in"
    assert not workplace.plan(*arguments, usual=False)


def test_make_postings_follows_a_house_style_and_keeps_a_review(workplace, spacy_model):
    folder, out = workplace.folder, workplace.folder / "build" / "jobs"
    (folder / "jobs.csv").write_text("title,description\nLehrer,Die Lehrer lachen.\n")
    (folder / "house.toml").write_text(
        'style = "colon"\nmend-tags = true\njudge = "rules"\nglossary = "g.tsv"\n'
    )
    (folder / "g.tsv").write_text("Arzt\tdie Heilkraft\tHeilkräfte\n")
    arguments = "postings", "POSTINGS=jobs.csv", "HOUSE_STYLE=house.toml"
    workplace.make(*arguments, usual=False)
    assert "Lehrer:in (m/w/d),Die Lehrer:innen" in (out / "inclusive-jobs.csv").read_text()
    (out / "changes.tsv").write_text("a morning's work")
    (out / "inclusive-jobs.csv").write_text("an evening's")
    (folder / "g.tsv").write_text("Lehrer\tdie Lehrperson\tLehrpersonen\n")
    workplace.make(*arguments, usual=False)
    assert "Die Lehrpersonen" in (out / "inclusive-jobs.csv").read_text()
    assert (out / "changes-edited.tsv").read_text() == "a morning's work"
    assert (out / "inclusive-jobs-edited.csv").read_text() == "an evening's"


def test_make_postings_gives_a_folder_back_without_the_files_that_have_gone(workplace, spacy_model):
    jobs, fair = workplace.folder / "jobs", workplace.folder / "build" / "jobs" / "inclusive-jobs"
    jobs.mkdir()
    (jobs / "a.md").write_text("# Lehrer (m/w/d)\n")
    (jobs / "gone.md").write_text("# Koch (m/w/d)\n")
    workplace.make("postings", "POSTINGS=jobs", usual=False)
    (jobs / "gone.md").unlink()
    workplace.make("postings", "POSTINGS=jobs", usual=False)
    assert {path.name: path.read_text() for path in fair.iterdir()} == {"a.md": "# Lehrer\\*in (m/w/d)\n"}
    assert not workplace.plan("postings", "POSTINGS=jobs", usual=False)
    workplace.make("clean", "POSTINGS=jobs", usual=False)
    assert not fair.parent.exists()


def test_make_postings_fails_where_the_check_cannot_run(workplace, spacy_model):
    (workplace.folder / "jobs.csv").write_text("title,body\nLehrer,Die Lehrer lachen.\n")
    assert "findings.tsv] Error" in workplace.make("postings", "POSTINGS=jobs.csv", usual=False, code=2)


def test_the_postings_of_an_archive_are_named_as_text(workplace):
    (workplace.folder / "jobs.tar.gz").touch()
    assert "build/jobs/inclusive-jobs.tar.gz.txt" in workplace.plan(
        "postings", "POSTINGS=jobs.tar.gz", usual=False
    )


def test_the_checkout_sets_itself_up_before_the_first_step(tmp_path):
    for name in ("Makefile", "setup.cfg", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "corpora").symlink_to(ROOT / "corpora")

    def make(*arguments):
        environment = {"PATH": os.environ["PATH"]}
        return subprocess.run(
            ["make", *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
        ).stdout

    plan = make("-n")
    assert plan.index("-m venv .venv") < plan.index("pip install -c") < plan.index("make -n lists them")
    assert "fetch model" not in plan
    assert "rm -rf" in make("clean")
    for target in ("paper", "methods", "postings", "install", "test", "bench", "man", "clean"):
        assert f"make {target} " in make("help")
    assert not (tmp_path / ".venv").exists()

    # A Python whose environment has a pip that brings this ggs.
    (tmp_path / "pip").write_text(f"#!/bin/sh\nln -s {GGS} .venv/bin/ggs\n")
    (tmp_path / "python").write_text(
        '#!/bin/sh\n[ "$1" = -c ] && echo 3.11 || { mkdir -p .venv/bin; cp pip .venv/bin; }\n'
    )
    for name in "pip", "python":
        (tmp_path / name).chmod(0o755)
    (tmp_path / "a.txt").write_text("Der Lehrer kommt.\n")
    log = make("PYTHON=./python", "CORPUS=a.txt", "V=1", "build/a/text/base.txt")
    assert log.index("pip install") < log.index(".venv/bin/ggs read a.txt")
    assert (tmp_path / "build/a/text/base.txt").exists()
