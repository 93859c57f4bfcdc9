"""Whether *den Vorsitzenden* is one man in the accusative, or a dative plural that shows no gender."""

import re

from ggs.german.grammar import table, word_class
from ggs.german.nouns import is_lemma, listed_genders
from ggs.mentions.syntax.agreement.word_order import has_copula, has_dative_verb
from ggs.mentions.syntax.mention import Mention

_HIS = re.compile(
    r"(?: [^,.;:]{1,40}?)?(?:,| und| oder| sowie| bei) (?:dessen|seinen? \w*[Vv]ertret)|, der [a-z]"
)
_ACCUSATIVES = frozenset(
    {"die", "das", "den", "ein", "eine", "einen", "keine", "seine", "ihre", "es", "dies"}
)


def is_one_man(mention: Mention) -> bool:
    """Where a pronoun shows it, or where the post is one person's and nothing asks for a dative."""
    if mention.cells != {("acc", "sg"), ("dat", "pl")}:
        return False
    if _HIS.match(mention.passage.text, mention.end):
        return True
    if not mention.ends_in("single_posts") or _has_plural_attribute(mention.clause_after):
        return False
    if mention.phrase.after in table("prepositions"):
        return mention.phrase.after in word_class("accusative_prepositions")
    is_passive = has_copula(mention) and not word_class("copulas").isdisjoint(mention.clause_before)
    return not (is_passive or has_dative_verb(mention) or _has_other_object(mention))


def _has_plural_attribute(words: list[str]) -> bool:
    """*den Vorsitzenden der Ausschüsse*"""
    return len(words) > 1 and words[0] == "der" and bool(listed_genders(words[1])) and not is_lemma(words[1])


def _has_other_object(mention: Mention) -> bool:
    words = [mention.written, *mention.clause_after]
    links = word_class("prepositions", "conjunctions")
    return any(word in _ACCUSATIVES and words[at] not in links for at, word in enumerate(words[1:]))
