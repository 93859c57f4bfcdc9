"""Nouns for people that have no pair in the lexicon, but whose phrase shows a gender or a gender mark.

Text for readers needs them: *einen Data Engineer*, *Enkel:innen*, *Krankenschwester*. The study does not,
since they are no pairs to measure, and some are the defining words.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from ggs.german.compounds import ends_in_word, splits
from ggs.german.grammar import affixes, word_class
from ggs.german.inflection import PLURAL, SINGULAR, is_participle
from ggs.german.lexicon import Lexicon
from ggs.german.marks import LETTER, MARKED_ENDINGS, UPPER, split_marked
from ggs.german.nouns import NO_UMLAUTS, is_lemma, listed_genders, name_kinds
from ggs.german.roles import Reading, Role
from ggs.german.unpaired import unlisted_title
from ggs.io.wordlists import lexicon_rows
from ggs.mentions.syntax.find.scan import Candidate, stands_alone

_PART = rf"[{UPPER}][{LETTER}]{{1,40}}+"
_WORD = re.compile(rf"(?<![\w-])({_PART}(?:-(?:{_PART}|ler)){{0,4}}+)({MARKED_ENDINGS})")
_PARTICIPLE = re.compile(r"(\w{3,}(?:nd|t|ig|en))e[nr]?")
_ONLY_BY_CHANCE = re.compile(r"[^w]?ende[nr]?")
_ONLY_A_GENDER_MARK = re.compile(r"(?:\*in|(?:[*:_·]|/-)innen|[a-z]Innen)$")  # not LinkedIn, Türen (innen)


def scan_unlisted(text: str, lexicon: Lexicon) -> Iterator[tuple[int, Candidate]]:
    for match in _WORD.finditer(text):
        word = match[0]
        is_marked = match[2] or word.endswith(("In", "Innen"))
        reading = _marked(word) if is_marked else unlisted_title(word) or _participle(word)
        if reading and lexicon.lacks(reading.role) and stands_alone(text, *match.span()):
            yield match.start(), Candidate(len(word), (reading,), marked=bool(is_marked))


@lru_cache(maxsize=1 << 12)
def _participle(word: str) -> Reading | None:
    """*der Prüfende*, *ein Gewählter*, *der Wartepflichtige*. The finder wants a masculine determiner too."""
    match = _PARTICIPLE.fullmatch(word)
    if not match or name_kinds(word) or _is_other_noun(word):
        return None
    stem = match[1]
    if stem.lower().endswith(affixes("neuter_participles")):
        return None
    role = Role(stem + "er", stem + "e", stem + "en", stem + "e", "unlisted")
    is_active = stem.endswith(("end", "ernd", "elnd", "pflichtig", "berechtigt"))
    if not is_active and (not is_participle(stem.lower()) or listed_genders(stem)):
        return None
    return Reading(role, "male", next(role.readings(word)).cells, frozenset({"adjective"}))


def _is_other_noun(word: str) -> bool:
    """*Legende*, *Energie-wende*, *Tages-berichte*; not *Überho-lende*.

    *Vertrags-ende* does no harm, since no masculine article fits it.
    """
    if listed_genders(word):
        return _is_plain_noun(word)
    heads = (head for first, head in splits(word) if len(head) > 3 and ends_in_word(first.lower()))
    return any(_is_plain_noun(head.title()) for head in heads if not _ONLY_BY_CHANCE.fullmatch(head))


def _is_plain_noun(word: str) -> bool:
    """One of the dictionary that does not decline as an adjective."""
    stem = word.rstrip("nr").removesuffix("e")
    is_adjectival = listed_genders(stem + "er") and not any(map(listed_genders, (stem, stem + "ers")))
    return bool(listed_genders(word)) and not is_adjectival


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
