"""What a pronoun most likely refers to: the most salient of the nouns before it (Lappin and Leass 1994)."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from ggs.german.grammar import table, word_class
from ggs.german.inflection import read_adjective, read_determiner
from ggs.german.names import is_only_a_name
from ggs.german.nouns import is_lemma, listed_genders, name_kinds, noun_genders
from ggs.rewrite.modes.swap.cells import Person
from ggs.rewrite.modes.swap.stretch import SENTENCE_ENDS, SIGNS, Stretch, is_closed

Denoted = Literal["male", "female", "m", "f", "n", "plural", "polite"]
"""A person who is swapped, by sex; any other noun, by its gender; several; somebody who is called *Sie*."""

# How salient a mention is when it is made.
PERSON = 4.0
_NAME = 2.0  # a surname, which shows no sex
_FIRST_NOUN = 2.0  # of a clause, which is mostly its subject
_NOUN = 1.0
_MINOR = 0.4  # a factor, after a preposition or a noun, and for somebody who is spoken to

# A story is about its people even where none is near. Each mention raises their least salience.
_UNSEEN, _PRESENT, _MOST_PRESENT = 0.15, 0.2, 1.5

_PERSONS: tuple[Denoted, ...] = ("male", "female")
_STAYING_POWER = 2.5  # people stay the topic so many times as long as things
_SENTENCE = 12  # the end of one counts as so many words
_KEPT = 3  # mentions of each kind
_LONGEST_NAME = 9  # letters; a longer word that ends in a noun is a compound


class Antecedents:
    """Notes people and pronouns as it reads along. Other nouns are looked at only while one could win."""

    def __init__(self, stretch: Stretch, persons: Sequence[Person]) -> None:
        self._stretch = stretch
        self._persons = {at: person for person in persons for at in range(person.first, person.last + 1)}
        self._sentences = list(accumulate(map(SENTENCE_ENDS.__contains__, stretch.words)))
        self._mentions: dict[Denoted, list[tuple[int, float]]] = defaultdict(list)
        self._nouns: dict[int, tuple[tuple[Denoted, ...], float]] = {}
        ahead = [mention for person in persons for mention in self._of_person(person)]
        ahead += [(at, "n", 2 * PERSON) for at in stretch.places_of(word_class("indefinite_owners"))]
        self._ahead = sorted(ahead, reverse=True)
        self._presence: dict[Denoted, float] = defaultdict(lambda: _UNSEEN)
        for _, referent, weight in ahead:
            self._presence[referent] += _PRESENT * weight / PERSON

    def person_at(self, at: int) -> Person | None:
        return self._persons.get(at)

    def add(self, at: int, referent: Denoted, weight: float) -> None:
        self._read_to(at)
        self._mentions[referent].append((at, weight))
        self._presence[referent] += _PRESENT * weight / PERSON

    def likeliest(self, at: int, candidates: Sequence[Denoted], half_life: float, before: int) -> Denoted:
        """For the pronoun `at`, by the mentions `before` that word. The first candidate is a person."""
        self._read_to(at)
        best, most = candidates[0], min(self._presence[candidates[0]], _MOST_PRESENT)
        for referent in candidates:
            span = half_life * _STAYING_POWER if referent in _PERSONS else half_life
            for place, weight in self._mentions[referent][-_KEPT:]:
                if place < before and (salience := weight * self._fading(place, at, span)) > most:
                    best, most = referent, salience
        for place in range(before - 1, -1, -1) if most < _FIRST_NOUN else ():
            if self._stretch.words[place][0].isupper() and place not in self._persons:
                fading = self._fading(place, at, half_life)
                if _FIRST_NOUN * fading <= most:
                    break
                referents, weight = self._noun(place)
                if weight * fading > most and (found := [one for one in candidates if one in referents]):
                    best, most = found[0], weight * fading
        return best

    def _fading(self, place: int, at: int, half_life: float) -> float:
        distance = at - place + _SENTENCE * (self._sentences[at] - self._sentences[place])
        return math.exp2(-distance / half_life)

    def _read_to(self, end: int) -> None:
        while self._ahead and self._ahead[-1][0] < end:
            at, referent, weight = self._ahead.pop()
            self._mentions[referent].append((at, weight))

    def _of_person(self, person: Person) -> Iterator[tuple[int, Denoted, float]]:
        words, first, last = self._stretch.words, person.first, person.last
        weight = PERSON
        if words[first - 1] in SIGNS and words[last + 1] in ("!", ","):
            is_called = words[last + 1] == "!" or "Sie" in words[max(0, first - 8) : last + 8]
            weight *= _MINOR**2 if is_called else 1
        if person.cell[1] == "pl":
            yield last, "plural", weight * (_MINOR if self._is_minor(first) else 0.75)
            return
        yield last, person.sex, weight * (0.6 if self._is_minor(first) else 1)
        if person.gender == "neuter" and person.sex == "female":  # das Mädchen und sein Hut
            yield last, "n", 2 * weight
        if words[first - 1] == "und" and first - 2 in self._persons:  # Anna und Karl
            yield last, "plural", 1.2 * weight

    def _noun(self, at: int) -> tuple[tuple[Denoted, ...], float]:
        if at not in self._nouns:
            self._nouns[at] = self._read_noun(at)
        return self._nouns[at]

    def _read_noun(self, at: int) -> tuple[tuple[Denoted, ...], float]:
        """What the word may be, and its weight."""
        stretch, small = self._stretch, self._stretch.small
        referents = referents_of(stretch.words[at])
        if not referents:
            return (), 0.0
        first = self._start_of_phrase(at)
        has_article, weight = _is_article(small[first]), _NOUN
        if not has_article and _is_name(stretch, at, referents):
            referents, weight = _PERSONS, _NAME
        elif referents == _PERSONS:
            return (), 0.0
        elif "plural" in referents and len(referents) > 1:  # Fenster, Wagen
            referents = referents[:-1] if has_article and not small[first].endswith("e") else ("plural",)
        is_first = small[first - 1] in SIGNS or small[first - 1] in word_class("subjunctions")
        if self._is_minor(first):
            weight *= _MINOR
        elif is_first or stretch.words[at] in word_class("plural_persons"):
            weight = _FIRST_NOUN
        return referents, weight * (_MINOR if referents == ("n",) and not is_first else 1)

    def _start_of_phrase(self, noun: int) -> int:
        words, first = self._stretch.words, noun
        while noun - first < 4:
            if _is_article(words[first - 1].lower()):
                return first - 1
            if not (words[first - 1].islower() and read_adjective(words[first - 1])):
                break
            first -= 1
        return first if words[first - 1] in table("prepositions") else noun

    def _is_minor(self, first: int) -> bool:
        small = self._stretch.small
        is_attribute = small[first] in ("des", "der", "eines", "einer") and self._stretch.is_noun(first - 1)
        return (
            is_attribute or small[first - 1] in table("prepositions") or small[first] in table("contractions")
        )


def _is_name(stretch: Stretch, at: int, referents: tuple[Denoted, ...]) -> bool:
    """A surname may look like a noun, but no singular noun speaks or acts without an article."""
    word, neighbours = stretch.words[at], (stretch.words[at - 1], stretch.words[at + 1])
    if is_only_a_name(word) or not word_class("speech_verbs").isdisjoint(neighbours):
        return "plural" not in referents or not listed_genders(word)
    if referents == _PERSONS:
        return not stretch.opens_sentence(at)
    return not listed_genders(word) and len(word) <= _LONGEST_NAME and "plural" not in referents


def _is_article(word: str) -> bool:
    return word == "das" or read_determiner(word) is not None


@lru_cache(maxsize=1 << 15)
def referents_of(word: str) -> tuple[Denoted, ...]:
    """What a capitalised word may be, by its form. One that the dictionary lacks is taken for a name."""
    if is_closed(word.lower()):
        return ()
    if word in word_class("plural_persons"):
        return ("plural",)
    genders = sorted(noun_genders(word))
    if not genders:
        if word.isupper():
            return ("f",)  # die SPD
        return ("n",) if name_kinds(word) == {"place"} else _PERSONS
    if not word.endswith(("e", "n", "er", "el", "s")) or (word.endswith("s") and genders != ["f"]):
        return tuple(genders)
    if genders == ["f"]:
        is_plural = word.endswith(("en", "ln", "rn", "kräfte")) or (
            word[-1] == "e" and _has_umlaut_plural(word)
        )
        return ("plural",) if is_plural else ("f",)
    return ("plural",) if "f" in genders and word[-1] == "n" else (*genders, "plural")


def _has_umlaut_plural(word: str) -> bool:
    """*Hände*, *Städte*; not *Größe*."""
    singular = word[:-1].translate(str.maketrans("äöüÄ", "aouA"))
    return singular != word[:-1] and is_lemma(singular) and "f" in noun_genders(singular)
