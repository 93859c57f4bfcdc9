"""From a piece as written to plain text, and with changes back again."""

import re
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

from ggs.editing.changes import Change, apply_changes
from ggs.editing.chunks import line_starts
from ggs.editing.pieces import BARE, Piece
from ggs.editing.plain import escapes_view, plain_view
from ggs.formats.html_parser import markup_views, reads_as
from ggs.io.cells import FORMULA
from ggs.support.errors import GgsError

IN_THE_WAY = "markup in the way"

# Words with their gender marks, and "[ART]". Each format's escaping is enough for them.
_WORDS = re.compile(r"(?:[^\W\d_]++|\[[A-Z]++\])(?:(?:[ *:_·/-]|/-)(?:[^\W\d_]++|\[[A-Z]++\]))*+")


class PlainPiece:
    """A piece from its unquoted value down to plain text. Only fields may hold HTML or Markdown."""

    def __init__(self, piece: Piece) -> None:
        self.piece, self._quoting = piece, piece.quoting or BARE
        value = self._quoting.unquote(piece.raw)
        views = [piece.cutout.view(value)] if piece.cutout else []
        self._value = views[-1].text if views else value
        self._is_field = piece.field is not None or bool(piece.cutout and piece.cutout.posting)
        if self._is_field:
            views += markup_views(self._value, hide_code=True)
        self._markup = views[::-1]
        views.append(plain_view(views[-1].text if views else value))
        if "\\" in views[-1].text:
            views.append(escapes_view(views[-1].text))
        self._views = views[::-1]  # the innermost first
        self.text = self._views[0].text

    def place(self, offset: int) -> tuple[int, int]:
        """The line and the column of a letter of `text`."""
        cutout = self.piece.cutout
        for view in self._views[:-1] if cutout else self._views:
            offset = view.source_offset(offset) if view.swaps else offset
        if cutout:
            return cutout.place(offset)
        row = bisect_right(self._line_starts, offset) - 1
        return self.piece.line + row, offset - self._line_starts[row] + (1 if row else self.piece.column)

    def fits(self, phrase: list[Change]) -> bool:
        """Whether the markup can take these changes: every link keeps a text, and code stays."""
        phrase = [change for change in phrase if change.replacement is not None]
        for view in self._views:
            if phrase and view.holds and view.breaks_hold(phrase):
                return False
            phrase = view.restore(phrase) if view is not self._views[-1] else []
        return True

    def stays_text(self, changes: list[Change]) -> bool:
        """Whether the new text, once it is written, is read as text: not as markup, nor as a formula."""
        cutout = self.piece.cutout
        for view in self._views[: len(self._views) - len(self._markup)]:
            changes = view.restore(changes)
        text = apply_changes(self._markup[0].text if self._markup else self._value, changes)
        for view in self._markup[:-1] if cutout else self._markup:
            changes = view.restore(changes)
        value = apply_changes(self._value, changes)
        if self._quoting.has_formulas and FORMULA.match(value) and not FORMULA.match(self._value):
            return False
        if self._is_field and not reads_as(text, value, self._value):
            return False
        if cutout:
            try:
                raw = apply_changes(self.piece.raw, self._markup[-1].restore(changes))
            except GgsError:  # a CDATA section has no escapes
                return False
            return not cutout.frame or cutout.frame.shape_of(raw) == cutout.frame.shape_of(self.piece.raw)
        return True

    @property
    def has_markup(self) -> bool:
        return bool(self._markup)

    def fitted(self, changes: list[Change]) -> list[Change]:
        """The changes, with each phrase that does not fit, or would not stay text, left as it is."""
        has_signs = any(one.replacement and not _WORDS.fullmatch(one.replacement) for one in changes)
        is_text = not has_signs or self.stays_text(changes)
        if is_text and not any(view.holds for view in self._views):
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
        """The piece as it is to be written."""
        for view in self._views:
            changes = view.restore(changes)
        return self._quoting.requote(self.piece.raw, changes) if changes else self.piece.raw

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self._views[-1].source)
