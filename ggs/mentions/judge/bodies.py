"""*Vorstand* and *Betriebsrat* name a body, and also a member of it. To gender the body changes a statute."""

import re

from ggs.german.grammar import word_class
from ggs.german.names import is_first_name
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import bare, line_after, word_before

_PARTS = re.compile(r"(?:mitglied(?:er|ern|s|schaft)?|sitzung(?:en)?|vorsitz(?:ende[mnr]?)?|beschl[uü]\w+)$")
_MADE_UP = re.compile(r"\s+(?:besteht|setzt sich|tagt|tritt\b[^.]*\bzusammen|ist\b[^.]*\bbeschlu\w+fähig)\b")


def may_be_body(mention: Mention) -> bool:
    return mention.form == "masculine" and mention.ends_in("bodies")


def shows_body(mention: Mention) -> bool:
    """*Der Vorstand besteht aus*, *die Mitglieder des Beirats*, *im Stadtrat*: no person is said so."""
    text, phrase = mention.passage.text, mention.phrase
    if not may_be_body(mention) or not phrase.determiner:
        return False
    has_part = mention.follows_noun and _PARTS.search(word_before(text, phrase.start).text.lower())
    return bool(
        has_part or phrase.determiner.preposition == "in" or _MADE_UP.match(line_after(text, mention.end))
    )


def is_body(mention: Mention, is_shown_elsewhere: bool) -> bool:
    """Unless its own words show a person. A plural often means the members, so the document must tell."""
    if not may_be_body(mention) or _shows_person(mention):
        return False
    return is_shown_elsewhere or ("thing" in mention.reading.doubts and not mention.may_be_plural)


def _shows_person(mention: Mention) -> bool:
    """*Vorstand (m/w/d)*, *Stadtrat Peter Roth*, *als Betriebsrat*, *Sie sind Aufsichtsrat*."""
    phrase, following = mention.phrase, bare(mention.next_word)
    if mention.has_tag or is_first_name(following) or following in word_class("addresses"):
        return True
    is_predicate = phrase.after == "als" or phrase.after in word_class("copulas")
    return (
        is_predicate
        and phrase.is_bare
        and not word_class("reader_pronouns").isdisjoint(
            mention.passage.text_of(mention.sentence_number).split()
        )
    )
