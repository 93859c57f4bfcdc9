"""Reading postings: which field is the title, which the text, and what the user wants kept."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from os.path import commonprefix
from typing import NamedTuple

from ggs.corpus.reader import CorpusPass
from ggs.corpus.recognition import format_of
from ggs.corpus.sources import each_source
from ggs.editing.changes import Change
from ggs.editing.chunks import count_line_ends
from ggs.editing.editor import PlainSegment
from ggs.editing.segments import Segment, text_segments
from ggs.formats import FORMATS
from ggs.formats.base.format import TEXT, Format, MarkupFormat
from ggs.formats.base.options import DEFAULT_FIELD, TITLE_FIELDS, ReadOptions
from ggs.formats.base.source import Source
from ggs.formats.records.record import Record, RecordFormat
from ggs.io import limits
from ggs.io.files import StrPath
from ggs.io.notes import NoCorpusError
from ggs.support.errors import GgsError

log = logging.getLogger(__name__)

LineAndColumn = tuple[int, int]


class Posting(NamedTuple):
    record: int
    title: str
    text: str
    kept: tuple[str, ...]
    ripa: float | None
    file: str
    year: int | None
    segments: tuple[Segment, ...]  # title and text as `ggs rewrite` gets them, with the same places
    starts: tuple[LineAndColumn, ...] = ()  # of a record in a text file: where each segment stands there

    def place_in_file(self, index: int, plain: PlainSegment, offset: int) -> LineAndColumn:
        """Of a letter in one of its segments. The rows of a binary table count as lines."""
        segment = plain.segment
        if not segment.is_field:
            return plain.place(offset)
        if not self.starts:
            return segment.record or 1, 1
        marked = plain.edited([Change(offset, offset + 1, "Q" if plain.text[offset] != "Q" else "Z")])
        return _after(self.starts[index], commonprefix([segment.raw, marked]))  # noqa: RUF071


def read_postings(
    paths: Sequence[StrPath],
    reading: ReadOptions,
    title_field: str | None = None,
    keep: Sequence[str] = (),
    score: Callable[[str], float | None] | None = None,
) -> Iterator[Posting]:
    """The postings with their markup gone. Fields that are not named are found by their usual names."""
    others = (*filter(None, [title_field]), *keep)
    corpus = CorpusPass(
        replace(reading, other_fields=others, needs_all=True, edits_title=True, reads_pdf=True)
    )
    untitled = textless = filled = 0
    has_records = False

    postings = partial(_postings, corpus, title_field, keep)
    for posting, has_text in each_source(paths, corpus.options, corpus.notes, postings):
        filled += bool(posting.title or posting.text or has_text)
        is_record = any(segment.is_field for segment in posting.segments)
        has_records |= is_record
        untitled += is_record and not (posting.title or posting.segments[0].interface)
        textless += not (reading.fields or has_text)
        ripa = score(f"{posting.title}\n{posting.text}") if score else None
        yield posting._replace(title=" ".join(posting.title.split()), ripa=ripa)
    corpus.finish()
    if not filled:
        raise GgsError("the input holds no text. Check the file.")
    if untitled:
        hint = "" if title_field else " If they have one, name its field with --title-field."
        log.info(f"No title in {untitled:,} of the records.{hint}")
    if textless:
        log.info(f"No text in {textless:,} of the {'records' if has_records else 'documents'}.")


def _postings(
    corpus: CorpusPass, title_field: str | None, keep: Sequence[str], source: Source
) -> Iterator[tuple[Posting, bool]]:
    form, before = format_of(source, document_fields=[DEFAULT_FIELD]), corpus.record_count
    if not isinstance(form, RecordFormat):
        for segments, year in _document_postings(source, form, corpus):
            counted = [one for one in segments if not one.is_echo]
            heading = next((one for one in counted if one.is_title), None)
            title, text = (
                _text_of(one for one in counted if (one is heading) is own) for own in (True, False)
            )
            has_text = bool(text) or not all(one.quoting for one in segments)  # it may be spared
            has_text |= form is FORMATS["markdown"] and bool(source.head.strip())  # or be all code
            if source.is_binary and not (title or has_text):
                raise NoCorpusError(f"{source.name} has no text. If it is a scan, convert it to text.")
            corpus.record_count += 1
            kept = tuple(f"{title}\n{text}".strip() if name == DEFAULT_FIELD else "" for name in keep)
            yield (
                Posting(corpus.record_count, title, text, kept, None, source.name, year, segments),
                has_text,
            )
    elif corpus.selects(source, None):
        place = 1, 1
        for item in form.scan(source):
            if isinstance(item, Record):
                posting, has_text = _of_record(corpus.numbered(item, source), title_field, keep)
                starts = () if form.binary else tuple(_starts(item, posting.segments, place))
                yield posting._replace(starts=starts), has_text
            place = _after(place, item if isinstance(item, str) else item.raw)
        if corpus.record_count == before:
            raise NoCorpusError(f"{source.name} holds no records. Check the export.")


def _after(place: LineAndColumn, text: str) -> LineAndColumn:
    lines = count_line_ends(text)
    return place[0] + lines, len(text) - max(text.rfind("\n"), text.rfind("\r")) if lines else place[1] + len(
        text
    )


def _starts(record: Record, segments: Iterable[Segment], place: LineAndColumn) -> Iterator[LineAndColumn]:
    cells, done = iter(sorted(record.cells, key=lambda cell: cell.start)), 0
    for segment in segments:
        own = (one.start for one in cells if ".".join(one.path) == segment.field and one.editable)
        start = next(own, done)
        place, done = _after(place, record.raw[done:start]), start
        yield place


def _of_record(record: Record, title_field: str | None, keep: Sequence[str]) -> tuple[Posting, bool]:
    """And whether it has a text."""
    name = title_field or record.first_of(TITLE_FIELDS)
    title = record.text(name) if name else ""
    fields = record.text_fields
    texts = dict.fromkeys(map(record.text, fields))
    text = "\n\n".join(part for part in texts if part and part != title)
    place = record.file, record.year, record.segments_of(name, fields)
    return Posting(record.serial, title, text, record.kept(keep), None, *place), any(texts)


def _document_postings(
    source: Source, form: Format, corpus: CorpusPass
) -> Iterator[tuple[tuple[Segment, ...], int | None]]:
    """The segments and the year of each document in a file, or of each JobPosting in a page."""
    for segments, year in _documents(source, form, corpus):
        shown, postings, size = [], defaultdict[int, list[Segment]](list), 0
        for segment in segments:
            size += len(segment.raw)
            what = "one document has more than {} characters"
            limits.check(size, limits.RECORD_CHARACTERS, source.name, what, "Put each in a row or a file.")
            if segment.source_map and segment.source_map.posting:
                postings[segment.source_map.posting].append(segment)
            elif segment.source_map is None or segment.source_map.is_shown:
                shown.append(segment)
        first, *others = list(postings.values()) or [[]]
        first += map(_uncounted, shown) if others else shown
        yield from ((tuple(own), year or source.year) for own in (first, *others))


def _uncounted(segment: Segment) -> Segment:
    """What a page shows beside several postings is none of them."""
    return segment._replace(source_map=segment.source_map and segment.source_map._replace(posting=1))


def _text_of(segments: Iterable[Segment]) -> str:
    """A paragraph a line."""
    lines = (line.strip() for segment in segments for line in PlainSegment(segment).text.split("\n"))
    return "\n".join(filter(None, lines))


def _documents(
    source: Source, form: Format, corpus: CorpusPass
) -> Iterator[tuple[Iterator[Segment], int | None]]:
    if source.options.modernize or not (isinstance(form, MarkupFormat) or form is TEXT):
        yield from ((text_segments(text, source.name), year) for text, year in corpus.documents(source, form))
    elif isinstance(form, MarkupFormat):
        editable = form.editable(source)
        for body in editable.bodies:
            if corpus.selects(source, body.year):
                yield editable.segments(body, source.name), body.year
    elif corpus.selects(source, None):
        yield text_segments(source.blocks(), source.name), None
