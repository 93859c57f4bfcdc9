"""Role nouns that no dictionary has, known by their ending: *Mechatroniker*, *Phonotypistin*.

The rules are the rows of lexicons/derivation.tsv.
"""

import re
from collections.abc import Set
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from ggs.german.nouns import is_lemma, listed_genders, name_kinds
from ggs.german.roles import Cell, Gender, Reading, Role
from ggs.io.wordlists import lexicon_rows

_SHORTEST_ROLE = 5  # letters; Hierin is no feminine
_VERB_STEM_SIZES = range(4, 12)
_NO_UMLAUT = str.maketrans("äöü", "aou")
_VERBAL_NOUN_ENDINGS = ("en", "n", "ung", "erei")  # Fräsen, Nageln, Mischung, Gießerei


class Derivation(NamedTuple):
    """The endings of a kind of role, and how far a masculine form proves a person."""

    endings: Role
    masculine: str  # person, doubtful, verbal or none

    def role(self, base: str) -> Role:
        return self.endings.respelled(lambda ending: base + ending, "derivation")


def derive(word: str) -> tuple[Reading, ...]:
    """The readings of `word` by the rule with the longest ending that fits."""
    matches = _matches(word)
    if not matches or name_kinds(word):
        return ()
    rule, base = matches[0]
    role = rule.role(base)
    if len(role.masculine) < _SHORTEST_ROLE:
        return ()
    readings = (Reading(role, *found) for found in _genders_and_cells(word.removeprefix(base)))
    return tuple(filter(None, (_judged(reading, rule, word) for reading in readings)))


def may_derive(word: str) -> bool:
    """A quick test that most words fail."""
    return word.endswith(_shortest_endings())


def ending_may_prove(word: str) -> bool:
    """A closer test than `may_derive`. Without it `derive` finds nothing, as in *Fenstern* or *Vaterland*."""
    for rule, base in _matches(word)[:1] if may_derive(word) else ():
        ending = word.removeprefix(base)
        if rule.masculine == "person" or ending.endswith(("in", "innen")):
            return True
        fits = rule.masculine == "doubtful" or (
            rule.masculine == "verbal" and ending == rule.endings.masculine
        )
        return fits and not listed_genders(word)
    return False


def derivation_endings() -> Set[str]:
    return _rules_by_ending().keys()


def guess_role(word: str) -> Role:
    """The role of a word that is known to be one, because a user says so. `word` is a singular."""
    for rule, base in _matches(word):
        role = rule.role(base)
        if word in (role.masculine, role.feminine):
            return role
    masculine = word.removesuffix("in")
    return Role(masculine, masculine + "in", masculine + "s", masculine + "e", "derivation")


def _judged(reading: Reading, rule: Derivation, word: str) -> Reading | None:
    role = reading.role
    if reading.gender == "female" and role.kind == "suffix":
        return reading if set(listed_genders(word)) <= {"f"} else None  # das Cholesterin
    if rule.masculine == "person":
        return reading if not listed_genders(word) or _declines_as_listed(role) else None
    if rule.masculine == "none" or listed_genders(word):
        return None
    if rule.masculine == "verbal" and not (word == role.masculine and _has_verb(word.removesuffix("er"))):
        return None  # an unknown word in -ern or -ers is seldom a noun: Erinnern, Besonders
    return replace(reading, doubts=frozenset({"thing", "surname"}))


def _declines_as_listed(role: Role) -> bool:
    """*Des Slawisten*, but *des Zwistes*; and *Kataloge* is no singular."""
    is_strong = bool(listed_genders(role.masculine + "s") or listed_genders(role.masculine + "es"))
    is_listed = is_lemma(role.masculine) and "m" in listed_genders(role.genitive)
    return is_listed and is_strong == role.genitive.endswith("s")


def _has_verb(stem: str) -> bool:
    """Whether `stem` ends in the stem of a verb, which the dictionary shows by a noun made from it."""
    stems = {stem, stem.translate(_NO_UMLAUT), re.sub("l$", "el", stem), re.sub("[ln]$", "", stem)}
    return any(_is_verb_stem(one[-size:]) for size in _VERB_STEM_SIZES[: len(stem)] for one in stems)


@lru_cache(maxsize=1 << 12)
def _is_verb_stem(stem: str) -> bool:
    return any(listed_genders(stem.capitalize() + ending) for ending in _VERBAL_NOUN_ENDINGS)


def _matches(word: str) -> list[tuple[Derivation, str]]:
    """The rules that fit, with what is left of the word; the longest ending first."""
    table = _rules_by_ending()
    return [(table[word[cut:]], word[:cut]) for cut in range(1, len(word)) if word[cut:] in table]


@cache
def derivations() -> list[Derivation]:
    rows = lexicon_rows("derivation.tsv")[1:]
    return [
        Derivation(Role(m, f, genitive, plural), masculine) for m, f, genitive, plural, masculine, _ in rows
    ]


@cache
def _rules_by_ending() -> dict[str, Derivation]:
    """Of two rules with the same ending the shorter wins: -erin is the feminine of -er before -erer."""
    longest_first = sorted(derivations(), key=lambda rule: -len(rule.endings.masculine))
    return {ending: rule for rule in longest_first for ending in rule.endings.spellings()}


@cache
def _genders_and_cells(ending: str) -> list[tuple[Gender, frozenset[Cell]]]:
    return [(one.gender, one.cells) for one in _rules_by_ending()[ending].endings.readings(ending)]


@cache
def _shortest_endings() -> tuple[str, ...]:
    endings = _rules_by_ending()
    return tuple(one for one in endings if not one.endswith(tuple(endings.keys() - {one})))
