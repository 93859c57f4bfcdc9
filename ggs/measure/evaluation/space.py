"""Looking up the words of ordinary text in vectors that may come from a rewritten corpus."""

from collections.abc import Callable
from functools import cache, partial

from ggs.german.lexicon import Lexicon
from ggs.german.nouns import capitalized
from ggs.german.roles import GENDERS, Forms, Reading
from ggs.german.vocabulary import FORMS, choose_forms
from ggs.models.vectors.table import Vectors


class Space:
    """`vectors`, and the row that stands for a word: that of the first of its `spellings` that has one."""

    def __init__(self, vectors: Vectors, spellings: Callable[[str], list[str]] = lambda word: [word]) -> None:
        self.vectors = vectors
        self._spellings = spellings
        self.row = cache(self._row)

    def _row(self, word: str) -> int | None:
        rows = map(self.vectors.find_nonzero, self._spellings(word))
        return next((row for row in rows if row is not None), None)


def german_space(vectors: Vectors, lexicon: Lexicon, forms: Forms | None) -> Space:
    """The space in which role nouns have the `forms`, or without them, the forms that most have."""
    forms = choose_forms({each: _roles_found(vectors, lexicon, each) for each in FORMS}, forms, vectors.name)
    if forms == "base":
        return Space(vectors)
    return Space(vectors, partial(_rewritten, lexicon, forms, vectors.is_lowercased))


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
