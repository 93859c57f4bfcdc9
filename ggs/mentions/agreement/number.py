"""Singular or plural without a parser, where ending and determiner leave it open: *Lehrer*, *den Kunden*."""

from collections.abc import Sequence

from ggs.german.grammar import function_words, table, verb_forms, word_class
from ggs.german.inflection import CELLS, SINGULAR, read_determiner
from ggs.german.roles import Number
from ggs.mentions.mention import Mention

_COPULA_REACH = 4  # words


def with_numbers(mentions: Sequence[Mention]) -> list[Mention]:
    numbers: list[Number] = []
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
            mention = mention._replace(number=number, partner=mention.partner and settled[-1])
        settled.append(mention)
    return settled


def has_plural_verb(mention: Mention) -> bool:
    """*Richter entscheiden*, *Wir suchen Richter*: a verb in the plural stands right beside the noun."""
    return mention.may_be_plural and any(
        word.islower()
        and word.endswith(("en", "ern", "eln", "sind"))
        and not (word in function_words() or read_determiner(word))
        for word in (mention.phrase.before.text, *mention.clause_after[:1])
    )


def _number(mention: Mention, previous: Number) -> Number:
    """The singular after a determiner that allows it, after *als* and in a title; else the plural."""
    if mention.form == "neutral" or not mention.may_be_singular:
        return "pl"
    if mention.phrase.determiner or not mention.may_be_plural or mention.role.kind == "adjectival":
        return "sg"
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
        or _continues_singular(mention)
        or _is_item_of_profile(mention)
        or not word_class("degrees").isdisjoint(mention.clause_after[:1])
        or mention.is_title
        or (not phrase.before.text.islower() and mention.has_tag)
    )


def _continues_singular(mention: Mention) -> bool:
    """*als Test Engineer oder Tester*; *mit unserem COO und Gründer*, whose plural would be *Gründern*."""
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
