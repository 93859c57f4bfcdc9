"""A bare noun that is said of several people is a plural: *Sie stehen als Berater bereit*."""

from ggs.german.grammar import function_words, table, word_class
from ggs.german.inflection import PLURAL, is_participle, may_be_plural_verb, read_determiner, sure_adjective
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.modifiers import is_count

_OTHER_PERSONS = frozenset({"ich", "du", "er", "es", "man", "wir", "Sie", "dich", "Dich", "ihn", "mich"})


def with_sure_number(mention: Mention, following: Mention | None) -> Mention:
    """Without the singular where grammar rules it out, so that no judge has to guess."""
    if not (mention.phrase.is_bare and mention.has_open_number):
        return mention
    if mention.phrase.after == "als":
        is_plural = _has_plural_subject(mention)
    else:
        is_plural = _is_plural_predicate(mention, following)
    return mention.narrowed(PLURAL) if is_plural and not mention.has_tag else mention


def _has_plural_subject(mention: Mention) -> bool:
    """*Dort stehen sie als …*, *Zwei Lehrer dienen als …*; but polite *Sie* may be one person."""
    before = mention.clause_before[:-1]
    if len(before) < 2 or not _OTHER_PERSONS.isdisjoint(before) or before[0].lower() in _OTHER_PERSONS:
        return False
    if "sie" in before[1:]:  # but not: sie sammeln Erfahrung als Berater
        at = before.index("sie", 1)
        return _is_plural_verb(before[at - 1]) and not any(word[0].isupper() for word in before[at:])
    opens_plural = before[0] in ("Die", "Alle", "Diese", "Unsere") or is_count(before[0])
    nouns = [at for at, word in enumerate(before[1:], 1) if word[0].isupper()]
    if not opens_plural or len(nouns) != 1 or any(map(read_determiner, before[nouns[0] + 1 :])):
        return False
    return any(map(_is_plural_verb, before[nouns[0] + 1 : nouns[0] + 2]))


def _is_plural_verb(word: str) -> bool:
    return may_be_plural_verb(word) and not (word.startswith("ge") and is_participle(word))


def _is_plural_predicate(mention: Mention, following: Mention | None) -> bool:
    """*Sie sind Doktoranden*, as no singular would have that ending; *Sie sind Anfänger, bald Experten*."""
    before = mention.clause_before
    if "sind" not in before or not all(map(_is_filler, before[before.index("sind") + 1 :])):
        return False
    if ("nom", "sg") not in mention.cells:
        return True
    if not following or not following.phrase.is_bare or ("nom", "sg") in following.cells:
        return False
    between = mention.passage.text[mention.end : following.start]
    return between.startswith(", ") and all(map(_is_filler, between[2:].split()))


def _is_filler(word: str) -> bool:
    """A word that cannot govern the noun after it."""
    if word == "als" or word in table("prepositions") or read_determiner(word) or sure_adjective(word):
        return False
    return word.lower() in function_words("times") or word.lower() in word_class("personal_pronouns")
