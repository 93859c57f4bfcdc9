"""The choices in a message of ICU's format: `{n, plural, one {ein Gast} other {# Gäste}}`."""

import re
from functools import lru_cache
from typing import NamedTuple

_HEAD = r"\{\s*+[\w.]++\s*+,\s*+(plural|selectordinal|select)\s*+,(?:\s*+offset:\s*+\d++)?"
_SIGN = re.compile(rf"{_HEAD}|[{{}}]")
_SELECTOR = re.compile(r"\s*+(=?[\w.-]++)\s*+")


class Branch(NamedTuple):
    selector: str
    start: int  # of its text, inside the braces
    end: int


class IcuChoice(NamedTuple):
    kind: str  # plural, select or selectordinal
    start: int
    end: int
    branches: list[Branch]


@lru_cache(maxsize=4)
def icu_choices(text: str) -> list[IcuChoice]:
    """Those that are whole, each after the ones inside it."""
    choices = []
    opened: list[IcuChoice | Branch | None] = []  # None for any other brace
    for sign in _SIGN.finditer(text) if "{" in text and ("plural" in text or "select" in text) else ():
        outer = opened[-1] if opened else None
        if sign[1]:
            opened.append(IcuChoice(sign[1], *sign.span(), []))
        elif sign[0] == "{":
            found = isinstance(outer, IcuChoice) and _SELECTOR.fullmatch(text, outer.end, sign.start())
            opened.append(Branch(found[1], sign.end(), 0) if found else None)
        elif opened:
            opened.pop()
            if isinstance(outer, Branch) and isinstance(choice := opened[-1], IcuChoice):
                choice.branches.append(outer._replace(end=sign.start()))
                opened[-1] = choice._replace(end=sign.end())
            elif (
                isinstance(outer, IcuChoice) and outer.branches and not text[outer.end : sign.start()].strip()
            ):
                choices.append(outer._replace(end=sign.end()))
    return choices
