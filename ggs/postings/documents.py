"""A document as a posting, in the pieces that `ggs rewrite` edits it in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ggs.corpus.reader import CorpusPass
from ggs.editing.pieces import Piece, text_pieces
from ggs.editing.plain_piece import PlainPiece
from ggs.formats.format import DraftFormat, Format
from ggs.formats.source import Source
from ggs.formats.text import TEXT
from ggs.formats.years import year_in_name
from ggs.io import limits
from ggs.io.notes import Note

_BY_SCRIPT = Note("read {} by the schema.org JobPosting, and not by what is shown", "page")


def document_postings(
    source: Source, form: Format, corpus: CorpusPass
) -> Iterator[tuple[tuple[Piece, ...], int | None]]:
    """The pieces and the year of each document in a file, or of each JobPosting in a page."""
    for pieces, year in _documents(source, form, corpus):
        shown, postings, size = [], defaultdict(list), 0
        for piece in pieces:
            size += len(piece.raw)
            what = "one posting has more than {} characters"
            limits.check(size, limits.RECORD_CHARACTERS, source.name, what, "Put each in a row or a file.")
            if piece.cutout is None or piece.cutout.is_shown:
                shown.append(piece)
            elif piece.cutout.posting:
                postings[piece.cutout.posting].append(piece)
        if postings:
            source.notes.add(_BY_SCRIPT, source.name)
        yield from ((tuple(own), year or year_in_name(source)) for own in postings.values() or [shown])


def text_of(pieces: Iterable[Piece]) -> str:
    """A paragraph a line."""
    lines = (line.strip() for piece in pieces for line in PlainPiece(piece).text.split("\n"))
    return "\n".join(filter(None, lines))


def _documents(
    source: Source, form: Format, corpus: CorpusPass
) -> Iterator[tuple[Iterator[Piece], int | None]]:
    if source.options.modernize or not (isinstance(form, DraftFormat) or form is TEXT):
        yield from ((text_pieces(text, source.name), year) for text, year in corpus.documents(source, form))
    elif isinstance(form, DraftFormat):
        draft = form.draft(source)
        for body in draft.bodies:
            if corpus.selects(source, body.year):
                yield draft.pieces(body, source.name), body.year
    elif corpus.selects(source, None):
        yield text_pieces(source.blocks(), source.name), None
