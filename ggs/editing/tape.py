"""The text of a document, kept from when it is read until it has been written."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import itemgetter

from ggs.editing.chunks import line_starts


class Tape:
    """Offsets count from the document's start, however much has been released."""

    def __init__(self) -> None:
        self.start = self.end = 0
        self._blocks: list[tuple[int, str]] = []
        self._line_starts = [0]
        self._first_line = 1

    def add(self, block: str) -> str:
        if block.startswith("\n") and self._blocks and self._blocks[-1][1].endswith("\r"):
            self._line_starts.pop()
        self._line_starts += (self.end + start for start in line_starts(block)[1:])
        self._blocks += [(self.end, block)] if block else []
        self.end += len(block)
        return block

    def recording(self, blocks: Iterable[str]) -> Iterator[str]:
        return map(self.add, blocks)

    def text(self, start: int, end: int) -> str:
        assert start >= self.start
        parts, index = [], max(0, self._block_at(start))
        while index < len(self._blocks) and self._blocks[index][0] < end:
            offset, block = self._blocks[index]
            parts.append(block[max(0, start - offset) : end - offset])
            index += 1
        return "".join(parts)

    def place(self, offset: int) -> tuple[int, int]:
        row = bisect_right(self._line_starts, offset) - 1
        return self._first_line + row, offset - self._line_starts[row] + 1

    def release(self, end: int) -> None:
        """Forget what stands before `end`."""
        if (index := self._block_at(end)) > 0:
            row = bisect_right(self._line_starts, end) - 1
            del self._blocks[:index], self._line_starts[:row]
            self._first_line += row
        self.start = end

    def _block_at(self, offset: int) -> int:
        return bisect_right(self._blocks, offset, key=itemgetter(0)) - 1
