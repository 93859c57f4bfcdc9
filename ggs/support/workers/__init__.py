"""One way to map a function over a stream: in this process, in local processes, or on a dask cluster."""

from contextlib import AbstractContextManager, closing, nullcontext

from ggs.support.errors import UsageError
from ggs.support.workers.executor import SERIAL, Executor

__all__ = ["SERIAL", "Executor", "open_executor"]


def open_executor(jobs: int = 1, scheduler: str | None = None) -> AbstractContextManager[Executor]:
    """The executor for `--jobs` and `--scheduler`. Its workers are let go when the block ends."""
    if scheduler is not None:
        if jobs != 1:
            raise UsageError("--jobs and --scheduler do not go together. Choose one.")
        from ggs.support.workers.cluster import connect

        return connect(scheduler)
    if jobs > 1:
        from ggs.support.workers.pool import Processes

        return closing(Processes(jobs))
    return nullcontext(SERIAL)
