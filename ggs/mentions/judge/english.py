"""What the English source of a string, or its key, says about one of its role nouns."""

import re
from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

from ggs.editing.placeholders import PLACEHOLDER
from ggs.german.roles import Number, Role
from ggs.io.wordlists import lexicon_lines, lexicon_rows

_TOKEN = re.compile(r"[A-ZÄÖÜ]?[a-zß-ÿ]+|[A-ZÄÖÜ]+(?![a-zß-ÿ])|[^\w\s&-]|\d+")
_PLURAL_OF_PERSON = re.compile(r"\w{3,}(?:er|or|[ei]nt|ant|ist|ee|ian)s")
_VERB = re.compile(r"\w{3,}ed|\w+ing|sent|found|will|was|cannot|doesn|already|in|an|via|without|up|out")


class Usage(NamedTuple):
    kind: str = "open"  # as lexicons/strings/roles.tsv explains
    nouns: frozenset[str] = frozenset()


def usage_of(role: Role) -> Usage:
    word = role.masculine.lower()
    return next(filter(None, (_usages().get(word[at:]) for at in range(len(word)))), Usage())


@lru_cache(maxsize=16)
def english_words(text: str) -> tuple[str, ...]:
    """Of a sentence, or of addMember and SYS_ADD_MEMBER. A placeholder is one sign."""
    return tuple(word.lower() for word in _TOKEN.findall(PLACEHOLDER.sub("%", text[:2000])))


def names_role(text: str, role: Role) -> bool:
    return any(word.removesuffix("s") in usage_of(role).nouns for word in english_words(text))


def names_gender(text: str) -> bool:
    return not _gender_words().isdisjoint(english_words(text))


def english_numbers(text: str, role: Role, is_alone: bool) -> list[Number | None]:
    """The number of each noun that may stand for the role. *user* has none in *user list*.

    A role that `is_alone` in its string is also what any other word for a person stands for.
    """
    words = english_words(text)
    nouns = usage_of(role).nouns if names_role(text, role) or not is_alone else _persons()
    numbers: list[Number | None] = []
    for word, following in zip_longest(words, words[1:], fillvalue=""):
        if word in nouns:
            ends_phrase = not following.isalpha() or following in _small_words() or _VERB.fullmatch(following)
            numbers.append("sg" if ends_phrase else None)
        elif word.removesuffix("s") in nouns or (is_alone and word == "people"):
            numbers.append("pl")
    if not numbers and is_alone and words and _PLURAL_OF_PERSON.fullmatch(words[-1]) and len(words) < 3:
        return ["pl"]
    return numbers


@cache
def _usages() -> dict[str, Usage]:
    rows = lexicon_rows("strings/roles.tsv")
    return {word: Usage(kind, frozenset("".join(nouns).split())) for word, kind, *nouns in rows}


@cache
def _persons() -> frozenset[str]:
    listed = (english for english, _ in lexicon_rows("de/english-roles.tsv"))
    return frozenset(listed).union(*(usage.nouns for usage in _usages().values()))


@cache
def _small_words() -> frozenset[str]:
    return frozenset(word for language, word, *_ in lexicon_rows("languages.tsv") if language == "en")


@cache
def _gender_words() -> frozenset[str]:
    return frozenset(lexicon_lines("strings/gender-words.txt"))
