"""Which half of a text is swapped."""

import re
from collections import Counter
from collections.abc import Iterator

from ggs.editing.segments import UNIT_SIZE
from ggs.mentions.syntax.passage import Span
from ggs.rewrite.modes.balance import coin

PARAGRAPHS = 4
"""In a passage. Fewer would part more pronouns from their nouns."""
_ENOUGH = 2_000  # characters, after which a passage ends with its paragraph

# A line that ends otherwise is wrapped, and its paragraph goes on.
_PARAGRAPH_END = re.compile(r"""[.!?…][»«“”"’‘')\]]{0,4}+[ \t]*+\n\s*+|\n[ \t]*+\n\s*+""")
_LAST_RESORT = re.compile(r"[.!?…]\s++(?=[A-ZÄÖÜ])|\n")


def swapped_spans(text: str, unit: int | None, seed: int) -> Iterator[Span]:
    """The pieces of a record or a document share a `unit`, and so a coin. Other coins go by the words.

    So a coin falls alike whichever worker draws it, and whatever else is in its batch.
    """
    is_whole = unit is not None and len(text) <= UNIT_SIZE
    seen: Counter[str] = Counter()  # or all copies of a passage would fall alike
    for start, end in [(0, len(text))] if is_whole else _passages(text):
        key = str(unit) if unit is not None and start == 0 else text[start:end].strip()
        seen[key] += 1
        if coin(f"{seed}|{seen[key]}|{key}"):
            yield start, end


def _passages(text: str) -> Iterator[Span]:
    start = 0
    while start < len(text):
        end = start
        for _ in range(PARAGRAPHS):
            if end - start < _ENOUGH:
                end = _paragraph_end(text, end)
        yield start, end
        start = end


def _paragraph_end(text: str, start: int) -> int:
    """One that is longer than a whole document may be is cut after a sentence."""
    limit = start + UNIT_SIZE
    found = _PARAGRAPH_END.search(text, start, limit)
    if not found and limit < len(text):
        found = _LAST_RESORT.search(text, start + _ENOUGH)
    return found.end() if found else len(text)
