"""A worker's share of editing: from pieces as written to plain text, and with the changes back again."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ggs.changes import Change
from ggs.corpus.formats.html_parser import markup_views
from ggs.corpus.text.chunks import line_starts
from ggs.corpus.text.plain import plain_view
from ggs.corpus.text.views import View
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
    after: str | None  # None if the place was left, and `rule` says why
    rule: str
    context: str


def edit_pieces(editor: Editor, pieces: Sequence[Piece]) -> tuple[list[str], list[PlacedChange]]:
    """Each piece as it is to be written, and all the changes."""
    layers = [_layers(piece) for piece in pieces]
    texts = []
    placed: list[PlacedChange] = []
    for piece, views, changes in zip(
        pieces, layers, editor([views[-1].text for views in layers]), strict=True
    ):
        if changes:
            placed += _placed(piece, views, changes)
        for view in reversed(views):
            changes = view.restore(changes)
        texts.append((piece.quoting or BARE).requote(piece.raw, changes) if changes else piece.raw)
    return texts, placed


def _layers(piece: Piece) -> list[View]:
    """From the unquoted value down to plain text. Only fields may hold HTML."""
    value = (piece.quoting or BARE).unquote(piece.raw)
    views = markup_views(value, hide_code=True) if piece.record else []
    return [*views, plain_view(views[-1].text if views else value)]


def _placed(piece: Piece, views: list[View], changes: list[Change]) -> Iterator[PlacedChange]:
    text = views[-1].text
    flat = text.replace("\n", " ")
    starts = line_starts(views[0].source)
    starts[0] = 1 - piece.column
    shifting = [view for view in reversed(views) if view.swaps]
    file, record, field = piece.file, piece.record, piece.field
    for start, end, after, rule, *_ in changes:
        offset = start
        for view in shifting:
            offset = view.source_offset(offset)
        row = bisect_right(starts, offset) - 1
        context = flat[max(0, start - CONTEXT_SIZE) : min(end, start + 200) + CONTEXT_SIZE]
        column = offset - starts[row] + 1
        yield PlacedChange(
            file, record, field, piece.line + row, column, text[start:end], after, rule, context
        )
