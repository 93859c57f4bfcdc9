"""Swapping the pronouns that refer to one person. Those for things, for several and for *Sie* stay."""

import re
from collections.abc import Sequence

from ggs.german.grammar import endings, table, verb_forms, word_class
from ggs.german.inflection import SINGULAR, WordGender, read_adjective, read_determiner
from ggs.german.nouns import noun_genders
from ggs.german.roles import CASES, GENDERS, Case
from ggs.rewrite.modes.swap.antecedents import PERSON, Antecedents, Denoted, referents_of
from ggs.rewrite.modes.swap.cells import Person
from ggs.rewrite.modes.swap.clauses import (
    SUBJECTS,
    clause_around,
    has_plural_verb,
    may_be_verb,
    place_of,
    relative_is_subject,
)
from ggs.rewrite.modes.swap.phrases import opens_relative_clause, takes_dative
from ggs.rewrite.modes.swap.stretch import QUOTES, SENTENCE_ENDS, SIGNS, Stretch

PERSONAL, POSSESSIVE, RELATIVE = "personal pronoun", "possessive pronoun", "relative pronoun"

_ENDINGS = "", "e", "em", "en", "er", "es", "ige", "igen", "erseits", "etwegen", "etwillen", "esgleichen"
_OWNERS = ("sein", "ihr"), ("ihr", "sein")
_POSSESSIVES = {old + ending: (old, new) for old, new in _OWNERS for ending in _ENDINGS}
_FOR_HIM = {"er": "sie", "ihn": "sie", "ihm": "ihr"}
_RELATIVES = frozenset(
    [
        "der",
        "die",
        "das",
        "dem",
        "den",
        "dessen",
        "deren",
        "welcher",
        "welche",
        "welches",
        "welchem",
        "welchen",
    ]
)
_PRONOUNS = frozenset({"sie", *_FOR_HIM, *_POSSESSIVES, *_RELATIVES})
_GENDERS: dict[WordGender, Denoted] = {"male": "m", "female": "f", "neuter": "n"}
_SECOND_PLURAL_PAST = re.compile(r"\w{2,}[^ai]tet")

# In words: after so many, a noun is half as salient. An owner is mostly in the possessive's own clause.
_HALF_LIFE, _OWNERS_HALF_LIFE = 22.0, 12.0
_RELATIVE_REACH = 10
_THING = 0.6 * PERSON  # how salient a pronoun makes a thing


def swap_pronouns(stretch: Stretch, persons: Sequence[Person]) -> None:
    antecedents = Antecedents(stretch, persons)
    for at in stretch.places_of(_PRONOUNS):
        word = stretch.small[at]
        if word in _RELATIVES:
            _swap_relative(stretch, at, antecedents)
        elif stretch.words[at][0].isupper() and not (
            stretch.opens_sentence(at) or stretch.words[at + 1].isupper()
        ):
            antecedents.add(at, "polite", PERSON)
        elif stretch.is_prose(at):
            _swap_pronoun(stretch, at, antecedents)


def _swap_pronoun(stretch: Stretch, at: int, antecedents: Antecedents) -> None:
    word = stretch.small[at]
    if word in _FOR_HIM:
        if _is_person(stretch, at, antecedents, ["male", "m", "n"] if word == "ihm" else ["male", "m"]):
            stretch.put(at, _FOR_HIM[word], PERSONAL)
    elif word == "sie":
        _swap_sie(stretch, at, antecedents)
    elif word not in ("ihr", "sein") or _determines_noun(stretch, at, antecedents):
        _swap_possessive(stretch, at, antecedents)
    elif word == "sein" or _is_second_person(stretch, at):
        return
    elif _is_person(stretch, at, antecedents, ["female", "f"]):
        stretch.put(at, "ihm", PERSONAL)


def _is_person(stretch: Stretch, at: int, antecedents: Antecedents, candidates: list[Denoted]) -> bool:
    """Whether a personal pronoun refers to the first candidate. It refers to nothing in its own clause."""
    small = stretch.small
    if small[at] in ("er", "sie") and not word_class("speech_verbs").isdisjoint(
        (small[at - 1], small[at + 1])
    ):
        candidates = [one for one in candidates if one not in ("m", "f")]  # things do not speak
    start = clause_around(stretch, at, at).start
    if small[start - 1] == "," and not _RELATIVES.isdisjoint(small[start : min(start + 2, at)]):
        start -= 2  # nor to the noun of a relative clause: die Hand, die sie mir gab
    referent = antecedents.likeliest(at, candidates, _HALF_LIFE, start)
    antecedents.add(at, referent, PERSON if referent not in ("m", "f", "n") else _THING)
    return referent == candidates[0]


