"""Whether *den Vorsitzenden* is one man in the accusative, or a dative plural that shows no gender."""

import re
from itertools import pairwise

from ggs.german.grammar import table, word_class
from ggs.german.inflection import governed_cells
from ggs.german.nouns import is_lemma, listed_genders
from ggs.mentions.syntax.agreement.word_order import has_copula, has_dative_verb
from ggs.mentions.syntax.mention import Mention

_NEAR = 300  # characters
_HIS = re.compile(
    r"(?: [^,.;:]{1,40}?)?(?:,| und| oder| sowie| bei) (?:dessen|seinen? \w*[Vv]ertret)|, der [a-z]"
)
_ACCUSATIVES = frozenset(
    {"die", "das", "den", "ein", "eine", "einen", "keine", "seine", "ihre", "es", "dies"}
)


def is_one_man(mention: Mention) -> bool:
    """Where a pronoun shows it, or where the post is one person's and nothing asks for a dative."""
    if not mention.phrase.determiner or mention.cells != {("acc", "sg"), ("dat", "pl")}:
        return False
    if _HIS.match(mention.passage.text, mention.end):
        return True
    is_single = mention.ends_in("single_posts") or _is_single_elsewhere(mention)
    if not is_single or _has_plural_attribute(mention.clause_after):
        return False
    if mention.phrase.after in word_class("conjunctions"):  # durch den Leiter oder den Vorsitzenden
        before = mention.clause_before
        governing = [
            word
            for word, following in pairwise(before)
            if word in table("prepositions") and following == "den"
        ]
        if governing:
            return ("dat", "pl") not in governed_cells(governing[-1]) or governing[-1] in word_class(
                "accusative_prepositions"
            )
    if mention.phrase.after in table("prepositions"):
        return mention.phrase.after in word_class("accusative_prepositions")
    is_passive = has_copula(mention) and not word_class("copulas").isdisjoint(mention.clause_before)
    return not (is_passive or has_dative_verb(mention) or _has_other_object(mention))


def _is_single_elsewhere(mention: Mention) -> bool:
    """*Der Gewählte* stands near, and *die Gewählten* does not."""
    near = mention.passage.text[max(0, mention.start - _NEAR) : mention.end + _NEAR]
    noun = mention.role.feminine
    singulars = f"er {noun} ", f"er {noun},", f"em {noun}n", f"es {noun}n", f"om {noun}n", f"in {noun}r"
    return any(map(near.__contains__, singulars)) and f"e {noun}n" not in near and f"er {noun}n" not in near


def _has_plural_attribute(words: list[str]) -> bool:
    """*den Vorsitzenden der Ausschüsse*"""
    return len(words) > 1 and words[0] == "der" and bool(listed_genders(words[1])) and not is_lemma(words[1])


def _has_other_object(mention: Mention) -> bool:
    words = [mention.written, *mention.clause_after]
    links = word_class("prepositions", "conjunctions")
    return any(word in _ACCUSATIVES and words[at] not in links for at, word in enumerate(words[1:]))
