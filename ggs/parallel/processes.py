"""The executor behind `--jobs`: local processes, started anew if one is lost."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial

from ggs.errors import GgsError
from ggs.parallel.executor import Executor, Item, Result, in_order

log = logging.getLogger(__name__)

MAX_RESTARTS = 3


@contextmanager
def start(jobs: int) -> Iterator[Executor]:
    processes = _Processes(jobs)
    try:
        yield processes
    except BaseException as error:
        is_ending_by_signal = isinstance(error, BrokenPipeError) or not isinstance(error, Exception)
        (processes.kill if is_ending_by_signal else processes.stop)()
        raise
    processes.stop()


class _Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._restarts = 0
        self._others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(jobs, initializer=_prepare_worker)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        return in_order(partial(self._submit, function), items, 2 * self._jobs)

    def stop(self) -> None:
        """Wait for the chunks in hand: the pool would wait for ever for one that was killed half sent."""
        self._pool.shutdown(cancel_futures=True)

    def kill(self) -> None:
        """End the workers at once, as the program itself is about to end."""
        self._pool.shutdown(wait=False)
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()
            worker.join()

    def _submit(self, function: Callable[[Item], Result], item: Item) -> Callable[[], Result]:
        pool = self._pool
        try:
            future = pool.submit(function, item)
        except BrokenProcessPool as error:
            future = Future()
            future.set_exception(error)

        def wait() -> Result:
            try:
                return future.result()
            except BrokenProcessPool:
                if pool is self._pool:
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
        self.stop()
        self._pool = ProcessPoolExecutor(self._jobs, initializer=_prepare_worker)


def _prepare_worker() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
