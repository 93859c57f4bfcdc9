"""Case and declension of a plural whose determiner or preposition stands further left than its phrase.

*mit rund 500 Lehrer\\*innen* is a dative, and in *unsere Teams und Mitarbeiter* the second noun is definite.
"""

from collections.abc import Iterator
from itertools import islice

from ggs.german.grammar import table, title_parts, verb_forms, word_class
from ggs.german.inflection import (
    PLURAL,
    Cells,
    adjective_cells,
    governed_cells,
    may_be_plural_verb,
    read_determiner,
    sure_adjective,
)
from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import is_lemma
from ggs.german.roles import DECLENSIONS, Declension
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.modifiers import is_count, is_truncated
from ggs.mentions.syntax.words import OPENERS, words_before

_REACH = 12  # words


def plural_shape(mention: Mention) -> tuple[Cells, Declension]:
    phrase, cells = mention.phrase, mention.cells & PLURAL
    if phrase.determiner:
        return cells, phrase.declension
    if phrase.before.text in table("relative_pronouns"):  # Fehler, die Studenten machen
        return cells, "strong"
    may_share, is_listed = True, False
    for word in words_that_may_govern(mention):
        if word.lower() in table("prepositions"):
            return cells & governed_cells(word.lower()) or cells, "strong"
        if determiner := read_determiner(word):
            if may_share and (own := cells & determiner.cells["both"]):
                return own, determiner.declension
            if not is_listed:
                break
        elif (adjective := sure_adjective(word)) and word[0].islower():
            shown = [adjective_cells(adjective.ending, way, "both") for way in DECLENSIONS if not is_listed]
            cells = cells & frozenset().union(*shown) or cells
        else:
            may_share, is_listed = may_share and _may_be_plural(word.title()), True
    is_alone = phrase.is_bare and not is_listed and is_count(phrase.after)  # vier Lehrer is no genitive
    return (cells - {("gen", "pl")} or cells) if is_alone else cells, "strong"


def is_second_subject(mention: Mention) -> bool:
    """*Gäste aus Ulm und Studenten zahlen*; but *Eltern von Schülern und Studenten zahlen*."""
    if mention.phrase.after not in ("und", "sowie", "oder") or not may_be_plural_verb(mention.next_word):
        return False
    *before, joint = mention.clause_before or [""]
    at = next((at for at, word in enumerate(before) if word in table("prepositions")), 0)
    if not at or not _is_people(before[at - 1]) or not verb_forms().isdisjoint(before):
        return False
    return joint == "sowie" or not _is_people(before[-1])


def _is_people(noun: str) -> bool:
    persons = word_class("plural_persons", "kin", "personal_heads")
    return not persons.isdisjoint((noun, noun.removesuffix("n"))) or bool(load_lexicon().lookup(noun))


def words_that_may_govern(mention: Mention) -> Iterator[str]:
    """Leftwards: prepositions, determiners, adjectives, and the nouns that are listed with this one."""
    is_counted = follows_joint = False
    for word in islice(words_before(mention.passage.text, mention.phrase.start), _REACH):
        text = word.text.lstrip(OPENERS)
        plain, lower = text.removesuffix(","), text.lower()
        if word.wrapped or not plain:
            return
        is_joint = lower in word_class("conjunctions") - {"wie"} or lower == "auch"
        is_number = is_count(text) or (is_counted and lower in word_class("approximations"))
        is_part = word.end + 1 == mention.start and (text in title_parts() or text == "IT")
        if not (is_joint or is_number or is_truncated(text) or is_part):
            is_noun = plain[0].isupper() and plain[-1].isalpha() and (follows_joint or plain != text)
            is_small = lower in table("prepositions") or read_determiner(text)
            if not (is_noun or is_small or (sure_adjective(plain) and plain[0].islower())):
                return
            yield plain
        is_counted, follows_joint = is_number, is_joint


def _may_be_plural(noun: str) -> bool:
    return noun.endswith(("er", "el", "en")) or (noun.endswith(("e", "s", "n")) and not is_lemma(noun))
