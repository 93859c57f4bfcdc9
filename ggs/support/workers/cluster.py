"""The executor behind `--scheduler`: a dask.distributed cluster, which redoes a lost worker's tasks."""

import logging
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from ggs.support.errors import GgsError
from ggs.support.workers.executor import Executor, Item, Result, in_order

CONNECT_SECONDS = 4
WORKER_SECONDS = 10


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
        with self._losses():
            self._require_workers()
            threads = sum(self._client.nthreads().values())
        return in_order(partial(self._submit, function), items, 2 * threads + 2)

    def _submit(self, function: Callable[[Item], Result], item: Item) -> Callable[[], Result]:
        with self._losses():
            # Bound into one callable, so that dask does not search the item for tasks of its own.
            return partial(self._result, self._client.submit(partial(function, item), pure=False))

    def _result(self, future: Any) -> Any:
        with self._losses():
            while True:
                try:
                    return future.result(timeout=CONNECT_SECONDS)
                except TimeoutError:
                    self._require_workers()

    def _require_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise GgsError(
                f"the cluster at {self._address} has no workers. Start one with: dask worker {self._address}"
            ) from None

    @contextmanager
    def _losses(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except KilledWorker:
            raise GgsError(f"workers at {self._address} keep dying. Give them more memory.") from None
        except Exception as error:
            if isinstance(error, CancelledError | OSError) or self._client.status != "running":
                raise GgsError(
                    f"the scheduler at {self._address} was lost. Start it and run again."
                ) from None
            raise
