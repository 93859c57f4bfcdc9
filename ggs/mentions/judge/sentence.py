"""Tests of who is meant that go by the parse, or by earlier verdicts: *Mein Bruder ist Lehrer*."""

from ggs.german.grammar import affixes, word_class
from ggs.mentions.judge.context import InContext, is_organisation
from ggs.mentions.syntax.mention import Mention

_NAME_REACH = 5  # sentences
PERSON = "particular person"


def is_kin(mention: InContext) -> bool:
    return any(one.text in word_class("kin", "addresses") for one in mention.equated)


def holds_office(mention: Mention) -> bool:
    """*Der Bundeskanzler* is whoever holds the office, whereas *ein Minister* is anybody."""
    is_the_one = mention.number == "sg" and not mention.phrase.is_indefinite
    return is_the_one and mention.ends_in("offices") and not mention.is_title


def is_said_of_person(mention: InContext) -> bool:
    return mention.said_of == "particular"


def is_said_of_firm(mention: InContext) -> bool:
    return mention.said_of == "organisation"


def is_firm(mention: Mention) -> bool:
    """*ein führender Anbieter*, *dein neuer Arbeitgeber*; but *der Arbeitgeber* of a law is anybody."""
    phrase, (sentence, _) = mention.phrase, mention.parse
    if mention.number == "pl":
        return False
    if not mention.ends_in("client_roles"):
        return mention.ends_in("firm_roles") and bool(phrase.adjectives)
    is_ours = phrase.has_determiner("unser", "mein")
    nouns, firms = [token.text for token in sentence.tokens if token.tag == "NN"], affixes("firm_roles")
    speaks_of_firms = any(is_organisation(noun) or noun.lower().endswith(firms) for noun in nouns)
    return phrase.has_adjective("firm_adjectives") or (is_ours and speaks_of_firms)


def is_listed_with_left(mention: InContext) -> bool:
    if not mention.partner or mention.phrase.determiner or not mention.may_be_singular:
        return False
    first = mention.earlier[-1]
    is_left = first.verdict.kind != "generic" and first.verdict.is_role_noun
    return is_left and first.number == "sg" and first.mention.form == mention.form


def was_named(mention: InContext) -> bool:
    determiner = mention.phrase.determiner
    if not determiner or determiner.stem or mention.number == "pl":
        return False
    named = (one for one, verdict in mention.within(_NAME_REACH) if verdict.reason == PERSON)
    return next((one.role for one in named if one.form == mention.form), None) == mention.role
