"""What kind of word a token of German vectors is, as far as that can be told without a sentence."""

import logging
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import get_args

from ggs.german.lexicon import Lexicon, load_lexicon
from ggs.german.nouns import capitalized, name_kinds, noun_genders
from ggs.german.roles import Forms, Role
from ggs.io.wordlists import lexicon_lines
from ggs.models.vectors.table import Vectors

log = logging.getLogger(__name__)

FORMS: tuple[Forms, ...] = get_args(Forms)

_DIGRAPH = re.compile("[AOUao]e|(?<![AEQaeq])ue")  # but not in Bauer, Steuer, Quelle
_UMLAUTS = str.maketrans("AOUaou", "ÄÖÜäöü", "e")


def as_noun(vectors: Vectors, token: str) -> str:
    """The token as a noun would be written. In a lower-cased vocabulary, *leben* may be one too."""
    noun = capitalized(token) if vectors.is_lowercased else token
    if not vectors.has_umlauts and _DIGRAPH.search(noun) and not is_noun(noun):
        with_umlauts = _DIGRAPH.sub(lambda found: found[0].translate(_UMLAUTS), noun)
        return with_umlauts if is_noun(with_umlauts) else noun
    return noun


def is_noun(word: str) -> bool:
    """Whether the word is a role noun, or the dictionary knows it or its head as a common noun."""
    if not word[:1].isupper() or word in _rarely_nouns():
        return False
    return bool(noun_genders(word)) or role_of(word) is not None


def role_of(word: str, roles: Lexicon | None = None) -> Role | None:
    """The role behind a word in any inflection, or behind a token such as *Lehrer\\*innen* or *Lehrx*.

    Any of the user's `roles` counts. The built-in lexicon leaves some words to their sentence, and those do
    not: things (*Drucker*), and words that only end like a role noun (*Bruckner*, *Felix*).
    """
    lexicon = roles or load_lexicon()
    if "*" in word:
        return lexicon.role_of(word.removesuffix("nen"), "affix")
    if word.endswith("x"):
        is_ordinary = roles is None and (noun_genders(word) or name_kinds(word))
        return None if is_ordinary else lexicon.role_of(word, "token")
    for reading in lexicon.lookup(word):
        if roles or not ("thing" in reading.doubts or reading.role.source == "derivation"):
            return reading.role
    return None


def roles_in(vectors: Vectors) -> Iterator[Role]:
    """The roles that the vocabulary has a word of. Unlike the lexicon's list, these include compounds."""
    words = (as_noun(vectors, token) for token in vectors.words)
    return filter(None, (role_of(word) for word in words if word[:1].isupper()))


def choose_forms(roles: Mapping[Forms, int], chosen: Forms | None, name: str) -> Forms:
    """The `chosen` forms, or else those in which the vectors `name` have most `roles`."""
    commonest = max(FORMS, key=roles.__getitem__)
    tally = ", ".join(f"{forms} {count:,}" for forms, count in roles.items())
    if chosen is None and roles[commonest]:
        log.info(f"Taking --forms {commonest}, which most role nouns have in {name} ({tally}).")
    elif chosen is not None and roles[chosen] < roles[commonest]:
        log.warning(f"more role nouns in {name} have another form than {chosen} ({tally}). Check --forms.")
    return chosen or commonest


@cache
def _rarely_nouns() -> frozenset[str]:
    return frozenset(lexicon_lines("de/rarely-nouns.txt"))
