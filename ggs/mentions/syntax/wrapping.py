"""Telling the line ends of wrapped prose from those that part headings, items and verses."""

import re
from itertools import pairwise

from ggs.german.inflection import is_small_word, sure_adjective

_WIDTHS = range(40, 133)  # characters
_SLACK = 0.85  # of the width; indentation may have been taken off
_ITEM = re.compile(r"\s*(?:[-•–*+#>|]|\(\d{1,2}[a-z]?\) [A-ZÄÖÜ]|\d{1,2}[.)] |[a-z]\) )|.*\t")


def unwrapped(text: str) -> str:
    """With a space for each line end at which the next word did not fit, if the text is wrapped at all.

    It is if most of its full lines stop in the middle of a phrase or go on in lower case.
    """
    lines = text.split("\n")
    width = max(map(len, lines))
    if width not in _WIDTHS or len(lines) == 1:
        return text
    full = [_is_full(line, following, width) for line, following in pairwise(lines)]
    open_ends = [_goes_on(*pair) for pair, is_full in zip(pairwise(lines), full, strict=True) if is_full]
    if not open_ends or 2 * sum(open_ends) < len(open_ends):
        return text
    return (
        "".join(line + (" " if is_full else "\n") for line, is_full in zip(lines, full, strict=False))
        + lines[-1]
    )


def _is_full(line: str, following: str, width: int) -> bool:
    if not following[:1].strip() or not line[-1:].strip() or line.endswith("-") or _ITEM.match(following):
        return False
    return len(line) + 1 + len(following.split()[0]) > _SLACK * width


def _goes_on(line: str, following: str) -> bool:
    last = line.split()[-1]
    is_open = last.islower() and last != "ein" and bool(is_small_word(last) or sure_adjective(last))
    return following[0].islower() or is_open or last.endswith(",") or last.isdigit()
