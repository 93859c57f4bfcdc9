"""Subject or object, singular or plural: what word order and the verb's ending show without a parser."""

import re
from typing import NamedTuple

from ggs.german.grammar import affixes, table, verb_forms, word_class
from ggs.german.inflection import read_determiner, sure_adjective
from ggs.german.nouns import noun_genders
from ggs.german.roles import Number
from ggs.rewrite.modes.swap.stretch import QUOTES, SIGNS, Stretch, is_closed

SUBJECTS = frozenset({"ich", "du", "er", "wir", "man"})
"""The pronouns that can be nothing else."""
COORDINATORS = frozenset({"und", "oder", "sondern"})

_REACH = 30  # words
_LINKS = frozenset({"aber", "denn", "doch", "allein"})  # which may stand before a clause's first place
_ZU_INFINITIVE = re.compile(r"(?:ab|an|auf|aus|bei|ein|\w{2,8}[cdhklmnrt])zu(?!ng|g)\w{2,}n")
_PARTICIPLE = re.compile(r"(?:ab|an|auf|aus|ein|mit|vor|zu)?ge(?!hör|ling|nüg|ben|hen|lten)\w{3,}(?:t|en)")


class Place(NamedTuple):
    """What a phrase is in its clause."""

    is_nominative: bool
    number: Number | None = None  # of the verb, where the phrase is its subject


OBJECT, NO_VERB = Place(False), Place(True)


def clause_around(stretch: Stretch, first: int, last: int) -> range:
    """The words between the nearest signs or conjunctions."""
    start, end = first, last + 1
    while first - start < _REACH and not _parts_clauses(stretch, start - 1):
        start -= 1
    while end - last < _REACH and not _parts_clauses(stretch, end):
        end += 1
    return range(start + (start < first and stretch.small[start] in _LINKS), end)


def _parts_clauses(stretch: Stretch, at: int) -> bool:
    """The *und* of *Brot und Wein* does not."""
    word = stretch.small[at]
    return word in SIGNS or (
        word in COORDINATORS and not (stretch.is_noun(at - 1) and stretch.is_noun(at + 1))
    )


def place_of(stretch: Stretch, first: int, last: int) -> Place:
    """Of a phrase whose form is both nominative and accusative: *sie*, *die Mutter*."""
    small, clause = stretch.small, clause_around(stretch, first, last)
    is_pronoun = small[last] == "sie"
    if small[first - 1] in ("als", "wie") and not any(may_be_verb(stretch, at) for at in clause if at > last):
        return NO_VERB  # größer als sie
    if _has_other_subject(stretch, clause, first):
        return Place(not is_pronoun and _is_predicate(stretch, clause))
    left = first - 1
    while left >= clause.start and _is_light(stretch, left, clause):
        left -= 1
    if left < clause.start:
        return _in_first_place(stretch, clause, last)
    if _precedes_subject(stretch, last) and not _is_predicate(stretch, clause):
        return OBJECT  # da sah sie der Vater an
    if _opens_clause(stretch, left, clause):
        return OBJECT if _is_subject_relative(stretch, left) else Place(True, _final_number(stretch, last))
    if (
        is_pronoun
        and stretch.is_noun(left)
        and any(one.startswith("welch") for one in small[clause.start : left])
    ):
        return Place(True, _final_number(stretch, last))  # aus welchem Haus sie stammt
    if may_be_verb(stretch, left) or (left == clause.start and stretch.opens_sentence(left)):
        is_subject = _is_predicate(stretch, clause) or not _subject_precedes(stretch, clause, left)
        return Place(True, verb_number(small[left])) if is_subject else OBJECT
    return Place(not is_pronoun and _is_predicate(stretch, clause))


def relative_is_subject(stretch: Stretch, at: int) -> bool:
    """*die Frau, die lacht*; not *die Frau, die er liebt*."""
    clause = clause_around(stretch, at, at)
    if _has_other_subject(stretch, clause, at) or _precedes_subject(stretch, at):
        return False
    return stretch.small[at + 1] != "sie" and _final_number(stretch, at) != "pl"


