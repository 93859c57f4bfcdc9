"""Turning new words into changes, in the letter case and with the line breaks of the old ones."""

import re
from collections.abc import Iterable
from typing import Any

from ggs.editing.changes import Change
from ggs.german.nouns import capitalized
from ggs.mentions.judge.verdict import UNSURE, Judged
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.find.first_parts import FirstPart
from ggs.mentions.syntax.mention import Mention

_CLOSING = tuple(f"{sign} " for sign in ".,;:!?")
_SMALL_ENDING = re.compile(r"i(?=N)|\W+in(?:nen)?\)?$")

PRONOUN = "pronoun"  # why a word is listed that may refer to a changed noun
NOUN_PARTS = ("pair form", "marked form", "masculine noun", "feminine noun")
SWAPPED_PARTS = (
    "gendered noun",
    "first name",
    "gendered adjective",
    "personal pronoun",
    "possessive pronoun",
)


def by_verdict(changes: Iterable[Change], judged: Judged) -> list[Change]:
    why = judged.verdict.rule, judged.verdict.confidence, None, judged.mention.start
    return [Change._make(change[:4] + why) for change in changes]


def left(judged: Judged) -> Change:
    """What fell short of --min-confidence is listed with the confidence that it had."""
    mention, verdict = judged
    reason, confidence = verdict.reason, verdict.confidence
    if verdict.rule == UNSURE and verdict.runner_up:
        reason, confidence = UNSURE, verdict.runner_up.confidence
    return Change(mention.start, mention.end, None, reason, verdict.rule, confidence, None, mention.start)


def noun_part(mention: Mention) -> str:
    if mention.second:
        return "pair form"
    return "marked form" if mention.form == "inclusive" else f"{mention.form} noun"


def replace_noun(mention: Mention, new: str) -> list[Change]:
    return replace(mention.passage.text, mention.start, mention.end, new, noun_part(mention))


def replace_word(text: str, word: Variants, new: str) -> list[Change]:
    changes = replace(text, word.start, word.end, in_case_of(text[word.start : word.end], new), word.part)
    return changes if word.origin is None else [change._replace(origin=word.origin) for change in changes]


def replace_first_part(text: str, part: FirstPart, new: str) -> list[Change]:
    """It may be an adjective's: *kund\\*innenorientiert*."""
    if text[part.start].islower():
        new = re.sub(r"(?<![^\W_])[A-ZÄÖÜ]", lambda capital: capital[0].lower(), new)
    return replace(text, part.start, part.end, new, "first part")


def replace(text: str, start: int, end: int, new: str, rule: str, *why: Any) -> list[Change]:
    """The change that puts `new` there, if it is one. Line breaks inside the old words survive.

    `why` are the fields of a `Change` that follow its rule.
    """
    old = text[start:end]
    if old == new:
        return []
    for _ in range(old.count("\n") - new.count("\n")) if "\n" in old else ():
        if " " in new:
            new = "\n".join(new.rsplit(" ", 1))
        elif text[end : end + 1] == " ":
            new, end = new + "\n", end + 1
        elif text[start - 1 : start] == " ":
            new, start = "\n" + new, start - 1
        elif text.startswith(_CLOSING, end):  # or the sign would start the next line
            new, end = new + text[end] + "\n", end + 2
        else:
            new += "\n"
    return [Change(start, end, new, rule, *why)]


def with_line_breaks(text: str, change: Change) -> Change:
    """A change that was made for the unwrapped `text`, with the line breaks of the words that it replaces."""
    new = change.replacement or change.suggestion
    if not new or "\n" not in text[change.start : change.end]:
        return change
    [(start, end, new, *_)] = replace(text, change.start, change.end, new, change.rule) or [change]
    change = change._replace(start=start, end=end)
    return change._replace(replacement=new) if change.replacement else change._replace(suggestion=new)


def is_in_capitals(word: str) -> bool:
    """*LEHRER*, also with a Binnen-I or a mark: *LEHRERiNNEN*, *LEHRER\\*innen*."""
    return len(word) > 1 and word[1].isupper() and _SMALL_ENDING.sub("", word).isupper()


def in_case_of(old: str, new: str) -> str:
    """`new` in capitals, or with a capital first, if `old` is."""
    if old[1:2].islower() and new[:1].isupper():
        return new
    if is_in_capitals(old):
        return new.upper()
    return capitalized(new) if old[0].isupper() else new
