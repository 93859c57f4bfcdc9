"""Changes to a text, and how a change is spread over the letters that it replaces."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

_WORD = re.compile(r"\S+")


class Change(NamedTuple):
    """Put `replacement` for `text[start:end]`. With `None` the place stays, and `rule` says why."""

    start: int
    end: int
    replacement: str | None
    rule: str = ""
    rule_id: str = ""  # of the rule that gave the verdict, where it is for a role noun's phrase
    confidence: float = 1.0
    suggestion: str | None = None  # for a place that stays
    origin: int | None = None  # the start of the noun that it changes together with


def apply_changes(text: str, changes: Iterable[Change]) -> str:
    """`text` with the changes made. They come in order, and those that replace do not overlap."""
    parts: list[str] = []
    done = 0
    for change in changes:
        if change.replacement is not None:
            parts += text[done : change.start], change.replacement
            done = change.end
    parts.append(text[done:])
    return "".join(parts)


def letter_changes(before: str, after: str) -> dict[int, str]:
    """What to put for each letter of `before` that does not stay, to get `after`. `before` is not empty."""
    new = list(before)
    for start, end, text, leads in _edits(before, after):
        if start < end:
            new[start:end] = [new[start][:-1] + text, *[""] * (end - start - 1)]
        elif leads and start < len(before):
            new[start] = new[start][:-1] + text + before[start]
        else:
            new[start - 1] += text
    return {at: text for at, text in enumerate(new) if text != before[at]}


def _edits(before: str, after: str) -> Iterator[tuple[int, int, str, bool]]:
    """Each span of `before`, its new text, and whether that text belongs to the letter that follows."""
    cuts = [(0, 0), *_word_edges(before, after), (len(before), len(after))]
    for (start, new_start), (end, new_end) in pairwise(cuts):
        old, new = before[start:end], after[new_start:new_end]
        if old != new:
            for kind, i, j, k, m in SequenceMatcher(None, old, new).get_opcodes():
                if kind != "equal":
                    yield start + i, start + j, new[k:m], start + i == 0 or (i == 0 and old.strip() != "")


def _word_edges(before: str, after: str) -> Iterator[tuple[int, int]]:
    """The starts and ends of the words that answer to each other: "vom Arzt", "vom*von der Ärzt*in"."""
    old, new = list(_WORD.finditer(before)), list(_WORD.finditer(after))
    for _, i, j, k, m in SequenceMatcher(None, _onsets(old), _onsets(new)).get_opcodes():
        for old_word, new_word in zip(old[i:j], new[k:m], strict=False):
            yield from zip(old_word.span(), new_word.span(), strict=True)


def _onsets(words: list[re.Match[str]]) -> list[bytes]:
    """The first three letters without umlaut, which rewriting leaves alone."""
    return [unicodedata.normalize("NFD", word[0][:3].lower()).encode("ascii", "ignore") for word in words]
