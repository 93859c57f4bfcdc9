"""Telling the line ends of wrapped prose from those that part headings, items and verses."""

import re
from itertools import pairwise

from ggs.german.inflection import is_small_word, sure_adjective

_WIDTHS = range(50, 133)  # characters
_SLACK = 0.9  # of the width, since few texts are wrapped to the letter
_ITEM = re.compile(r"[-•–*+#>|\s]|\(\d{1,2}[a-z]?\) [A-ZÄÖÜ]|\d{1,2}[.)] |[a-z]\) |.*\t")
_CLOSING = tuple(".!?:;")


def unwrapped(text: str) -> str:
    """With a space for each line end at which the next word did not fit."""
    return "\n\n".join(map(_paragraph, text.split("\n\n")))


def _paragraph(text: str) -> str:
    """It is wrapped if all lines that stop inside a sentence are full, and it is no list."""
    lines = text.split("\n")
    width = max(map(len, lines))
    if width not in _WIDTHS:
        return text
    breaks = [(line, following) for line, following in pairwise(lines) if _may_wrap(line, following)]
    full = {(line, after) for line, after in breaks if len(line) + 1 + len(after.split()[0]) > _SLACK * width}
    inside = [pair for pair in breaks if not pair[0].endswith(_CLOSING)]
    is_prose = text.rstrip().endswith(_CLOSING) or any(_is_open(line.split()[-1]) for line, _ in inside)
    if not (inside and is_prose and full.issuperset(inside)):
        return text
    return "".join(pair[0] + (" " if pair in full else "\n") for pair in pairwise(lines)) + lines[-1]


def _may_wrap(line: str, following: str) -> bool:
    return bool(line[-1:].strip().strip("-") and following.strip()) and not _ITEM.match(following)


def _is_open(word: str) -> bool:
    """Whether no line of a list would end in it."""
    is_small = word.islower() and word != "ein" and bool(is_small_word(word) or sure_adjective(word))
    return is_small or word.isdigit()
