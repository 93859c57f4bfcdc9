"""Job titles that have no pair: *Engineer*, *Krankenschwester*."""

from functools import cache

from ggs.german.grammar import table, word_class
from ggs.german.inflection import PLURAL, SINGULAR, Cells
from ggs.german.roles import Reading, Role

_GENITIVE: Cells = frozenset({("gen", "sg")})


def unlisted_title(word: str) -> Reading | None:
    return _titles_of_women().get(word) or _english_title(word)


def is_title_of_woman(role: Role) -> bool:
    return role.masculine in table("titles_of_women")


@cache
def _titles_of_women() -> dict[str, Reading]:
    """*Krankenschwester*. *Zimmermädchen* is neuter, so the finder takes it only where no word agrees."""
    readings = {}
    for title, (plural,) in table("titles_of_women").items():
        role = Role(title, title, title, plural, "unlisted")
        readings[plural] = Reading(role, "female", PLURAL)
        readings[title] = Reading(role, "female", SINGULAR)
    return readings


def _english_title(word: str) -> Reading | None:
    title = word.removesuffix("s")
    if title.rpartition("-")[2] not in word_class("english_titles"):
        return None
    role = Role(title, title, title, title + "s", "unlisted")
    return Reading(role, "male", SINGULAR - _GENITIVE if word == title else PLURAL | _GENITIVE)
