"""Nouns for people that have no pair in the lexicon, but whose phrase shows a gender or a gender mark.

Text for readers needs them: *einen Data Engineer*, *Enkel:innen*, *Krankenschwester*. The study does not,
since they are no pairs to measure, and some are the defining words.
"""

import re
from collections.abc import Iterator
from functools import cache

from ggs.german.grammar import affixes, word_class
from ggs.german.inflection import PLURAL, SINGULAR
from ggs.german.lexicon import Lexicon
from ggs.german.marks import LETTER, MARKED_ENDINGS, UPPER, split_marked
from ggs.german.nouns import NO_UMLAUTS, is_lemma, listed_genders
from ggs.german.roles import Reading, Role
from ggs.german.unpaired import unlisted_title
from ggs.io.wordlists import lexicon_rows
from ggs.mentions.syntax.find.scan import Candidate, stands_alone

_PART = rf"[{UPPER}][{LETTER}]{{1,40}}+"
_WORD = re.compile(rf"(?<![\w-])({_PART}(?:-(?:{_PART}|ler)){{0,4}}+)({MARKED_ENDINGS})")
_ONLY_A_GENDER_MARK = re.compile(r"(?:\*in|(?:[*:_·]|/-)innen|[a-z]Innen)$")  # not LinkedIn, Türen (innen)


def scan_unlisted(text: str, lexicon: Lexicon) -> Iterator[tuple[int, Candidate]]:
    for match in _WORD.finditer(text):
        word = match[0]
        is_marked = match[2] or word.endswith(("In", "Innen"))
        reading = _marked(word) if is_marked else unlisted_title(word)
        if reading and lexicon.lacks(reading.role) and stands_alone(text, *match.span()):
            yield match.start(), Candidate(len(word), (reading,), marked=bool(is_marked))


def _marked(word: str) -> Reading | None:
    marked = split_marked(word)
    if not marked or " " in word or not marked.plain_forms[0].endswith("in"):
        return None
    stem = marked.plain_forms[0].removesuffix("in")
    role = _role(stem)
    is_person = role.masculine.lower().endswith(_persons())
    if not is_person and not _ONLY_A_GENDER_MARK.search(word):
        return None
    return Reading(role, "female", PLURAL if marked.plural else SINGULAR)


def _role(stem: str) -> Role:
    """Declined as the dictionary has it: *Enkel*, *Ehegatt(e)*, *Gäst*."""
    last = stem.rpartition("-")[2]
    first = stem.removesuffix(last)
    singulars = last, last + "e", last.translate(NO_UMLAUTS)
    masculine = next((one for one in singulars if is_lemma(one) and "m" in listed_genders(one)), last)
    if masculine in word_class("english_titles"):
        plural = masculine + "s"
    elif masculine.endswith(("er", "el")):
        plural = masculine
    else:
        is_strong = masculine == last.translate(NO_UMLAUTS) != last or "m" in listed_genders(masculine + "s")
        plural = last + ("e" if is_strong else "en")
    genitive = plural if plural.endswith("en") else masculine + "s"
    return Role(first + masculine, stem + "in", first + genitive, first + plural, "unlisted")


@cache
def _persons() -> tuple[str, ...]:
    others = (word for word, kind in lexicon_rows("non-roles.tsv") if kind in ("defining", "kin", "unpaired"))
    return tuple(word.lower() for word in (*others, *affixes("english_titles")))
