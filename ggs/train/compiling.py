"""How this package's inner loops are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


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
