"""Running compiled code in threads, while the main thread only waits.

That holds for a single worker too, so that Ctrl-C works at once. Compiled code takes no notice of signals,
and numba loses or garbles the exception of one that arrives while it compiles or returns a result.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from ggs.support.workers.executor import in_order

Job = TypeVar("Job")
Result = TypeVar("Result")


def map_in_thread(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Like `map`. One thread does the jobs in their order, while this one fetches the next."""
    thread = ThreadPoolExecutor(1)
    try:
        yield from in_order(lambda job: thread.submit(work, job).result, jobs, window=2)
    finally:
        thread.shutdown(wait=False, cancel_futures=True)


def run_in_threads(work: Callable[[Job], object], jobs: Iterable[Job], workers: int) -> None:
    """Do all `jobs`; with one worker, in their order. After a fault, workers end with the job they are at."""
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
