"""Words for a person or a thing, which only the context tells apart: *Drucker*, *die Leiter*."""

from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import SINGULAR, read_adjective, read_determiner
from ggs.german.names import is_first_name
from ggs.german.nouns import noun_genders
from ggs.mentions.agreement.number import has_plural_verb
from ggs.mentions.mention import Mention
from ggs.mentions.words import bare, word_before


def is_thing(mention: Mention) -> bool:
    doubts = mention.reading.doubts
    may_be_thing = "thing" in doubts or ("noun" in doubts and _is_other_noun(mention))
    return may_be_thing and not _is_person(mention)


def _is_other_noun(mention: Mention) -> bool:
    """Whether the words before it fit the noun of the other gender: *die Leiter*, *das Erbe*."""
    phrase, word = mention.phrase, mention.written.capitalize()
    genders, determiner = noun_genders(word), phrase.determiner
    if word.lower() != mention.role.masculine.lower():  # beim Erben, auf Leitern
        is_infinitive = "n" in genders and (
            phrase.after == "das" or phrase.determiner_word.text in ("beim", "zum")
        )
        return is_infinitive or (word.endswith("ern") and phrase.after in word_class("place_prepositions"))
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
    is_predicate = not table("copulas").keys().isdisjoint(clause[:3])
    return is_predicate and ("beruf" in clause or clause[0] in ("ich", "du"))
