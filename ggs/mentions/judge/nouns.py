"""Tests for words that look like role nouns, but here are a name, a thing, no noun, or not German."""

import re
from functools import cache

from ggs.german.grammar import affixes, closed_words, function_words, table, title_parts, word_class
from ggs.german.inflection import SINGULAR, read_adjective, read_determiner, sure_adjective
from ggs.german.marks import starred
from ggs.german.names import is_first_name, looks_like_name
from ggs.german.nouns import noun_genders
from ggs.mentions.syntax.agreement.word_order import has_plural_verb
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import OPENERS, bare, line_after, line_before, word_before

_CLOSE = 5  # words
_NOUN_ON_NEXT_LINE = re.compile(r" {0,9}\n {0,80}[A-ZÄÖÜ]")
_EMPHASIS = re.compile(r"(?<![\w*])\*{1,3}(?!in\b)\w")  # *ein Berater*


def opens_longer_title(mention: Mention) -> bool:
    if mention.written not in title_parts():
        return False
    following = _word_after_bracket(mention)
    return following[:1].isupper() and following.lower() not in function_words()


def precedes_legal_form(mention: Mention) -> bool:
    return _word_after_bracket(mention) in word_class("legal_forms")


def _word_after_bracket(mention: Mention) -> str:
    """Or after a slash: *(Junior) Berater*, *Junior/Senior Berater*."""
    text = mention.passage.text
    if text.startswith("/", mention.end):
        return bare("".join(line_after(text, mention.end + 1).split()[:1]))
    after = mention.passage.words_after(mention.end + text.startswith(")", mention.end))
    return bare(after[0]) if after else ""


def has_lone_star(mention: Mention) -> bool:
    """It may point to a footnote."""
    text = mention.passage.text
    return text.startswith("*", mention.end) and not _EMPHASIS.search(line_before(text, mention.start + 1))


def is_name(mention: Mention) -> bool:
    """*Herr Richter*, *Anna Bäcker*, and a genitive without an article: *Bäckers Haus*."""
    may_be_surname = "surname" in mention.reading.doubts
    before = mention.phrase.before
    word = "" if before.wrapped and not may_be_surname else before.text.lstrip(OPENERS)
    if mention.form != "masculine":
        return may_be_surname and word in word_class("addresses")
    if word in word_class("addresses"):  # Herr Graf, Herr Kollege, Frau Doktor; but Frau Graf
        is_office = mention.role.source == "compound" or mention.is_address
        return not is_office or (may_be_surname and not word.startswith("Herr"))
    is_after_office = mention.cells <= SINGULAR and _is_title_of_office(word)
    if is_after_office or (("nom", "sg") in mention.cells and _always_precedes_name(word)):
        return not _are_copulas(mention.clause_after)  # Minister Bauer, Kollege Richter
    if is_first_name(word) and mention.may_be_singular:
        is_predicate = _are_copulas(mention.clause_after)  # weil Peter Lehrer ist
        return not is_predicate and (may_be_surname or not noun_genders(word))
    is_genitive = mention.cells == {("gen", "sg")} and mention.written.endswith("s")
    return is_genitive and not (mention.partner or word in ("als", "dessen", "deren") or word.endswith("s"))


def _is_title_of_office(word: str) -> bool:
    """*Minister*, and what a first pass has made of it."""
    is_plain = word.istitle() and word.lower() in affixes("forms_of_address")
    return is_plain or starred(word).endswith(("*in", "*In"))


def _always_precedes_name(word: str) -> bool:
    """*Kollege*, and what a first pass has made of it."""
    title = starred(word).lower().replace("*in", "e")
    return word == "*in" or (word[:1].isupper() and title in affixes("name_titles"))


def _are_copulas(words: list[str]) -> bool:
    return bool(words) and all(word in table("copulas") for word in words)


def is_surname(mention: Mention) -> bool:
    """A bare *Fischer* or *Richter*, unless it shows itself to be no name."""
    phrase, following = mention.phrase, mention.next_word
    if not mention.may_be_singular or phrase.after in word_class("singular_words") or mention.has_tag:
        return False
    if phrase.before.text in word_class("addresses") or mention.written in word_class("rare_surnames"):
        return False
    if looks_like_name(bare(following)) or (following.istitle() and mention.is_address):
        return False  # König Ludwig
    if mention.follows_noun and not phrase.before.wrapped:  # Minister Fischer
        return not _are_copulas(mention.clause_after)
    before = mention.passage.clause_before(mention.start)
    is_predicate = mention.number == "sg" and not word_class("copulas").isdisjoint(before[1:])
    return not (is_predicate or has_plural_verb(mention) or mention.is_title)


