import fcntl
import os
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from threadpoolctl import threadpool_limits

from ggs.corpora.sample import sample_text
from tests.conftest import GGS, ROOT, cache_with_encoder


@dataclass
class Workplace:
    """A folder as `ggs init` leaves it, with a corpus beside the Makefile."""

    folder: Path
    variables = ("CORPUS=my corpus's texts", "OUT=out", "SEEDS=2", "CONDITIONS=base token hsr placebo")

    def make(self, *arguments, code=0, usual=True, **more):
        environment = {
            "PATH": f"{Path(GGS).parent}:{os.environ['PATH']}",
            "GGS_CACHE": cache_with_encoder(self.folder / "cache"),
        } | {
            name: value
            for name, value in os.environ.items()
            if name in ("HOME", "GGS_SPACY_MODEL", "GGS_DEBUG")
        }
        command = ["make", *self.variables * usual, *arguments]
        done = subprocess.run(
            command, cwd=self.folder, env=environment | more, capture_output=True, text=True
        )
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    def plan(self, *arguments, usual=True, **more):
        """What make would do: each `ggs` command by the file that it writes, relative to OUT.

        Those that write many are "survey", "evaluate", and "score base-1" for all runs of seed 1.
        """
        lines = self.make("-n", *arguments, usual=usual, **more).splitlines()
        commands = [shlex.split(line.split("&& ")[-1].partition("ggs ")[2]) for line in lines]
        return {step: command for command in commands if command and (step := _step(command))}


def _step(command):
    if command[0] == "score":
        return "evaluate" if "--evaluate" in command else f"score {command[-1]}"
    return command[-1].removeprefix("out/") if "-o" in command else "survey" * (command[0] == "survey")


def run_here(ggs, workplace, plan, monkeypatch):
    """Run a plan in this process, which saves each command's start-up. Gives the last one's summary."""
    monkeypatch.chdir(workplace.folder)
    for command in plan.values():
        with threadpool_limits(1):
            outcome = ggs(*command, env={"GGS_CACHE": str(workplace.folder / "cache")})
    summary = workplace.folder / "out/summary.txt"
    return summary.read_text(encoding="utf-8") if "--summary" in command else outcome.err


def prepare(folder):
    folder.mkdir(exist_ok=True)
    shutil.copy(ROOT / "corpora" / "study.mk", folder / "Makefile")
    return Workplace(folder)


@pytest.fixture
def workplace(tmp_path):
    return prepare(tmp_path / "a folder")


@pytest.fixture(scope="session")
def finished_study(tmp_path_factory, worker_id):
    """One real run of make, which all tests and pytest's workers share."""
    shared = (
        tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    )
    folder = shared / "finished study"
    with (shared / "study.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "log").exists():
            workplace = prepare(folder)
            (folder / "my corpus's texts").mkdir(exist_ok=True)
            (folder / "my corpus's texts" / "a.txt").write_text(
                sample_text(paragraphs=5000), encoding="utf-8"
            )
            (folder / "log").write_text(workplace.make("-j2"), encoding="utf-8")
    return folder


@pytest.fixture
def study(finished_study, tmp_path):
    """A copy of the finished study, for a test to change."""
    return Workplace(shutil.copytree(finished_study, tmp_path / "study"))
