"""The words of a vocabulary whose gender is known: definition words, first names and role pairs."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from ggs.german.lexicon import load_lexicon
from ggs.german.roles import Role
from ggs.german.vocabulary import as_noun
from ggs.io.wordlists import lexicon_rows
from ggs.measure.direction import Pair
from ggs.models.vectors.table import RowNumbers, Vectors

WordKind = Literal["definition", "name", "role"]

MOST_ROLES = 500  # the most frequent; more would add little but time
# Where words that occur five times get a vector, the last two fifths of a vocabulary occur fewer than ten
# times, whatever the corpus's size. Those are mostly noise. A tiny vocabulary says nothing about counts.
COMMON_SHARE, ALWAYS_COMMON = 0.6, 2000


class Gendered(NamedTuple):
    """A word of known gender. In a list, the female word of a pair stands right before the male one."""

    text: str
    is_female: bool
    kind: WordKind
    group: str  # a name, or the male word of a pair
    row: int
    standing: float  # the share of the vocabulary that is no more frequent; in a pair, the rarer word's
    is_common: bool

    @property
    def is_tested(self) -> bool:
        return self.is_common and self.kind in ("role", "name")


def defining_pairs(language: str) -> list[Pair]:
    """The pairs that give the direction: Wagner and Zarrieß's for `de`, Bolukbasi et al.'s for `en`."""
    return _built_in("defining-pairs.tsv", language)


def definition_pairs(language: str) -> list[Pair]:
    """Pairs whose gender is part of their meaning. In German none is a role noun."""
    return _built_in("definition-words.tsv", language)


def definition_words(language: str) -> dict[str, list[str]]:
    """The `female` and the `male` words of `definition_pairs`."""
    female, male = zip(*definition_pairs(language), strict=True)
    return {"female": list(dict.fromkeys(female)), "male": list(dict.fromkeys(male))}


def english_role_pairs() -> list[Pair]:
    return _built_in("role-pairs.tsv", "en")


def gendered_words(vectors: Vectors, pairs: Sequence[Pair], language: str) -> list[Gendered]:
    """The whole `pairs` as definition words, and the names and role pairs that share no word with them.

    Vector files hold no counts, but list the frequent words first. So a word's place stands for its count.
    """

    def entries(kind: WordKind, texts: Sequence[str], genders: Sequence[bool]) -> list[Gendered]:
        rows = [row for text in texts if (row := vectors.find_nonzero(text)) is not None]
        if len(rows) < len(texts):
            return []
        standing = 1 - max(rows) / len(vectors)
        is_common = max(rows) < max(COMMON_SHARE * len(vectors), ALWAYS_COMMON)
        return [
            Gendered(text, is_female, kind, texts[-1], row, standing, is_common)
            for text, is_female, row in zip(texts, genders, rows, strict=True)
        ]

    found = (entries("definition", pair, (True, False)) for pair in pairs)
    distinct = {tuple(word.row for word in pair): pair for pair in found}  # Frau Mann is also frau mann
    words = [word for pair in distinct.values() for word in pair]
    others = [entries("role", pair, (True, False)) for pair in _role_pairs(vectors, language)]
    others += [
        entries("name", [name], [gender == "female"])
        for name, gender in lexicon_rows(f"{language}/first-names.tsv")
    ]
    rows = {word.row for word in words}
    return words + [word for one in others if rows.isdisjoint(word.row for word in one) for word in one]


def places(words: Sequence[Gendered], *kinds: WordKind) -> RowNumbers:
    """Where in `words` those of these kinds are."""
    return np.flatnonzero([word.kind in kinds for word in words])


def _role_pairs(vectors: Vectors, language: str) -> list[Pair]:
    if language == "en":
        return english_role_pairs()
    roles = dict.fromkeys(islice(_roles_with_feminine(vectors), MOST_ROLES))
    return [(role.feminine, role.masculine) for role in roles]


def _roles_with_feminine(vectors: Vectors) -> Iterator[Role]:
    """Only roles whose words are little else: not *Druckerin* and *Drucker*, nor *Berliner* or *Christin*."""
    lexicon = load_lexicon()
    for token in vectors.words:
        if token.endswith("in"):
            for reading in lexicon.lookup(as_noun(vectors, token))[:1]:
                role = reading.role
                is_sure = reading.gender == "female" and role.source != "derivation" and not reading.doubts
                doubts = {doubt for one in lexicon.lookup(role.masculine) for doubt in one.doubts}
                if is_sure and doubts.isdisjoint(("thing", "place")):
                    yield role


def _built_in(name: str, language: str) -> list[Pair]:
    return [(female, male) for female, male in lexicon_rows(f"{language}/{name}")]
