"""What a release offered still works. Each folder here was written by one release, and is never edited."""

import csv
import inspect
from pathlib import Path

import pytest

import ggs as library
from ggs.cli import COMMANDS

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.txt"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def interface():
    """A line for each command, option and choice, and for each public function's parameters."""
    for name, command in COMMANDS.items():
        for param in command.params:
            for flag in param.opts if param.param_type_name == "option" else [""]:
                for choice in getattr(param.type, "choices", [""]):
                    yield " ".join(filter(None, ["ggs", name, flag, choice]))
    for name in library.__all__:
        if inspect.isfunction(function := getattr(library, name)):
            yield from (f"ggs.{name}({parameter})" for parameter in inspect.signature(function).parameters)


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_no_command_option_or_function_is_gone(release):
    assert set((release / "interface.txt").read_text().splitlines()) - set(interface()) == set()


@pytest.mark.parametrize("vectors", ["vectors.txt", "vectors.bin"])
def test_its_vectors_roles_and_counts_give_its_scores(ggs, release, vectors):
    rows = ggs(
        "ripa", release / vectors, "--roles", release / "roles.tsv", "--counts", release / "counts.tsv"
    ).rows
    for new, old in zip(rows, table(release / "ripa.tsv"), strict=True):
        assert float(new["ripa"]) == pytest.approx(float(old.pop("ripa")), abs=1e-6)
        assert old.items() <= new.items()


def test_its_tables_open(ggs, release):
    for name in "ripa.tsv", "analogy.tsv":
        assert [row["n"] for row in ggs("compare", f"a={release / name}", f"b={release / name}").rows] == [
            "2",
            "2",
        ]
    [old] = table(release / "eval.tsv")
    assert ggs("tabulate", f"old={release / 'eval.tsv'}").rows[0]["old"] == old["value"]


@pytest.mark.parametrize(
    "line",
    [
        "analogy vectors.txt --top 3",
        "audit vectors.txt --format text",
        "compare a=ripa.tsv b=ripa.tsv",
        "eval projection vectors.txt",
    ],
)
def test_its_columns_are_still_in_their_places(ggs, release, monkeypatch, line):
    monkeypatch.chdir(release)
    old = list(table(release / f"{line.split()[0]}.tsv")[0])
    assert list(ggs(*line.split()).rows[0])[: len(old)] == old
