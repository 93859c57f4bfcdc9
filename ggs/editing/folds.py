"""Line breaks that read as a space. A rewriter cannot see them, and yet a file is to keep its lines."""

import re
from collections.abc import Sequence

from ggs.editing.changes import Change, apply_changes

_FOLD = re.compile(r"[\r\n]\s*+")
_LONE_SPACE = re.compile(r"(?<=[^\s\\]) (?=\S)")


def with_folds_kept(raw: str, changes: Sequence[Change]) -> str:
    """`apply_changes`, but a line break between two words that became one moves to the nearest space."""
    moved = "".join(change.replacement or "" for change in changes).count("\n")
    lost = [(one.start, fold) for one in changes for fold in _FOLD.findall(raw, one.start, one.end)]
    new = apply_changes(raw, changes)
    for start, fold in reversed([] if moved else lost):
        at = len(apply_changes(raw[:start], (one for one in changes if one.end <= start)))
        spaces = [found.start() for found in _LONE_SPACE.finditer(new, max(0, at - 200), at + 200)]
        if space := next((one for one in spaces if one >= at), max(spaces, default=None)):
            new = new[:space] + fold + new[space + 1 :]
    return new
