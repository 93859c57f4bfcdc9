"""The executor behind `--jobs`: local processes, started anew if one is lost."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from ggs.support.errors import GgsError
from ggs.support.workers.executor import Executor, Item, Result, in_order
from ggs.support.workers.pool import LostWorkerError, Pool

log = logging.getLogger(__name__)

MAX_RESTARTS = 3


@contextmanager
def start(jobs: int) -> Iterator[Executor]:
    processes = _Processes(jobs)
    try:
        yield processes
    finally:
        processes.pool.close()


class _Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._restarts = 0
        self.pool = Pool(jobs)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        return in_order(partial(self._submit, function), items, 2 * self._jobs)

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
