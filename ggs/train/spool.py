"""An array on disk, for what grows with the corpus."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ggs.support.errors import GgsError


class Spool:
    """Written and read a part at a time."""

    def __init__(self, file: BinaryIO, dtype: DTypeLike) -> None:
        self._file = file
        self._dtype = np.dtype(dtype)
        self._length = 0

    def __len__(self) -> int:
        return self._length

    def append(self, values: NDArray[Any]) -> None:
        self.write(self._length, values)
        self._length += len(values)

    def write(self, start: int, values: NDArray[Any]) -> None:
        rest = np.ascontiguousarray(values, self._dtype).view(np.uint8).data
        with _naming_folder():
            self._file.seek(start * self._dtype.itemsize)
            while rest:
                rest = rest[self._file.write(rest) :]

    def part(self, start: int, stop: int) -> NDArray[Any]:
        """Only this part is mapped, so the rest of the file never counts as the process's memory."""
        length = min(stop, self._length) - start
        if length <= 0:
            return np.empty(0, self._dtype)
        return np.asarray(np.memmap(self._file, self._dtype, "r", start * self._dtype.itemsize, length))


@contextmanager
def open_spool(dtype: DTypeLike) -> Iterator[Spool]:
    """Its file has no name, so nothing is left behind even if the process is killed."""
    with _naming_folder():
        file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (the caller's errors are not the folder's)
    with file:
        yield Spool(file, dtype)


@contextmanager
def _naming_folder() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GgsError(
            f"cannot write a temporary file in {tempfile.tempdir or 'any usual folder'}: {error.strerror}. "
            "Set TMPDIR to a folder with more room."
        ) from None
