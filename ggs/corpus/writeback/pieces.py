"""The stretches that a file is edited in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ggs.changes import Change, apply_changes


class Quoting(NamedTuple):
    """How a format writes a value. Both functions must pickle, since workers call them."""

    unquote: Callable[[str], str]
    # The value as written, with changes to its unquoted form made.
    requote: Callable[[str, Sequence[Change]], str]


BARE = Quoting(str, apply_changes)


class Piece(NamedTuple):
    """A stretch of a file as written. Without a `quoting` it is not to be edited."""

    raw: str
    quoting: Quoting | None = None
    file: str = ""
    record: int | None = None
    field: str | None = None
    line: int = 1
    column: int = 1
    address: tuple[str, int] | None = None  # in a workbook: the sheet's part, and the cell's offset there
