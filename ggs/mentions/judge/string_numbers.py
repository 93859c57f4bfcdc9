"""The number of a noun in a string of an interface, where its form leaves that open: *Benutzer*."""

import re
from collections.abc import Sequence

from ggs.editing.icu import Branch, IcuChoice, icu_choices
from ggs.editing.placeholders import PLACEHOLDER
from ggs.german.grammar import table, verb_forms, word_class
from ggs.german.inflection import CELLS
from ggs.german.roles import Number
from ggs.mentions.judge.english import english_numbers
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.words import OPENERS, line_after, line_before, word_before

_COUNT = re.compile(
    r"(?i)#$|%[^(]*[diun]$|%\(.*\)d|\W+n\W*s?$|.*(?:count|num|total|amount|anzahl|max|min\b|limit)"
)
_BAR = re.compile(r"\s\|\s")
_LONGEST_LABEL = 8  # words
_NEAR = 20  # mentions
_SINGULAR_SELECTORS = ("one", "=1")


def branches_around(mention: Mention) -> list[tuple[IcuChoice, Branch]]:
    """The innermost first."""
    choices = (one for one in icu_choices(mention.passage.text) if one.start < mention.start < one.end)
    return [(one, own) for one in choices for own in one.branches if own.start <= mention.start < own.end]


def with_shown_numbers(found: Found) -> Found:
    """Plain text may have placeholders and variants too."""
    passage, mentions = found
    if not mentions or not (passage.interface or any(sign in passage.text for sign in "{%|")):
        return found
    done: list[Mention] = []
    for index, mention in enumerate(mentions):
        near = mentions[max(0, index - _NEAR) : index + _NEAR]
        if mention.has_open_number and (number := _shown_number(mention, near)):
            mention = mention.narrowed(CELLS[number])._replace(number=number)
        done.append(mention._replace(partner=mention.partner and done[-1]))
    return Found(passage, done)


def _shown_number(mention: Mention, others: Sequence[Mention]) -> Number | None:
    """By the count before it, the English source, the variant that it stands in, or the key."""
    string, phrase = mention.passage.interface, mention.phrase
    variant, before = _variant(mention), word_before(mention.passage.text, _first_adjective(mention)).text
    if before == "#" and not variant:
        return None
    if (before == "#" or PLACEHOLDER.fullmatch(before)) and (
        _COUNT.match(before) or (variant and phrase.is_bare)
    ):
        return variant or "pl"
    if string and phrase.is_bare and phrase.after in word_class("amounts"):
        return "pl"  # Anzahl Benutzer
    is_all = mention.written == mention.passage.text.strip(" :")
    numbers = [_in_english(string.source, mention, others) if string else None]
    numbers.append(variant if _heads_variant(mention) else None)
    if string and string.keys and _is_label(mention):
        keys = string.keys[::-1][: 1 + is_all]  # of a noun alone, users.title tells too
        numbers += (_in_english(key, mention, others) for key in keys)
    numbers.append("sg" if string and phrase.is_bare and (is_all or _is_named(mention)) else None)
    number = next(filter(None, numbers), None)
    return number if number and _german_allows(mention, number) else None


def _first_adjective(mention: Mention) -> int:
    adjectives = mention.phrase.adjectives
    return adjectives[0][0].start if adjectives else mention.start


def _variant(mention: Mention) -> Number | None:
    """ICU's branch, the place in *Benutzer | Benutzer*, or the file's own variant."""
    for choice, branch in branches_around(mention):
        if choice.kind == "plural":
            return "sg" if branch.selector in _SINGULAR_SELECTORS else "pl"
    text, string = mention.passage.text, mention.passage.interface
    before, after = line_before(text, mention.start), line_after(text, mention.end)
    if "|" in before + after and not before.lstrip().startswith("|"):  # which would be a table's row
        left, right = _BAR.split(before), _BAR.split(after)
        parts, stem = [*left[:-1], mention.written, *right[1:]], mention.role.stem.lower()
        if len(parts) in (2, 3) and all(stem in part.lower() for part in parts[-2:]):
            return "sg" if len(right) == 2 else "pl"
    return string.number if string else None


def _heads_variant(mention: Mention) -> bool:
    """A variant's number is that of its first noun: not of *Benutzer* in *%d Dateien für Benutzer*."""
    text = mention.passage.text
    start = next((branch.start for _, branch in branches_around(mention)), 0)
    lead = _BAR.split(text[max(start, mention.start - 200) : mention.start])[-1]
    is_counted = any(
        word == "#" or (PLACEHOLDER.fullmatch(word) and _COUNT.match(word)) for word in lead.split()
    )
    return not is_counted and not (mention.phrase.determiner and mention.follows_noun)


def _in_english(english: str, mention: Mention, others: Sequence[Mention]) -> Number | None:
    """Nouns of one role answer to each other in their order."""
    numbers = english_numbers(english, mention.role, is_alone=len(others) == 1)
    alike = [one.start for one in others if one.role == mention.role]
    if len(alike) < len(numbers) and len(shown := set(filter(None, numbers))) == 1:
        return shown.pop()
    return numbers[alike.index(mention.start)] if len(alike) == len(numbers) else None


def _is_label(mention: Mention) -> bool:
    """*Benutzer anlegen*. Only there can a singular do without its article."""
    words = mention.clause_before + mention.clause_after
    has_verb = any(word in verb_forms() or word.lower() in word_class("subject_pronouns") for word in words)
    return len(words) < _LONGEST_LABEL and not has_verb


def _is_named(mention: Mention) -> bool:
    """*Benutzer „%s“*"""
    following = mention.next_word.lstrip(OPENERS[:-1])
    found = PLACEHOLDER.match(following)
    return found is not None and not _COUNT.match(found[0])


def _german_allows(mention: Mention, number: Number) -> bool:
    """A translation may be free: *Liste der Benutzer*, *damit Benutzer sich anmelden können*."""
    phrase = mention.phrase
    if not phrase.is_bare:
        is_either_case = ("nom", "sg") in mention.cells and ("gen", "pl") in mention.cells
        return not is_either_case or mention.follows_noun == (number == "pl")
    verbs = [word for word in mention.clause_after if word in verb_forms()]
    is_subject = phrase.after not in table("prepositions") and all(
        word.lower() in word_class("subjunctions") for word in mention.clause_before
    )
    has_singular_verb = is_subject and any(not verb.endswith(("n", "sind")) for verb in verbs)
    if number == "pl":
        return not (has_singular_verb and not verbs[0].endswith("st")) and phrase.after not in word_class(
            "singular_words"
        )
    return has_singular_verb or _is_named(mention) or _is_label(mention) or phrase.after == "als"
