"""Looking up the words of ordinary text in vectors that may come from a rewritten corpus."""

from collections.abc import Callable

from ggs.german.lexicon import Lexicon
from ggs.german.nouns import capitalized
from ggs.german.roles import GENDERS, Forms, Reading
from ggs.german.vocabulary import FORMS, choose_forms
from ggs.models.vectors.table import Vectors

RowOf = Callable[[str], int | None]
"""Gives the row that stands for a word."""


def german_lookup(vectors: Vectors, lexicon: Lexicon, forms: Forms | None) -> RowOf:
    """For vectors in which role nouns have the `forms`, or without them, the forms that most have."""
    chosen = choose_forms({each: _roles_found(vectors, lexicon, each) for each in FORMS}, forms, vectors.name)

    def row(word: str) -> int | None:
        rows = map(vectors.find_nonzero, _rewritten(lexicon, chosen, vectors.is_lowercased, word))
        return next((row for row in rows if row is not None), None)

    return vectors.find_nonzero if chosen == "base" else row


def _roles_found(vectors: Vectors, lexicon: Lexicon, forms: Forms) -> int:
    return sum(
        any(vectors.find(lexicon.token(role, gender, forms)) is not None for gender in GENDERS)
        for role in lexicon.roles()
    )


def _rewritten(lexicon: Lexicon, forms: Forms, is_lowercased: bool, word: str) -> list[str]:
    """What rewriting makes of `word`, and the word itself, in case it was left. The likelier is first."""
    readings = lexicon.lookup(capitalized(word) if is_lowercased else word)
    tokens = [_token(lexicon, forms, reading) for reading in readings]
    is_mostly_a_thing = any("thing" in reading.doubts for reading in readings)  # Drucker
    return [word, *tokens] if is_mostly_a_thing else [*tokens, word]


def _token(lexicon: Lexicon, forms: Forms, reading: Reading) -> str:
    token = lexicon.token(reading.role, reading.gender, forms)
    is_plural = all(number == "pl" for _, number in reading.cells)
    return token + "nen" if is_plural and token.endswith("*in") else token  # Ärzte: Ärzt*innen