def is_adjective(mention: Mention) -> bool:
    """*Berliner Luft*, *die Schweizer politische Kultur*, *Deutsche Bahn*; not *der Abgeordnete Merz*."""
    doubts, text = mention.reading.doubts, mention.passage.text
    if "place" in doubts and mention.phrase.determiner and _NOUN_ON_NEXT_LINE.match(text, mention.end):
        return True
    for word in mention.words_after[:3]:
        plain = bare(word)
        if plain[:1].isupper():
            # Die Deutsche Welle, although Welle is a surname too.
            is_noun = noun_genders(plain) and not is_first_name(plain) and not mention.is_address
            is_titled = plain in word_class("addresses") or (looks_like_name(plain) and not is_noun)
            if "adjective" in doubts and (is_titled or mention.has_tag):
                return False
            return plain.lower() not in function_words() and not read_determiner(plain)
        if not sure_adjective(word):
            break
    return False


def is_verb(mention: Mention) -> bool:
    following = "".join(mention.clause_after[:1]).lower()
    opens_clause = not mention.passage.clause_before(mention.start)
    return opens_clause and (following in word_class("personal_pronouns") or following == "die")


def is_foreign(mention: Mention) -> bool:
    return not _shows_german(mention) and mention.passage.is_foreign_at(mention.start)


def _shows_german(mention: Mention) -> bool:
    """A cheap proof, which spares most mentions the count of their sentence's words."""
    phrase, words = mention.phrase, _only_german()
    if phrase.determiner and phrase.determiner_word.text.lower() not in word_class("false_friends"):
        return True
    if phrase.after in words or phrase.after in ("herr", "frau") or " und " in mention.written:
        return True
    if not words.isdisjoint(mention.clause_after[:_CLOSE]):
        return True
    return not words.isdisjoint(mention.clause_before[-_CLOSE:]) or phrase.has_adjective("greetings")


@cache
def _only_german() -> frozenset[str]:
    words = closed_words("relative_pronouns", "partitives")
    return frozenset(filter(str.isalpha, words)) - word_class("false_friends")


def is_thing(mention: Mention) -> bool:
    doubts = mention.reading.doubts
    may_be_thing = "thing" in doubts or ("noun" in doubts and _is_other_noun(mention))
    return may_be_thing and not _is_person(mention)


def _is_other_noun(mention: Mention) -> bool:
    """Whether the words before it fit the noun of the other gender: *die Leiter*, *das Erbe*."""
    phrase, word = mention.phrase, mention.written.capitalize()
    genders, determiner = noun_genders(word), phrase.determiner
    if word.lower() != mention.role.masculine.lower():  # beim Erben, auf Leitern
        is_neuter = phrase.after == "das" or phrase.determiner_word.text in ("beim", "zum")
        is_place = word.endswith("ern") and phrase.after in word_class("place_prepositions")
        return is_place or (is_neuter and "n" in genders)
    if not determiner:
        return _has_disagreeing_determiner(mention)
    if "f" in genders and determiner.cells["female"] & SINGULAR:
        has_attribute = mention.next_word in ("des", "der")  # der Leiter des Werks
        is_governed = phrase.after in table("prepositions") or (mention.follows_noun and not has_attribute)
        is_masculine = ("nom", "sg") in mention.cells and not is_governed
        return not is_masculine and not has_plural_verb(mention)
    return "n" in genders and determiner.declension == "mixed"  # sein Erbe


def _has_disagreeing_determiner(mention: Mention) -> bool:
    """*eine Leiter*, *das reiche Erbe*."""
    before = mention.phrase.before
    if read_adjective(before.text) and not read_determiner(before.text):
        before = word_before(mention.passage.text, before.start)
    return read_determiner(bare(before.text)) is not None


def _is_person(mention: Mention) -> bool:
    """Whether the context shows that a word such as *Drucker* means a person."""
    phrase, following = mention.phrase, mention.next_word
    return (
        phrase.has_adjective("personal_adjectives")
        or not word_class("addresses").isdisjoint((phrase.before.text, following))
        or not word_class("speech_verbs").isdisjoint((phrase.after, bare(following)))
        or is_first_name(following)
        or mention.has_tag
        or _is_occupation(mention)
    )


def _is_occupation(mention: Mention) -> bool:
    """*Er arbeitet als Drucker*, *eine Ausbildung zum Drucker*, *Er ist Drucker von Beruf*."""
    phrase = mention.phrase
    if phrase.determiner and phrase.determiner.preposition != "zu":
        return False
    clause = [word.lower() for word in mention.clause_before + mention.clause_after]
    if phrase.after == "als" or phrase.determiner:
        return any(word.startswith(affixes("work_words")) for word in clause)
    is_predicate = not word_class("copulas").isdisjoint(clause[:3])
    return is_predicate and ("beruf" in clause or clause[0] in ("ich", "du"))
