"""The one test for a title before a name, which both the number and the verdict go by."""

from ggs.german.grammar import affixes, title_parts, word_class
from ggs.german.names import is_first_name, is_known_name, is_only_a_name, looks_like_name
from ggs.german.nouns import listed_genders, name_kinds, noun_genders
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import bare


def is_title_of_name(mention: Mention) -> bool:
    """*Minister Habeck*, *Graf von Moltke*, *die Kollegen Roth und Merz*; not *als Manager Payroll*."""
    phrase, (first, second, *_) = mention.phrase, (*mention.words_after, "", "")
    word = bare(first)
    if first == "von":
        return phrase.is_bare and is_only_a_name(bare(second))
    if first in word_class("addresses") or is_first_name(first):
        return mention.may_be_singular or not noun_genders(word)
    if not mention.may_be_singular or phrase.after == "als":
        return is_only_a_name(word)
    if mention.is_title:
        return is_known_name(word)
    if phrase.is_indefinite:
        return is_only_a_name(word) or _parse_shows_name(mention)
    is_name = looks_like_name(word) and not (noun_genders(word) and mention.number == "pl")
    return is_name or _parse_shows_name(mention)


def _parse_shows_name(mention: Mention) -> bool:
    """One that the dictionary has as a noun or a place: *Minister Heil*; not *dass Lehrer Zeit haben*."""
    if not mention.is_parsed:
        return False
    sentence, token = mention.parse
    name, determiner = sentence.beside(token, 1), mention.phrase.determiner
    if not name or not name.text.istitle() or name.text in title_parts():
        return False
    if name.text.endswith("s") and "place" in name_kinds(name.text[:-1]):  # der Bürgermeister Berlins
        return False
    if name.tag == "NE" and (mention.number == "sg" or looks_like_name(name.text)):
        return True
    is_unlisted = mention.ends_in("name_titles") or not listed_genders(name.text)
    is_address = mention.is_address and (not determiner or (determiner.is_article and is_unlisted))
    if mention.number == "sg":  # der Jurist Professor Mayer
        is_title_too = name.text.lower() in affixes("forms_of_address")
        return is_title_too or (is_address and name.tag in ("NN", "ADJA", "ADJD"))
    verb = sentence.finite_verb(token)
    is_one = sentence.follows_subject(token) or not (verb and verb.is_plural_verb)
    return is_address and is_one and ("nom", "sg") in mention.cells and name.tag in ("NE", "NN")
