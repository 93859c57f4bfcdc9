"""The noun phrase that ends in a given noun, found by agreement alone and without a parser."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ggs.german.grammar import function_words, table, verb_forms, word_class
from ggs.german.inflection import (
    PLURAL,
    Adjective,
    Agreement,
    Cells,
    Determiner,
    adjective_cells,
    governed_cells,
    is_participle,
    read_adjective,
    read_determiner,
)
from ggs.german.marks import HYPHENS
from ggs.german.names import is_place_adjective
from ggs.german.neighbours import NO_WORD, OPENERS, Word, bare, clause_after, word_before, words_before
from ggs.german.nouns import noun_genders
from ggs.german.roles import Declension

_MOST_WORDS = 12
_NUMBER = re.compile(r"\d[\d.,'’]{0,15}")
_COUNT = re.compile(r"(?!1$|(?:1[5-9]|20)\d\d$)\d(?:[\d.,'’]{0,15}\d)?")  # no year, and not "1"
_PLAIN = re.compile(r"[\w&-]+")
_HYPHENS = tuple(HYPHENS)


class Phrase(NamedTuple):
    """The words that agree with a noun, and the cells that they all allow."""

    start: int
    cells: Cells
    before: Word  # the word before the phrase
    adjectives: Sequence[tuple[Word, Adjective]] = ()  # from left to right
    determiner: Determiner | None = None
    determiner_word: Word = NO_WORD

    @property
    def declension(self) -> Declension:
        return self.determiner.declension if self.determiner else "strong"

    @property
    def is_bare(self) -> bool:
        return not self.determiner and not self.adjectives


def find_phrase(text: str, start: int, agreement: Agreement, cells: Cells) -> Phrase:
    """The phrase of the noun at `start`, whose own form allows `cells`."""
    words = _words_leftwards(text, start)
    adjectives: list[tuple[Word, Adjective]] = []
    crossed: list[Word] = []
    for word in words:
        determiner = read_determiner(word.text)
        if determiner and (phrase := _determined(text, word, determiner, adjectives, agreement, cells)):
            return _counted(phrase, crossed)
        if determiner and not (word.text in ("eine", "einen") and not adjectives):  # der eine Lehrer
            break
        if adjective := _adjective(word, crossed):
            adjectives.insert(0, (word._replace(end=word.start + len(word.text.rstrip(","))), adjective))
        elif not _may_stand_inside(word.text, crossed, bool(adjectives)):
            if adjectives and (phrase := _extended(text, chain([word], words), adjectives, agreement, cells)):
                return phrase
            break
        crossed.append(word)
    return _without_determiner(text, start, adjectives, crossed, agreement, cells)


def _words_leftwards(text: str, start: int) -> Iterator[Word]:
    """The words before `start` without opening quotation marks. A bracket that opens ends them."""
    for word in islice(words_before(text, start), _MOST_WORDS):
        inner = word.text.lstrip(OPENERS + "*_")
        if len(inner) == len(word.text):
            yield word
        elif word.text[0] == "(" and word.text[-1] == ")":  # ein (Senior) Entwickler
            yield word._replace(text=inner[:-1] if inner[:1].isupper() else word.text)
        else:
            if inner:
                yield Word(word.end - len(inner), word.end, inner, word.wrapped)
            if "(" in word.text or (not inner and word.end != start):
                return


def _adjective(word: Word, crossed: Sequence[Word]) -> Adjective | None:
    listed = word.text.endswith(",")  # ein junger, erfahrener Arzt
    adjective = read_adjective(word.text[:-1] if listed else word.text)
    if not adjective:
        return None
    if listed:
        following = read_adjective(crossed[-1].text) if crossed else None
        agrees = following and following.ending == adjective.ending and crossed[-1].text[0].islower()
        return adjective if agrees and adjective.certain and not noun_genders(word.text[:-1]) else None
    if word.text[0].isupper():  # Technischer Leiter, Liebe Kollegen
        known = adjective.stem in word_class("adjectives") or not noun_genders(word.text)
        return adjective if adjective.certain and known else None
    return adjective


def _may_stand_inside(word: str, crossed: Sequence[Word], before_adjective: bool) -> bool:
    """Whether a word that does not agree may stand between a determiner and its noun."""
    if word in word_class("plural_words") or _NUMBER.fullmatch(word) or word.rstrip(",").endswith(_HYPHENS):
        return not word.endswith(",") or not word[0].isdigit()  # die 20 Lehrer, ein Sport- und Musiklehrer
    if word in word_class("conjunctions"):
        return True  # `_determined` checks what it joins
    if not _PLAIN.fullmatch(word):
        return False
    if word[0].isupper():  # der Berliner Arzt, ein Senior Java Entwickler
        is_known = word.lower() in function_words() or word.lower() in verb_forms() or noun_genders(word)
        return word in word_class("title_parts") or not is_known or is_place_adjective(word)
    return before_adjective and _is_adverb(word)  # ein sehr guter Arzt


def _is_adverb(word: str) -> bool:
    return not (word in verb_forms() or word in table("prepositions") or word in word_class("subjunctions"))


def _agreeing(
    adjectives: Sequence[tuple[Word, Adjective]], declension: Declension, agreement: Agreement, cells: Cells
) -> Cells:
    for word, adjective in adjectives:
        allowed = adjective_cells(adjective.ending, declension, agreement)
        if word.text.lower() in word_class("plural_words"):  # beide neuen Lehrer, viele neue Lehrer
            return cells & allowed & PLURAL
        cells &= allowed
    return cells


def _determined(
    text: str,
    word: Word,
    determiner: Determiner,
    adjectives: Sequence[tuple[Word, Adjective]],
    agreement: Agreement,
    cells: Cells,
) -> Phrase | None:
    """The phrase that begins with `determiner`, if it agrees and is no pronoun."""
    following = text[word.end : word.end + 20].split(maxsplit=1)[:1]
    if following and following[0] in word_class("conjunctions"):  # der eine oder andere Lehrer is rare
        return None
    word, determiner = _with_second_half(text, word, determiner)
    cells = _agreeing(adjectives, determiner.declension, agreement, cells & determiner.cells[agreement])
    if not cells:
        return None
    before = word_before(text, word.start)
    return Phrase(word.start, _governed(before, cells), before, tuple(adjectives), determiner, word)


def _with_second_half(text: str, word: Word, determiner: Determiner) -> tuple[Word, Determiner]:
    """Join a determiner that is doubled over several words: *vom*von der*, *der oder die*."""
    joint = word_before(text, word.start)
    if joint.text in word_class("conjunctions"):
        first = word_before(text, joint.start)
        spelling = f"{first.text.lstrip(OPENERS)}*{word.text}"
    elif "*" in joint.text or not joint.text.isalpha():
        first, spelling = joint, f"{joint.text.lstrip(OPENERS)} {word.text}"
    else:
        return word, determiner
    if doubled := read_determiner(spelling):
        start = first.end - len(first.text.lstrip(OPENERS))
        return Word(start, word.end, text[start : word.end]), doubled
    return word, determiner


def _extended(
    text: str,
    words: Iterator[Word],
    adjectives: Sequence[tuple[Word, Adjective]],
    agreement: Agreement,
    cells: Cells,
) -> Phrase | None:
    """The phrase whose adjective has words of its own: *der für die Kasse zuständige Mitarbeiter*."""
    head = adjectives[0][1]
    right = ""
    for word in words if head.certain else ():
        determiner = read_determiner(word.text)
        if (
            determiner
            and not determiner.preposition
            and (right in function_words() or read_determiner(right))
        ):
            phrase = _determined(text, word, determiner, adjectives, agreement, cells)
            may_be_relative = phrase and phrase.before.text.endswith(",") and determiner.paradigm == "article"
            return None if may_be_relative and not is_participle(head.stem) else phrase
        ends_clause = word.text in verb_forms() or word.text in word_class("subjunctions")
        if ends_clause or not (determiner or _PLAIN.fullmatch(word.text)):
            break
        right = word.text
    return None


def _without_determiner(
    text: str,
    start: int,
    adjectives: Sequence[tuple[Word, Adjective]],
    crossed: Sequence[Word],
    agreement: Agreement,
    cells: Cells,
) -> Phrase:
    """With no determiner to vouch for them, only adjectives count that are certain and on the noun's line."""
    kept: list[tuple[Word, Adjective]] = []
    for word, adjective in reversed(adjectives):
        agreed = _agreeing([(word, adjective), *kept], "strong", agreement, cells)
        if not (adjective.certain and agreed) or word.wrapped or _is_verb(text, word, adjective):
            break
        kept.insert(0, (word, adjective))
    first = kept[0][0].start if kept else start
    for word in crossed:  # als Senior Entwickler, für Sport- und Musiklehrer
        if word.end <= first and not word.wrapped and _is_first_part(text, word, first):
            first = word.start
    before = word_before(text, first)
    cells = _governed(before, _agreeing(kept, "strong", agreement, cells))
    return _counted(Phrase(first, cells, before, tuple(kept)), [before])


