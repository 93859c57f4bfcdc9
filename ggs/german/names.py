"""Names of people and places, as far as the word itself shows them."""

import re
from functools import lru_cache

from ggs.german.grammar import function_words, verb_forms, word_class
from ggs.german.inflection import read_determiner, sure_adjective
from ggs.german.nouns import name_kinds, noun_genders

_INITIAL = re.compile(r"[A-ZÄÖÜ]\.")


@lru_cache(maxsize=1 << 12)
def is_first_name(word: str) -> bool:
    """*Anna*, *Jean-Claude*, *P.*"""
    if _INITIAL.fullmatch(word):
        return True
    return not name_kinds(word.partition("-")[0]).isdisjoint(("male", "female")) and _may_be_name(word)


@lru_cache(maxsize=1 << 12)
def is_known_name(word: str) -> bool:
    """A first name or surname of the dictionary. It may be a common noun as well: *Kohl*."""
    return is_first_name(word) or ("surname" in name_kinds(word) and _may_be_name(word))


def is_only_a_name(word: str) -> bool:
    return is_known_name(word) and not noun_genders(word)


@lru_cache(maxsize=1 << 12)
def looks_like_name(word: str) -> bool:
    """A known name, or a capitalised word that is nothing else that we know."""
    if is_known_name(word):
        return True
    is_other_word = name_kinds(word) or noun_genders(word) or sure_adjective(word)
    return not is_other_word and _may_be_name(word)


def _may_be_name(word: str) -> bool:
    is_word = word.istitle() and word.replace("-", "").isalpha() and not read_determiner(word)
    is_common = word.lower() in function_words() or word.lower() in verb_forms()
    return is_word and not is_common and word not in word_class("title_parts", "addresses", "kin")
