"""Signals, full disks, and places that cannot be written."""

import os
import resource
import signal
import subprocess
import threading

import pytest

from ggs.train.compiling import map_in_threads
from tests.conftest import GGS


@pytest.mark.parametrize(
    ("model", "number"),
    [
        ("cbow --engine fast --workers 2", signal.SIGINT),
        ("cbow --engine gensim", signal.SIGINT),
        ("glove", signal.SIGTERM),
        ("skipgram --engine fast", signal.SIGKILL),
    ],
)
def test_a_signal_ends_training_and_leaves_no_temporary_file(corpus, tmp_path, model, number):
    command = [GGS, "train", corpus, "--model", *model.split(), "--epochs", "1000000"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            assert "vocabulary" in process.stderr.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.5)
            process.send_signal(number)
            assert process.wait(60) == -number
            assert process.stderr.read() == ""
        finally:
            process.kill()
    assert list(tmp_path.iterdir()) == []


def limit_files_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_no_room_for_the_encoded_corpus_names_the_folder(ggs_process, corpus, tmp_path):
    outcome = ggs_process(
        "train", corpus, env={"TMPDIR": str(tmp_path)}, preexec_fn=limit_files_to(200_000), code=1
    )
    assert f"temporary file in {tmp_path}" in outcome.err
    assert "TMPDIR" in outcome.err


def test_the_fast_engine_needs_no_place_for_its_cache(ggs, ggs_process, corpus):
    # Root can write anywhere, so numba is told to try one place only, and that is no folder.
    nowhere = {
        "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator",
        "NUMBA_CACHE_DIR": f"{corpus}/cache",
    }
    options = ["train", corpus, "--engine", "fast", "--epochs", 1]
    assert ggs_process(*options, env=nowhere).bytes == ggs(*options).bytes


def test_a_fault_in_one_thread_reaches_the_caller_and_stops_the_others():
    others = []

    def work(job):
        others.append(threading.current_thread())
        if job == 50:
            raise MemoryError

    with pytest.raises(MemoryError):
        list(map_in_threads(work, iter(range(10**15)), workers=3))
    for thread in set(others):
        thread.join(60)
        assert not thread.is_alive()


def test_compiled_code_stays_off_the_thread_that_gets_the_signals():
    threads = list(map_in_threads(lambda _: threading.current_thread(), range(3), workers=1))
    assert len(threads) == 3
    assert threading.main_thread() not in threads
