"""Which Python `make install` takes, and which versions."""

import configparser
import os
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT

# This Python, under another version number.
PYTHON = """#!/bin/sh
exec {python} -c "import sys; sys.version_info = {version}; $2"
"""


@pytest.fixture
def plan(tmp_path, file):
    for name in "Makefile", "setup.cfg", "constraints.txt", "corpora":
        (tmp_path / name).symlink_to(ROOT / name)

    def run(versions, *variables):
        for name in {"bin/python3", "bin/python3.11", "bin/python3.12", "bin/python3.13", *versions}:
            file(name, PYTHON.format(python=sys.executable, version=versions.get(name, (2, 7)))).chmod(0o755)
        environment = {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}
        command = [shutil.which("make"), "-n", "install", *variables]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        return " ".join(done.stdout.replace("\\\n", "").split()), done.stderr

    return run


def test_a_python_without_wheels_is_passed_over_and_its_environment_replaced(plan):
    commands, _ = plan(
        {"bin/python3": (3, 14, 0), ".venv/bin/python": (3, 14, 0), "bin/python3.12": (3, 12, 1)}
    )
    assert commands.startswith("python3.12 -m venv .venv --clear")


def test_an_environment_that_works_is_kept(plan):
    commands, _ = plan({"bin/python3": (3, 13, 9), ".venv/bin/python": (3, 11, 0)})
    assert commands.startswith(".venv/bin/python -m venv .venv .venv/bin/pip")


def test_a_named_python_is_not_mixed_into_the_environment_of_another(plan):
    commands, _ = plan({"bin/python3": (3, 13, 9), ".venv/bin/python": (3, 11, 0)}, "PYTHON=python3")
    assert commands.startswith("python3 -m venv .venv --clear")


@pytest.mark.parametrize(
    ("versions", "variables"),
    [
        ({"bin/python3": (3, 10, 9)}, []),
        ({"bin/python3": (3, 14, 0), "bin/python3.12": (3, 12, 1)}, ["PYTHON=python3"]),
        ({"bin/python3": (3, 12, 1)}, ["PYTHON=/no/such/python"]),
    ],
)
def test_without_a_python_that_works_one_line_says_which_would(plan, versions, variables):
    commands, error = plan(versions, *variables)
    assert (commands, error.count("\n")) == ("", 1)
    assert "needs Python 3.11, 3.12 or 3.13" in error


@pytest.mark.skipif(os.environ.get("CI") != "true", reason="asks the package index, so it runs only in CI")
@pytest.mark.skipif(sys.version_info >= (3, 13), reason="the lowest versions have no wheels for this Python")
def test_the_lowest_versions_can_be_installed_together():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    wanted = setup["options"]["install_requires"] + setup["options.extras_require"]["dask"]
    pip = [sys.executable, "-m", "pip", "install", "--dry-run", "--ignore-installed", "--only-binary=:all:"]
    done = subprocess.run([*pip, *wanted.replace(">=", "==").split()], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
