"""Whether *der Lehrer* is a genitive plural or a subject, by word order alone.

After a noun it is nearly always that noun's attribute: *die Zahl der Lehrer*. It is the subject where the
clause has a verb in the singular and no other subject: *Dann sagte am Morgen der Lehrer nichts*.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from ggs.german.grammar import affixes, closed_words, function_words, verb_forms, word_class
from ggs.german.inflection import is_small_word, read_determiner
from ggs.german.lexicon import load_lexicon
from ggs.german.names import is_first_name, is_known_name, is_only_a_name, looks_like_name
from ggs.german.nouns import is_lemma, listed_genders, name_kinds, noun_genders
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import bare, bare_words, words_before

_ENDS_CLAUSE = tuple(",;:.!?…–—")
_QUOTES = "\"'“”«»‹›"
_MAY_BE_SUBJECTS = ("sie", "es", "das", "dies", "was", "jemand", "niemand")
_WHOSE = ("dessen", "deren")
_POSSESSIVES = ("mein", "dein", "sein", "ihr", "unser", "euer")
_OPEN_MAIN_CLAUSES = ("aber", "denn", "sondern", "da")


class _Group(NamedTuple):
    """A noun, and what stands before it."""

    noun: str
    determiner: str
    is_governed: bool  # by a preposition
    previous: str  # the word before the noun

    @property
    def stem(self) -> str:
        determiner = read_determiner(self.determiner)
        return determiner.stem if determiner else ""


def is_genitive_plural(mention: Mention) -> bool:
    phrase = mention.phrase
    if ("gen", "pl") not in mention.cells or phrase.determiner_word.text.istitle() or _has_name(mention):
        return False
    if phrase.after in word_class("partitives", "plural_words"):  # einer der Lehrer, viele der Lehrer
        return True
    if not (before := _clause_before(mention)):
        return False
    after = bare_words(mention.clause_after)
    if not _is_noun(before[-1], opens_clause=len(before) == 1):
        return _continues_genitive(before, after)
    groups = list(_groups(before))
    return not (_ends_phrase(groups[-1]) or _is_subject(before, groups, after))


def _has_name(mention: Mention) -> bool:
    """*der Lehrer Müller*; not *der Bürger Europas* or *der Minister Roth und Merz*."""
    word = bare(mention.next_word)
    is_surname = is_only_a_name(word) or (is_known_name(word) and bool(load_lexicon().lookup(word)))
    is_name = is_surname or word in word_class("addresses") or is_first_name(mention.next_word)
    rest = list(takewhile(lambda one: one[0].isupper() or one == "und", mention.words_after))
    return is_name and "und" not in rest[:-1]


def _clause_before(mention: Mention) -> list[str]:
    """It reaches across the ends of wrapped lines."""
    words = (word.text for word in words_before(mention.passage.text, mention.phrase.start))
    clause = takewhile(lambda word: not word.rstrip(_QUOTES).endswith(_ENDS_CLAUSE), words)
    return bare_words(clause)[::-1]


def _is_noun(word: str, opens_clause: bool) -> bool:
    """Any word has a capital at the start of a sentence: *Kommt der Lehrer?*"""
    lower = word.lower()
    if word == lower or not word[-1].isalpha() or lower in word_class("personal_pronouns"):
        return False
    if not opens_clause:
        return lower not in function_words() or is_lemma(word)
    is_other = lower in closed_words() or (lower in verb_forms() and not lower.endswith(("e", "n")))
    return bool(noun_genders(word) or listed_genders(word)) and not is_other


def _groups(words: list[str]) -> Iterator[_Group]:
    """A noun after a noun or conjunction belongs with the first: *mit Herrn Roth*, *in Stadt und Land*."""
    determiner, is_governed, has_noun, pronouns = "", False, False, word_class("personal_pronouns")
    for previous, word in pairwise(["", *words]):
        lower = word.lower()
        if _is_noun(word, opens_clause=not previous):
            yield _Group(word, determiner, is_governed, previous)
            has_noun = True
        elif word.isdigit():  # seit 2019
            has_noun = has_noun or len(word) == 4
        elif lower in word_class("prepositions", "contractions"):
            determiner, is_governed, has_noun = lower if read_determiner(lower) else "", True, False
        elif read_determiner(lower) or lower in (*_WHOSE, "das"):
            determiner, is_governed, has_noun = lower, is_governed and not has_noun, False
        elif lower in pronouns or (has_noun and lower not in word_class("conjunctions")):
            determiner, is_governed, has_noun = "", False, False


def _continues_genitive(before: list[str], after: list[str]) -> bool:
    """*die Zahl der Schüler und der Lehrer*, *höher als die der Lehrer*"""
    if before[-1] in ("die", "denen"):  # not a relative pronoun: die Klasse, die der Lehrer mag
        return len(before) > 2 or before[0] in ("als", "wie")
    *first, joint = before[:-1] if before[-1] == "auch" and before[1:] else before
    groups = list(_groups(first))
    if joint not in ("und", "oder", "sowie") or len(groups) < 2 or groups[-1].noun != first[-1]:
        return False
    last = groups[-1]
    is_plural = last.noun.endswith("er") or not is_lemma(last.noun)
    has_own_verb = len(after) > 1 and _is_singular_verb(after[0]) and _finite_verb(first, [])
    owner = [previous for previous, word in pairwise(first) if word == last.determiner][-1:]
    is_attribute = last.determiner.endswith("er") and [groups[-2].noun] == owner
    return is_plural and is_attribute and not has_own_verb


def _ends_phrase(group: _Group) -> bool:
    """A name, or a person whom the phrase explains: *in Berlin*, *Otto*, *mein Freund*; *zum Beispiel*."""
    noun = group.noun
    if is_first_name(group.previous) and not noun_genders(group.previous):
        return True
    if name_kinds(noun) and not noun_genders(noun) and not listed_genders(noun):
        return not group.determiner or group.previous.istitle()  # not: das Europa der Bürger
    is_person = noun in word_class("kin") or bool(load_lexicon().lookup(noun))
    return (is_person and group.stem in _POSSESSIVES) or (group.determiner, noun) == ("zum", "Beispiel")


def _is_subject(before: list[str], groups: list[_Group], after: list[str]) -> bool:
    pronouns = word_class("subject_pronouns").union(_MAY_BE_SUBJECTS)
    if any(word.lower() in pronouns for word in before) or any(map(_may_be_subject, groups)):
        return False
    if before[0] in ("der", "die", "welcher", "welche", "ihr", "Ihr") or looks_like_name(before[0]):
        return False  # the subject opens the clause
    verb = _finite_verb(before, after)
    has_subject_after = not word_class("subject_pronouns").isdisjoint(after[:1])
    if not _is_singular_verb(verb) or has_subject_after or "zu" in after[-2:-1]:
        return False
    if _takes_no_attribute(groups[-1]):
        return True
    # The subject may follow, or be that of the clause before. A passive needs none.
    shares_subject = verb in before[:1] or (before[0] in word_class("conjunctions") and verb in before[1:2])
    is_open = verb in word_class("copulas") or (shares_subject and verb not in word_class("speech_verbs"))
    return not is_open and not any(map(_may_be_subject, _groups([verb, *after])))


def _may_be_subject(group: _Group) -> bool:
    """Not *dem Kind*, *der Frau* or *heute Morgen*."""
    if group.is_governed or (_is_adverbial(group.noun) and not group.determiner):
        return False
    if not (determiner := read_determiner(group.determiner)):
        return True
    cells = determiner.cells
    if ("nom", "sg") in cells["male"] and ("dat", "sg") in cells["female"]:
        return "m" in noun_genders(group.noun)
    is_neuter = group.determiner in ("dieses", "jenes", "jedes")
    return is_neuter or determiner.may_be_nominative()


def _finite_verb(before: list[str], after: list[str]) -> str:
    """That which stands before the phrase, or ends its subordinate clause. Empty if there is none."""
    first = before[0].lower()
    is_relative = any(word in _WHOSE or word.startswith("welch") for word in before[:2])
    is_subordinate = first in word_class("subjunctions") and first not in _OPEN_MAIN_CLAUSES
    if is_relative or is_subordinate or first == "als":
        return after[-1] if after else ""
    if first in verb_forms():
        return first
    return next((word for previous, word in pairwise(["", *before]) if _is_verb_after(previous, word)), "")


def _is_verb_after(previous: str, word: str) -> bool:
    """Not *ohne die engagierte Arbeit*."""
    is_open = previous.lower() in word_class("prepositions") or previous == "das" or read_determiner(previous)
    return _may_be_verb(word) and not is_open and word != "das"


def _may_be_verb(word: str) -> bool:
    is_other = is_small_word(word) or word.endswith(affixes("adjective_endings"))
    return word in verb_forms() or (word.isalpha() and word.islower() and not is_other)


def _is_singular_verb(word: str) -> bool:
    is_plural = word.endswith(("en", "rn", "ln", "sind", "tun")) and not word.endswith("schien")
    return _may_be_verb(word) and not is_plural


def _takes_no_attribute(group: _Group) -> bool:
    """*am Morgen*, *in dessen Haus*, *der Frau*; but *auf Wunsch*, *im Namen*."""
    is_definite = group.determiner in _WHOSE or group.stem in (*_POSSESSIVES, "welch")
    is_person = group.noun in word_class("kin") and not group.is_governed
    return is_definite or is_person or _is_adverbial(group.noun)


def _is_adverbial(noun: str) -> bool:
    return noun.lower() in word_class("adverbial_nouns", "times")
