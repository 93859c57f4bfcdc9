"""A study checks its direction, scores like with like, and says no more than that allows."""

import html
import os
import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import ggs as library
from ggs.corpora.sample import sample_text
from ggs.corpus.tables import read_table
from ggs.study.messages import gathered
from tests.study.conftest import run_here

FINDING = re.compile(r"towards (fe)?male|nearer to|further from|leans? (more )?(fe)?male")


def page(workplace):
    return html.unescape((workplace.folder / "out/report.html").read_text(encoding="utf-8"))


def verdicts(workplace):
    return {
        row["condition"]: row["verdict"]
        for row in read_table(workplace.folder / "out/direction.tsv", ["verdict"])
    }


def redo(ggs, workplace, monkeypatch, *variables):
    plan = workplace.plan(*variables)
    workplace.make(*variables, "save-settings")
    return run_here(ggs, workplace, plan, monkeypatch)


def test_the_report_has_each_conditions_check_and_the_words(study):
    assert verdicts(study) == dict.fromkeys(["base", "token", "hsr", "placebo"], "passed")
    header = (study.folder / "out/direction.tsv").read_text().split()
    assert header[:4] == ["condition", "pairs", "names", "verdict"]
    section = page(study).partition('<section id="direction"')[2].partition("</section>")[0]
    assert "The balanced direction passed its check" in section
    assert all(word in section for word in ("Tochter/Sohn", "Anna", "Lehrerin/Lehrer"))
    assert FINDING.search(page(study))


def test_after_a_failed_check_there_is_no_finding_about_gender(ggs, study, monkeypatch):
    (study.folder / "pairs.txt").write_text("oft heute\n")
    log = redo(ggs, study, monkeypatch, "PAIRS=pairs.txt")
    assert verdicts(study)["base"] == "failed"
    assert "oft/heute" in page(study)
    for text in log, page(study):
        assert "The paper's direction failed its check" in text
        assert not FINDING.search(text)
    assert "<circle" not in page(study)
    assert "failed its check" in (study.folder / "out/figures/stereotype.svg").read_text(encoding="utf-8")


def test_make_writes_its_report_and_fails_after_a_failed_check_unless_the_direction_was_named(study):
    for path in study.folder.glob("out/direction/token-*.tsv"):
        before = path.stat()
        path.write_text(
            re.sub(r"\t(fe)?male\t", lambda m: "\tmale\t" if m[1] else "\tfemale\t", path.read_text())
        )
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    (study.folder / "out/report.html").unlink()
    for _ in range(2):
        assert "accept the result with DIRECTION=balanced" in study.make(code=2)
        assert "The balanced direction failed its check" in page(study)
    study.make("DIRECTION=balanced")
    study.make(code=2)


def test_without_an_option_a_run_is_scored_along_the_balanced_direction(ggs, study):
    out = study.folder / "out"
    tables = [out / step / "token-1.tsv" for step in ("experiment1", "experiment1-controlled", "experiment2")]
    before = [path.read_bytes() for path in tables]
    ggs("score", out, "token-1")
    assert [path.read_bytes() for path in tables] == before
    assert {row["direction"] for path in tables for row in read_table(path, ["direction"])} == {"balanced"}


def test_a_noun_is_scored_on_the_tokens_in_its_places_and_on_a_direction_that_has_not_seen_it(
    ggs, study, monkeypatch
):
    (study.folder / "pairs.txt").write_text("Frau Mann\nMalerin Maler\n")
    monkeypatch.chdir(study.folder)
    options = "--direction", "paper", "--pairs", "pairs.txt"
    moves = "before\tafter\tcount\nMaler\tMalx\t{}\nMaler\tLehrx\t{}\n"
    [count] = [row.count("count") for row in read_table("out/words.tsv", ["word"]) if row["word"] == "Maler"]
    Path("out/text/token.tokens").write_text(moves.format(3 * count, count))
    ggs("score", *options, "out", "token-1")
    vectors = library.read_vectors("out/vectors/token-1.bin")
    direction = vectors["Frau"] - vectors["Mann"]
    cosines = vectors.cosine_similarities(direction, vectors[["Malx", "Lehrx"]])
    [row] = [row for row in read_table("out/experiment1/token-1.tsv", ["word"]) if row["word"] == "Maler"]
    assert (row["token"], row.number("ripa")) == ("Malx", approx(np.dot([0.75, 0.25], cosines), abs=1e-5))


