"""Worker processes with a pipe each, so that one which dies in mid-message reads as the pipe's end.

The pools of Python and of loky share one pipe among all, and wait for the rest of such a message for ever.
"""

import logging
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from ggs.support.errors import GgsError
from ggs.support.workers.executor import Item, Result, in_order

log = logging.getLogger(__name__)

MAX_RESTARTS = 3


class LostWorkerError(Exception):
    """The process ended before its answer was whole."""


class Pool:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._workers: list[tuple[multiprocessing.Process, Connection]] = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._threads = ThreadPoolExecutor(jobs)

    def submit(self, function: Callable[[Item], Result], item: Item) -> Future[Result]:
        while len(self._workers) < self._jobs:  # only now, so that they inherit what has been loaded
            self._start_worker()
        return self._threads.submit(self._call, pickle.dumps((function, item)))

    def close(self) -> None:
        """End the workers at once. What they have not answered fails with `LostWorkerError`."""
        for worker, _ in self._workers:
            worker.kill()
        self._threads.shutdown()
        for worker, pipe in self._workers:
            worker.join()
            pipe.close()

    def _start_worker(self) -> None:
        ours, theirs = multiprocessing.Pipe()
        with theirs:  # no other process may hold this end
            worker = multiprocessing.Process(target=_work, args=[theirs])
            worker.start()
        self._workers.append((worker, ours))
        self._idle.put(ours)

    def _call(self, task: bytes) -> Any:
        pipe = self._idle.get()
        try:
            pipe.send_bytes(task)
            answer = pipe.recv_bytes()
        except (EOFError, OSError):
            raise LostWorkerError from None
        finally:
            self._idle.put(pipe)
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result


def _work(pipe: Connection) -> None:
    """Answer tasks. Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent is gone
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(task: bytes) -> bytes:
    try:
        function, item = pickle.loads(task)
        return pickle.dumps((function(item), None))
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not pickle
        return pickle.dumps((None, error))


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Processes:
    """The executor behind `--jobs`: a pool, started anew if a worker is lost."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._restarts = 0
        self.pool = Pool(jobs)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        return in_order(partial(self._submit, function), items, 2 * self._jobs)

    def close(self) -> None:
        self.pool.close()

    def _submit(self, function: Callable[[Item], Result], item: Item) -> Callable[[], Result]:
        pool = self.pool
        future = pool.submit(function, item)

        def wait() -> Result:
            try:
                return future.result()
            except LostWorkerError:
                if pool is self.pool:
                    self._restart()
                return self._submit(function, item)()

        return wait

    def _restart(self) -> None:
        if self._restarts == MAX_RESTARTS:
            raise GgsError(
                "worker processes keep being killed, perhaps for lack of memory. Use fewer --jobs."
            )
        log.warning("a worker process was lost; its work is done again.")
        self._restarts += 1
        self.pool.close()
        self.pool = Pool(self._jobs)
