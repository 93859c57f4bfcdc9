"""Reading postings: which field is the title, which the text, and what the user wants kept."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ggs.corpus.options import ReadOptions
from ggs.corpus.reader import read_records
from ggs.corpus.records.fields import TEXT_FIELDS, TITLE_FIELDS
from ggs.corpus.records.record import Record
from ggs.corpus.writeback.pieces import Piece
from ggs.errors import GgsError, listed
from ggs.files import StrPath

log = logging.getLogger(__name__)


class Posting(NamedTuple):
    record: int
    title: str
    text: str
    kept: tuple[str, ...]
    ripa: float | None
    file: str
    year: int | None
    pieces: tuple[Piece, ...]  # title and text as `ggs rewrite` gets them, with the same places


def read_postings(
    paths: Sequence[StrPath],
    reading: ReadOptions,
    title_field: str | None = None,
    keep: Sequence[str] = (),
    score: Callable[[str], float | None] | None = None,
) -> Iterator[Posting]:
    """The postings with their markup gone. Fields that are not named are found by their usual names."""
    named = dict.fromkeys([*reading.fields, *filter(None, [title_field]), *keep])
    untitled = textless = 0
    for record in read_records(paths, replace(reading, fields=tuple(named))):
        name = title_field or _first_of(record, TITLE_FIELDS)
        title = record.text(name) if name else ""
        fields = reading.fields or _usual_text_field(record, name)
        texts = dict.fromkeys(map(record.text, fields))
        text = "\n\n".join(part for part in texts if part and part != title)
        untitled += not title
        textless += not (reading.fields or any(texts))
        ripa = score(f"{title}\n{text}") if score else None
        place = record.file, record.year, record.pieces_of(name, fields)
        yield Posting(record.number, " ".join(title.split()), text, record.kept(keep), ripa, *place)
    if untitled:
        hint = "" if title_field else " Name its field with --title-field."
        log.info(f"No title in {untitled:,} of the postings.{hint}")
    if textless:
        log.info(f"No text in {textless:,} of the postings.")


def _first_of(record: Record, names: Sequence[str]) -> str | None:
    return next(filter(record.has, names), None)


def _usual_text_field(record: Record, title_field: str | None) -> list[str]:
    if name := _first_of(record, TEXT_FIELDS):
        return [name]
    if (title_field and len(record.names) == 1) or any(record.places[name] for name in TEXT_FIELDS):
        return []
    raise GgsError(
        f"{record.file}, record {record.number}: cannot tell which of {listed(record.names, 40)} "
        "holds the posting's text. Choose with --field."
    )
