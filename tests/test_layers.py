"""Imports point down the layers, and only the command line talks to the user."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from tests.conftest import ROOT

# From the top.
LAYERS = [
    {"cli", "__main__"},
    {"library", "__init__"},
    {"jobs"},
    {"study"},
    {"postings"},
    {"rewrite"},
    {"mentions"},
    {"train", "measure", "debias"},
    {"german"},
    {"models"},
    {"corpus", "formats", "editing", "fetch", "io"},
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


def test_no_files_import_each_other_in_a_circle():
    names = {
        source: ".".join(("ggs", *source.with_suffix("").parts)).removesuffix(".__init__")
        for source in SOURCES
    }
    known = set(names.values())
    graph = {
        own: {
            whole if (whole := ".".join(name)) in known else ".".join(name[:-1]) for name in imports(source)
        }
        for source, own in names.items()
    }
    del graph["ggs"]  # it hands out the public functions on first use
    assert set(TopologicalSorter(graph).static_order()) >= known - {"ggs.__main__"}


def test_a_type_name_has_one_meaning():
    def types(source):
        for node in ast.parse((ROOT / "ggs" / source).read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                yield node.name
            elif isinstance(node, ast.Assign) and "TypeVar" not in ast.unparse(node.value):
                yield ast.unparse(node.targets[0])

    counts = Counter(name for source in SOURCES for name in types(source) if re.match("[A-Z][a-z]", name))
    assert [name for name, count in counts.items() if count > 1] == []