def _swap_sie(stretch: Stretch, at: int, antecedents: Antecedents) -> None:
    small = stretch.small
    before = small[at - 1]
    is_governed = before in table("prepositions") and "acc" in table("prepositions")[before][0]
    is_nominative, number = (False, None) if is_governed else place_of(stretch, at, at)
    is_capital = stretch.words[at] == "Sie"
    if number == "pl" or small[at + 1] in ("alle", "beide") or (is_capital and number is None):
        antecedents.add(at, "plural", 1.2 * PERSON)
    elif _is_person(stretch, at, antecedents, ["female", "f"] if number else ["female", "f", "plural"]):
        stretch.put(at, "er" if is_nominative else "ihn", PERSONAL)


def _swap_possessive(stretch: Stretch, at: int, antecedents: Antecedents) -> None:
    """Only the stem changes. The ending is that of what is owned, which may have changed already."""
    old, new = _POSSESSIVES[stretch.small[at]]
    candidates: list[Denoted] = ["male", "m", "n"] if old == "sein" else ["female", "f", "plural"]
    if stretch.words[at].startswith("Ihr"):
        if stretch.words[at - 1] in QUOTES and stretch.starts[at] == stretch.starts[at - 1] + 1:
            return  # it opens direct speech
        candidates.append("polite")
    if stretch.small[at : at + 2] == ["seiner", "zeit"]:
        return
    if old == "ihr" and _has_plural_subject(stretch, at, antecedents):
        return
    owned = antecedents.person_at(at)
    if owned and owned.cell[1] == "sg":  # a thing has no mother
        candidates = [one for one in candidates if one not in ("m", "f")]
    referent = antecedents.likeliest(at, candidates, _OWNERS_HALF_LIFE, at)
    antecedents.add(at, referent, PERSON / 2)
    if referent == candidates[0]:
        stretch.put(at, new + stretch.now(at)[len(old) :].lower(), POSSESSIVE)


def _has_plural_subject(stretch: Stretch, at: int, antecedents: Antecedents) -> bool:
    """*die Firmen, die ihre Preise erhöhen*, if the clause names no woman who could be the owner."""
    clause = clause_around(stretch, at, at)
    before = range(clause.start, at)
    if not SUBJECTS.isdisjoint(stretch.small[clause.start : clause.stop]):
        return False
    people = filter(None, map(antecedents.person_at, before))
    has_woman = any(one.sex == "female" and stretch.small[one.first - 1] != "und" for one in people)
    if has_woman or any(
        one in stretch.changes for one in before if stretch.small[one] in ("sie", "ihr", "die")
    ):
        return False
    return has_plural_verb(stretch, clause)


def _determines_noun(stretch: Stretch, at: int, antecedents: Antecedents) -> bool:
    """*sein Haus*, *ihr alter Hut*; not *hier sein*, *mit ihr Tee trinken* or *gab ihr Blumen*."""
    small, noun = stretch.small, at + 1
    while noun - at < 5 and not stretch.is_noun(noun):
        adjective, following = read_adjective(small[noun]), read_adjective(small[noun + 1])
        is_adverb = following and small[noun].isalpha() and not read_determiner(small[noun])
        is_listed = noun > at + 1 and small[noun] in (",", "und") and following
        if not ((adjective and adjective.ending in ("er", "es")) or is_adverb or is_listed):
            return False
        if small[noun] in table("prepositions") or read_determiner(small[noun]):
            return False
        noun += 1
    last = read_adjective(small[noun - 1])
    if not stretch.is_noun(noun) or (noun > at + 1 and not (last and last.ending in ("er", "es"))):
        return False
    if small[at] == "sein":
        return True
    before = small[at - 1]
    if before in table("prepositions"):
        return "acc" in table("prepositions")[before][0] and referents_of(stretch.words[noun]) != ("plural",)
    if owned := antecedents.person_at(noun):
        return owned.first <= at
    is_given = noun == at + 1 and takes_dative(before)
    return not is_given and not {"m", "n"}.isdisjoint(referents_of(stretch.words[noun]))


