"""Which words are role nouns, and which token stands for a role in each condition.

A word is looked up first, then split as a compound, and only then judged by its ending.
Context and gender marks are not looked at here.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import cast

from ggs.german.compounds import join, may_precede_head, splits, tails
from ggs.german.derivation import derivation_endings, derive, ending_may_prove, may_derive
from ggs.german.nouns import LONGEST_WORD, capitalized, is_place_adjective, listed_genders, name_kinds
from ggs.german.role_files import read_roles, read_word_edits, roles_of_rows
from ggs.german.roles import Doubt, Forms, Gender, Reading, Role
from ggs.io.files import StrPath
from ggs.io.wordlists import lexicon_rows

Readings = tuple[Reading, ...]
Roles = StrPath | Iterable[Mapping[str, object]]
"""A roles file, or its rows."""

_SHORTEST_OTHER_HEAD = 5  # letters; shorter nouns end too many words by chance
_ABBREVIATION = re.compile(r"[^-]{1,3}-")


class Lexicon:
    """A set of roles. With `non_roles` it is open: it also finds compounds and new words, but not those.

    The `hidden` roles are never found themselves, though they still head compounds. The `guessed` ones keep
    the doubts that a rule has about them, or one *Herr Kollege Schurer* would make a role of every *Schurer*.
    """

    def __init__(
        self,
        roles: Iterable[Role],
        non_roles: Set[str] | None = None,
        hidden: Set[str] = frozenset(),
        guessed: Set[str] = frozenset(),
    ) -> None:
        self._roles = list(dict.fromkeys(roles))
        self._is_open = non_roles is not None
        self._non_roles = non_roles or frozenset()
        self._hidden, self._guessed = hidden, guessed
        self._by_spelling: dict[str, tuple[Role, ...]] = {}
        swiss = [role.swiss() for role in self._roles if "ß" in role.masculine]
        for role in dict.fromkeys(self._roles + swiss):
            for spelling in role.spellings():
                self._by_spelling[spelling] = (*self._by_spelling.get(spelling, ()), role)
        self._by_capitals = {one.upper(): one for one in self._by_spelling if not one[1:].islower()}
        self._heads = {spelling.lower() for spelling in self._by_spelling}
        self.endings = self._heads | derivation_endings()  # each plain word that it finds has one
        self._readings: dict[str, Readings] = {}  # of the listed words that have come up
        self._remembered = lru_cache(maxsize=1 << 12)(self._visible)

    def lookup(self, word: str) -> Readings:
        """The readings of one plain word as a role noun; none for any other word.

        A word in capitals gives its role in ordinary case. One in Swiss spelling gives it in that spelling.
        """
        return self._remembered(word) if len(word) <= LONGEST_WORD else ()

    def lacks(self, role: Role) -> bool:
        """Whether the role is neither known nor ruled out by a user's file."""
        return self._is_open and not (_is_in(role, self._hidden) or self._analyse(role.feminine))

    def roles(self) -> list[Role]:
        """The listed roles, in the order of their file."""
        return [role for role in self._roles if not (role.masculine.islower() or _is_in(role, self._hidden))]

    def token(self, role: Role, gender: Gender, forms: Forms) -> str:
        """What stands for the singular: *Lehrer* or *Lehrerin*, *Lehrer\\*in*, *Lehrx*."""
        if forms == "base":
            return role.masculine if gender == "male" else role.feminine
        return "*".join(role.around_mark) if forms == "affix" else self._token_stem(role) + "x"

    def role_of(self, token: str, forms: Forms) -> Role | None:
        """The role that has `token` as one of its tokens in `forms`."""
        readings = (reading for word in _words_behind(token, forms) for reading in self.lookup(word))
        roles = [one.role for one in readings if self.token(one.role, one.gender, forms) == token]
        # Ministx is a Minister, though a rule would make a role of "Minist".
        return min(roles, key=lambda role: role.source == "derivation", default=None)

    def _token_stem(self, role: Role) -> str:
        """The stem without *-er*, unless that is another role's: *Bürgx* is *Bürge*, *Bürgerx* *Bürger*."""
        if role.kind == "suppletive":
            return role.masculine
        short = role.stem.removesuffix("er")
        if short == role.stem:
            return short
        # The built-in roles always count, so that deleting a row changes no other row's token.
        rivals = (one.role for lexicon in (self, _built_in()) for one in lexicon.lookup(short + "in"))
        is_taken = any(rival.source != "derivation" and self._token_stem(rival) == short for rival in rivals)
        return role.stem if is_taken else short

    def _visible(self, word: str) -> Readings:
        readings = self._analyse(word)
        return readings and tuple(one for one in readings if not _is_in(one.role, self._hidden))

    def _analyse(self, word: str) -> Readings:
        if word.replace("ß", "").isupper():
            word = self._by_capitals.get(word) or _ordinary_case(word)
        if word.islower():
            return ()
        if (listed := self._listed(word)) or not self._is_open:
            return listed
        if "-" not in word and self._heads.isdisjoint(tails(word)) and not ending_may_prove(word):
            return ()
        if word in self._non_roles or name_kinds(word) - {"surname"}:
            return ()
        found = self._as_compound(word)
        if found is None:  # no new "Förder" beside Förderer: they would share Förderin, and so a token
            found = tuple(one for one in derive(word) if one.role.feminine not in self._by_spelling)
        return tuple(_with_doubts(one, word) for one in found if not _is_in(one.role, self._non_roles))

    def _listed(self, word: str) -> Readings:
        roles = self._by_spelling.get(word)
        if roles and word not in self._readings:
            readings = (reading for role in roles for reading in role.readings(word))
            judged = (one if one.role.source == "user" else _with_doubts(one, word) for one in readings)
            if all(role.masculine in self._guessed for role in roles):
                judged = (one for one in _built_in().lookup(word) if one.role in roles)
            self._readings[word] = tuple(judged)
        return self._readings.get(word, ())

    def _as_compound(self, word: str) -> Readings | None:
        """The readings by the longest head that is a noun. `None` leaves the decision to the ending."""
        if not may_derive(word) and self._heads.isdisjoint(tails(word)):
            return ()
        for first, head in splits(word):
            if self._is_head(first, head):
                return self._by_head(first, head)
        return None

    def _by_head(self, first: str, head: str) -> Readings | None:
        noun = capitalized(head)
        if self._is_listed(head):  # Milchbauer is a Bauer; Autobauer is not, but a -bauer
            return join(first, head, self._listed(noun)) or join(first, head, self._listed(head.lower()))
        if noun in self._non_roles:
            return ()
        if first.endswith("-"):
            return join(first, head, self._analyse(noun))
        if (heads := self._as_compound(noun)) is not None:
            return join(first, head, heads)
        is_agent = noun.endswith("er") and "m" in listed_genders(noun + "s")  # Prospekt-verteiler
        return None if is_agent or derive(noun) else ()

    def _is_head(self, first: str, head: str) -> bool:
        if first.endswith("-"):
            return "-" not in head or self._is_listed(head)
        if "-" in head or not head[0].islower():
            return False
        noun = capitalized(head)
        is_other_noun = (
            len(head) >= _SHORTEST_OTHER_HEAD
            and (noun in self._non_roles or listed_genders(noun))
            and first[-1] + head not in derivation_endings()  # Geberinnen are no Rinnen
        )
        return bool(self._is_listed(head) or is_other_noun) and may_precede_head(first, head)

    def _is_listed(self, head: str) -> bool:
        return head.lower() in self._heads


