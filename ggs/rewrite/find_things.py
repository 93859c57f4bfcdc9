"""Words for a person or a thing, which only the context tells apart: *Drucker*, *die Leiter*."""

from ggs.german.grammar import affixes, function_words, table, word_class
from ggs.german.inflection import SINGULAR, read_adjective, read_determiner
from ggs.german.names import is_first_name
from ggs.german.neighbours import bare, clause_after, clause_before, word_before, words_after
from ggs.german.nouns import noun_genders
from ggs.german.titles import has_tag
from ggs.rewrite.mentions import Mention


def is_thing(text: str, mention: Mention) -> bool:
    doubts = mention.reading.doubts
    may_be_thing = "thing" in doubts or ("noun" in doubts and _is_other_noun(text, mention))
    return may_be_thing and not _is_person(text, mention)


def has_plural_verb(text: str, mention: Mention) -> bool:
    """*Richter entscheiden*, *Wir suchen Richter*: a verb in the plural stands right beside the noun."""
    beside = [mention.phrase.before.text, *clause_after(text, mention.end)[:1]]
    return mention.may_be_plural and any(map(_may_be_plural_verb, beside))


def _may_be_plural_verb(word: str) -> bool:
    has_ending = word.islower() and word.endswith(("en", "ern", "eln", "sind"))
    return has_ending and word not in function_words() and not read_determiner(word)


def _is_other_noun(text: str, mention: Mention) -> bool:
    """Whether the words before it fit the noun of the other gender: *die Leiter*, *das Erbe*."""
    phrase, word = mention.phrase, text[mention.start : mention.end].capitalize()
    genders, determiner = noun_genders(word), phrase.determiner
    if word.lower() != mention.role.masculine.lower():  # beim Erben, auf Leitern
        is_infinitive = "n" in genders and (
            phrase.after == "das" or phrase.determiner_word.text in ("beim", "zum")
        )
        return is_infinitive or (word.endswith("ern") and phrase.after in word_class("place_prepositions"))
    if not determiner:
        return _has_disagreeing_determiner(text, mention)
    if "f" in genders and determiner.cells["female"] & SINGULAR:
        is_governed = phrase.after in table("prepositions") or (
            mention.follows_noun and not _has_attribute(text, mention)
        )
        is_masculine = ("nom", "sg") in mention.cells and not is_governed
        return not is_masculine and not has_plural_verb(text, mention)
    return "n" in genders and determiner.declension == "mixed"  # sein Erbe


def _has_disagreeing_determiner(text: str, mention: Mention) -> bool:
    """*eine Leiter*, *das reiche Erbe*."""
    before = mention.phrase.before
    if read_adjective(before.text) and not read_determiner(before.text):
        before = word_before(text, before.start)
    return read_determiner(bare(before.text)) is not None


def _has_attribute(text: str, mention: Mention) -> bool:
    """*der Leiter des Werks*"""
    return words_after(text, mention.end)[:1] in (["des"], ["der"])


def _is_person(text: str, mention: Mention) -> bool:
    """Whether the context shows that a word such as *Drucker* means a person."""
    phrase = mention.phrase
    following = "".join(words_after(text, mention.end)[:1])
    return (
        phrase.has_adjective("personal_adjectives")
        or not word_class("addresses").isdisjoint((phrase.before.text, following))
        or not word_class("speech_verbs").isdisjoint((phrase.after, bare(following)))
        or is_first_name(following)
        or has_tag(text, mention.end)
        or _is_occupation(text, mention)
    )


def _is_occupation(text: str, mention: Mention) -> bool:
    """*Er arbeitet als Drucker*, *eine Ausbildung zum Drucker*, *Er ist Drucker von Beruf*."""
    phrase = mention.phrase
    if phrase.determiner and phrase.determiner.preposition != "zu":
        return False
    clause = [word.lower() for word in clause_before(text, phrase.start) + clause_after(text, mention.end)]
    if phrase.after == "als" or phrase.determiner:
        return any(word.startswith(affixes("work_words")) for word in clause)
    is_predicate = not table("copulas").keys().isdisjoint(clause[:3])
    return is_predicate and ("beruf" in clause or clause[0] in ("ich", "du"))
