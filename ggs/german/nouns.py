"""What the dictionary knows of nouns in general: their genders, and which words are names."""

from functools import cache, lru_cache
from typing import Literal, cast

from ggs.io.wordlists import lexicon_lines, lexicon_rows

NounGender = Literal["m", "f", "n"]
NameKind = Literal["male", "female", "surname", "place"]

NO_UMLAUTS = str.maketrans("äöüÄÖÜ", "aouAOU")
LONGEST_ENDING = 3
LONGEST_WORD = 80
"""Anything longer is not looked into, so that a run of letters costs no more than a word."""
_ONSET = _SHORTEST_HEAD = 4
_SHORTEST_FIRST_PART = 3
_NO_NAME: frozenset[NameKind] = frozenset()


@lru_cache(maxsize=1 << 12)
def noun_genders(word: str) -> frozenset[NounGender]:
    """The genders of the nouns that have `word` as a form; of a compound, those of its head.

    *Leiter* is masculine and feminine. The set is empty for unknown words and for *Ferien*.
    """
    if len(word) > LONGEST_WORD:
        return frozenset()
    last = word.rpartition("-")[2]
    starts = range(_SHORTEST_FIRST_PART, len(last) - _SHORTEST_HEAD + 1)
    heads = (word, *(last[start:].capitalize() for start in (0, *starts)))
    genders = next(filter(None, map(listed_genders, heads)), "")
    return frozenset(cast(NounGender, gender) for gender in genders if gender != "p")


@lru_cache(maxsize=1 << 12)
def listed_genders(word: str) -> str:
    """The gender letters of exactly this form, `p` for a plural without one. Empty if it is not listed."""
    genders = _genders(word) + (_genders(word.replace("ss", "ß")) if "ss" in word else "")
    return genders or (_genders(word.replace("ß", "ss")) if "ß" in word else "")  # Ausschuß, before 1996


def is_inflected(word: str) -> bool:
    """A listed form that is no lemma, and so mostly a plural: *Dateien*, *Anfangsbuchstaben*."""
    return bool(listed_genders(word)) and not is_lemma(word)


def is_lemma(word: str) -> bool:
    """Whether the dictionary has a row for `word`: *Katalog*, not *Kataloge*."""
    return word in _nouns()


def name_kinds(word: str) -> frozenset[NameKind]:
    """What `word` is as a proper name: a male or female first name, a surname, a place."""
    kinds = _names().get(word)
    return frozenset(cast("list[NameKind]", kinds.split())) if kinds else _NO_NAME


def is_place_adjective(word: str) -> bool:
    """*Berlin-er*, *Karlsruh-er*, *Brem-er*, *Kärntn-er*."""
    stem = word.removesuffix("er")
    return stem != word and any("place" in name_kinds(stem + ending) for ending in ("", "e", "en", "n"))


def inanimate_nouns() -> dict[str, NounGender]:
    """Common nouns for things, each with its one gender."""
    return {noun: cast(NounGender, gender) for noun, gender in lexicon_rows("inanimate-nouns.tsv")}


def capitalized(word: str) -> str:
    """With a capital first letter and the rest as it is, unlike `str.capitalize`: *IT-Berater*."""
    return word[:1].upper() + word[1:]


def _genders(word: str) -> str:
    shortest = len(word) - LONGEST_ENDING if len(word) > LONGEST_ENDING else 1
    if shortest >= _ONSET and word[:_ONSET] not in _onsets():
        return ""  # as for most of the cuts that are tried in a compound
    nouns, genders = _nouns(), ""
    for cut in range(len(word), shortest - 1, -1):
        if cells := nouns.get(word[:cut]):
            ending = f" {word[cut:] or '-'} "
            genders += "".join([cell[0] for cell in cells.split("\t") if ending in cell + " "])
    return genders


@cache
def _nouns() -> dict[str, str]:
    return _by_first_cell("nouns.tsv")


@cache
def _onsets() -> set[str]:
    return {noun[:_ONSET] for noun in _nouns()}


@cache
def _names() -> dict[str, str]:
    return _by_first_cell("names.tsv")


def _by_first_cell(name: str) -> dict[str, str]:
    """The rest of each row stays text until it is asked for: most of the 100,000 never are."""
    return dict(line.split("\t", 1) for line in lexicon_lines(name))
