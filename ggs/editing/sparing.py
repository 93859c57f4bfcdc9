"""The comments `ggs: off` and `ggs: on`, between which a passage is neither changed nor reported."""

import re

# It may have its format's marks around it, and a reason after it: "<!-- ggs: off (a quotation) -->".
_SWITCH = re.compile(r"\W*+ggs\s*+:\s*+(off|on)\b", re.IGNORECASE)
_OFF = re.compile(r"ggs\s*+:\s*+off\b", re.IGNORECASE)


def may_spare(text: str) -> bool:
    """By a look at a file as it is written."""
    return _OFF.search(text) is not None


def is_spared_after(comment: str, was_spared: bool) -> bool:
    """Whether what follows a comment is spared. Most comments say nothing about that."""
    return found[1].lower() == "off" if (found := _SWITCH.match(comment)) else was_spared
