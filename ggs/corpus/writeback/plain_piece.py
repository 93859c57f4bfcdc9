"""From a piece as written to plain text, and with changes back again."""

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

from ggs.changes import Change
from ggs.corpus.formats.html_parser import markup_views
from ggs.corpus.text.chunks import line_starts
from ggs.corpus.text.plain import escapes_view, plain_view
from ggs.corpus.writeback.pieces import BARE, Piece

IN_THE_WAY = "markup in the way"


class PlainPiece:
    """A piece from its unquoted value down to plain text. Only fields may hold HTML or Markdown."""

    def __init__(self, piece: Piece) -> None:
        self.piece, self._quoting = piece, piece.quoting or BARE
        value = self._quoting.unquote(piece.raw)
        views = [piece.cutout.view(value)] if piece.cutout else []
        if piece.field is not None or (piece.cutout and piece.cutout.posting):
            views += markup_views(views[-1].text if views else value, hide_code=True)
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

    def fitted(self, changes: list[Change]) -> list[Change]:
        """The changes, with each phrase that does not fit left as it is."""
        if not any(view.holds for view in self._views):
            return changes
        phrases = defaultdict(list)
        for change in changes:
            phrases[change if change.origin is None else change.origin].append(change)
        unfit = {change for phrase in phrases.values() if not self.fits(phrase) for change in phrase}
        return [
            Change(one.start, one.end, None, IN_THE_WAY, origin=one.origin) if one in unfit else one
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
