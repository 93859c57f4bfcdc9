"""What kind of word a token of German vectors is."""

from collections.abc import Iterator

from ggs.german.lexicon import Lexicon
from ggs.german.nouns import noun_genders
from ggs.german.roles import Forms, Role
from ggs.vectors.table import Vectors


def as_noun(vectors: Vectors, token: str) -> str:
    """The token as a noun would be written. In a lower-cased vocabulary, *leben* may be one too."""
    return token[:1].upper() + token[1:] if vectors.is_lowercased else token


def is_noun(word: str) -> bool:
    """Whether the dictionary knows the word or its head as a common noun."""
    return word[:1].isupper() and bool(noun_genders(word))


def is_role_noun(word: str, lexicon: Lexicon) -> bool:
    """In any inflection, or as a rewritten corpus has it: *Lehrern*, *Lehrer\\*innen*, *Lehrx*."""
    singular = word.removesuffix("nen") if word.endswith("*innen") else word
    return bool(lexicon.lookup(word) or lexicon.role_of(singular, _forms_of(word)))


def roles_in(vectors: Vectors, lexicon: Lexicon) -> Iterator[Role]:
    """The roles that have a token in the vocabulary. Unlike the lexicon's list, it has compounds."""
    for token in vectors.words:
        word = as_noun(vectors, token)
        if word[:1].isupper() and (role := lexicon.role_of(word, _forms_of(word))):
            yield role


def _forms_of(word: str) -> Forms:
    return "affix" if "*" in word else "token" if word.endswith("x") else "base"
