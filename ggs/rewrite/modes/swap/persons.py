"""Swapping the nouns and names of people, with the words in their phrases."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import NamedTuple

from ggs.german.counterparts import (
    OTHER,
    SIBILANTS,
    Name,
    PairedNoun,
    genitive_of,
    other_adjective,
    read_address,
    read_name,
    read_noun,
)
from ggs.german.grammar import affixes, endings, table, word_class
from ggs.german.inflection import PLURAL, SINGULAR, WordGender, inflect, read_adjective
from ggs.german.names import is_first_name, looks_like_name
from ggs.german.nouns import listed_genders, name_kinds, noun_genders
from ggs.german.roles import CASES, Cell
from ggs.mentions.syntax.agreement.word_order import likely_cell
from ggs.mentions.syntax.mention import Mention
from ggs.rewrite.modes.swap.cells import Person, cell_of
from ggs.rewrite.modes.swap.clauses import place_of
from ggs.rewrite.modes.swap.phrases import (
    NounPhrase,
    opens_relative_clause,
    phrase_of,
    reinflect,
)
from ggs.rewrite.modes.swap.stretch import Stretch

NOUN, NAME, UNCLEAR = "gendered noun", "first name", "unclear phrase"

_ONE_OF = re.compile("(k?ein|jed)(e[mnrs]?)")


class _Readings(NamedTuple):
    nouns: tuple[PairedNoun, ...]
    addresses: tuple[PairedNoun, ...]
    name: Name | None
    adjective: str | None


def swap_persons(stretch: Stretch, mentions: Sequence[Mention]) -> list[Person]:
    """`mentions` are the role nouns. The affix leaves only their adjectives to change."""
    roles = {stretch.number_at(mention.start + 1) - 1: mention for mention in mentions}
    persons: list[Person] = []
    done = 0
    for at in sorted({*roles, *compress(count(), map(_read, stretch.words))}):
        if at < done:
            continue
        role, readings = roles.get(at), _read(stretch.words[at])
        previous = persons[-1] if persons else None
        person = None
        if role:
            done = stretch.number_at(role.end)
            person = _swap_role(stretch, at, role)
        elif readings and stretch.is_prose(at):
            if readings.adjective:
                stretch.put(at, readings.adjective, "gendered adjective")
            elif readings.name:
                person = _swap_name(stretch, at, readings.name, previous)
            else:
                person = _swap_noun(stretch, at, readings, previous, roles)
        if person and previous and person.first <= previous.last + 1 and person.first == at:
            persons[-1] = previous._replace(last=max(person.last, previous.last))
        elif person:
            persons.append(person)
            _swap_partitive(stretch, person, at)
    return persons


@lru_cache(maxsize=1 << 16)
def _read(word: str) -> _Readings | None:
    adjective = other_adjective(word.lower())
    if not word[0].isupper():
        return _Readings((), (), None, adjective) if adjective else None
    word = word.title() if word.isupper() and len(word) > 3 else word  # a shorter one is an abbreviation
    readings = _Readings(read_noun(word), read_address(word), read_name(word), adjective)
    return readings if any(readings) else None


def _swap_partitive(stretch: Stretch, person: Person, noun: int) -> None:
    """*einer der Söhne* becomes *eine der Töchter*."""
    at, small = person.first - 1, stretch.small
    found = _ONE_OF.fullmatch(small[at])
    if not found or person.cell[1] == "sg" or not small[person.first].endswith("er") or person.first == noun:
        return
    cases = [case for case in CASES if endings("dieser")[person.gender][case] == found[2]]
    if cases:
        is_subject = small[at - 1] not in table("prepositions") and place_of(stretch, at, noun).is_nominative
        case = "nom" if "nom" in cases and is_subject else cases[-1]
        stretch.put(at, inflect(found[1], "dieser", person.new_gender, (case, "sg")), "determiner", noun)


def _swap_role(stretch: Stretch, at: int, role: Mention) -> Person | None:
    """*ein guter Arzt* becomes *[ART] gute Ärzt\\*in*."""
    sex, phrase, noun_end = role.reading.gender, role.phrase, stretch.number_at(role.end) - 1
    last = _end_of_name(stretch, noun_end)
    if role.may_be_singular and phrase.is_bare and read_name(stretch.words[noun_end + 1]):
        role = role._replace(phrase=phrase.narrowed(SINGULAR), number="sg")  # Kanzler Helmut Kohl
    if role.form in ("inclusive", "neutral") and role.number == "sg":
        return None
    cell: Cell = ("nom", role.number)
    if role.number == "sg" and (phrase.adjectives or stretch.words[at + 1] == ","):
        cell = likely_cell(role)
        for word, adjective in phrase.adjectives if cell[1] == "sg" else ():
            number = stretch.number_at(word.start)
            if number < at and stretch.words[number] == word.text and "*" not in adjective.ending:
                stem = stretch.now(number)[: -len(adjective.ending)]
                stretch.put(number, inflect(stem, phrase.declension, OTHER[sex], cell), "adjective", at)
    return Person(stretch.number_at(phrase.start), last, sex, cell, sex, OTHER[sex])


def _swap_noun(
    stretch: Stretch, at: int, readings: _Readings, previous: Person | None, roles: Mapping[int, Mention]
) -> Person | None:
    options = readings.addresses if readings.addresses and _is_address(stretch, at, roles) else readings.nouns
    found = [(one, phrase_of(stretch, at, one.noun.gender, one.cells)) for one in options]
    for reading, phrase in found:
        if phrase and options is readings.addresses and _has_false_article(stretch, at, phrase):
            phrase = NounPhrase(at, reading.cells)
        if phrase and _is_person(stretch, at, reading, phrase):
            last = _end_of_name(stretch, at)
            cell = cell_of(stretch, phrase, last, previous)
            reinflect(stretch, phrase, reading.other.gender, cell, at)
            stretch.put(at, reading.other.form(cell), NOUN)
            title = roles.get(at + 1)
            if title and options is readings.addresses and title.role.kind == "adjectival":
                # The affix takes "Frau Abgeordnete" for a plural, and leaves it.
                stretch.put(at + 1, title.role.form(OTHER[reading.sex], *cell, phrase.declension), NOUN, at)
            return Person(phrase.first, last, reading.sex, cell, reading.noun.gender, reading.other.gender)
    if any(not phrase and not one.noun.is_adjectival for one, phrase in found):
        stretch.leave(at, UNCLEAR)
    return None


def _is_address(stretch: Stretch, at: int, roles: Mapping[int, Mention]) -> bool:
    """*Frau Roth*, *Ihre Frau Mutter*, *gnädige Frau*; not *seine Frau Anna*, nor *gab der Frau Geld*."""
    words, before = stretch.words, stretch.small[at - 1]
    adjective = read_adjective(before)
    if adjective and adjective.stem in word_class("courtesies"):
        return True
    if words[at] == "Herr" and phrase_of(stretch, at, "male", SINGULAR) == NounPhrase(at, SINGULAR):
        return True  # Ja, Herr!
    following = at + 1 + (words[at + 1] in ("von", "v") or (words[at + 1] == "." and len(words[at]) <= 3))
    following += words[following] == "." and following > at + 1
    if not stretch.is_noun(following):
        return False
    word = words[following]
    if before.startswith(("sein", "mein", "dein")) and is_first_name(word):
        return False
    is_title = following in roles or word in word_class("kin", "abbreviations")
    phrase = phrase_of(stretch, at, "female", SINGULAR) if words[at] == "Frau" else None
    if following > at + 1 and "place" in name_kinds(word) and phrase and phrase.determiner:
        return False
    return is_title or looks_like_name(word) or not (phrase and phrase.determiner)


def _is_person(stretch: Stretch, at: int, reading: PairedNoun, phrase: NounPhrase) -> bool:
    """Not *Junge Leute*, *das Alte*, *Thomas Mann* or *Hofmann*."""
    word, before = stretch.words[at], stretch.words[at - 1]
    may_be_adjective = reading.noun.is_adjectival or stretch.small[at] in ("junge", "jungen")
    if may_be_adjective and stretch.is_noun(at + 1) and noun_genders(stretch.words[at + 1]):
        return False
    if reading.noun.is_adjectival:
        is_neuter = stretch.small[phrase.first] in ("beim", "im", "am", "zum")
        return phrase.declension == "weak" and not phrase.cells.isdisjoint(SINGULAR) and not is_neuter
    if reading.is_compound and word.endswith(("mann", "manns")):
        return phrase.first < at  # alone it is a surname
    if phrase.first < at or reading.cells <= PLURAL:
        return True
    is_titled = before in word_class("addresses") and word not in word_class("kin") - {"Mann", "Junge"}
    is_surname = "surname" in name_kinds(word) or word == "Mann"
    return not (is_surname and (is_titled or read_name(before)))


def _swap_name(stretch: Stretch, at: int, name: Name, previous: Person | None) -> Person | None:
    follows = previous if previous and at <= previous.last + 1 else None
    gender: WordGender = name.sex
    phrase = NounPhrase(at, SINGULAR) if follows else phrase_of(stretch, at, gender, SINGULAR)
    if stretch.words[at].endswith(("chen", "lein")) and not follows:  # unser kleines Gretchen
        neuter = phrase_of(stretch, at, "neuter", SINGULAR)
        phrase, gender = (neuter, "neuter") if neuter and neuter.first < at else (phrase, gender)
    if not _is_first_name(stretch, at, name, follows, phrase):
        return None
    if not phrase:
        stretch.leave(at, UNCLEAR)
        return None
    last = _end_of_name(stretch, at)
    is_owner = name.is_genitive and stretch.is_noun(at + 1)  # das Annas Mutter gehört
    if (is_owner and not phrase.adjectives) or _has_false_article(stretch, at, phrase):
        phrase = NounPhrase(at, SINGULAR)
    cell: Cell = ("nom", "sg")
    if phrase.first < at or stretch.words[last + 1] == ",":
        cell = cell_of(stretch, phrase, last, previous)
        reinflect(stretch, phrase, OTHER[name.sex], cell, at)
    if _has_apostrophe(stretch, at):
        stretch.put(at, genitive_of(name.other), NAME, last=at + 1)
    else:
        stretch.put(at, name.other, NAME)
    return Person(phrase.first, last, name.sex, cell, gender, OTHER[name.sex])


def _has_false_article(stretch: Stretch, at: int, phrase: NounPhrase) -> bool:
    """A name needs none, so the word may be a pronoun: *die Stadt, die Anna liebt*; *da half ihr Karl*."""
    if not phrase.determiner or phrase.adjectives:
        return False
    is_dative = stretch.small[phrase.first] == "ihr" and read_name(stretch.words[at]) is not None
    return is_dative or opens_relative_clause(stretch, phrase.first, _end_of_name(stretch, at))


def _has_apostrophe(stretch: Stretch, at: int) -> bool:
    """*Hans' Buch*, unless the sign closes a quotation."""
    sign = stretch.words[at + 1]
    is_open = sign in stretch.words[max(0, at - 8) : at]
    return (
        sign in ("'", "’")
        and stretch.words[at].endswith(SIBILANTS)
        and stretch.is_noun(at + 2)
        and not is_open
    )


