"""A worker's share of editing: from pieces as written to plain text, and with the changes back again."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ggs.changes import Change
from ggs.corpus.formats.html_parser import markup_views
from ggs.corpus.text.chunks import line_starts
from ggs.corpus.text.plain import escapes_view, plain_view
from ggs.corpus.writeback.pieces import BARE, Piece

# For each text its changes, in order and not overlapping. It must pickle.
Editor = Callable[[Sequence[str]], list[list[Change]]]

CONTEXT_SIZE = 40  # characters to either side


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


Changes = list[Change | PlacedChange]


class PlainPiece:
    """A piece from its unquoted value down to plain text. Only fields may hold HTML."""

    def __init__(self, piece: Piece) -> None:
        self._piece, self._quoting = piece, piece.quoting or BARE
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
        return self._piece.line + row, offset - self._line_starts[row] + (1 if row else self._piece.column)

    def placed(self, changes: list[Change]) -> Iterator[PlacedChange]:
        piece, text = self._piece, self.text
        for start, end, after, rule, rule_id, confidence, suggestion in changes:
            context = text[max(0, start - CONTEXT_SIZE) : min(end, start + 200) + CONTEXT_SIZE].replace(
                "\n", " "
            )
            place = piece.file, piece.record, piece.field, *self.place(start)
            yield PlacedChange(*place, text[start:end], after, rule, context, rule_id, confidence, suggestion)

    def edited(self, changes: list[Change]) -> str:
        """The piece as it is to be written."""
        for view in self._views:
            changes = view.restore(changes)
        return self._quoting.requote(self._piece.raw, changes) if changes else self._piece.raw

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self._views[-1].source)


def edit_pieces(editor: Editor, pieces: Sequence[Piece], placed: bool = False) -> tuple[list[str], Changes]:
    """Each piece as it is to be written, and all the changes. To have them `placed` takes time."""
    plain = list(map(PlainPiece, pieces))
    done = list(zip(plain, editor([one.text for one in plain]), strict=True))
    changes = [change for one, own in done for change in (one.placed(own) if placed else own)]
    return [one.edited(own) for one, own in done], changes
