"""The executor behind `--scheduler`: a dask.distributed cluster, which redoes a lost worker's tasks."""

import logging
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from ggs.errors import GgsError
from ggs.parallel import Executor, Item, Result, in_order

CONNECT_SECONDS = 4
WORKER_SECONDS = 20


@contextmanager
def connect(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        raise GgsError('--scheduler needs dask. Install it with: pip install "dask[distributed]"') from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its faults reach us as exceptions
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise GgsError(
            f"no dask scheduler answers at {address}. Start one, and give its address as tcp://HOST:PORT."
        ) from None
    with client:
        yield _Cluster(client, address)


class _Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        from distributed import KilledWorker

        try:
            self._require_workers()
            yield from in_order(partial(self._submit, function), items, 2 * self._threads() + 2)
        except KilledWorker:
            raise GgsError(f"workers at {self._address} keep dying. Give them more memory.") from None
        except CancelledError:
            raise GgsError(f"the scheduler at {self._address} was lost. Start it and run again.") from None

    def _submit(self, function: Callable[[Item], Result], item: Item) -> Callable[[], Result]:
        # Bound into one callable, so that dask does not search the item for tasks of its own.
        future = self._client.submit(partial(function, item), pure=False)

        def wait() -> Result:
            while True:
                try:
                    result: Result = future.result(timeout=CONNECT_SECONDS)
                except TimeoutError:
                    self._require_workers()
                else:
                    return result

        return wait

    def _threads(self) -> int:
        return int(sum(self._client.nthreads().values()))

    def _require_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except OSError:
            raise GgsError(
                f"the cluster at {self._address} has no workers. Start one with: dask worker {self._address}"
            ) from None