def has_plural_verb(stretch: Stretch, clause: range) -> bool:
    """By the first form that is a known verb, or else by the last word of a subordinate clause."""
    if is_infinitive_clause(stretch, clause):
        return False
    if _opens_clause(stretch, clause.start, clause) and not may_be_verb(stretch, clause.start + 1):
        return _final_number(stretch, clause.start) == "pl"
    verbs = (at for at in clause[:-1] if stretch.small[at] in verb_forms() and may_be_verb(stretch, at))
    verb = next(verbs, None)
    return verb is not None and verb_number(stretch.small[verb]) == "pl"


def may_be_verb(stretch: Stretch, at: int) -> bool:
    word, small = stretch.words[at], stretch.small[at]
    return (word.islower() and word.isalpha() and not is_closed(small)) or (
        small in verb_forms()
        and not read_determiner(small)
        and (word.islower() or stretch.opens_sentence(at))
    )


def verb_number(verb: str) -> Number:
    """*gingen*, *lächeln*, *sind*; but *kann*, *begann*, *schien*."""
    return "pl" if verb.endswith(("n", "sind")) and not verb.endswith(("nn", "schien")) else "sg"


def is_infinitive_clause(stretch: Stretch, clause: range) -> bool:
    small, last = stretch.small, clause.stop - 1
    return (small[last - 1] == "zu" and small[last][-1] == "n") or bool(_ZU_INFINITIVE.fullmatch(small[last]))


def _has_other_subject(stretch: Stretch, clause: range, first: int) -> bool:
    """A *sie* before the phrase is the subject, and so is a polite *Sie* after it."""
    words, small = stretch.words, stretch.small
    if not SUBJECTS.isdisjoint(small[clause.start : clause.stop]):
        return True
    if small[first - 1 : first + 1] == ["es", "sie"]:  # a subject would come first
        return True
    return "sie" in small[clause.start : first] or "Sie" in words[first + 1 : clause.stop]


def _is_predicate(stretch: Stretch, clause: range) -> bool:
    """A copula is the clause's verb. *wird* is mostly an auxiliary, which says nothing."""
    words = stretch.small[clause.start : clause.stop]
    copulas = word_class("copulas").intersection(words) - {"sein"}
    if any(not copula.startswith(("werd", "wird", "würd")) for copula in copulas):
        return True
    return bool(copulas) and not may_be_verb(stretch, clause.stop - 1)


def _is_light(stretch: Stretch, at: int, clause: range) -> bool:
    """A pronoun or a particle, which may stand between the verb and its subject."""
    return stretch.small[at] in word_class("particles", "personal_pronouns") and not _opens_clause(
        stretch, at, clause
    )


def _opens_clause(stretch: Stretch, at: int, clause: range) -> bool:
    word = stretch.small[at]
    if word in word_class("subjunctions", "clause_openers"):
        return word not in _LINKS
    is_relative = word in table("relative_pronouns") or word in ("das", "denen", "welches")
    is_first = at == clause.start or (
        at == clause.start + 1 and stretch.small[at - 1] in table("prepositions")
    )
    return is_relative and is_first


def _is_subject_relative(stretch: Stretch, at: int) -> bool:
    """*der Mann, der sie liebt*; but *die Frau, der sie hilft*."""
    if stretch.small[at] == "wer":
        return stretch.small[at + 2] not in table("copulas")  # wer sie ist
    if stretch.small[at] not in ("der", "welcher") or stretch.small[at - 1] in table("prepositions"):
        return False
    return noun_genders(stretch.words[at - 2]) != {"f"}


