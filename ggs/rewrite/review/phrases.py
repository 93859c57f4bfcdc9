"""The changes of a segment as a reviewer sees them: by phrase, and in their sentences."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from ggs.editing.changes import Change, apply_changes
from ggs.editing.editor import PlacedChange
from ggs.rewrite.review.decided import DECIDED
from ggs.rewrite.review.sentences import Sentences, one_line

_SPACE = re.compile(r"[^\S\n\t]*\n?[^\S\n\t]*")
_UP_TO_NOUN = re.compile(r"(?:[^\S\t][\w.-]+){0,3}[^\S\t]")  # der 1. Vorsitzende
_NOUN = re.compile(r"[\w-]+")


class PhrasePart(NamedTuple):
    """Words of a phrase that stand side by side. A pronoun further on is another part."""

    start: int
    end: int
    changes: list[PlacedChange]


class ChangedText:
    """A segment with all its changes."""

    def __init__(self, changes: list[PlacedChange]) -> None:
        self.changes, self.text = changes, changes[0].text
        self.sentences = Sentences(self.text, may_wrap=changes[0].record is None)

    def phrases(self) -> Iterator[list[PhrasePart]]:
        phrases = defaultdict(list)
        for change in self.changes:
            phrases[change.phrase].append(change)
        return map(self._parts, phrases.values())

    def sentence_of(self, change: PlacedChange) -> str:
        """With the changes made, and with the suggestions for this change's phrase taken."""
        start, end, lead, tail = self.sentences.around(change.start, change.end)
        return lead + one_line(self.reading(start, end, self.within(start, end), change.phrase)) + tail

    def reading(self, start: int, end: int, changes: Iterable[PlacedChange], phrase: int = -1) -> str:
        made = (
            Change(
                one.start - start, one.end - start, offer(one) if one.phrase == phrase else one.replacement
            )
            for one in changes
        )
        return apply_changes(self.text[start:end], made)

    def within(self, start: int, end: int) -> Iterator[PlacedChange]:
        first, last = (bisect_left(self.changes, at, key=attrgetter("start")) for at in (start, end + 1))
        return (one for one in self.changes[first:last] if one.end <= end)

    def _parts(self, changes: list[PlacedChange]) -> list[PhrasePart]:
        parts: list[PhrasePart] = []
        for change in changes:
            if parts and self._goes_on(parts[-1], change.start):
                parts[-1] = PhrasePart(parts[-1].start, change.end, [*parts[-1].changes, change])
            else:
                parts.append(PhrasePart(change.start, change.end, [change]))
        return list(map(self._with_noun, parts))

    def _goes_on(self, part: PhrasePart, start: int) -> bool:
        is_noun = start == part.changes[0].origin and _UP_TO_NOUN.fullmatch(self.text, part.end, start)
        return bool(is_noun or _SPACE.fullmatch(self.text, part.end, start)) and self._is_free(
            part.end, start
        )

    def _with_noun(self, part: PhrasePart) -> PhrasePart:
        """*Vorsitzende* does not change, but its article alone would tell a reviewer little."""
        origin = part.changes[0].origin or 0
        noun = origin > part.end and self._goes_on(part, origin) and _NOUN.match(self.text, origin)
        return part._replace(end=noun.end()) if noun and self._is_free(origin, noun.end()) else part

    def _is_free(self, start: int, end: int) -> bool:
        first, last = (bisect_left(self.changes, at, key=attrgetter("start")) for at in (start, end))
        return first == last


def offer(change: PlacedChange) -> str | None:
    return change.suggestion if change.replacement is None else change.replacement


def by_segment(changes: Iterable[PlacedChange]) -> Iterator[ChangedText]:
    """What is decided already needs no review."""
    own: list[PlacedChange] = []
    for change in changes:
        if change.opens_segment and own:
            yield ChangedText(own)
            own = []
        if change.rule != DECIDED:
            own.append(change)
    if own:
        yield ChangedText(own)
