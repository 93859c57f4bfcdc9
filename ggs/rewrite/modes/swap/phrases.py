"""The determiner and the adjectives of a noun in any of the three genders, and their forms for another."""

from functools import lru_cache
from typing import NamedTuple

from ggs.german.grammar import affixes, endings, table, verb_forms, word_class
from ggs.german.inflection import (
    PLURAL,
    Cells,
    Determiner,
    WordGender,
    contract,
    governed_cells,
    inflect,
    is_participle,
    read_adjective,
    read_determiner,
    sure_adjective,
)
from ggs.german.nouns import is_place_adjective, listed_genders
from ggs.german.roles import Cell, Declension
from ggs.mentions.syntax.modifiers import is_count
from ggs.rewrite.modes.swap.clauses import COORDINATORS, clause_around, may_be_verb
from ggs.rewrite.modes.swap.stretch import SIGNS, Stretch, is_closed

_REACH = 10  # words
_BEFORE_BARE_ADJECTIVE = SIGNS | {"sehr", "du", "o", "ach", "als", "dessen", "deren", "und"}


class NounPhrase(NamedTuple):
    """Its words are given by their numbers in the stretch."""

    first: int
    cells: Cells
    adjectives: tuple[int, ...] = ()
    determiner: Determiner | None = None  # which is then the first word

    @property
    def declension(self) -> Declension:
        return self.determiner.declension if self.determiner else "strong"


def phrase_of(stretch: Stretch, head: int, gender: WordGender, cells: Cells) -> NounPhrase | None:
    """`None` if an adjective before the noun fits no phrase, so that the phrase cannot change whole."""
    adjectives: list[int] = []
    at = head - 1
    while head - at < _REACH and not _determiner(stretch.small[at]):
        if is_count(stretch.words[at]) and not adjectives:
            return _governed(stretch, NounPhrase(at, cells & PLURAL)) if cells & PLURAL else None
        if _is_adjective(stretch, at, adjectives):
            adjectives.insert(0, at)
        elif not _may_stand_inside(stretch, at, adjectives):
            break
        at -= 1
    phrase = _determined(stretch, at, adjectives, gender, cells)
    if not phrase and adjectives:
        phrase = _extended(stretch, at, adjectives, gender, cells)
    phrase = phrase or _bare(stretch, head, adjectives, gender, cells)
    return phrase and _governed(stretch, phrase)


def reinflect(stretch: Stretch, phrase: NounPhrase, gender: WordGender, cell: Cell, head: int) -> None:
    """Make the phrase agree with a noun of `gender`. In the plural it does already."""
    if cell[1] == "pl":
        return
    if determiner := phrase.determiner:
        first, before = phrase.first, stretch.small[phrase.first - 1]
        new, preposition = inflect(determiner.stem, determiner.paradigm, gender, cell), determiner.preposition
        if [before, new, "usual"] in table("contractions").values() and stretch.small[first] != new:
            first, preposition = first - 1, before  # von der, but vom
        new = contract(preposition, new) if preposition else new
        stretch.put(first, new, "determiner", head, phrase.first)
    for at in phrase.adjectives:
        stem = stretch.now(at)[: -len(_ending(stretch.small[at]))]
        stretch.put(at, inflect(stem, phrase.declension, gender, cell), "adjective", head)


def _determiner(word: str) -> Determiner | None:
    """Role nouns are never neuter, so that `read_determiner` does not know *das*."""
    return read_determiner({"das": "dem", "dasselbe": "demselben"}.get(word, word))


@lru_cache(maxsize=1 << 10)
def _determiner_cells(word: str, gender: WordGender) -> Cells:
    determiner = _determiner(word)
    if not determiner or determiner.doubled:
        return frozenset()
    if gender != "neuter":
        return determiner.cells[gender] if read_determiner(word) else frozenset()
    cells = {cell for cell in _determiner_cells(word, "male") if cell[0] in ("gen", "dat") or cell in PLURAL}
    neuter = endings(determiner.paradigm).get("neuter")
    if neuter and word == determiner.stem + neuter["nom"]:
        cells |= {("nom", "sg"), ("acc", "sg")}
    return frozenset(cells)


def _ending(word: str) -> str:
    adjective = read_adjective(word)
    return adjective.ending if adjective else ""


def _is_adjective(stretch: Stretch, at: int, later: list[int]) -> bool:
    word, adjective = stretch.words[at], read_adjective(stretch.small[at])
    if not adjective or (later and adjective.ending != _ending(stretch.small[later[0]])):
        return False
    if word[0].islower():
        return True
    is_known = adjective.stem in word_class("adjectives", "greetings")
    if stretch.opens_sentence(at):
        return is_known or (adjective.certain and not listed_genders(word))
    return adjective.certain and not listed_genders(word) and not stretch.is_noun(at - 1)


