"""Imports point down the layers, and only the command line talks to the user."""

import ast
import re
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from tests.conftest import ROOT

# From the top. The packages of one set may import each other, in one direction.
LAYERS = [
    {"cli", "__main__"},
    {"library", "__init__"},
    {"jobs"},
    {"study"},
    {"postings", "embed"},
    {"rewrite"},
    {"mentions"},
    {"train", "measure", "debias"},
    {"german"},
    {"models"},
    {"corpus"},
    {"formats"},
    {"editing"},
    {"fetch"},
    {"io"},
    {"support"},
]
SOURCES = sorted(path.relative_to(ROOT / "ggs") for path in (ROOT / "ggs").rglob("*.py"))


def depth(name):
    return next((index for index, layer in enumerate(LAYERS) if name in layer), len(LAYERS))


def imports(source):
    for node in ast.walk(ast.parse((ROOT / "ggs" / source).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{source} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_point_down():
    assert {source.parts[0].removesuffix(".py") for source in SOURCES} == set().union(*LAYERS)
    upward = [
        f"{source} imports {'.'.join(name)}"
        for source in SOURCES
        for name in imports(source)
        if name[0] == "ggs" and name[1:] and depth(name[1]) < depth(source.parts[0].removesuffix(".py"))
    ]
    assert upward == []


@pytest.mark.parametrize("library", ["click", "rich"])
def test_only_the_command_line_imports(library):
    assert {source.parts[0] for source in SOURCES if any(n[0] == library for n in imports(source))} == {"cli"}


def test_help_imports_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "ggs", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "click" in imported
    assert not imported & {"numpy", "regex", "rich", "lxml", "spacy", "gensim", "numba", "jinja2", "openpyxl"}


@cache
def imported_files():
    """For each file, those that it imports. The top of the package hands out the public functions lazily."""
    files = {
        ".".join(("ggs", *source.with_suffix("").parts)).removesuffix(".__init__"): source
        for source in SOURCES
        if len(source.parts) > 1
    }
    return {
        source: {files.get(".".join(name)) or files.get(".".join(name[:-1])) for name in imports(source)}
        - {None}
        for source in files.values()
    }


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(map(str, error.args[1]))
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle_in(imported_files()) == []


def test_no_packages_import_each_other_nor_do_sub_packages():
    graph = defaultdict(set)
    for source, others in imported_files().items():
        graph[source.parent] |= {other.parent for other in others} - {source.parent}
    assert Path("mentions/syntax") in graph[Path("mentions/judge")]
    assert circle_in(graph) == []


def test_a_type_name_has_one_meaning():
    def types(source):
        for node in ast.parse((ROOT / "ggs" / source).read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                yield node.name
            elif isinstance(node, ast.Assign) and "TypeVar" not in ast.unparse(node.value):
                yield ast.unparse(node.targets[0])

    counts = Counter(name for source in SOURCES for name in types(source) if re.match("[A-Z][a-z]", name))
    assert [name for name, count in counts.items() if count > 1] == []
