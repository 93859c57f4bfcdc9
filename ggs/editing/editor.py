"""A worker's share of editing: from segments as written to plain text, and with changes back again."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ggs.editing.changes import Change, apply_changes
from ggs.editing.chunks import line_starts
from ggs.editing.placeholders import placeholder_view
from ggs.editing.plain import escapes_view, plain_view
from ggs.editing.segments import BARE, Segment
from ggs.io.cells import FORMULA
from ggs.support.errors import GgsError

CONTEXT_SIZE = 40  # characters to either side
IN_THE_WAY = "markup in the way"

# Words with their gender marks, and "[ART]". Each format's escaping is enough for them.
_WORDS = re.compile(r"(?:[^\W\d_]++|\[[A-Z]++\])(?:(?:[ *:_·/-]|/-)(?:[^\W\d_]++|\[[A-Z]++\]))*+")


class PlainSegment:
    """A segment from its unquoted value down to plain text. This is all that an editor sees of a file."""

    def __init__(self, segment: Segment) -> None:
        self.segment, self._quoting = segment, segment.quoting or BARE
        value = self._quoting.unquote(segment.raw)
        views = [segment.source_map.view(value)] if segment.source_map else []
        self._value = views[-1].text if views else value
        if segment.markup:
            views += segment.markup.views(self._value)
        self._markup = views[::-1]
        views.append(plain_view(views[-1].text if views else value))
        if "\\" in views[-1].text:
            views.append(escapes_view(views[-1].text))
        if placeholders := placeholder_view(views[-1].text, segment.interface is not None):
            views.append(placeholders)
        self._views = views[::-1]  # the innermost first
        self.text = self._views[0].text

    def place(self, offset: int) -> tuple[int, int]:
        """The line and the column of a letter of `text`."""
        source_map = self.segment.source_map
        for view in self._views[:-1] if source_map else self._views:
            offset = view.source_offset(offset) if view.spans else offset
        if source_map:
            return source_map.place(offset)
        row = bisect_right(self._line_starts, offset) - 1
        return self.segment.line + row, offset - self._line_starts[row] + (1 if row else self.segment.column)

    def fits(self, phrase: list[Change]) -> bool:
        """Whether the markup can take these changes: every link keeps a text, and code stays."""
        phrase = [change for change in phrase if change.replacement is not None]
        for view in self._views:
            if phrase and view.protected and view.harms_protected(phrase):
                return False
            phrase = view.restore(phrase) if view is not self._views[-1] else []
        return True

    def stays_text(self, changes: list[Change]) -> bool:
        """Whether the new text, once it is written, is read as text: not as markup, nor as a formula."""
        source_map = self.segment.source_map
        for view in self._views[: len(self._views) - len(self._markup)]:
            changes = view.restore(changes)
        text = apply_changes(self._markup[0].text if self._markup else self._value, changes)
        for view in self._markup[:-1] if source_map else self._markup:
            changes = view.restore(changes)
        value = apply_changes(self._value, changes)
        if self._quoting.has_formulas and FORMULA.match(value) and not FORMULA.match(self._value):
            return False
        if self.segment.markup and not self.segment.markup.reads_as(text, value, self._value):
            return False
        if source_map:
            try:
                raw = self._markup[-1].edited(changes)
            except GgsError:  # a CDATA section has no escapes
                return False
            return source_map.keeps_structure(self.segment.raw, raw)
        return True

    @property
    def has_markup(self) -> bool:
        return bool(self._markup)

    def fitted(self, changes: list[Change]) -> list[Change]:
        """The changes, with each phrase that does not fit, or would not stay text, left as it is."""
        has_signs = not all(map(_WORDS.fullmatch, {one.replacement for one in changes if one.replacement}))
        is_text = not has_signs or self.stays_text(changes)
        if is_text and not any(view.protected for view in self._views):
            return changes
        phrases = defaultdict(list)
        for change in changes:
            phrases[change if change.origin is None else change.origin].append(change)
        unfit = {change for phrase in phrases.values() if not self.fits(phrase) for change in phrase}
        refused = unfit | set(() if is_text else changes)
        for phrase in () if is_text else phrases.values():  # two may be markup only together
            rest = refused - (set(phrase) - unfit)
            refused = rest if self.stays_text([one for one in changes if one not in rest]) else refused
        return [
            Change(one.start, one.end, None, IN_THE_WAY, origin=one.origin) if one in refused else one
            for one in changes
        ]

    def edited(self, changes: list[Change]) -> str:
        """The segment as it is to be written."""
        changes = self.restored(changes)
        return self._quoting.requote(self.segment.raw, changes) if changes else self.segment.raw

    def restored(self, changes: list[Change]) -> list[Change]:
        """As changes to the unquoted value."""
        for view in self._views:
            changes = view.restore(changes)
        return changes

    def written_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `text` stands in the unquoted value."""
        for view in self._views:
            start, end = view.source_span(start, end)
        return start, end

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self._views[-1].source)


# For each segment the changes to its text, in order and not overlapping. It must pickle.
Editor = Callable[[Sequence[PlainSegment]], list[list[Change]]]
# Writes a segment with its changes marked instead of made. It must pickle.
Track = Callable[[PlainSegment, list[Change]], str]


class PlacedChange(NamedTuple):
    """A change and where it is. In a record, `line` and `column` count within the field's value."""

    file: str
    record: int | None
    field: str | None
    line: int
    column: int
    before: str
    replacement: str | None  # None if the place was left, and `rule` says why
    rule: str
    context: str
    rule_id: str
    confidence: float
    suggestion: str | None
    phrase: int  # within the segment, from 0
    opens_segment: bool
    text: str  # of the segment, which its changes share
    start: int
    origin: int | None

    @property
    def end(self) -> int:
        return self.start + len(self.before)


Changes = list[Change | PlacedChange]


def edit_segments(
    editor: Editor, segments: Sequence[Segment], placed: bool = False, track: Track | None = None
) -> tuple[list[str], Changes]:
    """Each segment as it is to be written, and all the changes. To have them `placed` takes time."""
    plain = list(map(PlainSegment, segments))
    proposed = editor(plain)
    done = [(one, one.fitted(own)) for one, own in zip(plain, proposed, strict=True)]
    changes = [change for one, own in done for change in (_placed(one, own) if placed else own)]
    return list(map(track, plain, proposed)) if track else [one.edited(own) for one, own in done], changes


def context_of(text: str, start: int, end: int) -> str:
    return text[max(0, start - CONTEXT_SIZE) : min(end, start + 200) + CONTEXT_SIZE].replace("\n", " ")


def _placed(plain: PlainSegment, changes: list[Change]) -> Iterator[PlacedChange]:
    segment, text = plain.segment, plain.text
    phrases: dict[int | str, int] = {}
    for index, (start, end, after, rule, rule_id, confidence, suggestion, origin) in enumerate(changes):
        place = segment.file, segment.record, segment.field, *plain.place(start)
        phrase = phrases.setdefault(str(index) if origin is None else origin, len(phrases))
        why = rule, context_of(text, start, end), rule_id, confidence
        row = *place, text[start:end], after, *why, suggestion
        yield PlacedChange._make((*row, phrase, not index, text, start, origin))
