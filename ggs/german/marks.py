"""Gender marks as people write them: *Lehrer:innen*, *LehrerIn*, *Kaufmann/-frau*, *eine(n)*, *jedeR*."""

import re
from typing import NamedTuple

LOWER = "a-zß-öø-ÿ"
UPPER = "A-ZÀ-ÖØ-Þ"
LETTER = LOWER + UPPER
HYPHENS = "-‑‐"
SIGNS = "*:_·•~∗＊⁎"
"""Those that are a gender mark before any ending. A slash and brackets have other uses too."""

_ENDING = r"(?i:innen?|inn?|frau(?:en)?|mann|männern?|leuten?|e[rnm]?|[rnm])"
_SIGN = rf"(?:[{SIGNS}]|/[{HYPHENS}]?|-/(?=in))"
# Before "innen" nearly any sign is a mark, and so is a gap where one was lost; but "Maler innen und außen".
_LOOSE_SIGN = rf"(?:[{HYPHENS}.'’´!|+#°^]| ?[{SIGNS}/] ?| )"
_LOOSE_ENDING = rf"{_LOOSE_SIGN}[iI]nnen\b(?![{HYPHENS}]|.{{1,12}}au(?:ß|ss)en)"
# "Mieter/ in zahlt"; but in "Koch / in Vollzeit" and "Koch / in der Kantine" a preposition follows.
_SPACED_SLASH = rf"/ in\b(?! [{UPPER}\d])| / in\b(?! (?:[{UPPER}\d]|\w+e[mnr] [{UPPER}]|\w+e[mr]\b))"
MARKED_ENDINGS = (
    rf"(?:{_SIGN}(?:innen[{LOWER}]*+|{_ENDING}(?![{LETTER}]))"
    rf"|\([{HYPHENS}/]?{_ENDING}(?:/in)?\)(?:(?:en|(?<=inne\))n)\b)?"
    rf"| ?/ ?[{HYPHENS}]in(?:nen)?\b| /in\b|{_SPACED_SLASH}|{_LOOSE_ENDING}"
    rf"| \([{HYPHENS}]?in(?:nen)?\)| \*in\b(?![^*\n]{{1,60}}\*(?!\w))){{0,3}}"
)
"""A pattern for what may follow a noun's letters. It also matches nothing."""

_MARK = re.compile(rf"{_LOOSE_SIGN}(?=[iI]nnen$)| ?(?:[{SIGNS}]|-/(?=in)|/ ?[{HYPHENS}]?|\([{HYPHENS}/]?)")
_BINNEN_I = re.compile(
    rf"(?<=[{LOWER}])(?=In(?:nen[{LOWER}]*)?$|IN(?:NEN)?$)|(?<=[{UPPER}]{{2}})(?=iN(?:NEN)?$)"
)
_CAPITAL_ENDING = re.compile(rf"(?<=[{LOWER}])(?=[ERN]$)")


class Marked(NamedTuple):
    """A noun with a gender mark, taken apart."""

    plain_forms: tuple[str, ...]  # what it may stand for, the likeliest first
    plural: bool


def starred(word: str) -> str:
    """`word` with each gender mark as a star: `eine(n)` and `eineN` give `eine*n`."""
    if word.rstrip(",.").isalpha() and word[1:].islower():
        return word
    if not word.isalpha():
        word = _MARK.sub("*", word).replace(")", "") if word.count("(") == word.count(")") else word
        return word if "*" in word else _BINNEN_I.sub("*", word)  # IT-BeraterIn
    return _CAPITAL_ENDING.sub("*", _BINNEN_I.sub("*", word))


def split_marked(word: str) -> Marked | None:
    """The plain nouns that a marked one is made of, or None if `word` has no mark."""
    head, *tails = starred(word).split("*")
    if not tails:
        return None
    head = head.capitalize() if head.isupper() else head
    tails = [tail.lower() for tail in tails]
    ending = "".join(tails)
    if "inn" in ending:  # Lehrer*innen, Lehrer(inn)en, Kolleg/inn/en, Kunden/-innen
        return Marked((head + "in", head), True) if ending.endswith(("innen", "inn")) else None
    if ending.endswith("in"):  # Ärzt*in, Arzt/in, Theolog/e/in
        return Marked((head + "in", head + ending[:-2]), False)
    if len(tails) == 2:  # Kauf/mann/frau
        return Marked((head + tails[0],), False)
    return Marked((head, head + ending), len(ending) > len("frau"))  # Kaufmann/-frau, Angestellte/r


def shortened(first: str, second: str) -> tuple[str, str]:
    """What stands before and after the mark when only the ending is doubled: `ein*e`, `jede*r`, `einem*r`."""
    if first.startswith(second):
        return second, first.removeprefix(second)
    if second.startswith(first):
        return first, second.removeprefix(first)
    return first, second[-1]


def doubled_spellings(masculine: str, feminine: str) -> set[str]:
    """The ways to write both forms as one word, with a star for any mark."""
    spellings = set()
    for first, second in (masculine, feminine), (feminine, masculine):
        spellings |= {f"{first}*{second}", "*".join(shortened(first, second))}
        if first[:-2] == second[:-2] or first[:-1] == second[:-2]:  # einem/er, eine/en
            spellings.add(f"{first}*{second[-2:]}")
    if masculine.startswith(feminine):  # ein/e/n
        spellings.add(f"{feminine[:-1]}*e*{masculine[-1]}")
    return spellings
