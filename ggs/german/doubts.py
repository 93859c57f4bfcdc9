"""What else the form of a role noun may be: a thing, a name, a place adjective, a verb."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import cast

from ggs.german.nouns import is_place_adjective, listed_genders, name_kinds
from ggs.german.roles import Doubt, Reading
from ggs.io.wordlists import lexicon_rows


def with_doubts(reading: Reading, word: str) -> Reading:
    """`reading` of `word`, with the doubts that the dictionary and lexicons/role-doubts.tsv raise."""
    return Reading(reading.role, reading.gender, reading.cells, reading.doubts.union(_doubts(reading, word)))


def _doubts(reading: Reading, word: str) -> Iterator[Doubt]:
    role, names = reading.role, name_kinds(word)
    if names - {"place"}:
        yield "surname"  # Fischer, Christin
    if reading.gender == "female" and role.kind == "suffix":
        return
    yield from (doubt for doubt, only in _listed().get(role.masculine, ()) if not only or word in only)
    if "place" in names and word.endswith("n") and word != role.masculine:
        yield "thing"  # Polen, Bayern
    if role.kind == "adjectival":
        yield "adjective"
    if word.endswith("s") and "surname" in name_kinds(word[:-1]):
        yield "surname"  # Fischers Haus
    is_place = word == role.masculine and is_place_adjective(word)
    if is_place and not (listed_genders(word[:-2] + "ung") or listed_genders(word + "ei")):
        yield "place"  # but a Fischer is of Fischerei, not of Fischen


@cache
def _listed() -> dict[str, list[tuple[Doubt, list[str]]]]:
    listed = defaultdict(list)
    for masculine, doubt, *only in lexicon_rows("role-doubts.tsv")[1:]:
        listed[masculine].append((cast(Doubt, doubt), "".join(only).split()))
    return listed
