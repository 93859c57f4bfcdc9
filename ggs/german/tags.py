"""The gender tag of a job title: *(m/w/d)* in its many spellings, *(gn)*, *all genders*."""

import re
from typing import NamedTuple

_MEN, _WOMEN = r"männlich|männl\.?|male|mann|m", r"weiblich|weibl\.?|female|frau|[wf]"
_OTHERS = (
    r"divers[e]?|div\.?|inter\*?|trans\*?|n(?:on|icht)[ -]?bin(?:är|ary)|[ko]\. ?a\.?|(?:keine|ohne) Angabe"
    r"|gn\*?|nb|ka|d\*|[dxiant*]"
)
_GENDER = rf"(?:{_MEN}|{_WOMEN}|{_OTHERS}|[hv])"  # French homme, Dutch vrouw
_ALL = r"all[ -]genders?(?: welcome)?|any gender|alle Geschlechter|jedes Geschlecht"
_FOR_ALL = rf"{_ALL}|geschlechtsneutral|gender[ -]?neutral|gn\*?|mwd|wmd|mfd|mwx|mensch|\*"
_SLASH = r"\s?[/|]\s?"
_BOTH = rf"(?:(?:{_MEN}){_SLASH}(?:{_WOMEN})|(?:{_WOMEN}){_SLASH}(?:{_MEN}))"
_MORE = rf"(?:{_SLASH}(?:{_OTHERS}|[a-z]))"  # after men and women, any letter is a third gender
_LISTED = rf"{_GENDER}(?:\s?[/|,;.\\·*_:+-]\s?{_GENDER}){{1,6}}"
_SHORT = rf"[mwfdx](?:{_SLASH}[mwfdx]){{2,3}}|m-w-d|m ?/ ?[wf]|[wf] ?/ ?m"
_SPELLINGS = (
    rf"[(\[]\s?(?:{_LISTED}|{_BOTH}{_MORE}+|m w d|{_FOR_ALL})\s?[)\]]",
    r"(?<=[\w%] )(?-i:\((?:a|all|alle)\))(?![^\n]{0,150}\(b\))",  # Swiss; but not the items (a) and (b)
    rf"(?<![\w/])(?:{_BOTH}{_MORE}{{1,5}}|{_SHORT})(?![\w/])",
    rf"\b(?:{_ALL})\b",
)
USUAL_TAG = "(m/w/d)"
TAG = re.compile("|".join(_SPELLINGS), re.IGNORECASE)
_IN_WORDS = r"\((?:männliche?|weibliche?)(?:(?:,| oder| und| o\.) (?:männliche?|weibliche?|diverse?)){0,2}\)"
_ANY = re.compile(rf"{TAG.pattern}|{_IN_WORDS}|(?<=[\w%] )\([mwf]\)", re.IGNORECASE)
_LETTERS = re.compile(rf"(?i)\b({_MEN})e?\b|\b({_WOMEN})e?\b|\b(?!oder|und|o\. [mw])(\w+)|(\*)")
_ONE_WORD = re.compile(rf"[(\[]?\s?(?:{_FOR_ALL}|a|alle?)\s?[)\]]?", re.IGNORECASE)
_ONE_AND_OTHERS = re.compile(r"\W*(?:(?:[mw]|männlich|weiblich)\W+(?:[dx]|div\w*)|[dx]\W+[mw])\W*")
_TWO_ABROAD = ("h/f", "f/h", "m/v", "v/m")


class Tag(NamedTuple):
    start: int
    end: int
    genders: int  # of men, women and others

    @property
    def is_full(self) -> bool:
        return self.genders == 3


def find_tags(text: str) -> list[Tag]:
    """Also those that leave a gender out. But *(D/F)* names languages, and *(m/h)* is a speed."""
    tags = []
    for match in _ANY.finditer(text):
        written = match[0].lower().replace("_", "/")
        for pair in _TWO_ABROAD:
            written = re.sub(rf"\b{pair}\b", "m/w", written)
        kinds = {min(one.lastindex or 0, 3) for one in _LETTERS.finditer(written)}
        if _ONE_WORD.fullmatch(written):
            tags.append(Tag(*match.span(), 3))
        elif kinds >= {1, 2} or kinds in ({1}, {2}) or _ONE_AND_OTHERS.fullmatch(written):
            tags.append(Tag(*match.span(), len(kinds)))
    return tags


def find_tag(text: str) -> str | None:
    """The first tag in `text` that names more than one gender, as it is written."""
    return next((text[start:end] for start, end, genders in find_tags(text) if genders > 1), None)
