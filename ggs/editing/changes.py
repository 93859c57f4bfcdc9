"""What a rewriter hands to whoever holds the text."""

from collections.abc import Iterable
from typing import NamedTuple


class Change(NamedTuple):
    """Put `replacement` for `text[start:end]`. With `None` the place stays, and `rule` says why."""

    start: int
    end: int
    replacement: str | None
    rule: str
    rule_id: str = ""  # of the rule that gave the verdict, where it is for a role noun's phrase
    confidence: float = 1.0
    suggestion: str | None = None  # for a place that stays
    origin: int | None = None  # the start of the noun that it changes together with


def apply_changes(text: str, changes: Iterable[Change]) -> str:
    """`text` with the changes made. They come in order, and those that replace do not overlap."""
    parts = []
    done = 0
    for start, end, replacement, *_ in changes:
        if replacement is not None:
            parts += [text[done:start], replacement]
            done = end
    parts.append(text[done:])
    return "".join(parts)
