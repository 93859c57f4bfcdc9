"""Which words a command works on, and which token stands for each of them in the vectors."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from ggs.german.lexicon import Lexicon, load_lexicon
from ggs.german.roles import GENDERS, Forms, Gender, Role
from ggs.german.vocabulary import FORMS, choose_forms, roles_in
from ggs.models.vectors.table import RowNumbers, Vectors
from ggs.support.errors import GgsError, UsageError, counted, listed

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Selection:
    """The `words`, or the role nouns of `roles`, or with neither those of the built-in lexicon."""

    roles: Lexicon | None = None
    words: Sequence[str] | None = None
    forms: Forms | None = None
    language: str = "de"

    def __post_init__(self) -> None:
        if self.roles is not None and self.words is not None:
            raise UsageError("--roles does not go with --words. Choose one.")
        if self.language != "de" and (self.roles is not None or self.forms not in (None, "base")):
            raise UsageError("--roles and --forms are for German. Name other words with --words.")

    @property
    def is_explicit(self) -> bool:
        return self.roles is not None or self.words is not None

    @property
    def kind(self) -> str:
        return "role nouns" if self.words is None else "words"

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.roles or load_lexicon()


class SelectedWord(NamedTuple):
    """A word that was asked for. One that is no role noun has neither `gender` nor `role`."""

    text: str
    gender: Gender | None = None
    role: Role | None = None


class Selected(NamedTuple):
    """The words that have a vector, and the row of each. *Lehrer* and *Lehrerin* may share one."""

    words: list[SelectedWord]
    rows: RowNumbers


def select(vectors: Vectors, selection: Selection) -> Selected:
    """Find the selected words in `vectors`. Missing ones are counted, and none at all is an error."""
    words = _asked_for(vectors, selection)
    found = {forms: _find(vectors, words, forms, selection) for forms in FORMS}
    likely = max(FORMS, key=lambda forms: len(found[forms]))
    if not found[selection.forms or likely]:
        fix = f"Pass --forms {likely}." if found[likely] else "Name others with --words."
        raise GgsError(f"none of the {selection.kind} has a vector in {vectors.name}. {fix}")
    roles = {forms: len({word.role for word in rows if word.role}) for forms, rows in found.items()}
    rows = found[choose_forms(roles, selection.forms, vectors.name)]
    _report(vectors, words, list(rows), selection)
    return Selected(list(rows), np.array(list(rows.values()), dtype=np.intp))


def _asked_for(vectors: Vectors, selection: Selection) -> list[SelectedWord]:
    if selection.language != "de":
        if selection.words is None:
            raise UsageError("the built-in role nouns are German. Name the words with --words.")
        return [SelectedWord(text) for text in dict.fromkeys(selection.words)]
    lexicon = selection.lexicon
    if selection.words is not None:
        return [_classified(text, lexicon) for text in dict.fromkeys(selection.words)]
    if selection.roles is not None:
        return _both_genders(lexicon.roles(), lexicon)
    roles = sorted(set(roles_in(vectors)), key=attrgetter("masculine", "feminine"))
    return [word for word in _both_genders(roles, lexicon) if not _is_a_thing(word, lexicon)]


def _both_genders(roles: list[Role], lexicon: Lexicon) -> list[SelectedWord]:
    return [
        SelectedWord(lexicon.token(role, gender, "base"), gender, role)
        for role in roles
        for gender in GENDERS
    ]


def _is_a_thing(word: SelectedWord, lexicon: Lexicon) -> bool:
    """The vector of *Drucker* or *Bundesrat* is not that of a person."""
    return any("thing" in reading.doubts for reading in lexicon.lookup(word.text))


def _classified(text: str, lexicon: Lexicon) -> SelectedWord:
    readings = lexicon.lookup(text)
    return SelectedWord(text, readings[0].gender, readings[0].role) if readings else SelectedWord(text)


def _find(
    vectors: Vectors, words: list[SelectedWord], forms: Forms, selection: Selection
) -> dict[SelectedWord, int]:
    """The row of each word's token. *Friseur* has two feminines, and is still found only once."""
    found: dict[tuple[str, Gender | None], tuple[SelectedWord, int]] = {}
    for word in words:
        token = word.text
        if word.role and word.gender and forms != "base":
            token = selection.lexicon.token(word.role, word.gender, forms)
        if (row := vectors.find_nonzero(token)) is not None:
            found.setdefault((word.text, word.gender), (word, row))
    return dict(found.values())


def _report(
    vectors: Vectors, asked: list[SelectedWord], found: list[SelectedWord], selection: Selection
) -> None:
    if vectors.is_lowercased and any(word.role for word in found):
        log.warning(f"{vectors.name} is in lower case, so a noun such as Weise shares its vector with weise.")
    texts, present = dict.fromkeys(word.text for word in asked), {word.text for word in found}
    if not selection.is_explicit:
        log.info(f"Found {counted(len(found), 'role noun')} of the built-in lexicon in {vectors.name}.")
    elif missing := [text for text in texts if text not in present]:
        log.info(
            f"Not in {vectors.name}: {len(missing):,} of {len(texts):,} {selection.kind} "
            f"({listed(missing, 5)})."
        )
