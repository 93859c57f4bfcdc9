"""How this package's inner loops are compiled, and run in threads while the main thread only waits.

That holds for a single worker too, so that Ctrl-C works at once. Compiled code takes no notice of signals,
and numba loses or garbles the exception of one that arrives while it compiles or returns a result.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.np.unsafe.ndarray import to_fixed_tuple

from ggs.support.workers.executor import Item, Result, in_order

Function = TypeVar("Function", bound=Callable[..., Any])

# In compiled code, as_tuple(array, n) is the first n items, where n is a constant.
as_tuple: Callable[..., Any] = to_fixed_tuple


def compiled(function: Function) -> Function:
    """Machine code that releases the GIL, kept in numba's cache from one run to the next.

    numba tries NUMBA_CACHE_DIR, the package's folder and the user's cache. Where it can write to none
    of them, the function is compiled again in every run.
    """
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """A part of a compiled function of the same file, which allocates nothing.

    A call, or counting the references to its arrays, would cost more than its work.
    """
    options: dict[str, Any] = {"forceinline": True, "_nrt": False, "error_model": "numpy"}
    return cast(Function, numba.njit(**options)(function))


def intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    """numba's `intrinsic`. Callers pass values, where the definition gets a context and the values' types."""
    return numba.extending.intrinsic(definition)


def map_in_threads(work: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Iterator[Result]:
    """Like `map`. One worker takes the items in their order. After a fault, each ends with its own item."""
    threads = ThreadPoolExecutor(workers)
    try:
        yield from in_order(lambda item: threads.submit(work, item).result, items, 2 * workers)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
