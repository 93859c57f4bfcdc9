"""Files that cannot be edited safely are refused, and a folder comes back with all of its files."""

import gzip
import shutil
from pathlib import Path

import pytest

from tests.documents.conftest import INCLUSIVE

TEXT = "Für Lehrer.\n"
OTHERS = {
    "a.rst": TEXT,
    "conf.py": TEXT,
    "de.xlf": f"<?xml version='1.0'?><xliff>{TEXT}</xliff>",
    "README.md": TEXT,
    "img/logo.png": b"\x89PNG",
    "img/logo.svgz": gzip.compress(b"<svg/>"),
    ".pages": TEXT,
    ".vuepress/.deep/a.md": TEXT,
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch, spacy_model):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {
        str(one.relative_to(folder)): one.read_bytes() for one in Path(folder).rglob("*") if one.is_file()
    }


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.rst", TEXT, "reStructuredText"),
        ("a.ADOC", TEXT, "AsciiDoc"),
        ("a.xliff", OTHERS["de.xlf"], "XLIFF"),
        ("a.vue", f"<div>{TEXT}</div>", "source code"),
        ("run", f"#!/bin/sh\n# {TEXT}", "source code"),
    ],
)
def test_a_kind_that_cannot_be_edited_is_refused_by_name(ggs, file, name, content, kind):
    file(name, content)
    for command in INCLUSIVE, ["rewrite"], ["check", "--judge", "rules"]:
        assert f"{name} is {kind}" in ggs(*command, name, code=1).err
    assert ggs(*INCLUSIVE, "--format", "text", name).out == content.replace("Lehrer", "Lehrer*innen")


def test_such_a_file_can_still_be_read_as_a_corpus(ggs, file):
    assert ggs("read", file("a.rst", TEXT)).out == TEXT


@pytest.mark.parametrize("packed", ["", "zip", "tar"])
def test_a_folder_comes_back_complete(ggs, file, packed):
    for name, content in (OTHERS | {"a.md": TEXT, ".git/HEAD": "a"}).items():
        file(f"in/{name}", content)
    done = ggs(*INCLUSIVE, shutil.make_archive("in", packed, "in") if packed else "in", "--output-dir", "out")
    expected = contents("in") | {"a.md": "Für Lehrer\\*innen.\n".encode()}
    del expected[".git/HEAD"]
    assert contents("out") == expected
    assert "copied 2 files that ggs cannot rewrite" in done.err


def test_named_files_are_copied_with_their_rights_and_a_named_readme_is_rewritten(ggs, file):
    file("in/README.md", TEXT)
    file("in/a.md", TEXT)
    file("run.sh", TEXT).chmod(0o755)
    ggs(*INCLUSIVE, "in", "in/README.md", "run.sh", "--output-dir", "out")
    assert Path("out/README.md").read_text() == Path("out/a.md").read_text() != TEXT
    assert (Path("out/run.sh").read_text(), Path("out/run.sh").stat().st_mode & 0o777) == (TEXT, 0o755)


def test_a_document_that_cannot_be_read_is_copied_only_on_request(ggs, file):
    file("in/a.md", TEXT)
    file("in/b.rtf", r"{\rtf1 a}")
    ggs(*INCLUSIVE, "in", "--output-dir", "out", code=1)
    assert not Path("out").exists()
    assert "b.rtf" in ggs(*INCLUSIVE, "in", "--output-dir", "out", "--skip-bad").err
    assert contents("out").keys() == contents("in").keys()


def test_the_readme_of_a_subfolder_is_a_page(ggs, file):
    for name in "README.md", "setup/README.md":
        file(f"in/{name}", TEXT)
    assert [row["file"] for row in ggs("check", "--judge", "rules", "in", code=3).rows] == [
        "in/setup/README.md"
    ]