def _may_stand_inside(stretch: Stretch, at: int, later: list[int]) -> bool:
    """*die Berliner Tante*, *eine sehr alte Frau*, *ein junger, kluger Mann*."""
    word = stretch.words[at]
    if word[0].isupper():
        return is_place_adjective(word)
    if not later:
        return False
    if word == "," or word in COORDINATORS:
        return at + 1 == later[0] and _is_adjective(stretch, at - 1, later)
    return word.isalpha() and word not in verb_forms("prepositions", "subjunctions", "personal_pronouns")


def _agreeing(
    stretch: Stretch, adjectives: list[int], way: Declension, gender: WordGender, cells: Cells
) -> Cells:
    if not adjectives:
        return cells
    ending = _ending(stretch.small[adjectives[0]])
    return frozenset(cell for cell in cells if inflect("", way, gender, cell) == ending)


def _determined(
    stretch: Stretch, at: int, adjectives: list[int], gender: WordGender, cells: Cells
) -> NounPhrase | None:
    if not (determiner := _determiner(stretch.small[at])):
        return None
    cells &= _determiner_cells(stretch.small[at], gender)
    cells = _agreeing(stretch, adjectives, determiner.declension, gender, cells)
    return NounPhrase(at, cells, tuple(adjectives), determiner) if cells else None


def _extended(
    stretch: Stretch, stop: int, adjectives: list[int], gender: WordGender, cells: Cells
) -> NounPhrase | None:
    """The adjective has words of its own: *der in Berlin lebende Bruder*."""
    for at in range(stop, stop - _REACH, -1) if sure_adjective(stretch.small[adjectives[0]]) else ():
        if stretch.small[at] in SIGNS or stretch.small[at] in verb_forms("subjunctions") - {"meine", "sein"}:
            break
        phrase = _determined(stretch, at, adjectives, gender, cells)
        if phrase and is_closed(stretch.small[at + 1]):
            return phrase
    return None


def _bare(
    stretch: Stretch, head: int, adjectives: list[int], gender: WordGender, cells: Cells
) -> NounPhrase | None:
    """With no determiner before them, adjectives must prove that they are no verbs: *versetzte Anna*."""
    if not adjectives:
        return NounPhrase(head, cells)
    before = stretch.small[adjectives[0] - 1]
    agreeing = _agreeing(stretch, adjectives, "strong", gender, cells)
    is_sure = _is_no_verb(stretch.small[adjectives[-1]])
    is_governed = before in table("prepositions") and before != "zu"
    is_owned = before.endswith("s") and stretch.is_noun(adjectives[0] - 1)  # Annas kleiner Bruder
    if agreeing and (is_governed or (is_sure and (before in _BEFORE_BARE_ADJECTIVE or is_owned))):
        return NounPhrase(adjectives[0], agreeing, tuple(adjectives))
    if is_sure and len(adjectives) > 1:  # the first is a verb
        return _bare(stretch, head, adjectives[1:], gender, cells)
    if is_sure and cells & PLURAL:
        return NounPhrase(adjectives[0], agreeing & PLURAL or cells & PLURAL)
    if is_sure and agreeing and stretch.small[adjectives[0]] not in word_class("comparatives"):
        return NounPhrase(adjectives[0], agreeing, tuple(adjectives))
    return (
        None
        if is_sure and _ending(stretch.small[adjectives[0]]) not in ("e", "er")
        else NounPhrase(head, cells)
    )


def _is_no_verb(word: str) -> bool:
    adjective = read_adjective(word)
    if not adjective:
        return False
    if adjective.stem in word_class("greetings", "courtesies", "adjectives"):
        return True
    if adjective.ending in ("e", "en") and is_participle(adjective.stem):
        return adjective.stem.endswith("end") or adjective.stem == "geliebt"
    return adjective.certain and not (adjective.stem.endswith("igt") and adjective.ending in ("e", "en"))


def _governed(stretch: Stretch, phrase: NounPhrase) -> NounPhrase:
    before = stretch.small[phrase.first - 1]
    if before not in table("prepositions"):
        return phrase
    return phrase._replace(cells=phrase.cells & governed_cells(before) or phrase.cells)


def opens_relative_clause(stretch: Stretch, at: int, noun: int) -> bool:
    """Whether the *die* of *die Stadt, die Anna liebt* is a pronoun, though it agrees with `noun`."""
    comma = at - 2 if stretch.small[at - 1] in table("prepositions") else at - 1
    if stretch.words[comma] != "," or not stretch.is_noun(comma - 1):
        return False
    clause = clause_around(stretch, at, noun)
    verbs = [one for one in range(noun + 1, clause.stop) if may_be_verb(stretch, one)]
    if not verbs or verbs[-1] != clause.stop - 1 or stretch.small[verbs[-1] - 1] == "zu":
        return False
    has_verb_second = (
        verbs[0] == noun + 1 and verbs[0] != verbs[-1] and stretch.small[noun + 1] in verb_forms()
    )
    return not has_verb_second


def has_dative_verb(stretch: Stretch, first: int, last: int) -> bool:
    verbs = (stretch.words[at] for at in clause_around(stretch, first, last))
    return any(map(takes_dative, verbs))


def takes_dative(verb: str) -> bool:
    return verb.startswith(affixes("dative_verbs") + affixes("giving_verbs"))
