"""Whether a phrase is its clause's subject, by word order alone. *Diese Ärztin* may be subject or object."""

from ggs.german.grammar import closed_words, verb_forms, word_class
from ggs.german.inflection import is_small_word, read_determiner
from ggs.german.names import is_known_name
from ggs.german.nouns import noun_genders
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import bare_words

_OBJECT_PRONOUNS = frozenset({"mich", "dich", "ihn"})


def is_object(mention: Mention) -> bool:
    """Only if something else is the subject, since people mostly are."""
    before, after = bare_words(mention.clause_before), bare_words(mention.clause_after)
    if mention.phrase.after in ("als", "wie", "und"):  # after "und" it may open a clause of its own
        return False
    if before and before[0].lower() in word_class("subjunctions", "conjunctions"):
        before = before[1:]
    lower = [word.lower() for word in before]
    if not word_class("subject_pronouns").isdisjoint(lower) or _has_plural_verb(lower):
        return True
    if not before:
        return not word_class("subject_pronouns").isdisjoint(after[1:2]) or after[-2:-1] == ["zu"]
    if not _OBJECT_PRONOUNS.isdisjoint([*lower, *after]) or ("sich" in lower[:3] and "sie" not in lower):
        return False
    return "sie" in lower or _opens_with_subject(before) or _has_name_after_verb(before)


def _has_plural_verb(words: list[str]) -> bool:
    return any(
        word in verb_forms() and word.endswith("en") and not read_determiner(word) for word in words[1:2]
    )


def _opens_with_subject(words: list[str]) -> bool:
    """*Der Mann fragt …*, *Peter fragt …*; not *Gestern kam …*, *Das sagt …*, *Den Mann fragt …*."""
    if len(words) < 2:
        return False
    first = words[0]
    if determiner := read_determiner(first):
        noun = next((word for word in words[1:4] if word[0].isupper()), "")
        is_feminine = noun_genders(noun) == {"f"} and not determiner.may_be_nominative("female")
        return (
            determiner.may_be_nominative() and bool(noun) and not is_feminine and words[1] not in verb_forms()
        )
    is_noun = is_known_name(first) or first in word_class("addresses") or bool(noun_genders(first))
    is_time = first.lower() in word_class("times")
    return first.istitle() and first.lower() not in closed_words() and is_noun and not is_time


def _has_name_after_verb(words: list[str]) -> bool:
    """*Dann fragte Peter …*"""
    if len(words) < 3 or not is_known_name(words[-1]) or noun_genders(words[-1]):
        return False
    return words[-2].islower() and not is_small_word(words[-2])