def _in_first_place(stretch: Stretch, clause: range, last: int) -> Place:
    """The verb comes next, unless there is no finite one: *sie zu sehen*."""
    verb = next((at for at in range(last + 1, clause.stop) if may_be_verb(stretch, at)), None)
    if verb is None:
        return NO_VERB
    is_known = stretch.small[verb] in verb_forms() and stretch.small[verb - 1] != "zu"
    is_known = is_known or (
        verb == last + 1 and verb_number(stretch.small[verb]) == "sg" and verb < clause[-2]
    )
    if not (is_known or stretch.opens_sentence(clause.start)) and is_infinitive_clause(stretch, clause):
        return OBJECT
    is_second = verb == last + 1 or is_known or stretch.small[last + 1] in ("aber", "selbst", "allein")
    if stretch.small[last] == "sie" and not is_second and not stretch.opens_sentence(clause.start):
        return OBJECT  # und sie nach Hause brachte
    return Place(True, verb_number(stretch.small[verb]))


def _final_number(stretch: Stretch, after: int) -> Number | None:
    """Of a subordinate clause's verb. It comes last, but for *hätte kommen können* and *ist als er*."""
    small, end = stretch.small, after + 1
    while small[end] not in SIGNS and end - after < _REACH:
        if small[end] in word_class("auxiliaries", "copulas") and verb_number(small[end]) == "sg":
            return "sg"
        if small[end] in COORDINATORS and small[end - 1] in verb_forms():
            break
        end += 1
    if may_be_verb(stretch, end - 1) and not _PARTICIPLE.fullmatch(small[end - 1]):
        return verb_number(small[end - 1])
    return "pl" if not word_class("auxiliaries", "copulas").isdisjoint(small[after:end]) else None


def _precedes_subject(stretch: Stretch, last: int) -> bool:
    """Whether a clear nominative follows a pronoun: *der Vater*, *Herr Roth*."""
    if stretch.is_noun(last):
        return False
    if stretch.small[last + 1] != "der":
        return stretch.small[last + 1] == "herr"
    noun = last + 2 if stretch.is_noun(last + 2) else last + 3
    return noun_genders(stretch.words[noun]) == {"m"} and not stretch.small[noun].endswith("en")


def _subject_precedes(stretch: Stretch, clause: range, verb: int) -> bool:
    """Whether the subject stands before the verb, or is left out as that of the clause before."""
    small, start = stretch.small, clause.start
    if start == verb:
        return small[start - 1] in COORDINATORS or _continues_clause(stretch, verb)
    if small[start] in ("es", "wer", "nichts", "niemand", "jemand", "alles"):
        return True
    if small[start] in table("prepositions") or not any(map(stretch.is_noun, range(start, verb))):
        return False
    if determiner := read_determiner(small[start]):
        if determiner.preposition or not determiner.may_be_nominative():
            return False
        # Diese Frage hat sie gestellt; but: Die Angst packte sie.
        return small[start] == "der" or small[verb] not in word_class("auxiliaries")
    return small[start] == "das" or _is_bare_noun(stretch, start)


def _is_bare_noun(stretch: Stretch, at: int) -> bool:
    """*Karl*, *Freude*; not *Plötzlich*, *Langsam*, which have a capital only since they come first."""
    small = stretch.small[at]
    is_adverb = small.endswith((*affixes("adjective_endings"), "end")) or small in word_class("adjectives")
    if is_adverb or sure_adjective(small) or not stretch.is_noun(at):
        return False
    # Before more words, a noun without an article is mostly part of an adverbial: Hand in Hand.
    return small not in word_class("place_adverbs") and stretch.small[at + 1] not in table("prepositions")


def _continues_clause(stretch: Stretch, verb: int) -> bool:
    """*Er kam, küsste sie und ging*; not *Als er kam, ging sie*, nor *»Ja«, sagte sie*."""
    small = stretch.small
    if small[verb - 1] != "," or small[verb - 2] in QUOTES or small[verb] in word_class("speech_verbs"):
        return False
    before = clause_around(stretch, verb - 2, verb - 2)
    return small[before.start] == "er" and small[verb] not in word_class("auxiliaries", "copulas")
