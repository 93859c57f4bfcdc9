"""The masculine and the feminine form of each word that agrees with a noun."""

from collections.abc import Iterator
from typing import NamedTuple

from ggs.german.grammar import table
from ggs.german.inflection import Determiner, contract, inflect
from ggs.german.neighbours import OPENERS
from ggs.german.phrases import Phrase
from ggs.german.roles import GENDERS, Cell, Gender


class Variants(NamedTuple):
    """A word of the text in both genders. They are in lower case where the word may be."""

    start: int
    end: int
    masculine: str
    feminine: str
    rule: str
    whole: bool  # der*die rather than ein*e

    def of(self, gender: Gender) -> str:
        return self.masculine if gender == "male" else self.feminine


def agreeing_words(phrase: Phrase, cell: Cell) -> Iterator[Variants]:
    """The determiner and the adjectives of a singular phrase, from left to right."""
    if phrase.determiner:
        yield _determiner(phrase, phrase.determiner, cell)
    for word, adjective in phrase.adjectives:
        stem = word.text[: len(adjective.stem)]
        masculine, feminine = (inflect(stem, phrase.declension, gender, cell) for gender in GENDERS)
        yield Variants(word.start, word.end, masculine, feminine, "adjective", whole=False)


def _determiner(phrase: Phrase, determiner: Determiner, cell: Cell) -> Variants:
    word = phrase.determiner_word
    forms = [inflect(determiner.stem, determiner.paradigm, gender, cell) for gender in GENDERS]
    start, preposition = word.start, determiner.preposition
    before = phrase.before.text.lstrip(OPENERS)
    if word.text == "der" and cell[0] == "dat" and _usually_contracts(before.lower()):  # von der, but vom
        start, preposition = phrase.before.end - len(before), before.lower()
    if preposition:
        forms = [contract(preposition, form) for form in forms]
    return Variants(start, word.end, forms[0], forms[1], "determiner", determiner.is_article)


def _usually_contracts(preposition: str) -> bool:
    return [preposition, "dem", "usual"] in table("contractions").values()
