"""Running whole processes, and setting their costs side by side.

A child starts out with its parent's peak memory on record. So this process imports nothing heavy, and
leaves all work on data to `helpers.py` and `peers.py`.
"""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

GGS = Path(sys.executable).with_name("ggs")
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Row(NamedTuple):
    benchmark: str
    ggs: str
    against: str = ""
    peer: str = ""
    ratio: str = ""


def ggs(*args):
    return [GGS, *args, "--quiet"]


def script(name, *args):
    """`script("peers.tokenize", path)` calls that function in a process of its own."""
    module, function = name.split(".")
    call = f"import sys; from tests.benchmarks.{module} import {function}; {function}(*sys.argv[1:])"
    return [sys.executable, "-c", call, *args]


def output(command):
    done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, encoding="utf-8")
    _check(command, done.returncode)
    return done.stdout


def measure(command, cores=1, repeats=1):
    """The time on the clock and the peak resident memory; of several runs, the medians."""
    costs = [_measure_once(command, cores) for _ in range(repeats)]
    return Cost(*map(median, zip(*costs, strict=True)))


def _measure_once(command, cores):
    def pin():
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-cores:])

    environment = os.environ | dict.fromkeys(THREAD_LIMITS, "1")
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, env=environment, preexec_fn=pin
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    _check(command, process.returncode)
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def _check(command, code):
    if code not in (0, 3):  # `ggs check` has findings
        sys.exit(f"This failed with status {code}: {shlex.join(map(str, command))}")


def seconds(cost):
    return f"{cost.seconds:.{1 if cost.seconds >= 1 else 3}f} s"


def speed_row(benchmark, ours, against, theirs):
    ratio = f"{theirs.seconds / ours.seconds:.1f}× the speed"
    return Row(benchmark, seconds(ours), against, seconds(theirs), ratio)


def memory_row(benchmark, ours, against, theirs):
    return Row(benchmark, f"{ours:,.0f} MB", against, f"{theirs:,.0f} MB", f"{ours / theirs:.2f}×")
