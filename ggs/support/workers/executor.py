"""What every executor does, and the one that stays in this process."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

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