def _is_second_person(stretch: Stretch, at: int) -> bool:
    """*ihr seid*, *was macht ihr*, *ihr Lieben*; not *das gefällt ihr*."""
    small = stretch.small
    if small[at - 1] in table("prepositions"):
        return False
    clause = clause_around(stretch, at, at)
    words = small[clause.start : clause.stop]
    if not SUBJECTS.isdisjoint(words):
        return False
    if not word_class("second_plural").isdisjoint(words):
        return True
    verbs = [small[one] for one in (at - 1, at + 1, clause.stop - 1) if may_be_verb(stretch, one)]
    if not verbs:
        return at == clause.start
    if _SECOND_PLURAL_PAST.fullmatch(verbs[0]) and verbs[0] not in verb_forms():
        return True
    may_be_ours = verbs[0].endswith("t") and verbs[0] not in word_class("auxiliaries", "copulas")
    has_subject = (
        not {"es", "das", "sie", "dies"}.isdisjoint(words)
        or "der" in small[at + 1 : at + 3]
        or any(map(stretch.is_noun, range(clause.start, at)))
    )
    return may_be_ours and not has_subject and not takes_dative(verbs[0])


def _swap_relative(stretch: Stretch, at: int, antecedents: Antecedents) -> None:
    """*der Vater, mit dem* becomes *die Mutter, mit der*; *Anna und deren Hund*, *Karl und dessen Hund*."""
    small, word = stretch.small, stretch.small[at]
    link = at - 2 if small[at - 1] in table("prepositions") else at - 1
    is_owner = word in ("dessen", "deren")
    if small[link] != "," and not (is_owner and small[link] == "und"):
        return
    own = antecedents.person_at(at)
    if (own and own.first == at) or not (is_owner or _is_pronoun(stretch, at)):
        return
    paradigm, stem = ("dieser", "welch") if word.startswith("welch") else ("relative", "")
    cases: dict[WordGender, list[Case]] = {
        gender: [case for case in CASES if stem + endings(paradigm)[gender][case] == word]
        for gender in _GENDERS
    }
    if link < at - 1 and not is_owner:
        governed = table("prepositions")[small[at - 1]][0]
        cases = {gender: [case for case in own if case in governed] for gender, own in cases.items()}
    if found := _antecedent(stretch, link, antecedents, [gender for gender in cases if cases[gender]], word):
        old, new = found
        case = "nom" if "nom" in cases[old] and relative_is_subject(stretch, at) else cases[old][-1]
        stretch.put(at, stem + endings(paradigm)[new][case], RELATIVE)


def _is_pronoun(stretch: Stretch, at: int) -> bool:
    """And no article: a noun that follows disagrees, or the verb comes last."""
    noun = at + 1
    while noun - at < 4 and stretch.words[noun].islower() and read_adjective(stretch.small[noun]):
        if read_determiner(stretch.small[noun]):
            return True
        noun += 1
    if not stretch.is_noun(noun):
        return stretch.small[at + 1] not in SIGNS or stretch.small[at + 1] == ","
    article = read_determiner(stretch.small[at])
    referents = referents_of(stretch.words[noun])
    fits = article and any(
        _GENDERS[gender] in referents and article.cells[gender] & SINGULAR for gender in GENDERS
    )
    is_long = stretch.small[noun + 2] not in SIGNS  # die Frau, die Angst hatte
    return not (fits and is_long) and opens_relative_clause(stretch, at, noun)


def _antecedent(
    stretch: Stretch, comma: int, antecedents: Antecedents, genders: list[WordGender], pronoun: str
) -> tuple[WordGender, WordGender] | None:
    """The old and the new gender of the nearest noun that agrees, if it has been swapped."""
    things = {_GENDERS[gender] for gender in genders}
    if pronoun in ("die", "deren", "welche", "welchen"):
        things.add("plural")
    for at in range(comma - 1, max(comma - _RELATIVE_REACH, -1), -1):
        word = stretch.small[at]
        if word in SENTENCE_ENDS and not antecedents.person_at(at):
            break
        if at == comma - 1 and word in ("er", "ihn", "ihm", "sie", "ihr") and at in stretch.changes:
            sexes: tuple[WordGender, WordGender] = (
                ("male", "female") if word in _FOR_HIM else ("female", "male")
            )
            return sexes if sexes[0] in genders else None
        if person := antecedents.person_at(at):
            if person.cell[1] == "pl" and "plural" in things:
                break
            if person.cell[1] == "sg" and (old := {person.gender, person.sex}.intersection(genders)):
                return person.gender if person.gender in old else person.sex, person.new_gender
        elif stretch.is_noun(at) and noun_genders(stretch.words[at]):
            referents = referents_of(stretch.words[at])
            if agreeing := [one for one in referents if one in things]:
                antecedents.add(comma + 1, agreeing[-1], _THING)  # the clause is about it
                break
    return None
