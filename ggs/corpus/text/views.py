"""Text with a layer of notation taken off, and the way back for changes made to it.

A posting may hold `Mit<b>arbeiter</b>` inside a JSON string. Each layer (escapes, tags, decomposed letters)
is one `View`. The rewriter sees the innermost text, and each view turns changes to its text into changes
to its source, so that all notation outside the changed letters stays as it was.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ggs.changes import Change
from ggs.corpus.text.alignment import letter_changes


class Swap(NamedTuple):
    """`source[start:end]` reads as `text`. What is `fixed`, such as a tag, outlives any change."""

    start: int
    end: int
    text: str
    fixed: bool = False


class View:
    def __init__(self, source: str, swaps: Iterable[Swap], escape: Callable[[str], str] = str) -> None:
        """`swaps` come in order. `escape` writes new text in the notation of the source."""
        self.source = source
        self._escape = escape
        self.swaps = list(swaps)
        self._starts = []  # of each swap, in `text`
        parts = []
        done = size = 0
        for start, end, text, _ in self.swaps:
            parts += [source[done:start], text]
            size += start - done
            self._starts.append(size)
            size += len(text)
            done = end
        self.text = "".join([*parts, source[done:]])

    def source_offset(self, offset: int) -> int:
        """Where the letter at `offset` of the text begins in the source."""
        return self._unit(offset)[1].start

    def restore(self, changes: Iterable[Change]) -> list[Change]:
        """The changes to the source that make these changes to the text."""
        if not self.swaps and self._escape is str:
            return [change for change in changes if change.replacement is not None]
        restored: list[Change] = []
        letters: dict[int, str] = {}  # of the changes that cross notation, which may share a swap
        for start, end, replacement, rule, *_ in changes:
            if replacement is None:
                continue
            first, last = self._source_span(start, end)
            before = self.text[start:end]
            if self.source[first:last] != before:
                letters |= {start + at: new for at, new in letter_changes(before, replacement).items()}
                continue
            if letters:
                restored += self._restore_letters(letters)
                letters = {}
            restored.append(Change(first, last, self._escape(replacement), rule))
        return [*restored, *self._restore_letters(letters)]

    def _source_span(self, start: int, end: int) -> tuple[int, int]:
        """A mere insertion goes with the letter before it, if there is one."""
        last = self._unit(end - 1)[1].end if end else self.source_offset(0)
        return self.source_offset(start) if start < end else last, last

    def _unit(self, offset: int) -> tuple[int, Swap]:
        """The piece of the source that gives the letter at `offset`, and where its text begins."""
        index = bisect_right(self._starts, offset) - 1
        position = offset
        if index >= 0:
            swap, start = self.swaps[index], self._starts[index]
            if offset < start + len(swap.text):
                return start, swap
            position = swap.end + offset - start - len(swap.text)
        return offset, Swap(position, position + 1, self.text[offset : offset + 1])

    def _restore_letters(self, letters: dict[int, str]) -> Iterator[Change]:
        for offset, (start, end, old, fixed) in dict(map(self._unit, sorted(letters))).items():
            new = "".join(letters.get(at, letter) for at, letter in enumerate(old, offset))
            if new.startswith(old):
                start, new = end, new.removeprefix(old)
            elif new.endswith(old):
                end, new = start, new.removesuffix(old)
            elif fixed:
                start, new = end, new.replace("\n", "")
            yield Change(start, end, self._escape(new), "")