def _is_first_name(
    stretch: Stretch, at: int, name: Name, follows: Person | None, phrase: NounPhrase | None
) -> bool:
    """Not *Herr Walter*, *Frau Otto*, *Sankt Peter*, *im August* or *eine Rose*."""
    words = stretch.words
    word, before = words[at], words[at - 2] if words[at - 1] == "." else words[at - 1]
    if before in word_class("saints"):
        return False
    has_surname = stretch.is_noun(at + 1) and (
        looks_like_name(words[at + 1]) or not noun_genders(words[at + 1])
    )
    if follows and follows.sex != name.sex and follows.cell[1] == "sg":
        return has_surname and not read_name(before)  # but: Rainer Maria Rilke
    is_titled = before in word_class("addresses") or before in ("Dr", "Prof")
    if (is_titled or follows) and not has_surname and "surname" in name_kinds(word):
        return (
            not is_titled and not read_name(before) and not before.lower().startswith(affixes("name_titles"))
        )
    if name.is_doubtful:
        is_bare = phrase is not None and phrase.first == at and not words[at - 1][0].isdigit()
        speaks = not word_class("speech_verbs").isdisjoint((words[at - 1], words[at + 1]))
        is_followed = has_surname and not listed_genders(words[at + 1])
        return bool(follows) or (is_bare and not before.isdigit() and (speaks or is_followed))
    if listed_genders(word) and not has_surname and not name.is_genitive:  # ein Dietrich, zwei Ellen
        determiner = phrase and phrase.determiner
        return phrase is not None and not (determiner and determiner.stem in ("ein", "kein"))
    return True


def _end_of_name(stretch: Stretch, at: int) -> int:
    """The last word of *Herr Dr. Karl von Moor*."""
    words = stretch.words
    while True:
        is_short = words[at + 1] == "." and (len(words[at]) == 1 or words[at] in word_class("abbreviations"))
        following = at + 1 + (is_short or words[at + 1] == "von")
        if not stretch.is_noun(following):
            return at
        word = words[following]
        is_titled = following == at + 1 and words[at] in word_class("addresses")
        is_owned = (
            following == at + 1 and words[at].endswith("s") and noun_genders(word) and not read_name(word)
        )
        if is_owned or not (is_titled or word in word_class("abbreviations") or looks_like_name(word)):
            return at
        at = following
