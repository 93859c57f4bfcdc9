"""What a pronoun most likely refers to: the most salient of the nouns before it (Lappin and Leass 1994)."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from ggs.german.grammar import table, word_class
from ggs.german.inflection import read_adjective, read_determiner
from ggs.german.names import is_only_a_name
from ggs.german.nouns import is_lemma, listed_genders, name_kinds, noun_genders
from ggs.rewrite.modes.swap.persons import Person
from ggs.rewrite.modes.swap.stretch import SENTENCE_ENDS, SIGNS, Stretch, is_closed

Referent = Literal["male", "female", "m", "f", "n", "plural", "polite"]
"""A person who is swapped, by sex; any other noun, by its gender; several; somebody who is called *Sie*."""

# How salient a mention is when it is made.
PERSON = 4.0
_NAME = 2.0  # a surname, which shows no sex
_FIRST_NOUN = 2.0  # of a clause, which is mostly its subject
_NOUN = 1.0
_MINOR = 0.4  # a factor, after a preposition or a noun, and for somebody who is spoken to
_UNSEEN = 0.1  # a person who was named before the stretch began

_SENTENCE = 12  # the end of one counts as so many words
_REACH = 70  # words
_PERSONS: tuple[Referent, ...] = ("male", "female")
_LONGEST_NAME = 9  # letters; a longer word that ends in a noun is a compound
_STAYING_POWER = 2.5  # people stay the topic so many times as long as things
_KEPT = 4  # mentions of each kind


class Antecedents:
    """Reads along with the pronouns, and only as far back as a noun can matter."""

    def __init__(self, stretch: Stretch, persons: Sequence[Person]) -> None:
        self._stretch = stretch
        self._persons = {at: person for person in persons for at in range(person.first, person.last + 1)}
        self._mentions: dict[Referent, deque[tuple[int, int, float]]] = defaultdict(
            lambda: deque(maxlen=_KEPT)
        )
        self._done = self._sentences = 0

    def person_at(self, at: int) -> Person | None:
        return self._persons.get(at)

    def add(self, at: int, referent: Referent, weight: float) -> None:
        self._read_to(at)
        self._add(at, referent, weight)

    def likeliest(self, at: int, candidates: Iterable[Referent], half_life: float, before: int) -> Referent:
        """Of the `candidates` for the pronoun `at`, by their mentions `before` that word."""
        self._read_to(at)
        now = at + _SENTENCE * self._sentences
        best: tuple[float, Referent] = (-1.0, "plural")
        for referent in candidates:
            salience, span = (
                (_UNSEEN, half_life * _STAYING_POWER) if referent in _PERSONS else (0.0, half_life)
            )
            for place, time, weight in self._mentions[referent]:
                if place < before:
                    salience = max(salience, weight * 0.5 ** ((now - time) / span))
            best = max(best, (salience, referent))
        return best[1]

    def _add(self, at: int, referent: Referent, weight: float) -> None:
        self._mentions[referent].append((at, at + _SENTENCE * self._sentences, weight))

    def _read_to(self, end: int) -> None:
        words, small = self._stretch.words, self._stretch.small
        for at in range(max(self._done, end - _REACH), end):
            word = words[at]
            if word in SENTENCE_ENDS:
                self._sentences += words[at - 1] not in SIGNS
            elif small[at] in word_class("indefinite_owners"):
                self._add(at, "n", 2 * PERSON)
            elif word[0].isupper():
                if not (person := self._persons.get(at)):
                    self._add_noun(at)
                elif at == person.last:
                    self._add_person(person)
        self._done = max(self._done, end)

    def _add_person(self, person: Person) -> None:
        words = self._stretch.words
        is_alone = words[person.first - 1] in SIGNS and words[person.last + 1] in ("!", ",")
        is_called = is_alone and "Sie" in words[max(0, person.first - 8) : person.last + 8]
        weight = PERSON * (_MINOR**2 if is_called or (is_alone and words[person.last + 1] == "!") else 1)
        if person.cell[1] == "pl":
            self._add(person.last, "plural", weight * (_MINOR if self._is_minor(person.first) else 0.75))
            return
        self._add(person.last, person.sex, weight * (0.6 if self._is_minor(person.first) else 1))
        if words[person.first - 1] == "und" and person.first - 2 in self._persons:  # Anna und Karl
            self._add(person.last, "plural", 1.1 * weight)

    def _add_noun(self, at: int) -> None:
        stretch, small = self._stretch, self._stretch.small
        referents = referents_of(stretch.words[at])
        if not referents:
            return
        first = self._start_of_phrase(at)
        has_article, weight = _is_article(small[first]), _NOUN
        if _is_name(stretch, at, referents) and not has_article:
            referents, weight = _PERSONS, _NAME
        elif referents == _PERSONS:
            return
        elif "plural" in referents and len(referents) > 1:  # Fenster, Wagen
            referents = referents[:-1] if has_article and not small[first].endswith("e") else ("plural",)
        if self._is_minor(first):
            weight *= _MINOR
        elif weight == _NOUN and small[first - 1] in SIGNS | word_class("subjunctions"):
            weight = _FIRST_NOUN
        if stretch.words[at] in word_class("plural_persons"):
            weight *= 2
        for referent in referents:
            self._add(at, referent, weight * (_MINOR if referent == "n" else 1))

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


def _is_name(stretch: Stretch, at: int, referents: tuple[Referent, ...]) -> bool:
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
def referents_of(word: str) -> tuple[Referent, ...]:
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
