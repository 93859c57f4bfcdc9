import itertools
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest

from ggs.support.errors import GgsError
from ggs.support.workers import open_executor

SENTENCES = "Der Lehrer Nummer {} grüßt die\nÄrztinnen und Ärzte.\n"


def kill_local_worker():
    multiprocessing.active_children()[0].kill()


def with_loss(executor, lose):
    """`hex` of 0 to 199, with a worker lost on the way."""
    results = executor.map(hex, range(200))
    first = list(itertools.islice(results, 20))
    lose()
    return first + list(results)


def test_only_a_few_items_are_read_ahead():
    numbers = itertools.count()
    with open_executor(jobs=2) as executor:
        assert list(itertools.islice(executor.map(str, numbers), 3)) == ["0", "1", "2"]
    assert next(numbers) <= 3 + 4
    assert multiprocessing.active_children() == []


def test_a_lost_process_loses_nothing():
    with open_executor(jobs=2) as executor:
        assert with_loss(executor, kill_local_worker) == [hex(number) for number in range(200)]


def test_work_that_kills_every_process_is_an_error():
    with open_executor(jobs=2) as executor, pytest.raises(GgsError, match="keep being killed"):
        list(executor.map(os._exit, [1]))


def test_a_cluster_survives_a_lost_worker_and_reports_a_lost_scheduler(cluster):
    with open_executor(scheduler=cluster.address) as executor:
        assert with_loss(executor, cluster.workers[0].kill) == [hex(number) for number in range(200)]
        with pytest.raises(GgsError, match="was lost"):
            with_loss(executor, cluster.scheduler.kill)


def test_output_is_the_same_however_it_is_run(ggs, cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # the workers run elsewhere, and cannot open "roles.txt"
    (tmp_path / "corpus.txt").write_text("".join(map(SENTENCES.format, range(6_000))))
    (tmp_path / "roles.txt").write_text("Lehrer\n")
    for command in (["rewrite", "--mode", "affix", "--roles", "roles.txt"], ["extract-roles"]):
        alone = ggs(*command, "corpus.txt").out
        assert "Lehrer*in" in alone or "Lehrerin" in alone
        assert ggs(*command, "corpus.txt", "--jobs", 2).out == alone
        assert ggs(*command, "corpus.txt", "--scheduler", cluster.address).out == alone


def test_an_unreachable_scheduler_is_one_message(ggs_process):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        error = ggs_process("rewrite", "--mode", "affix", "--scheduler", address, input="Arzt", code=1).err
    assert error.startswith(f"Error: no dask scheduler answers at {address}.")
    assert error.count("\n") == 1


def test_jobs_and_a_scheduler_exclude_each_other(ggs):
    assert "Choose one" in ggs("read", "--jobs", 2, "--scheduler", "tcp://127.0.0.1:1", code=2).err


def test_an_error_in_a_worker_reaches_the_caller():
    with open_executor(jobs=2) as executor, pytest.raises(ValueError, match="invalid literal"):
        list(executor.map(int, ["1", "x"]))


HALF_SENT = """
import os, pathlib, signal
from ggs.support.workers import open_executor

def answer(mark):
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        os.kill(os.getppid(), signal.SIGSTOP)
    return bytes(20_000_000)

if __name__ == "__main__":
    with open_executor(jobs=2) as executor:
        print(*map(len, executor.map(answer, [pathlib.Path("worker")])))
"""


def test_a_process_that_is_killed_while_it_sends_its_result_loses_nothing(file, tmp_path):
    command = [sys.executable, file("run.py", HALF_SENT)]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as parent:
        try:
            os.waitpid(parent.pid, os.WUNTRACED)
            worker = psutil.Process(int((tmp_path / "worker").read_text()))
            while worker.status() != psutil.STATUS_SLEEPING:  # on the full pipe
                time.sleep(0.01)
            worker.kill()
            parent.send_signal(signal.SIGCONT)
            assert parent.communicate(timeout=120)[0] == b"20000000\n"
        finally:
            parent.kill()
