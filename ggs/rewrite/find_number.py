"""Singular or plural without a parser, where ending and determiner leave it open: *Lehrer*, *den Kunden*."""

from collections.abc import Sequence

from ggs.german.grammar import table, verb_forms, word_class
from ggs.german.inflection import CELLS, SINGULAR, read_determiner
from ggs.german.neighbours import clause_after, clause_before
from ggs.german.roles import Number
from ggs.german.titles import has_tag, is_title
from ggs.rewrite.find_things import has_plural_verb
from ggs.rewrite.mentions import Mention

_COPULA_REACH = 4  # words


def settle_numbers(text: str, mentions: Sequence[Mention]) -> None:
    for mention in mentions:
        mention.number = _number(text, mention)
    for mention in reversed(mentions):  # in "Maler oder Installateur" the second shows the first's
        first = mention.partner
        if first and first.phrase.is_bare and mention.phrase.is_bare and mention.number == "sg":
            first.number = "sg" if first.cells & mention.cells & SINGULAR else first.number


def _number(text: str, mention: Mention) -> Number:
    """The singular after a determiner that allows it, after *als* and in a title; else the plural."""
    if mention.form == "neutral" or not mention.may_be_singular:
        return "pl"
    if not mention.may_be_plural or mention.phrase.determiner or mention.role.kind == "adjectival":
        return "sg"
    first = mention.partner
    if first and mention.phrase.is_bare:
        return first.number if first.cells & mention.cells & CELLS[first.number] else "pl"
    return "sg" if _is_singular_without_determiner(text, mention) else "pl"


def _is_singular_without_determiner(text: str, mention: Mention) -> bool:
    phrase = mention.phrase
    if phrase.after in word_class("singular_words") or phrase.before.text in word_class("addresses"):
        return True
    if phrase.adjectives:  # guter Lehrer; but ein Team guter Lehrer, and mit guten Kunden
        is_attribute = mention.follows_noun and not phrase.before.wrapped and text[phrase.start].islower()
        return (("nom", "sg") in phrase.cells and not is_attribute) or has_tag(text, mention.end)
    return ("nom", "sg") in phrase.cells and (
        _is_predicate(text, mention)
        or _continues_singular(text, mention)
        or _is_item_of_profile(text, mention)
        or not word_class("degrees").isdisjoint(clause_after(text, mention.end)[:1])
        or is_title(text, phrase, mention.end)
        or (not phrase.before.text.islower() and has_tag(text, mention.end))
    )


def _continues_singular(text: str, mention: Mention) -> bool:
    """*als Test Engineer oder Tester*; *mit unserem COO und Gründer*, whose plural would be *Gründern*."""
    if mention.phrase.after not in word_class("conjunctions"):
        return False
    words = clause_before(text, mention.phrase.before.start)
    opener = next((word for word in reversed(words) if not word[0].isupper()), "")
    determiner = read_determiner(opener)
    is_dative = determiner is not None and determiner.cells["male"] == {("dat", "sg")}
    is_singular = opener == "als" or (is_dative and ("dat", "pl") not in mention.cells)
    return is_singular and not has_plural_verb(text, mention)


def _is_item_of_profile(text: str, mention: Mention) -> bool:
    """*Ansprechpartner für unsere Kunden.*"""
    opens_item = not (mention.phrase.before.text.islower() and mention.phrase.before.text.isalpha())
    if not (opens_item and mention.ends_in("profile_roles")):
        return False
    return verb_forms().isdisjoint(clause_after(text, mention.end)) and not has_plural_verb(text, mention)


def _is_predicate(text: str, mention: Mention) -> bool:
    """*Er ist Lehrer*, *weil er Lehrer werden will*: the noun stands by a copula that is not plural."""
    if mention.phrase.after in table("prepositions"):
        return False
    before, after = clause_before(text, mention.phrase.start), clause_after(text, mention.end)
    copulas = table("copulas")
    near = [word.lower() for word in (*before[-_COPULA_REACH:], *after[:1])]
    numbers = {copulas[word][0] for word in near if word in copulas}
    if "sg" in numbers:  # but not: Er wird Lehrer fragen.
        has_other_verb = after and after[-1].islower() and after[-1] not in copulas
        return not has_other_verb or after[0] in copulas or after[0] in table("prepositions")
    auxiliaries = word_class("auxiliaries").intersection(before + after)
    return numbers == {"any"} and near[-1] in copulas and any(verb[-1] != "n" for verb in auxiliaries)
