"""The gender tag of a job title: *(m/w/d)* in its many spellings, *(gn)*, *all genders*."""

import re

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


def find_tag(text: str) -> str | None:
    """The first gender tag in `text`, as it is written."""
    match = TAG.search(text)
    return match[0] if match else None
