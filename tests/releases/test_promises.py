"""What a release offered still works. Each folder here was written by one release, and is never edited."""

import csv
import inspect
import shutil
from pathlib import Path
from typing import get_args

import pytest

import ggs as library
from ggs.cli import COMMANDS
from tests.documents.word import parts_of

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.txt"))


def releases_with(name):
    found = [folder for folder in RELEASES if (folder / name).exists()]
    return pytest.mark.parametrize("release", found, ids=lambda folder: folder.name)


def interface():
    """A line for each command, option and choice, and for each public function's parameters."""
    for name, command in COMMANDS.items():
        for param in command.params:
            for flag in param.opts if param.param_type_name == "option" else [""]:
                for choice in getattr(param.type, "choices", [""]):
                    yield " ".join(filter(None, ["ggs", name, flag, choice]))
    for name in library.__all__:
        if inspect.isfunction(function := getattr(library, name)):
            for key, parameter in inspect.signature(function).parameters.items():
                is_open = parameter.kind is parameter.VAR_KEYWORD
                keys = get_args(parameter.annotation)[0].__annotations__ if is_open else [key]
                yield from (f"ggs.{name}({one})" for one in keys)


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@releases_with("interface.txt")
def test_no_command_option_or_function_is_gone(release):
    assert set((release / "interface.txt").read_text().splitlines()) - set(interface()) == set()


@releases_with("ripa.tsv")
@pytest.mark.parametrize("vectors", ["vectors.txt", "vectors.bin"])
def test_its_vectors_roles_and_counts_give_its_scores(ggs, release, vectors):
    rows = ggs(
        "ripa", release / vectors, "--roles", release / "roles.tsv", "--counts", release / "counts.tsv"
    ).rows
    for new, old in zip(rows, table(release / "ripa.tsv"), strict=True):
        assert float(new["ripa"]) == pytest.approx(float(old.pop("ripa")), abs=1e-6)
        assert old.items() <= new.items()


@releases_with("eval.tsv")
def test_its_tables_open(ggs, release):
    for name in "ripa.tsv", "analogy.tsv":
        assert [row["n"] for row in ggs("compare", f"a={release / name}", f"b={release / name}").rows] == [
            "2",
            "2",
        ]
    values = [row["value"] for row in table(release / "eval.tsv")]
    assert [row["old"] for row in ggs("tabulate", f"old={release / 'eval.tsv'}").rows] == values


TABLES = {
    "analogy.tsv": "analogy vectors.txt --top 3",
    "audit.tsv": "audit vectors.txt --format text",
    "compare.tsv": "compare a=ripa.tsv b=ripa.tsv",
    "eval.tsv": "eval projection vectors.txt",
    "mentions.tsv": "mentions postings/koch.md",
    "findings.tsv": "check --config house.toml postings/",
}


@pytest.mark.parametrize(
    "path",
    [folder / name for folder in RELEASES for name in TABLES if (folder / name).exists()],
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
@pytest.mark.usefixtures("encoder")
def test_its_columns_are_still_in_their_places(ggs, monkeypatch, path):
    monkeypatch.chdir(path.parent)
    old, done = list(table(path)[0]), ggs(*TABLES[path.name].split(), code=3 * (path.stem == "findings"))
    assert list(done.rows[0])[: len(old)] == old


def contents(folder):
    return {
        path.name: parts_of(path.read_bytes()) if path.suffix in (".docx", ".odt") else path.read_bytes()
        for path in folder.iterdir()
    }


@releases_with("changes.tsv")
@pytest.mark.parametrize("changes", ["changes.tsv", "changes.xlsx"])
def test_its_changes_still_find_their_places_in_each_format(ggs, release, changes, tmp_path, monkeypatch):
    monkeypatch.chdir(release)
    ggs("apply", changes, "postings", "--output-dir", tmp_path / "published")
    assert contents(tmp_path / "published") == contents(release / "published")


@releases_with("changes.de.xlsx")
def test_its_german_workbook_still_applies(ggs, release, tmp_path, monkeypatch):
    monkeypatch.chdir(release)
    ggs("apply", "changes.de.xlsx", "postings", "--output-dir", tmp_path / "published")
    assert contents(tmp_path / "published") == contents(release / "published")


@releases_with("strings.tsv")
def test_its_changes_still_find_their_places_in_translation_files(ggs, release, tmp_path, monkeypatch):
    monkeypatch.chdir(release)
    ggs("apply", "strings.tsv", "strings", "--output-dir", tmp_path / "published")
    assert contents(tmp_path / "published") == contents(release / "strings-published")


@releases_with("decisions.txt")
def test_its_decisions_still_hold(ggs, spacy_model, release):
    text, options = (
        "Die Prüfer berichten jährlich. Die Prüfer feiern.",
        ("--mode", "inclusive", "--judge", "rules"),
    )
    done = ggs("rewrite", *options, "--decisions", release / "decisions.txt", input=text)
    assert done.out == "Die Prüfer berichten jährlich. Die Prüfer*innen feiern."


@releases_with("house.toml")
def test_its_house_style_still_holds(ggs, spacy_model, release, tmp_path, monkeypatch):
    monkeypatch.chdir(release)
    outputs = "--output-dir", tmp_path / "published", "--changes", tmp_path / "changes.tsv"
    ggs("rewrite", "--config", "house.toml", "--field", "description", "postings", *outputs)
    old, rows = list(table(release / "changes.tsv")[0]), table(tmp_path / "changes.tsv")
    assert list(rows[0])[: len(old)] == old
    wanted = {("Lehrer", "Lehrpersonen"), ("Ärzt*in", "Ärzt:in"), ("Kunden", ""), ("(m/w)", "(w/m/d)")}
    assert wanted <= {(row["before"], row["after"]) for row in rows}


@releases_with("study.tar.xz")
def test_its_study_gives_its_report(ggs, release, tmp_path):
    """The folder is without its vectors and figures, to keep it small."""
    shutil.unpack_archive(release / "study.tar.xz", tmp_path, filter="data")
    done = ggs("report", tmp_path / "out", "--checks", tmp_path / "direction.tsv")
    for new, old in zip(
        table(tmp_path / "direction.tsv"), table(tmp_path / "out/direction.tsv"), strict=True
    ):
        assert old.items() <= new.items()
    assert "The balanced direction passed its check" in done.err
    assert "Experiment 2: the answers to analogies" in done.out
