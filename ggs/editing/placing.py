"""A worker's share of editing: the changes to some pieces, and where they are."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ggs.editing.changes import Change
from ggs.editing.pieces import Piece
from ggs.editing.plain_piece import PlainPiece

# For each piece the changes to its text, in order and not overlapping. It must pickle.
Editor = Callable[[Sequence[PlainPiece]], list[list[Change]]]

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
    phrase: int  # within the piece, from 0
    opens_piece: bool


Changes = list[Change | PlacedChange]


def edit_pieces(editor: Editor, pieces: Sequence[Piece], placed: bool = False) -> tuple[list[str], Changes]:
    """Each piece as it is to be written, and all the changes. To have them `placed` takes time."""
    plain = list(map(PlainPiece, pieces))
    done = [(one, one.fitted(own)) for one, own in zip(plain, editor(plain), strict=True)]
    changes = [change for one, own in done for change in (_placed(one, own) if placed else own)]
    return [one.edited(own) for one, own in done], changes


def context_of(text: str, start: int, end: int) -> str:
    return text[max(0, start - CONTEXT_SIZE) : min(end, start + 200) + CONTEXT_SIZE].replace("\n", " ")


def _placed(plain: PlainPiece, changes: list[Change]) -> Iterator[PlacedChange]:
    piece, text = plain.piece, plain.text
    phrases: dict[int | str, int] = {}
    for index, (start, end, after, rule, rule_id, confidence, suggestion, origin) in enumerate(changes):
        place = piece.file, piece.record, piece.field, *plain.place(start)
        phrase = phrases.setdefault(str(index) if origin is None else origin, len(phrases))
        why = rule, context_of(text, start, end), rule_id, confidence
        yield PlacedChange(*place, text[start:end], after, *why, suggestion, phrase, not index)
