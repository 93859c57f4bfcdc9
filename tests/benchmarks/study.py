"""The whole study against that of the last release, by the time for each set of vectors that is trained."""

import sys
from functools import cache
from pathlib import Path

from tests.benchmarks.measuring import GGS, Row, measure, output, seconds

ROOT = Path(__file__).resolve().parents[2]
RELEASE, COMMIT = "1.1", "9fb57c2"


@cache
def _release(inputs):
    """The command that runs that release, with this environment's libraries."""
    source, site = inputs.folder / "release", inputs.folder / "site"
    output(["git", "clone", "--quiet", "--no-checkout", ROOT, source])
    output(["git", "-C", source, "checkout", "--quiet", COMMIT])
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    output([*pip, "--target", site, source])
    return ["env", f"PYTHONPATH={site}", sys.executable, str(site / "bin" / "ggs")]


def _make(inputs, name, ggs, *arguments, cores):
    """numba's cache is filled first."""
    folder = inputs.folder / name
    output([*ggs, "init", "--quiet", folder])
    output([*ggs, "train", "--quiet", "--engine=fast", inputs.text(100), "-o", folder / "first.bin"])
    command = ["make", "--silent", "-C", folder, f"GGS={' '.join(map(str, ggs))} --quiet", *arguments]
    return measure(["env", f"GGS_CACHE={inputs.folder / 'cache'}", *command], cores=cores)


def _row(inputs, benchmark, name, arguments, cores, goal):
    ours = _make(inputs, name, [GGS], *arguments, cores=cores)
    theirs = _make(inputs, f"{name}-{RELEASE}", _release(inputs), *arguments, cores=cores)
    runs = (len(list((inputs.folder / one).rglob("*.counts"))) for one in (name, f"{name}-{RELEASE}"))
    ratio = f"{ours.seconds / next(runs) / (theirs.seconds / next(runs)):.2f}× the time a trained run"
    return Row(benchmark, seconds(ours), f"release {RELEASE}", seconds(theirs), ratio, goal)


def eltec(inputs):
    corpus = inputs.text() if inputs.shrink > 1 else inputs.data / "corpora" / "eltec-deu.zip"
    arguments = "-j2", f"CORPUS={corpus}", f"DATA={inputs.data / 'german'}"
    yield _row(inputs, "`make -j2`, ELTeC, two cores", "eltec", arguments, 2, "≤ 1.2×")


def sample(inputs):
    yield _row(inputs, "`make`, the sample", "sample", [], 2, "< 120 s")
