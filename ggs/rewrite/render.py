"""What the modes share when they turn a mention into changes."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from ggs.changes import Change
from ggs.german.nouns import capitalized
from ggs.rewrite.mentions import Mention, Text

_CLOSING = tuple(f"{sign} " for sign in ".,;:!?")
_SMALL_ENDING = re.compile(r"i(?=N)|\W+in(?:nen)?\)?$")

NOUN_RULES = ("pair form", "marked form", "masculine noun", "feminine noun")

Render = Callable[[str, Mention], Iterable[Change]]


def each_mention(texts: Sequence[Text], render: Render) -> list[list[Change]]:
    """Render every mention that shows a gender, and note the doubtful ones as left."""
    return [list(_changes(text, mentions, render)) for text, mentions, _ in texts]


def _changes(text: str, mentions: Iterable[Mention], render: Render) -> Iterator[Change]:
    for mention in mentions:
        if mention.form == "neutral":
            continue
        if mention.doubt:
            yield left(mention, mention.doubt)
        else:
            yield from render(text, mention)


def left(mention: Mention, reason: str) -> Change:
    return Change(mention.start, mention.end, None, reason)


def noun_rule(mention: Mention) -> str:
    if mention.second:
        return "pair form"
    return "marked form" if mention.form == "inclusive" else f"{mention.form} noun"


def replace(text: str, start: int, end: int, new: str, rule: str) -> Iterator[Change]:
    """The change that puts `new` there, if it is one. Line breaks inside the old words survive."""
    old = text[start:end]
    if old == new:
        return
    for _ in range(old.count("\n") - new.count("\n")):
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
    yield Change(start, end, new, rule)


def is_in_capitals(word: str) -> bool:
    """*LEHRER*, also with a Binnen-I or a mark: *LEHRERiNNEN*, *LEHRER\\*innen*."""
    return len(word) > 1 and word[1].isupper() and _SMALL_ENDING.sub("", word).isupper()


def in_case_of(old: str, new: str) -> str:
    """`new` in capitals, or with a capital first, if `old` is."""
    if is_in_capitals(old):
        return new.upper()
    return capitalized(new) if old[0].isupper() else new
