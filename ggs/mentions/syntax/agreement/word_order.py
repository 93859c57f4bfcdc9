"""Number and case without a parser, where the forms leave them open: *Lehrer*, *den Kunden*."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from ggs.german.grammar import affixes, table, verb_forms, word_class
from ggs.german.inflection import CELLS, SINGULAR, may_be_plural_verb, read_determiner
from ggs.german.names import is_first_name, looks_like_name
from ggs.german.roles import CASES, Cell, Number
from ggs.mentions.syntax.agreement.genitives import is_genitive_plural
from ggs.mentions.syntax.agreement.numbers import with_sure_number
from ggs.mentions.syntax.agreement.subjects import is_object
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.names import is_title_of_name
from ggs.mentions.syntax.words import bare

_COPULA_REACH = 4  # words
_PLACEHOLDER = re.compile(r"[1-9A-Z]")


def with_numbers(mentions: Sequence[Mention]) -> list[Mention]:
    numbers: list[Number] = []
    mentions = list(map(with_sure_number, mentions, [*mentions[1:], None]))
    for mention in mentions:
        numbers.append(_number(mention, numbers[-1] if numbers else "pl"))
    for index in reversed(range(len(mentions))):  # in "Maler oder Installateur" the second shows the first's
        second, first = mentions[index], mentions[index].partner
        are_bare = first and first.phrase.is_bare and second.phrase.is_bare
        if first and are_bare and numbers[index] == "sg" and first.cells & second.cells & SINGULAR:
            numbers[index - 1] = "sg"
    settled: list[Mention] = []
    for mention, number in zip(mentions, numbers, strict=True):
        if mention.partner or number != mention.number:
            mention = mention.numbered(number, mention.partner and settled[-1])
        settled.append(mention)
    return settled


def has_plural_verb(mention: Mention) -> bool:
    """*Richter entscheiden*, *Wir suchen Richter*: a verb in the plural stands right beside the noun."""
    beside = mention.phrase.before.text, *mention.clause_after[:1]
    return mention.may_be_plural and any(map(may_be_plural_verb, beside))


def _number(mention: Mention, previous: Number) -> Number:
    """The singular after a determiner that allows it, after *als* and in a title; else the plural.

    But *der* opens a plural in a genitive attribute.
    """
    if mention.form == "neutral" or not mention.may_be_singular:
        return "pl"
    if not mention.may_be_plural or mention.role.kind == "adjectival":
        return "sg"
    if mention.phrase.determiner:
        return "pl" if is_genitive_plural(mention) or is_dative_plural(mention) else "sg"
    if mention.partner and mention.phrase.is_bare:
        return previous if mention.partner.cells & mention.cells & CELLS[previous] else "pl"
    return "sg" if _is_singular_without_determiner(mention) else "pl"


def _is_singular_without_determiner(mention: Mention) -> bool:
    phrase = mention.phrase
    if phrase.after in word_class("singular_words") or phrase.before.text in word_class("addresses"):
        return True
    if phrase.adjectives:  # guter Lehrer; but ein Team guter Lehrer, and mit guten Kunden
        is_small = mention.passage.text[phrase.start].islower()
        is_attribute = mention.follows_noun and not phrase.before.wrapped and is_small
        return (("nom", "sg") in phrase.cells and not is_attribute) or mention.has_tag
    return ("nom", "sg") in phrase.cells and (
        _is_predicate(mention)
        or _names_one_person(mention)
        or _has_singular_verb(mention)
        or _continues_singular(mention)
        or _is_item_of_profile(mention)
        or not word_class("degrees").isdisjoint(mention.clause_after[:1])
        or mention.is_title
        or (not phrase.before.text.islower() and mention.has_tag)
    )


def _names_one_person(mention: Mention) -> bool:
    """*Minister Habeck*, *Minister Dr. Meier*, *Trainer Hansi Flick*; but *weil Lehrer Zeit brauchen*."""
    first, second, *_ = (*mention.words_after, "", "")
    if mention.is_address:
        return first in ("Dr.", "Prof.") or is_title_of_name(mention._replace(number="pl"))
    return is_first_name(first) and looks_like_name(bare(second))


def _has_singular_verb(mention: Mention) -> bool:
    """*Teilnehmer hat abgesagt*, *Spieler 1 ist am Zug*; but *Lehrer gibt es genug*."""
    words = mention.clause_after
    if words and _PLACEHOLDER.fullmatch(words[0]) and mention.phrase.after not in word_class("plural_words"):
        return len(words) == 1 or words[1].islower()
    if not words or mention.clause_before or mention.phrase.before.text.endswith(","):
        return False
    is_singular = words[0] in verb_forms() and not words[0].endswith(("n", "sind"))
    subjects = (word for word in words[1:3] if word in word_class("subject_pronouns") or word == "es")
    return is_singular and not any(subjects) and not any(word in ("der", "die", "das") for word in words[1:2])


def _continues_singular(mention: Mention) -> bool:
    """*als Data Steward oder Tester*; *mit dem CTO und Gründer*, whose plural would be *Gründern*."""
    if mention.phrase.after not in word_class("conjunctions"):
        return False
    words = mention.passage.clause_before(mention.phrase.before.start)
    opener = next((word for word in reversed(words) if not word[0].isupper()), "")
    determiner = read_determiner(opener)
    is_dative = determiner is not None and determiner.cells["male"] == {("dat", "sg")}
    is_singular = opener == "als" or (is_dative and ("dat", "pl") not in mention.cells)
    return is_singular and not has_plural_verb(mention)


def _is_item_of_profile(mention: Mention) -> bool:
    """*Ansprechpartner für unsere Kunden.*"""
    opens_item = not (mention.phrase.before.text.islower() and mention.phrase.before.text.isalpha())
    if not (opens_item and mention.ends_in("profile_roles")):
        return False
    return verb_forms().isdisjoint(mention.clause_after) and not has_plural_verb(mention)


def _is_predicate(mention: Mention) -> bool:
    """*Er ist Lehrer*, *weil er Lehrer werden will*: the noun stands by a copula that is not plural."""
    if mention.phrase.after in table("prepositions"):
        return False
    before, after = mention.clause_before, mention.clause_after
    copulas = table("copulas")
    near = [word.lower() for word in (*before[-_COPULA_REACH:], *after[:1])]
    numbers = {copulas[word][0] for word in near if word in copulas}
    if "sg" in numbers:  # but not: Er wird Lehrer fragen.
        has_other_verb = after and after[-1].islower() and after[-1] not in copulas
        return not has_other_verb or after[0] in copulas or after[0] in table("prepositions")
    auxiliaries = word_class("auxiliaries").intersection(before + after)
    return numbers == {"any"} and near[-1] in copulas and any(verb[-1] != "n" for verb in auxiliaries)


def likely_cell(mention: Mention) -> Cell:
    is_attribute = mention.follows_noun and (mention.number == "pl" or ("nom", "sg") not in mention.cells)
    if ("gen", "pl") in mention.cells and mention.phrase.determiner and is_attribute:
        return "gen", "pl"  # die Zahl der Lehrer
    number = "pl" if is_dative_plural(mention) else mention.number
    return first_allowed(mention, number, cases_by_word_order(mention))


def first_allowed(mention: Mention, number: Number, cases: Iterable[str]) -> Cell:
    """The cell of the first of `cases` that the phrase allows."""
    ranks = [*cases, *CASES]
    allowed = mention.cells & CELLS[number] or mention.cells
    return min(allowed, key=lambda cell: (ranks.index(cell[0]), cell[1]))


def is_dative_plural(mention: Mention) -> bool:
    """*Wir danken den Kunden.*"""
    is_open = ("dat", "pl") in mention.cells and ("nom", "sg") not in mention.cells
    return is_open and mention.phrase.after != "als" and has_dative_verb(mention)


def has_dative_verb(mention: Mention) -> bool:
    clause = mention.clause_before + mention.clause_after
    verbs = [word for word in clause if word.islower()] + [word.lower() for word in clause[:1]]
    if "es" in map(str.lower, clause):  # es gibt
        verbs = [verb for verb in verbs if verb not in ("gibt", "gebe", "geben")]
    is_governed = mention.phrase.after in table("prepositions")
    return not is_governed and any(map(_dative_verb().fullmatch, verbs))


@cache
def _dative_verb() -> re.Pattern[str]:
    """*folgt* and *gebe*, but not *folgende* or *gebeten*."""
    return re.compile(rf"(?:{'|'.join(affixes('dative_verbs'))})e?(?:n|s?t|te|ten)?")


def has_copula(mention: Mention) -> bool:
    return not word_class("copulas").isdisjoint(mention.clause_before + mention.clause_after)


def cases_by_word_order(mention: Mention) -> list[str]:
    """The cases, the likeliest first."""
    phrase = mention.phrase
    if phrase.after in table("prepositions"):
        return table("prepositions")[phrase.after][0].split(",")
    genitive = ["gen"] if mention.follows_noun and not phrase.is_bare else []
    dative = ["dat"] if has_dative_verb(mention) else []
    if is_object(mention) and not has_copula(mention):
        return [*genitive, *dative, "acc", "dat"]
    return [*genitive, "nom", "dat"]
