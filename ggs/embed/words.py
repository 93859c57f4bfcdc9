"""Which words of a corpus or a model get a vector."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from ggs.german.lexicon import load_lexicon
from ggs.german.marks import split_marked
from ggs.german.vocabulary import role_of
from ggs.io.wordlists import lexicon_lines, lexicon_rows
from ggs.measure.direction import LANGUAGES
from ggs.measure.direction.words import defining_pairs, definition_pairs, english_role_pairs
from ggs.support.errors import GgsError, counted, listed, quoted

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class WordChoice:
    """The `only` words, or else the `frequent` ones and those that ggs measures; and the `added` ones."""

    frequent: int
    only: Sequence[str] | None = None
    added: Sequence[str] = ()

    def among(self, ranked: Sequence[str], name: str) -> list[str]:
        """The chosen ones of the `ranked` words of `name`, in their order."""
        named = dict.fromkeys([*(self.only or ()), *self.added])
        if self.only is None:
            wanted = {*ranked[: self.frequent], *_listed_words(), *named}
            chosen = [word for word in ranked if word in wanted or _is_role_noun(word)]
        else:
            chosen = [word for word in ranked if word in named]
        found = set(chosen)
        if not found:
            raise GgsError(
                f"none of the named words is in {name}. Give a word a line, spelled as it is there."
            )
        if missing := [quoted(word) for word in named if word not in found]:
            log.warning(
                f"left out {counted(len(missing), 'named word')} not in {name}: {listed(missing, 5)}."
            )
        if self.only is None:
            roles = load_lexicon().roles()
            lacking = sum(role.masculine not in found and role.feminine not in found for role in roles)
            log.info(
                f"Not in {name}: {lacking:,} of the lexicon's {len(roles):,} roles, which get no vector."
            )
        return chosen


def _listed_words() -> set[str]:
    """Those that fit the direction, and those that `ggs eval` and `ggs debias` look for."""
    words = {word for pair in english_role_pairs() for word in pair}
    for language in LANGUAGES:
        words.update(*defining_pairs(language), *definition_pairs(language))
        words.update(name for name, _ in lexicon_rows(f"{language}/first-names.tsv"))
        words.update(*(row[1].split() for row in lexicon_rows(f"{language}/weat.tsv")))
        words.update(
            *(lexicon_lines(f"{language}/{name}.txt") for name in ("professions", "gender-specific"))
        )
    return words


def _is_role_noun(word: str) -> bool:
    """A singular that `ggs ripa` scores (*Lehrer*, *Lehrerin*, *Lehrx*), or any form with a gender mark."""
    if not word[:1].isupper():
        return False
    if marked := split_marked(word):
        return any(map(role_of, (word, *marked.plain_forms)))
    role = role_of(word)
    return role is not None and (word in (role.masculine, role.feminine) or word.endswith("x"))
