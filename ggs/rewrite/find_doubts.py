"""Words that look like role nouns but here may be a thing, a name, an adjective, or not German."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ggs.german.grammar import affixes, function_words, table, word_class
from ggs.german.inflection import SINGULAR, read_adjective, read_determiner
from ggs.german.language import is_foreign_at
from ggs.german.marks import starred
from ggs.german.names import is_first_name, looks_like_name
from ggs.german.neighbours import OPENERS, bare, clause_after, clause_before, line_before, words_after
from ggs.german.nouns import noun_genders
from ggs.german.titles import has_tag, is_title
from ggs.rewrite.find_things import has_plural_verb, is_thing
from ggs.rewrite.mentions import NOT_GERMAN, Mention

_CLOSE = 5  # words
_NOUN_ON_NEXT_LINE = re.compile(r" {0,9}\n {0,80}[A-ZÄÖÜ]")
_EMPHASIS = re.compile(r"(?<![\w*])\*{1,3}(?!in\b)\w")  # *ein Berater*


def raise_doubts(text: str, mentions: Sequence[Mention], is_foreign: bool) -> None:
    """Set each mention's `doubt`."""
    for mention in mentions:
        mention.doubt = None if mention.form == "inclusive" else _doubt(text, mention)
    for members in _lists(mentions):
        if any(member.doubt is None for member in members):  # Lehrer, Richter und Drucker
            for member in members:
                if member.doubt in ("thing", "surname") and (member.phrase.is_bare or member.number == "pl"):
                    member.doubt = None
    for mention in mentions:
        if (
            not mention.doubt
            and not _shows_german(text, mention)
            and is_foreign_at(text, mention.start, is_foreign)
        ):
            mention.doubt = NOT_GERMAN


def _lists(mentions: Sequence[Mention]) -> Iterator[Sequence[Mention]]:
    start = 0
    for end in range(1, len(mentions) + 1):
        if end == len(mentions) or not mentions[end].partner:
            if end - start > 1:
                yield mentions[start:end]
            start = end


def _doubt(text: str, mention: Mention) -> str | None:
    doubts = mention.reading.doubts
    if _is_first_part(text, mention):
        return "first part of a title"
    if text.startswith("*", mention.end) and not _EMPHASIS.search(line_before(text, mention.start + 1)):
        return "star without an ending"  # Berater*, which may point to a footnote
    if _is_name(text, mention):
        return "name"
    if not doubts:
        return None
    if "surname" in doubts and mention.phrase.is_bare and not _is_common_noun(text, mention):
        return "surname"
    if doubts & {"place", "adjective"} and _stands_before_noun(text, mention):
        return "adjective"
    if "verb" in doubts and _is_verb(text, mention):
        return "verb"
    return "thing" if is_thing(text, mention) else None


def _shows_german(text: str, mention: Mention) -> bool:
    """A cheap proof, which spares most mentions the count of their sentence's words."""
    phrase, words = mention.phrase, _only_german()
    if (
        phrase.determiner and phrase.determiner_word.text.lower() not in word_class("false_friends")
    ) or phrase.after in words:
        return True
    if (
        phrase.after in ("herr", "frau")
        or " und " in text[mention.start : mention.end]
        or phrase.has_adjective("greetings")
    ):
        return True
    clause = clause_before(text, phrase.start)[-_CLOSE:] + clause_after(text, mention.end)[:_CLOSE]
    return not words.isdisjoint(clause)


@cache
def _only_german() -> frozenset[str]:
    words = function_words() | word_class("auxiliaries") | frozenset(table("copulas"))
    words |= frozenset(table("relative_pronouns")) | word_class("partitives")
    return frozenset(filter(str.isalpha, words)) - word_class("false_friends")


def _is_first_part(text: str, mention: Mention) -> bool:
    """*Senior Software Engineer*, *Partner Management*; and a firm's name: *Business Consultants AG*."""
    is_title_part = text[mention.start : mention.end] in word_class("title_parts")
    if not (is_title_part or mention.phrase.is_bare):
        return False
    after = words_after(text, mention.end + text.startswith(")", mention.end))
    following = bare(after[0]) if after else ""
    if is_title_part:
        return following[:1].isupper() and following.lower() not in function_words()
    return following in word_class("legal_forms")