@dataclass(frozen=True)
class LexiconChoice:
    """What a user's files say, read once. Unlike a path it means the same in every worker."""

    only: tuple[Role, ...] | None = None
    added: tuple[Role, ...] = ()
    excluded: frozenset[str] = frozenset()
    guessed: frozenset[str] = frozenset()

    def __hash__(self) -> int:
        """This is asked for with every passage, which is too often to hash thousands of roles."""
        return hash((len(self.only or ()), len(self.added), self.excluded))

    def lexicon(self) -> Lexicon:
        return _built_in() if self == LexiconChoice() else _selected(self)


def read_lexicon_choice(roles: Roles | None = None, words: StrPath | None = None) -> LexiconChoice:
    """Read a roles file, whose rows are then the only roles, and a file of words to add and exclude."""
    choice = LexiconChoice()
    if roles is not None:
        lookup = _built_in().lookup
        only, guessed = (
            read_roles(roles, lookup)
            if isinstance(roles, str | os.PathLike)
            else roles_of_rows(roles, lookup)
        )
        choice = LexiconChoice(tuple(only), guessed=guessed)
    if words is None:
        return choice
    added, excluded = read_word_edits(words, _built_in().lookup)
    own = tuple(replace(role, source="user") for role in added)
    return replace(choice, added=own, excluded=frozenset(excluded))