def _is_first_part(text: str, word: Word, first: int) -> bool:
    gap = text[word.end : first].strip()
    if word.text.rstrip(",").endswith(_HYPHENS):
        return not gap or gap in word_class("conjunctions")
    return not gap and word.text in word_class("title_parts")


def _is_verb(text: str, word: Word, adjective: Adjective) -> bool:
    """*Wir benötigen Entwickler*: without a preposition or a verb before it, a word in -en is the verb."""
    if adjective.ending != "en" or word.text[0].isupper():
        return False
    before = word_before(text, word.start).text.lower()
    return not (before in table("prepositions") or before in ("als", "suchen", "sucht", "suche"))


def _governed(before: Word, cells: Cells) -> Cells:
    """A preposition narrows the case. If it cannot, it was none: *meiner Meinung nach der Lehrer*."""
    word = before.text.lstrip(OPENERS).lower()
    return (cells & governed_cells(word) or cells) if word in table("prepositions") else cells


def _counted(phrase: Phrase, words: Sequence[Word]) -> Phrase:
    for word in words:
        if not word.wrapped and (word.text in word_class("plural_words") or _COUNT.fullmatch(word.text)):
            return phrase._replace(cells=phrase.cells & PLURAL or phrase.cells)
    return phrase


def is_relative_pronoun(text: str, phrase: Phrase, end: int) -> bool:
    """Whether the determiner opens a relative clause instead: *der Mann, der Lehrer ist*."""
    word = phrase.determiner_word.text
    before = phrase.before
    if before.text in table("prepositions"):  # die Schule, an der Lehrer fehlen
        before = word_before(text, before.start)
    if not before.text.endswith(",") or word not in ("der", "die", "den", "dem", "welcher", "welche"):
        return False
    antecedent = bare(before.text)
    rest = clause_after(text, end)
    if not (rest and (antecedent[:1].isupper() or read_determiner(antecedent))):
        return False
    if rest[-1] in table("copulas") and all(
        other in table("copulas") or other in verb_forms() for other in rest
    ):
        return True
    ends_in_verb = rest[-1].islower() and rest[-1] not in function_words()
    begins_with_verb = len(rest) > 1 and rest[0].islower() and rest[0] not in function_words()
    is_plural_or_feminine = antecedent.endswith(("e", "n", "er", "s")) or "f" in noun_genders(antecedent)
    may_be_bare = not phrase.cells.isdisjoint(PLURAL) and word in ("die", "welche", "der")
    is_listed = rest[0] in word_class("conjunctions")
    return may_be_bare and is_plural_or_feminine and ends_in_verb and not (begins_with_verb or is_listed)
