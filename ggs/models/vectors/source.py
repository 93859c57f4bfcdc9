"""What the vector formats share: the file being read, its limits, and the shape of a format."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from ggs.io.files import BUFFER_SIZE, StrPath, display_name
from ggs.models.vectors.table import Matrix
from ggs.support.errors import GgsError, counted

MAX_DIMENSIONS = 100_000
MAX_WORD_BYTES = 1 << 20

Batch = tuple[list[str], Matrix]
"""Some words and their rows. Bytes of a word that are not UTF-8 are kept by `surrogateescape`."""


@dataclass(frozen=True)
class VectorSource:
    """A file of vectors, open at its start. `length` is its size in bytes, unless it is a stream."""

    path: StrPath
    stream: BinaryIO
    length: int | None
    limit: int | None
    allow_pickle: bool

    @property
    def name(self) -> str:
        return display_name(self.path)

    def wanted(self, count: int) -> int:
        """How many of the file's `count` words to read."""
        return min(count, self.limit or count)

    def check_header(self, count: int, size: int, bytes_a_number: int) -> None:
        """Refuse at once a header that cannot be true. No memory is ever set aside on its word."""
        if not 0 < size <= MAX_DIMENSIONS:
            raise GgsError(
                f"{self.name} has vectors of {size:,} dimensions; ggs reads 1 to {MAX_DIMENSIONS:,}. "
                "Check that it is a file of word vectors."
            )
        # Reading a small file takes no time, and names the very line that is wrong.
        if self.length is not None and count * size * bytes_a_number > max(self.length, BUFFER_SIZE):
            raise GgsError(
                f"{self.name}: the header promises {counted(count, 'vector')} of {size:,} numbers, which "
                f"cannot fit in {counted(self.length, 'byte')}. The file may be cut off."
            )

    def too_few(self, count: int, found: int) -> GgsError:
        return GgsError(
            f"{self.name}: the header promises {counted(count, 'vector')}, but the file ends after "
            f"{found:,}. It may be cut off."
        )


class VectorFormat(NamedTuple):
    """`recognises` looks at a file's first bytes."""

    recognises: Callable[[bytes], bool]
    read: Callable[[VectorSource], Iterator[Batch]]
