"""Which words may stand between a determiner and its noun."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from ggs.editing.placeholders import PLACEHOLDER
from ggs.german.grammar import closed_words, table, title_parts, verb_forms, word_class
from ggs.german.inflection import Adjective, read_adjective, read_determiner
from ggs.german.marks import HYPHENS, starred
from ggs.german.names import is_first_name
from ggs.german.nouns import is_place_adjective, listed_genders, noun_genders
from ggs.mentions.syntax.words import OPENERS, Word, line_before, word_before, words_before

_PLAIN_WORD = re.compile(r"[\w&+#/-]+(?<!/)")

_MOST_WORDS = 16
_CITATION = re.compile(r"§§?|\(\d{1,2}\)|\d{1,2}\.")
_NUMBER = re.compile(r"\d(?:[\d.,'’]{0,15}[\d.])?")
_COUNT = re.compile(r"(?!1$|(?:1[5-9]|20)\d\d$)\d(?:[\d.,'’]{0,15}\d)?")  # no year, and not "1"
_AFTER_LOST_SPACE = re.compile(r"(?<=\w\w[.!?:])[A-ZÄÖÜ][a-zß-ÿ]+$")  # "…gehen.Unser Kandidat"
_OPENING = re.compile(r"""(?<!\w)[*_\["'„“‚»«›‹]\w""")
_CLOSING = re.compile(r"""(?<=\w)(?:[*_"'“”‘»«›‹]{1,4}|\]\(\S+\))$""")
_TECHNICAL_NAME = re.compile(r"\.NET|\d(?:D|st|nd|rd)|[ie][A-Z]\w{1,12}")  # 3D, 1st, iOS
_CUT_SUFFIX = re.compile(r"[a-zß-ÿ]{2,}[bdfghkmnprstzß](?<![aeiouäöü]h)l\.")
_HYPHENS = tuple(HYPHENS)


def words_leftwards(text: str, start: int) -> Iterator[Word]:
    """The words before `start` without opening quotation marks. A bracket or an adverbial ends them."""
    for word in islice(words_before(text, start), _MOST_WORDS):
        if ends_adverbial(text, word):
            return
        if word.text.isalpha():
            yield word
        elif not word.text.strip("#") and not line_before(text, word.start):  # Markdown's heading
            continue
        elif word.text[0] == "(" and word.text[-1] == ")":  # ein (Senior) Entwickler
            yield replace(word, text=word.text[1:-1]) if word.text[1:2].isupper() else word
        elif second_half := _determiner_after_noun(word):
            yield second_half
            return
        else:
            word = _without_closing(text, word)
            glued = _AFTER_LOST_SPACE.search(word.text)
            inner = glued[0] if glued else word.text.lstrip(OPENERS + "*_[")
            if inner:
                yield Word(word.end - len(inner), word.end, inner, word.wrapped)
            if glued or word.text[0] == "(" or (not inner and word.end != start):
                return


def _without_closing(text: str, word: Word) -> Word:
    """Emphasis, quotation marks or a link may end inside a phrase: *ein „guter“ Arzt*."""
    closing = _CLOSING.search(word.text)
    if not closing or not _OPENING.search(line_before(text, word.start + closing.start())):
        return word
    return replace(word, end=word.start + closing.start(), text=word.text[: closing.start()])


def ends_adverbial(text: str, word: Word) -> bool:
    """*vor allem*, *seit kurzem*, *zum einen*."""
    row = table("adverbials").get(word.text)
    return row is not None and word_before(text, word.start).text.lstrip(OPENERS).lower() in row[0].split()


def _determiner_after_noun(word: Word) -> Word | None:
    """*der* in *des Kunden/der Kundin*."""
    first, _, second = word.text.rpartition("/")
    if first[:1].isupper() and read_determiner(second) and not read_determiner(word.text):
        return Word(word.end - len(second), word.end, second, word.wrapped)
    return None


def as_adjective(word: Word, crossed: Sequence[Word]) -> tuple[Word, Adjective] | None:
    """`word` as an adjective. `crossed` are the words between it and the noun, the nearest last."""
    written = word.text.removesuffix(",")
    adjective = read_adjective(written)
    if not adjective or (crossed and written in word_class("comparatives")):  # ein besser bezahlter Arzt
        return None
    if written != word.text:  # ein junger, erfahrener Arzt
        following = read_adjective(crossed[-1].text) if crossed and crossed[-1].text[0].islower() else None
        if not (following and following.ending == adjective.ending and adjective.certain):
            return None
        word = replace(word, end=word.end - 1)
    if written[0].isupper():  # Technischer Leiter, Liebe Kollegen
        is_no_noun = adjective.stem in word_class("adjectives") or not listed_genders(written)
        if not (adjective.certain and is_no_noun) and adjective.stem not in word_class("greetings"):
            return None
    return word, adjective


@lru_cache(maxsize=1 << 13)
def may_stand_inside(word: str, before_adjective: bool) -> bool:
    """Whether a word that does not agree may be part of the phrase."""
    if word in word_class("conjunctions") or is_truncated(word) or _NUMBER.fullmatch(word) or is_count(word):
        return True
    if is_short_adjective(word) or PLACEHOLDER.fullmatch(word):
        return True
    if word[0].isupper() or _TECHNICAL_NAME.fullmatch(word):
        return is_place_adjective(word) or (is_title_part(word) and not before_adjective)
    is_outside = word in verb_forms("prepositions", "subjunctions")
    return before_adjective and word.replace("-", "").isalpha() and not is_outside  # ein sehr guter Arzt


@lru_cache(maxsize=1 << 13)
def ends_phrase(word: str) -> bool:
    """Whether `word`, right before a noun, shows at once that nothing more belongs to it."""
    if word.isalpha() and word.islower():
        return not (read_adjective(word) or may_stand_inside(word, before_adjective=False))
    is_inside = _NUMBER.fullmatch(word) or is_truncated(word) or is_short_adjective(word)
    return not word or (word[-1] in ".,!?:;–" and not is_inside)


def is_plain_or_citation(word: str) -> bool:
    """Any word of *der nach § 5 Abs. 2 zuständige Prüfer*."""
    is_abbreviation = word.endswith(".") and word[:-1] in word_class("abbreviations")
    return is_abbreviation or bool(_PLAIN_WORD.fullmatch(word) or _CITATION.fullmatch(word))


def is_short_adjective(word: str) -> bool:
    """*stellv.*, and any word that is cut off inside *-lich*: *gesetzl.*, *fachl.*"""
    if not word.endswith("."):
        return False
    is_cut = _CUT_SUFFIX.fullmatch(word) and word[:-1] not in word_class("abbreviations")
    return bool(is_cut) or word[:-1].lower() in word_class("short_adjectives")


def is_title_part(word: str) -> bool:
    """A word of a title that is written apart: *Senior*, *Java* and *HR* before *Manager*."""
    if word in title_parts() or _TECHNICAL_NAME.fullmatch(word):
        return True
    if not may_be_title_part(word) or word.lower() in closed_words() or word in table("adverbials"):
        return False
    return word.isupper() or not (noun_genders(word) or read_determiner(word))


def may_be_title_part(word: str) -> bool:
    if _TECHNICAL_NAME.fullmatch(word):
        return True
    is_plain = word[0].isupper() and bool(_PLAIN_WORD.fullmatch(word)) and word not in word_class("addresses")
    return is_plain and not (is_first_name(word) or starred(word).endswith(("*in", "*In")))


def is_truncated(word: str) -> bool:
    """*Sport-* in *Sport- und Musiklehrer*."""
    return len(word) > 1 and word.removesuffix(",").endswith(_HYPHENS)


@lru_cache(maxsize=1 << 13)
def is_count(word: str) -> bool:
    """Whether the word shows a plural: *zwei*, *viele*, *300*."""
    return word.lower() in word_class("plural_words") or (word[:1].isdigit() and bool(_COUNT.fullmatch(word)))