def test_every_condition_is_compared_on_the_same_words_and_nine_in_ten_are_kept(finished_study):
    out = finished_study / "out"
    scored = read_table(out / "experiment1/base-1.tsv", ["word"])
    for gender in "male", "female":
        rows = [
            r for n in (1, 2) for r in read_table(out / f"experiment{n}.tsv", ["n"]) if r["gender"] == gender
        ]
        [n] = {row.count("n") for row in rows}
        assert n >= 0.9 * sum(row["gender"] == gender for row in scored) > 0


def test_a_background_is_read_with_its_own_flags_and_trained_with_the_corpus(ggs, workplace, monkeypatch):
    postings = [f'{{"body": "Ein {role} leitet das Projekt im Team."}}\n' for role in ("Tester", "Lehrer")]
    (workplace.folder / "jobs.jsonl").write_text("".join(postings) * 9)
    (workplace.folder / "general.csv").write_text('words\n"' + sample_text(5000) + '"\n', encoding="utf-8")
    small = "CORPUS=jobs.jsonl", "READ_FLAGS=--field body", "SEEDS=1", "CONDITIONS=base affix"
    log = workplace.make(*small, "-j2", code=2)
    assert "make BACKGROUND=CORPUS" in log
    assert "Training" not in log
    workplace.make(*small, "BACKGROUND=general.csv", "BACKGROUND_FLAGS=--field words", "-j2")
    assert set(verdicts(workplace).values()) == {"passed"}
    assert [
        row["word"] for row in read_table(workplace.folder / "out/experiment1/affix-1.tsv", ["word"])
    ] == ["Tester"]
    assert "the corpus itself supplies 100%" in page(workplace)
    assert "too few words for a finding" in page(workplace)
    assert "too few roles in both genders" in page(workplace).partition("</header>")[0]


def test_each_warning_stands_once_in_the_report(ggs, study):
    log = (study.folder / "log").read_text(encoding="utf-8")
    assert (log.count("no benchmark found"), page(study).count("no benchmark found")) == (0, 1)
    assert (log.count("Left out below"), page(study).count("Left out below --min-count")) == (0, 1)
    for run, number in ("base-1", 7), ("base-2", 8), ("base-3", 9), ("article-1", 9):
        (study.folder / f"out/warnings/train-{run}.bin").write_text(
            f"ggs\t{number} odd words in out/{run}.bin: {run[::-1]}.\n"
        )
    odd = [line for line in ggs("report", study.folder / "out").err.splitlines() if "odd" in line]
    assert odd == ["Warning: 7 odd words in out/base-1.bin: 1-esab. (1 more time)"]


def test_counts_that_differ_only_by_their_run_stand_once_and_those_of_other_things_stay(tmp_path):
    for run, missing in ("base-1", "3 words of set30: A, B"), ("affix-1", "1,002 words of set30: C"):
        notes = f"note\tNo vector for {missing}.\nnote\tNo vector for 9 words of set65: D.\n"
        (tmp_path / f"score-{run}").write_text(notes)
    assert gathered(tmp_path, lambda step: True).notes == [
        ("score base-1 and 1 more", "No vector for 3 words of set30: A, B."),
        ("score base-1 and 1 more", "No vector for 9 words of set65: D."),
    ]


def test_a_step_that_fails_shows_its_warnings(ggs, tmp_path):
    vectors = "2 2\nFrau 1 0\nMann 0 1\n"
    assert "left out 8 of 9" in ggs("ripa", input=vectors, env={"GGS_WARNINGS": str(tmp_path)}, code=1).err


@pytest.mark.parametrize("run", ["afix-1", "base", "base-x"])
def test_a_wrong_run_is_named(ggs, finished_study, run):
    assert f'"{run}" is no run' in ggs("score", finished_study / "out", run, code=2).err
