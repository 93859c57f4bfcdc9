"""Text with a layer of notation taken off, and the way back for changes made to it.

A posting may hold `Mit<b>arbeiter</b>` inside a JSON string. Each layer (escapes, tags, decomposed letters)
is one `View`. The rewriter sees the innermost text, and each view turns changes to its text into changes
to its source, so that all notation outside the changed letters stays as it was.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from ggs.editing.changes import Change, apply_changes, letter_changes


class TextSpan(NamedTuple):
    """`source[start:end]` reads as `text`. What `is_markup`, such as a tag, outlives any change."""

    start: int
    end: int
    text: str
    is_markup: bool = False


class ProtectedSpan(NamedTuple):
    """The text of a link or of emphasis, which must keep a word. What `is_frozen` must stay as it is."""

    start: int
    end: int
    is_frozen: bool = False
    is_barrier: bool = False  # no phrase may reach into it or across it, even if it is empty


class FieldMarkup(NamedTuple):
    """The markup that a field's value may have. Both functions must pickle, since workers call them."""

    views: Callable[[str], list["View"]]  # the layers of a value, the outermost first
    reads_as: Callable[
        [str, str, str], bool
    ]  # whether a text is what a new value says, in the old one's markup


class View:
    def __init__(
        self,
        source: str,
        spans: Iterable[TextSpan],
        escape: Callable[[str], str] = str,
        protected: Iterable[ProtectedSpan] = (),
    ) -> None:
        """`spans` come in order. `escape` writes new text in the notation of the source."""
        self.protect(protected)
        self.source = source
        self._escape = escape
        self.spans = list(spans)
        self._starts = []  # of each span, in `text`
        parts = []
        done = size = 0
        for start, end, text, _ in self.spans:
            parts += [source[done:start], text]
            size += start - done
            self._starts.append(size)
            size += len(text)
            done = end
        self.text = "".join([*parts, source[done:]])

    def protect(self, protected: Iterable[ProtectedSpan]) -> None:
        self.protected = sorted(protected)
        self._longest_protected = max((one.end - one.start for one in self.protected), default=0)

    def harms_protected(self, changes: Sequence[Change]) -> bool:
        """Whether these changes, which replace, would empty a protected span or put a space at its edge."""
        start, end = changes[0].start, changes[-1].end
        first, last = (bisect_left(self.protected, (at,)) for at in (start - self._longest_protected, end))
        protected = [one for one in self.protected[first:last] if one.end >= start]
        if any(one.is_barrier and one.end > start for one in protected):
            return True
        letters: dict[int, str] = {}
        for start, end, new, *_ in changes if protected else ():
            if start < end:
                letters |= {
                    start + at: one for at, one in letter_changes(self.text[start:end], new or "").items()
                }
            elif start:
                letters[start - 1] = letters.get(start - 1, self.text[start - 1]) + (new or "")
        for start, end, is_frozen, _ in protected:
            old = self.text[start:end]
            new = "".join(letters.get(at, letter) for at, letter in enumerate(old, start))
            if new != old and (is_frozen or not new.strip() or _margins(new) > _margins(old)):
                return True
        return False

    def text_offset(self, offset: int) -> int:
        """Where the text of the span that starts at `offset` of the source begins."""
        return self._starts[bisect_left(self.spans, offset, key=itemgetter(0))]

    def source_offset(self, offset: int) -> int:
        """Where the letter at `offset` of the text begins in the source."""
        return self._unit(offset)[1].start

    def restore(self, changes: Iterable[Change]) -> list[Change]:
        """The changes to the source that make these changes to the text."""
        if not self.spans and self._escape is str:
            return [change for change in changes if change.replacement is not None]
        restored: list[Change] = []
        letters: dict[int, str] = {}  # of the changes that cross notation, which may share a span
        for start, end, replacement, rule, *_ in changes:
            if replacement is None:
                continue
            first, last = self.source_span(start, end)
            before = self.text[start:end]
            if self.source[first:last] != before:
                letters |= {start + at: new for at, new in letter_changes(before, replacement).items()}
                continue
            if letters:
                restored += self._restore_letters(letters)
                letters = {}
            restored.append(Change(first, last, self._escape(replacement), rule))
        return [*restored, *self._restore_letters(letters)]

    def edited(self, changes: Iterable[Change]) -> str:
        """The source, with these changes to the text made."""
        return apply_changes(self.source, self.restore(changes))

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """A mere insertion goes with the letter before it, if there is one."""
        last = self._unit(end - 1)[1].end if end else self.source_offset(0)
        return self.source_offset(start) if start < end else last, last

    def _unit(self, offset: int) -> tuple[int, TextSpan]:
        """The piece of the source that gives the letter at `offset`, and where its text begins."""
        index = bisect_right(self._starts, offset) - 1
        position = offset
        if index >= 0:
            span, start = self.spans[index], self._starts[index]
            if offset < start + len(span.text):
                return start, span
            position = span.end + offset - start - len(span.text)
        return offset, TextSpan(position, position + 1, self.text[offset : offset + 1])

    def _restore_letters(self, letters: dict[int, str]) -> Iterator[Change]:
        for offset, (start, end, old, is_markup) in dict(map(self._unit, sorted(letters))).items():
            new = "".join(letters.get(at, letter) for at, letter in enumerate(old, offset))
            if new.startswith(old):
                start, new = end, new.removeprefix(old)
            elif new.endswith(old):
                end, new = start, new.removesuffix(old)
            elif is_markup:
                start, new = end, new.replace("\n", "")
            yield Change(start, end, self._escape(new))


def _margins(text: str) -> int:
    return text[0].isspace() + text[-1].isspace()