def _is_name(text: str, mention: Mention) -> bool:
    """*Herr Richter*, *Anna Bäcker*, and a genitive without an article: *Bäckers Haus*."""
    if not mention.phrase.is_bare:
        return False
    is_surname = "surname" in mention.reading.doubts
    before = mention.phrase.before
    word = "" if before.wrapped and not is_surname else before.text.lstrip(OPENERS)
    if mention.form != "masculine":
        return is_surname and word in word_class("addresses")
    if word in word_class("addresses"):  # Herr Graf, Herr Kollege, Frau Doktor; but Frau Graf
        is_office = mention.role.source == "compound" or mention.ends_in("forms_of_address")
        return not is_office or (is_surname and not word.startswith("Herr"))
    if (mention.cells <= SINGULAR and _is_title_of_office(word)) or (
        ("nom", "sg") in mention.cells and _always_precedes_name(word)
    ):
        return not _are_copulas(clause_after(text, mention.end))  # Minister Pinkwart, Kollege Hacker
    if is_first_name(word) and mention.may_be_singular:
        is_predicate = _are_copulas(clause_after(text, mention.end))  # weil Peter Lehrer ist
        return not is_predicate and (is_surname or not noun_genders(word))
    is_genitive = mention.cells == {("gen", "sg")} and text[mention.end - 1] == "s"
    return is_genitive and not (mention.partner or word in ("als", "dessen", "deren") or word.endswith("s"))


def _is_title_of_office(word: str) -> bool:
    """*Minister*, and what a first pass has made of it."""
    return starred(word).endswith(("*in", "*In")) or (
        word.istitle() and word.lower() in affixes("forms_of_address")
    )


def _always_precedes_name(word: str) -> bool:
    """*Kollege*, and what a first pass has made of it."""
    title = starred(word).lower().replace("*in", "e")
    return word == "*in" or (word[:1].isupper() and title in affixes("name_titles"))


def _are_copulas(words: list[str]) -> bool:
    return bool(words) and all(word in table("copulas") for word in words)


def _is_common_noun(text: str, mention: Mention) -> bool:
    """Whether a bare *Fischer* or *Richter* shows itself to be no name."""
    phrase = mention.phrase
    if not mention.may_be_singular or phrase.after in word_class("singular_words"):
        return True
    if phrase.before.text in word_class("addresses") or text[mention.start : mention.end] in word_class(
        "rare_surnames"
    ):
        return True
    after = words_after(text, mention.end)
    if after and (
        looks_like_name(bare(after[0])) or (after[0].istitle() and mention.ends_in("forms_of_address"))
    ):
        return True  # König Ludwig
    if has_tag(text, mention.end):
        return True
    if mention.follows_noun and not phrase.before.wrapped:  # Minister Fischer
        return _are_copulas(clause_after(text, mention.end))
    is_predicate = mention.number == "sg" and not table("copulas").keys().isdisjoint(
        clause_before(text, mention.start)[1:]
    )
    return is_predicate or has_plural_verb(text, mention) or is_title(text, phrase, mention.end)


def _stands_before_noun(text: str, mention: Mention) -> bool:
    """*Berliner Luft*, *die Schweizer politische Kultur*, *Deutsche Bahn*; not *der Abgeordnete Merz*."""
    if (
        "place" in mention.reading.doubts
        and mention.phrase.determiner
        and _NOUN_ON_NEXT_LINE.match(text, mention.end)
    ):
        return True
    for word in words_after(text, mention.end)[:3]:
        plain = bare(word)
        if plain[:1].isupper():
            # Die Deutsche Welle, although Welle is a surname too.
            is_name = looks_like_name(plain) and (
                is_first_name(plain) or not noun_genders(plain) or mention.ends_in("forms_of_address")
            )
            is_titled = plain in word_class("addresses") or is_name or has_tag(text, mention.end)
            if is_titled and "adjective" in mention.reading.doubts:
                return False
            return plain.lower() not in function_words() and not read_determiner(plain)
        adjective = read_adjective(word)
        if not (adjective and adjective.certain):
            break
    return False


def _is_verb(text: str, mention: Mention) -> bool:
    """*Boten sie mehr?*"""
    following = "".join(clause_after(text, mention.end)[:1]).lower()
    opens_clause = mention.phrase.is_bare and not clause_before(text, mention.start)
    return opens_clause and (following in word_class("personal_pronouns") or following == "die")
