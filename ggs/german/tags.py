"""The gender tag of a job title: *(m/w/d)* in its many spellings, *(gn)*, *all genders*."""

import re
from typing import NamedTuple

_GENDER = r"(?:männlich|weiblich|divers|female|male|div\.?|gn|[mwfdxiahn*])"
_ALL = r"all[ -]genders?(?: welcome)?|any gender|alle Geschlechter"
_IN_BRACKETS = (
    rf"{_GENDER}(?: ?[/|,\\·*_:-] ?{_GENDER}){{1,4}}|{_ALL}|geschlechtsneutral|gn\*?|mwd|wmd|mfd|\*"
)
_SPELLINGS = (
    rf"[(\[] ?(?:{_IN_BRACKETS}) ?[)\]]",
    r"(?<=[\w%] )(?-i:\((?:a|all|alle)\))(?![^\n]{0,150}\(b\))",  # Swiss; but not the items (a) and (b)
    r"(?<![\w/])(?:[mwfd](?: ?[/|] ?[mwfdx]){2,3}|m ?/ ?[wf]|[wf] ?/ ?m)(?![\w/])",
    rf"\b(?:{_ALL}|männlich ?/ ?weiblich ?/ ?divers)\b",
)
USUAL_TAG = "(m/w/d)"
TAG = re.compile("|".join(_SPELLINGS), re.IGNORECASE)
_IN_WORDS = r"\((?:männliche?|weibliche?)(?: (?:oder|und|o\.) (?:männliche?|weibliche?))?\)"
_ANY = re.compile(rf"{TAG.pattern}|{_IN_WORDS}|(?<=[\w%] )\([mwf]\)", re.IGNORECASE)
_LETTERS = re.compile(
    r"(?i)\b(männlich|male|m)e?\b|\b(weiblich|female|[wf])e?\b|\b(div\w*|gn|[dxian])\b|(\*)"
)
_ONE_WORD = re.compile(
    rf"[(\[]? ?(?:{_ALL}|geschlechtsneutral|gn\*?|mwd|wmd|mfd|\*|a|alle?) ?[)\]]?", re.IGNORECASE
)


class Tag(NamedTuple):
    start: int
    end: int
    genders: int  # of men, women and others

    @property
    def is_full(self) -> bool:
        return self.genders == 3


def find_tags(text: str) -> list[Tag]:
    """Also those that leave a gender out. *(D/F)* names languages, and *alle Geschlechter* may be prose."""
    tags = []
    for match in _ANY.finditer(text):
        kinds = {min(one.lastindex or 0, 3) for one in _LETTERS.finditer(match[0].replace("_", "/"))}
        is_french = match[0].lower().strip("()") in ("h/f", "f/h")
        genders = 3 if _ONE_WORD.fullmatch(match[0]) else 2 if is_french else len(kinds)
        if genders and not re.fullmatch(r"(?i)\W*[dfi](?:\W+[dfi])+\W*", match[0]):
            tags.append(Tag(*match.span(), genders))
    return tags


def find_tag(text: str) -> str | None:
    """The first tag in `text` that names more than one gender, as it is written."""
    return next((text[start:end] for start, end, genders in find_tags(text) if genders > 1), None)
