"""From a piece as written to plain text, and with changes back again."""

from bisect import bisect_right
from functools import cached_property

from ggs.changes import Change
from ggs.corpus.formats.html_parser import markup_views
from ggs.corpus.text.chunks import line_starts
from ggs.corpus.text.plain import escapes_view, plain_view
from ggs.corpus.writeback.pieces import BARE, Piece


class PlainPiece:
    """A piece from its unquoted value down to plain text. Only fields may hold HTML."""

    def __init__(self, piece: Piece) -> None:
        self.piece, self._quoting = piece, piece.quoting or BARE
        value = self._quoting.unquote(piece.raw)
        views = markup_views(value, hide_code=True) if piece.field is not None else []
        views.append(plain_view(views[-1].text if views else value))
        if "\\" in views[-1].text:
            views.append(escapes_view(views[-1].text))
        self._views = views[::-1]  # the innermost first
        self.text = self._views[0].text

    def place(self, offset: int) -> tuple[int, int]:
        """The line and the column of a letter of `text`."""
        for view in self._views:
            offset = view.source_offset(offset) if view.swaps else offset
        row = bisect_right(self._line_starts, offset) - 1
        return self.piece.line + row, offset - self._line_starts[row] + (1 if row else self.piece.column)

    def edited(self, changes: list[Change]) -> str:
        """The piece as it is to be written."""
        for view in self._views:
            changes = view.restore(changes)
        return self._quoting.requote(self.piece.raw, changes) if changes else self.piece.raw

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self._views[-1].source)