def load_lexicon(roles: Roles | None = None, words: StrPath | None = None) -> Lexicon:
    """The built-in lexicon, or exactly the rows of the file `roles`; changed by the word file `words`."""
    return read_lexicon_choice(roles, words).lexicon()


@cache
def _built_in() -> Lexicon:
    return Lexicon(_built_in_roles(), _non_roles())


@lru_cache(maxsize=4)
def _selected(selection: LexiconChoice) -> Lexicon:
    if selection.only is not None:
        guessed = selection.guessed - {role.masculine for role in selection.added}
        return Lexicon([*selection.added, *selection.only], hidden=selection.excluded, guessed=guessed)
    added = {word for role in selection.added for word in (role.masculine, role.feminine)}
    others = [role for role in _built_in_roles() if role.masculine not in added]
    return Lexicon([*selection.added, *others], _non_roles() - added, selection.excluded)


def _built_in_roles() -> list[Role]:
    return [Role(*row) for row in lexicon_rows("roles.tsv")]


def _non_roles() -> set[str]:
    return {word for word, _ in lexicon_rows("non-roles.tsv")[1:]}


def _is_in(role: Role, words: Set[str]) -> bool:
    return role.masculine in words or role.feminine in words


def _ordinary_case(word: str) -> str:
    """IT-BERATER is IT-Berater."""
    parts = re.split("(?<=-)", word)
    return "".join(part if _ABBREVIATION.fullmatch(part) else part.capitalize() for part in parts)


def _words_behind(token: str, forms: Forms) -> Iterator[str]:
    """The words whose role may have this token."""
    if forms == "base":
        yield token
    elif forms == "affix":
        yield from (token.replace("*", ""), token.partition("*")[0])
    elif token.endswith("x"):
        yield from (token[:-1] + ending for ending in ("", "in", "erin"))


def _with_doubts(reading: Reading, word: str) -> Reading:
    """`reading` of `word`, with the doubts that the dictionary and lexicons/role-doubts.tsv raise."""
    return Reading(reading.role, reading.gender, reading.cells, reading.doubts.union(_doubts(reading, word)))


def _doubts(reading: Reading, word: str) -> Iterator[Doubt]:
    role, names = reading.role, name_kinds(word)
    if names - {"place"}:
        yield "surname"  # Fischer, Christin
    if reading.gender == "female" and role.kind == "suffix":
        return
    yield from (doubt for doubt, only in _listed_doubts().get(role.masculine, ()) if not only or word in only)
    if "place" in names and word.endswith("n") and word != role.masculine:
        yield "thing"  # Polen, Bayern
    if role.kind == "adjectival":
        yield "adjective"
    if word.endswith("s") and "surname" in name_kinds(word[:-1]):
        yield "surname"  # Fischers Haus
    is_place = word == role.masculine and is_place_adjective(word)
    if is_place and not (listed_genders(word[:-2] + "ung") or listed_genders(word + "ei")):
        yield "place"  # but a Fischer is of Fischerei, not of Fischen


@cache
def _listed_doubts() -> dict[str, list[tuple[Doubt, list[str]]]]:
    listed = defaultdict(list)
    for masculine, doubt, *only in lexicon_rows("role-doubts.tsv")[1:]:
        listed[masculine].append((cast(Doubt, doubt), "".join(only).split()))
    return listed
