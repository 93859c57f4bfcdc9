"""Study folders of earlier releases. Each was written by its release, and is here without its vectors."""

import html
import shutil
from pathlib import Path

import pytest

from ggs.corpus.tables import read_table
from tests.conftest import ROOT
from tests.study.conftest import prepare

ARCHIVES = {
    "1.0": Path(__file__).with_name("study-1.0.tar.xz"),
    "1.1": ROOT / "tests/releases/1.1/study.tar.xz",
}


def unpacked(release, folder):
    shutil.unpack_archive(ARCHIVES[release], folder, filter="data")
    return folder / "out"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("release", ARCHIVES)
def test_its_report_is_whole_and_the_folder_stays_as_it_was(ggs, tmp_path, release):
    out = unpacked(release, tmp_path)
    before = contents(out)
    page = html.unescape(ggs("report", out).out)
    assert contents(out) == before
    for name in "experiment1", "experiment2", "seeds", "grammar", "quality", "roles", "sentences", "repeat":
        assert f'<section id="{name}"' in page
    for row in (row for n in (1, 2) for row in read_table(out / f"experiment{n}.tsv", ["shift"])):
        assert row["first"] != "base" or f"{row.number('shift'):+.3f}".replace("-", "−") in page
    assert "make CORPUS=a.txt SEEDS=2" in page
    for remark in "The paper's direction cannot be checked", "No control was run", "run without a check":
        assert (remark in page) == (release == "1.0")
    assert ('<section id="words"' in page) == (release == "1.1")


def test_the_direction_of_release_1_0_is_checked_on_its_base_vectors(ggs, tmp_path, finished_study):
    out = unpacked("1.0", tmp_path)
    shutil.copytree(finished_study / "out/vectors", out / "vectors")
    outcome = ggs("report", out, "--checks", tmp_path / "checks.tsv")
    assert "The paper's direction passed its check" in outcome.err
    assert "Tochter/Sohn" in outcome.out
    assert [row["condition"] for row in read_table(tmp_path / "checks.tsv", ["condition"])] == ["base"]


def test_the_makefile_of_release_1_0_is_told_the_way_out(ggs, tmp_path, finished_study):
    """It names no direction, and so gets the balanced one."""
    out = unpacked("1.0", tmp_path)
    ggs("ripa", finished_study / "out/vectors/base-1.bin", "-o", out / "experiment1/base-1.tsv")
    [line] = ggs(
        "report", out, "--figures", out / "figures", "-o", out / "report.html", code=1
    ).err.splitlines()
    assert "ggs init --force" in line


def test_a_run_in_a_folder_of_release_1_1_is_scored_as_its_makefile_asks(ggs, study, tmp_path):
    out, old = study.folder / "out", unpacked("1.1", tmp_path)
    shutil.copy(old / "settings/report", out / "settings")
    (out / "plan.json").unlink()
    before = contents(out)
    for path in out.glob("*/base-1.tsv"):
        if path.parent.name not in ("evaluation", "stereotype"):
            path.unlink()
    ggs("score", "--direction", "balanced", out, "base-1")
    assert contents(out) == before


@pytest.mark.parametrize("release", ARCHIVES)
def test_make_goes_on_in_an_old_folder_with_the_roles_as_they_were_edited(tmp_path, release):
    out, workplace = unpacked(release, tmp_path), prepare(tmp_path)
    shutil.copy(out / "text/base.txt", tmp_path / "a.txt")
    edited = "".join((out / "roles.tsv").read_text(encoding="utf-8").splitlines(True)[:-1])
    (out / "roles.tsv").write_text(edited, encoding="utf-8")
    variables = "CORPUS=a.txt", "CONDITIONS=base affix"
    workplace.make(*variables, "out/settings/roles.used")
    assert (out / "settings/roles.used").read_text(encoding="utf-8") == edited
    assert (out / "roles.tsv").read_text(encoding="utf-8") == edited
    assert (out / "plan.json").exists() != (out / "settings/report").exists()
    assert {"survey", "text/affix.txt", "score base-1", "report.html"} <= set(workplace.plan(*variables))


def test_a_damaged_setting_is_named(ggs, tmp_path):
    (unpacked("1.0", tmp_path) / "settings/report").write_text("SEEDS='")
    assert "is damaged" in ggs("report", tmp_path / "out", code=1).err
