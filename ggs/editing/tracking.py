"""A segment with its changes marked instead of made, for a format that can show them as tracked changes.

The marks are control characters, which XML cannot contain.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ggs.editing.changes import Change, apply_changes
from ggs.editing.editor import PlainSegment
from ggs.editing.source_map import SEAM

# A phrase has a piece for each stretch of text that it lies in. A remark has two ends.
TRACKED = re.compile(
    r"(?:\x01|(?P<goes_on>\x02))(?P<old>[^\x03]*+)\x03(?P<new>[^\x04]*+)\x04"
    r"|\x05(?P<remark>[^\x06]*+)\x06|\x07"
)
_WITHIN_PHRASE = re.compile(r"[\w §\xa0-]{0,80}+")


def with_tracking(doubts: Mapping[str, str], plain: PlainSegment, proposed: list[Change]) -> str:
    """What is left by a rule among the `doubts` gets a remark, with the words that they have for it."""
    changes = [
        fitted._replace(suggestion=one.suggestion if one.replacement is None else one.replacement)
        for one, fitted in zip(proposed, plain.fitted(proposed), strict=True)
    ]
    phrases = defaultdict(list)
    for part in _parts(plain.text, changes):
        phrases[part[0] if part[0].origin is None else part[0].origin].append(part)
    marks: list[Change] = []
    for parts in phrases.values():
        marks += (_tracked(plain, part) for part in parts if part[0].replacement is not None)
        left = [part for part in parts if part[0].replacement is None and part[0].suggestion is not None]
        if rule := next((one.rule for part in left for one in part if one.rule in doubts), None):
            marks += _remark(plain, left, doubts[rule])
    return apply_changes(plain.segment.raw, sorted(marks, key=lambda one: (one.start, one.end)))


def _parts(text: str, changes: Sequence[Change]) -> Iterator[list[Change]]:
    """The words of a phrase that stand together. A pronoun further on is a part of its own."""
    part: list[Change] = []
    for change in changes:
        is_near = part and _WITHIN_PHRASE.fullmatch(text, part[-1].end, change.start)
        if part and not (is_near and change.origin is not None and _kind(change) == _kind(part[-1])):
            yield part
            part = []
        part.append(change)
    yield from [part] if part else ()


def _kind(change: Change) -> tuple[int | None, bool, bool]:
    return change.origin, change.replacement is None, change.suggestion is None


def _tracked(plain: PlainSegment, part: list[Change]) -> Change:
    restored, (start, end) = plain.restored(part), plain.written_span(part[0].start, part[-1].end)
    start, end = min([start, *(one.start for one in restored)]), max([end, *(one.end for one in restored)])
    old = plain.segment.raw[start:end]
    pieces = zip(old.split(SEAM), _made(old, start, restored).split(SEAM), strict=True)
    marked = SEAM.join(f"\x02{before}\x03{after}\x04" for before, after in pieces)
    return Change(start, end, f"\x01{marked[1:]}")


def _remark(plain: PlainSegment, parts: list[list[Change]], rule: str) -> list[Change]:
    """Such as "einen Lehrer → eine*n Lehrer*in? (unsure)", on the phrase's first part."""
    old = [plain.text[part[0].start : part[-1].end] for part in parts]
    new = [
        _made(text, part[0].start, [one._replace(replacement=one.suggestion) for one in part])
        for text, part in zip(old, parts, strict=True)
    ]
    remark = re.sub(r"[\0-\x1f]", " ", f"{' … '.join(old)} → {' … '.join(new)}? ({rule})")
    start, end = plain.written_span(parts[0][0].start, parts[0][-1].end)
    return [Change(start, start, f"\x05{remark}\x06"), Change(end, end, "\x07")]


def _made(text: str, start: int, changes: list[Change]) -> str:
    return apply_changes(
        text, (one._replace(start=one.start - start, end=one.end - start) for one in changes)
    )
