"""One way to map a function over a stream: in this process, in local processes, or on a dask cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol, TypeVar

from ggs.errors import UsageError

Item = TypeVar("Item")
Result = TypeVar("Result")


class Executor(Protocol):
    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results in the order of `items`, of which only a few are read ahead.

        `function` must pickle, return what it has to report rather than log it, and give the same result
        when it runs twice. It must carry the content of users' files, since a worker may not see them.
        """


class _Serial:
    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        return map(function, items)


SERIAL: Executor = _Serial()


def open_executor(jobs: int = 1, scheduler: str | None = None) -> AbstractContextManager[Executor]:
    """The executor for `--jobs` and `--scheduler`. Its workers are let go when the block ends."""
    if scheduler is not None:
        if jobs != 1:
            raise UsageError("--jobs and --scheduler do not go together. Choose one.")
        from ggs.parallel.cluster import connect

        return connect(scheduler)
    if jobs > 1:
        from ggs.parallel.processes import start

        return start(jobs)
    return nullcontext(SERIAL)


def in_order(
    submit: Callable[[Item], Callable[[], Result]], items: Iterable[Item], window: int
) -> Iterator[Result]:
    """Keep `window` items in flight. `submit` starts one, and returns the function that waits for it."""
    pending: deque[Callable[[], Result]] = deque()
    for item in items:
        pending.append(submit(item))
        if len(pending) >= window:
            yield pending.popleft()()
    while pending:
        yield pending.popleft()()
