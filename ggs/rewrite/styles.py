"""How each style writes a masculine and a feminine form as one."""

from ggs.german.marks import shortened
from ggs.german.roles import Cell, Declension, Role

_MARKS = {
    "star": ("*", "*"),
    "colon": (":", ":"),
    "underscore": ("_", "_"),
    "slash": ("/-", "/"),
    "binnen-i": ("/", "/"),
}
"""The mark before an ending, and that between two whole words."""


def join_words(masculine: str, feminine: str, style: str) -> str:
    """`der*die`, `er*sie`, `vom*von der`."""
    if masculine == feminine:
        return masculine
    return f"{feminine} oder {masculine}" if style == "pair" else masculine + _MARKS[style][1] + feminine


def join_endings(masculine: str, feminine: str, style: str) -> str:
    """`ein*e`, `jede*r`, `einem*r`; `einE` and `jedeR` with a Binnen-I."""
    if masculine == feminine or style == "pair":
        return join_words(masculine, feminine, style)
    word, ending = shortened(masculine, feminine)
    if style == "binnen-i" and word + ending in (masculine, feminine):
        return word + ending.upper()
    return word + _MARKS[style][0] + ending


def marked_noun(role: Role, cell: Cell, declension: Declension, style: str) -> str:
    """`Lehrer*in`, `Lehrer*innen`, `Angestellte*r`, `Kaufmann*frau`; not for the pair style."""
    number = cell[1]
    if role.kind == "suffix":
        ending = "in" if number == "sg" else "innen"
        return role.stem + (ending.capitalize() if style == "binnen-i" else _MARKS[style][0] + ending)
    masculine, feminine = (role.form(gender, *cell, declension) for gender in ("male", "female"))
    if role.kind == "adjectival":
        return join_endings(masculine, feminine, style)
    if masculine.endswith(("leute", "leuten")):
        return masculine
    if role.masculine[:-4] == role.feminine[:-4] and role.feminine.endswith("frau"):
        mark = _MARKS["slash" if style == "binnen-i" else style][0]
        return role.masculine + mark + "frau" if number == "sg" else masculine + mark + "frauen"
    return join_words(masculine, feminine, style)
