"""Where a collective noun may stand for a plural: *für unsere Kundschaft*, but not *viele unserer Kunden*.

No verb or pronoun is ever changed for it. Where one would have to follow, the wording is not used.
"""

import re

from ggs.german.grammar import word_class
from ggs.german.inflection import WordGender, read_determiner, sure_adjective
from ggs.german.roles import Cell
from ggs.mentions.syntax.agreement.plurals import plural_shape
from ggs.mentions.syntax.agreement.word_order import has_copula
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.modifiers import is_count
from ggs.mentions.syntax.words import bare

# "ihre" and "deren" fit a feminine too. So would "sie" as an object, but not as the subject.
_PLURAL_PRONOUN = re.compile(r"\b(?:sie|ihnen|denen|[Dd]iesen?(?! (?:\w+en? )?[A-ZÄÖÜ]))\b")
_NEAR, _REACH = 5, 100  # words and characters
_PLURAL_OWNER = re.compile(r"\b(?:ihr(?:e[mnrs]?)?|deren)\b")
_RELATIVE = re.compile(r", (?:\w{2,9} )?(?:die|welche[n]?)\b(?! [A-ZÄÖÜ]\w+ (?:zu |\w+zu))")


def fits_collective(mention: Mention, cell: Cell, gender: WordGender) -> bool:
    if mention.phrase.is_bare or _is_counted(mention) or _shares_words(mention, cell):
        return False
    if cell[1] == "sg":  # beim Kunden; but ein Kunde is one person
        return mention.phrase.has_article and cell[0] != "nom" and mention.phrase.after != "als"
    return _is_no_subject(mention) and not _is_referred_to(mention, gender)


def _is_counted(mention: Mention) -> bool:
    phrase = mention.phrase
    if phrase.has_determiner("all", "manch", "welch"):
        return True
    if any(adjective.stem.endswith("st") for _, adjective in phrase.adjectives):  # die größten Kunden
        return True
    before = [bare(word).lower() for word in mention.clause_before]
    reach = 2 if phrase.after in ("von", "an", "unter") or ("gen", "pl") in mention.cells else 1
    inside = mention.passage.text[phrase.start : mention.start].lower().split()
    is_part = phrase.after in word_class("partitives") or phrase.after in ("eine", "als", "wie", "unter")
    is_mutual = any(word.endswith("einander") or word == "jeweils" for word in mention.clause_after)
    is_between = phrase.after == "zwischen" and mention.next_word not in word_class("conjunctions")
    near = (word for word in (*before[-reach:], *inside) if word)
    is_counted = any(is_count(word) or _counts(word) for word in near)
    return is_counted or is_part or is_mutual or is_between or mention.next_word in ("als", "wie")


def _counts(word: str) -> bool:
    stems = word, re.sub(r"e[mnrs]?$", "", word)
    return word.endswith("zahl") or not word_class("counting_words").isdisjoint(stems)


def _shares_words(mention: Mention, cell: Cell) -> bool:
    """With another noun (*unseren Partnern und Kunden*), or has one that the finder left out."""
    phrase, after = mention.phrase, mention.words_after
    if not phrase.determiner:
        is_stray = not phrase.before.wrapped and sure_adjective(phrase.before.text) is not None
        is_second = phrase.after in word_class("conjunctions")
        is_stray = is_stray or (is_second and any(map(read_determiner, mention.clause_before[-4:])))
        if is_stray or read_determiner(phrase.before.text) or plural_shape(mention)[1] != "strong":
            return True
    goes_on = mention.passage.text.startswith((",", "/"), mention.end)
    rest = mention.passage.words_after(mention.end + 1) if goes_on else after[1:]
    is_listed = (goes_on or mention.next_word in word_class("conjunctions")) and rest and rest[0][0].isupper()
    return bool(is_listed and (cell[0] == "gen" or cell[1] == "sg"))


def _is_no_subject(mention: Mention) -> bool:
    """Its verb is a singular, or has a pronoun for its subject; and word order and parse agree on that."""
    if ("nom", "pl") not in plural_shape(mention)[0] or mention.phrase.has_adjective("greetings"):
        return True
    before = [word.lower() for word in mention.clause_before[-_NEAR:]]
    is_plain = word_class("copulas", "subjunctions", "conjunctions").isdisjoint(before[1:])
    if is_plain and not {"du", "ich", "man", "wir"}.isdisjoint(before) and not has_copula(mention):
        return True
    if not mention.is_parsed:
        return False
    sentence, token = mention.parse
    verb, words = sentence.finite_verb(token), [one.text for one in sentence.segment(token)]
    if sentence.has_copula(token) or mention.phrase.after in word_class("conjunctions"):
        return False
    if not verb:
        return "zu" in words[-3:] and token.label != "sb"
    if not verb.is_plural_verb and not verb.text.endswith(("n", "sind")):
        return True
    subjects = {one.text for one in sentence.others(token, "sb")}
    return token.label != "sb" and not subjects.isdisjoint(("wir", "Wir", "Sie"))


def _is_referred_to(mention: Mention, gender: WordGender) -> bool:
    passage, number = mention.passage, mention.sentence_number
    rest = passage.text[mention.end : passage.sentences[number][1]]
    if _RELATIVE.search(rest[:_REACH].partition("   ")[0]):
        return True
    rest += passage.text_of(number + 1) if passage.continues(number + 1) else ""
    rest = rest[: 2 * _REACH].partition("   ")[0]  # so many spaces part the items of a list
    return bool(_PLURAL_PRONOUN.search(rest) or (gender != "female" and _PLURAL_OWNER.search(rest)))
