"""Tests of who is meant that go by the neighbouring words."""

import re

from ggs.german.grammar import affixes, title_parts, word_class
from ggs.german.inflection import read_adjective, read_determiner
from ggs.german.names import is_first_name, is_only_a_name
from ggs.mentions.judge.context import InContext
from ggs.mentions.syntax.find.finder import phrase_once_marked
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.modifiers import is_title_part
from ggs.mentions.syntax.words import OPENERS, bare, line_after, line_before, word_before

_SHORT_SENTENCE = 40  # characters
_SEEKING = re.compile(r"\b(?:such(?:en|t)|gesucht)\b", re.IGNORECASE)
_APPOSITION = re.compile(r"( [^,.;:!?()]{1,60}?)?(?:,|:| \(| [-–]) ?(\S+) (\S+)")


def disagrees(mention: Mention) -> bool:
    """In *die Student Journey* the article belongs to another word; before *Student\\*in* it would not."""
    is_single = mention.number == "sg" and mention.form != "inclusive" and not mention.phrase.determiner
    return is_single and phrase_once_marked(mention).determiner is not None


def is_neutral(mention: Mention) -> bool:
    return mention.form == "neutral"


def is_marked(mention: Mention) -> bool:
    determiner = mention.phrase.determiner
    return mention.form == "inclusive" or bool(determiner and determiner.doubled)


def is_tagged(mention: Mention) -> bool:
    """But in *Assistenz der Leiterin (m/w/d)* the tag is another noun's."""
    determiner, is_oblique = mention.phrase.determiner, mention.cells <= {("gen", "sg"), ("dat", "sg")}
    return not (determiner and not determiner.preposition and is_oblique) and mention.has_tag


def is_feminine(mention: Mention) -> bool:
    """Unless it is a job title. A salutation is none (*Liebe Kollegin*), nor is *Anna Roth - Leiterin*."""
    if mention.form != "feminine":
        return False
    if mention.phrase.has_adjective("greetings") or not mention.is_title:
        return True
    text = mention.passage.text
    line = f"{line_before(text, mention.start)} {line_after(text, mention.end)}".split()
    return any(is_first_name(bare(word)) or word in word_class("addresses") for word in line)


def is_group_of_women(mention: Mention) -> bool:
    """A feminine plural hardly ever stands for everybody, unless a posting seeks them."""
    if mention.number != "pl" or mention.is_title or not is_feminine(mention):
        return False
    return not _SEEKING.search(mention.passage.text_of(mention.sentence_number))


def is_in_proper_name(mention: Mention) -> bool:
    text, names = mention.passage.text, word_class("proper_names")
    return any(name in text[max(0, mention.end - len(name)) : mention.start + len(name)] for name in names)


def is_in_longer_term(mention: Mention) -> bool:
    """*im Influencer Marketing*, *mit Cloud Backup Manager*."""
    phrase = mention.phrase
    if phrase.determiner:
        return phrase.determiner.preposition in ("in", "an") and mention.next_word[:1].isupper()
    if mention.number == "sg" or not mention.may_be_singular or mention.partner:
        return False
    is_last_part = mention.follows_noun and not phrase.before.wrapped and phrase.is_bare
    ends_term = is_last_part and (phrase.start < mention.start or is_title_part(phrase.before.text))
    return ends_term or bare(mention.next_word) in title_parts()


def is_contrasted(mention: InContext) -> bool:
    """*männliche Bewerber*, *der König und die Königin*, *Liebe Hörerinnen! Liebe Hörer!*"""
    passage, number = mention.passage, mention.sentence_number
    is_after_short = passage.continues(number) and len(passage.text_of(number - 1)) < _SHORT_SENTENCE
    return mention.phrase.has_adjective("gender_adjectives") or any(
        other.role.feminine == mention.role.feminine
        and {other.form, mention.form} == {"masculine", "feminine"}
        for near in range(number - is_after_short, number + 1)
        for other in mention.others.in_sentence(near)
    )


def is_contrasted_feminine(mention: InContext) -> bool:
    """Also before a masculine that is too rare to be found by itself: *Werklerin oder Werkler*."""
    is_half = mention.role.masculine in mention.clause_after[1:2]
    return mention.form == "feminine" and (is_half or is_contrasted(mention))


def is_kind_of_firm(mention: Mention) -> bool:
    """*Netzbetreiber*, *IT-Dienstleister*, *bei einem Hersteller*; but a plain *Anbieter* may be anybody."""
    is_compound = mention.role.masculine.lower() not in affixes("firm_roles")
    is_sure = is_compound or (mention.phrase.after == "bei" and mention.number == "sg")
    return is_sure and mention.ends_in("firm_roles") and not mention.is_title


def is_speaker(mention: Mention) -> bool:
    if mention.phrase.after != "als":
        return False
    return word_before(mention.passage.text, mention.phrase.before.start).text.lower() in ("mich", "mir")


def is_singled_out(mention: Mention) -> bool:
    """*der damalige Chef*."""
    endings = affixes("particular_adjectives")
    is_described = any(adjective.stem.endswith(endings) for _, adjective in mention.phrase.adjectives)
    is_the_one = mention.phrase.has_article and mention.number == "sg"
    return is_described and is_the_one and mention.phrase.after != "als"


def follows_name(mention: Mention) -> bool:
    """*Herr Kollege*, *Anna Roth, Leiterin*, *mein Bruder, ein Lehrer*; a signature's second line."""
    text, phrase, before = mention.passage.text, mention.phrase, mention.phrase.before
    if before.text.lstrip(OPENERS) in word_class("addresses"):
        return True
    if before.text in word_class("kin") and phrase.is_bare and not mention.clause_after:
        return mention.may_be_singular  # Meine Tante ist Ärztin, mein Onkel Lehrer.
    if before.text == "(":
        before = word_before(text, before.start)
    elif not (before.text.endswith(",") or before.wrapped):
        return False
    if not mention.may_be_singular or not _belongs_to_attribute(mention.next_word):
        return False
    name, earlier = bare(before.text), word_before(text, before.start).text.lstrip(OPENERS)
    if name in word_class("kin"):
        return not before.wrapped and phrase.determiner is not None
    is_full_name = is_first_name(earlier) or earlier in word_class("addresses")
    return name[:1].isupper() and (is_full_name or is_only_a_name(name))


def _belongs_to_attribute(written: str) -> bool:
    """Whether the word may stand in what follows a title: *Leiter des Amts für Sport und Kultur*."""
    word = bare(written)
    is_joint = word in word_class("prepositions", "conjunctions")
    return is_joint or not word.islower() or bool(read_determiner(word))


def has_name_in_apposition(mention: Mention) -> bool:
    match = _APPOSITION.match(line_after(mention.passage.text, mention.end))
    if not match or not mention.may_be_singular:
        return False
    attribute, first, second = match.groups("")
    is_name = first in word_class("addresses") or (is_first_name(first) and second[0].isupper())
    return is_name and all(_belongs_to_attribute(word) or read_adjective(word) for word in attribute.split())
