"""Choosing one case by word order, where a phrase's forms allow several."""

from collections.abc import Iterable

from ggs.german.grammar import affixes, closed_words, table, word_class
from ggs.german.inflection import CELLS, read_determiner
from ggs.german.roles import CASES, Cell, Number
from ggs.mentions.mention import Mention


def likely_cell(mention: Mention) -> Cell:
    if ("gen", "pl") in mention.cells and mention.phrase.determiner and mention.follows_noun:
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
    if mention.phrase.after in table("prepositions"):
        return False
    clause = mention.clause_before + mention.clause_after
    verbs = [word for word in clause if word.islower()] + [word.lower() for word in clause[:1]]
    return any(verb.startswith(affixes("dative_verbs")) for verb in verbs)


def has_copula(mention: Mention) -> bool:
    clause = mention.clause_before + mention.clause_after
    return not table("copulas").keys().isdisjoint(clause)


def cases_by_word_order(mention: Mention) -> list[str]:
    """The cases, the likeliest first."""
    phrase = mention.phrase
    if phrase.after in table("prepositions"):
        return table("prepositions")[phrase.after][0].split(",")
    genitive = ["gen"] if mention.follows_noun and not phrase.is_bare else []
    dative = ["dat"] if has_dative_verb(mention) else []
    if phrase.after != "als" and _holds_subject(mention.clause_before) and not has_copula(mention):
        return [*genitive, *dative, "acc", "dat"]
    return [*genitive, "nom", "dat"]


def _holds_subject(words: list[str]) -> bool:
    """Whether the words before a phrase hold the subject: a pronoun, or a noun that opens the clause."""
    if words and words[0].lower() in word_class("subjunctions"):
        words = words[1:]
    lower = [word.lower() for word in words]
    if not word_class("subject_pronouns").isdisjoint(lower) or "sie" in lower:
        return True
    if len(words) < 2:
        return False
    if determiner := read_determiner(words[0]):
        return any(case == "nom" for case, _ in determiner.cells["both"])
    return words[0].istitle() and lower[0] not in closed_words() and words[1].islower()
