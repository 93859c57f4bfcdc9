"""The form in each gender of a word that agrees with a noun."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ggs.german.grammar import table
from ggs.german.inflection import WORD_GENDERS, Determiner, WordGender, contract, inflect
from ggs.german.roles import Cell
from ggs.mentions.syntax.mention import Phrase
from ggs.mentions.syntax.words import unquoted

ByGender = Mapping[WordGender, str]


class Variants(NamedTuple):
    """A word of the text in each gender. They are in lower case where the word may be."""

    start: int
    end: int
    forms: ByGender
    part: str  # of speech, as `--changes` names it
    whole: bool = False  # der*die rather than ein*e
    origin: int | None = None  # the start of its noun, if it stands outside that noun's phrase


def by_gender(stem: str, paradigm: str, cell: Cell, preposition: str = "") -> ByGender:
    forms = {gender: inflect(stem, paradigm, gender, cell) for gender in WORD_GENDERS}
    return {gender: contract(preposition, form) for gender, form in forms.items()} if preposition else forms


def possessives(ending: str) -> ByGender:
    """By the gender of the owner."""
    return {"male": "sein" + ending, "female": "ihr" + ending, "neuter": "sein" + ending}


def agreeing_words(phrase: Phrase, cell: Cell) -> Iterator[Variants]:
    """The determiner and the adjectives, from left to right. In the plural they show no gender."""
    if cell[1] == "pl":
        return
    if phrase.determiner:
        yield _determiner(phrase, phrase.determiner, cell)
    for word, adjective in phrase.adjectives:
        forms = by_gender(word.text[: len(adjective.stem)], phrase.declension, cell)
        yield Variants(word.start, word.end, forms, "adjective")


def _determiner(phrase: Phrase, determiner: Determiner, cell: Cell) -> Variants:
    word, preposition = phrase.determiner_word, determiner.preposition
    start = word.start
    contracts = [phrase.after, "dem", "usual"] in table("contractions").values()
    if word.text in ("der", "den") and cell[0] == "dat" and contracts:  # von der, but vom
        start, preposition = unquoted(phrase.before).start, phrase.after
    forms = by_gender(determiner.stem, determiner.paradigm, cell, preposition)
    return Variants(start, word.end, forms, "determiner", determiner.is_article)
