"""What stands in quotation marks."""

import re
from collections.abc import Iterator

from ggs.editing.chunks import PASSAGE_END
from ggs.mentions.syntax.passage import Span

_DOUBLE = '„“”‟"»«'
_MARK = re.compile(rf"[{_DOUBLE}‚‘’'›‹]|(?<![^\s(]),,(?=\w)")
_BEFORE_OPENER = re.compile(r"[\s(\[/–—=>*_„‚]")
_REACH = {True: 5_000, False: 300}  # characters, of double marks and of single ones, which may be apostrophes


def quoted_spans(text: str) -> Iterator[Span]:
    """Without their marks. One that is never closed ends with its paragraph, or with the next one's mark.

    Writers use the same marks either way round, so what stands beside a mark says whether it opens.
    """
    opened: list[tuple[int, bool]] = []
    for mark in _MARK.finditer(text):
        is_double = mark[0] in _DOUBLE or mark[0] == ",,"
        while opened and mark.start() - opened[-1][0] > _REACH[opened[-1][1]]:
            yield from _unclosed(text, *opened.pop())
        before, after = text[max(0, mark.start() - 1) : mark.start()], text[mark.end() : mark.end() + 1]
        is_open = any(double == is_double for _, double in opened)
        if _opens(mark[0], before, after, is_open):
            while opened and PASSAGE_END.search(text, opened[-1][0], mark.start()):
                yield from _unclosed(text, *opened.pop())
            opened.append((mark.end(), is_double))
        elif is_open and (is_double or not after.isalnum()):
            while (last := opened.pop())[1] != is_double:
                yield from _unclosed(text, *last)
            yield last[0], mark.start()
    for start, is_double in opened:
        yield from _unclosed(text, start, is_double)


def _opens(mark: str, before: str, after: str, is_open: bool) -> bool:
    if mark in ("„", "‚", ",,"):
        return True
    if not before.strip() and not after.strip():  # « so in French »
        return mark == "«" and not is_open
    is_free = not before or bool(_BEFORE_OPENER.match(before)) or (before == ":" and after.isalnum())
    return (
        is_free and bool(after.strip()) and mark != "’" and (not is_open or after.isalnum() or before == " ")
    )


def _unclosed(text: str, start: int, is_double: bool) -> Iterator[Span]:
    if is_double:
        end = PASSAGE_END.search(text, start, start + _REACH[True])
        yield start, end.start() + 1 if end else min(len(text), start + _REACH[True])
