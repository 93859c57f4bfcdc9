"""Threads that update shared vectors without locks, as word2vec and GloVe do."""

import threading
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from typing import TypeVar

Job = TypeVar("Job")


def run_in_threads(work: Callable[[Job], object], jobs: Iterable[Job], workers: int) -> None:
    """Do all `jobs`; with one worker, in their order.

    Compiled code takes no notice of signals. So even a single worker gets a thread of its own, and
    this one only waits: Ctrl-C reaches it at once, and the workers end after the job they are at.
    """
    waiting = iter(jobs)
    taking = threading.Lock()
    stop = threading.Event()
    outcomes: SimpleQueue[Exception | None] = SimpleQueue()

    def worker() -> None:
        try:
            while not stop.is_set():
                with taking:
                    job = next(waiting, None)
                if job is None:
                    break
                work(job)
        except Exception as error:
            outcomes.put(error)
        else:
            outcomes.put(None)

    try:
        for _ in range(workers):
            threading.Thread(target=worker, daemon=True).start()
        for _ in range(workers):
            if error := outcomes.get():
                raise error
    finally:
        stop.set()
