"""Where a compound may be split, and whether it is still a person: *Projektleiter*, not *Wärmeleiter*."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ggs.german.nouns import listed_genders, name_kinds
from ggs.german.roles import Doubt, Reading
from ggs.io.wordlists import lexicon_rows

_SHORTEST_HEAD = 3
_UNMISTAKABLE_HEAD = 6  # letters; a shorter head may be chance: Zyl-inder, Sp-eicher


class _Head(NamedTuple):
    """A row of lexicons/role-heads.tsv."""

    others: str = "person"
    persons: tuple[str, ...] = ()
    things: tuple[str, ...] = ()


def splits(word: str) -> Iterator[tuple[str, str]]:
    """Each first part and head, the longest head first. A closed compound's head stays in lower case."""
    return ((word[:cut], word[cut:]) for cut in range(2, len(word) - _SHORTEST_HEAD + 1))


def tails(word: str) -> list[str]:
    """Each head of `splits`, in lower case."""
    lower = word.lower()
    return [lower[cut:] for cut in range(2, len(word) - _SHORTEST_HEAD + 1)]


def may_precede_head(first: str, head: str) -> bool:
    """Whether `first` can stand right before `head`: it ends in a noun, a verb's stem or a prefix."""
    last = first.rpartition("-")[2].lower()
    if last in _first_parts("particle"):
        return False
    return (len(last) > 3 and len(head.rstrip("ns")) >= _UNMISTAKABLE_HEAD) or ends_in_word(last)


def join(first: str, head: str, readings: Iterable[Reading]) -> tuple[Reading, ...]:
    """Those `readings` of `head` in which the compound of `first` and `head` is still a person."""
    genders = listed_genders(first + head)
    return tuple(filter(None, (_joined(first, reading, genders) for reading in readings)))


def _joined(first: str, head: Reading, genders: str) -> Reading | None:
    """`genders` are the dictionary's for the whole word, if it has it."""
    role = head.role.compound(first)
    lemma, letter = (role.feminine, "f") if head.gender == "female" else (role.masculine, "m")
    is_this_noun = letter in listed_genders(lemma) and (letter in genders or "p" in genders)
    if genders and not is_this_noun and not role.is_adjectival(head.gender):
        return None  # die Erdkunde
    if head.gender == "female" and role.kind == "suffix":
        return Reading(role, head.gender, head.cells)
    meaning = _meaning(first.rstrip("-").lower(), head)
    if meaning == "none" or (meaning == "doubtful" and genders):  # a listed person would have a feminine
        return None
    doubts: set[Doubt] = {"thing"} if meaning == "doubtful" else set()
    if "place" in head.doubts:  # Nordberliner
        if not (first.endswith("-") or ends_in_word(first.lower())):  # but not Angem-essener
            return None
        doubts.add("place")
    return Reading(role, head.gender, head.cells, frozenset(doubts))


def _meaning(first: str, head: Reading) -> str:
    """`person`, `doubtful` or `none`."""
    row = _heads().get(head.role.masculine, _Head("doubtful" if "thing" in head.doubts else "person"))
    if first.endswith(row.persons):
        return "person"
    if first.endswith(row.things) or (row.others != "person" and first.endswith(_first_parts("medium"))):
        return "none"
    return "person" if row.others == "device" else row.others


@lru_cache(maxsize=1 << 12)
def ends_in_word(first: str) -> bool:
    return any(_is_word_part(first[start:]) for start in range(max(len(first) - 3, 1)))


def _is_word_part(part: str) -> bool:
    """Vize-, Haus-, Arbeits-, Schul-, Fahr-, Sibirien-."""
    if part in _first_parts("prefix"):
        return True
    word = part.capitalize()
    forms = (word, word.removesuffix("s"), word + "e", word + "en")
    return len(word) > 2 and (any(map(listed_genders, forms)) or "place" in name_kinds(word))


@cache
def _heads() -> dict[str, _Head]:
    rows = lexicon_rows("role-heads.tsv")[1:]
    return {head: _Head(others, _parts(persons), _parts(things)) for head, others, persons, things in rows}


def _parts(cell: str) -> tuple[str, ...]:
    return () if cell == "-" else tuple(cell.lower().split())


@cache
def _first_parts(kind: str) -> tuple[str, ...]:
    return tuple(part for part, its_kind in lexicon_rows("first-parts.tsv")[1:] if its_kind == kind)
