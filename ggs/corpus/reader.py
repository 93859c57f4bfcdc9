"""Reading any corpus as plain text, or as the segments that a rewriter gets."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ggs.corpus.modernize import modernize
from ggs.corpus.recognition import format_of, note_old_print
from ggs.corpus.sources import each_source
from ggs.editing.chunks import whole_lines
from ggs.editing.plain import plain_text
from ggs.editing.segments import Segment, as_document, text_segments
from ggs.formats.base.format import TEXT, Document, Format, MarkupFormat, TextFormat
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.formats.markup.fields import field_text
from ggs.formats.records.record import Record, RecordFormat
from ggs.io.files import StrPath
from ggs.io.notes import Note, Notes
from ggs.support.errors import GgsError

_UNDATED = Note("left out {} with no year in metadata or name", "undated document", logging.WARNING)
_OUTSIDE = Note("left out {} from other years", "document")


def read_text(paths: Sequence[StrPath], options: ReadOptions) -> Iterator[str]:
    """The corpus as composed text, a paragraph a line, in chunks of bounded size.

    A chunk ends at a line end, or at white space inside an overlong line.
    """
    reading = CorpusPass(options)

    def text(source: Source) -> Iterator[str]:
        for document in reading.documents(source, format_of(source)):
            yield from document.text

    yield from whole_lines(each_source(paths, options, reading.notes, text))
    reading.finish()


def read_segments(
    paths: Sequence[StrPath], options: ReadOptions, keep: Sequence[str] = ()
) -> Iterator[Segment]:
    """The text as a rewriter gets it, with its places. A document in markup counts as a record."""
    reading = CorpusPass(replace(options, other_fields=tuple(keep)))

    def segments(source: Source) -> Iterator[Segment]:
        form = format_of(source)
        if isinstance(form, MarkupFormat) and form.has_keys and not options.modernize:
            editable, reading.record_count = form.editable(source), reading.record_count + 1
            for body in editable.bodies if reading.selects(source, None) else ():
                own = as_document(editable.segments(body, source.name))
                yield from (one._replace(record=reading.record_count, kept=("",) * len(keep)) for one in own)
        elif not isinstance(form, RecordFormat):
            for text, year in reading.documents(source, form):
                number = None
                if form is not TEXT:
                    number = reading.record_count = reading.record_count + 1
                yield from (
                    one._replace(record=number, year=year, kept=("",) * len(keep))
                    for one in text_segments(text, source.name)
                )
        elif reading.selects(source, None):
            for record in reading.records(source, form):
                kept = record.kept(keep)
                # Kept fields are not searched.
                record.chosen = {name: record.chosen[name] for name in record.text_fields}
                own = as_document(one for one in record.segments() if one.quoting)
                yield from (one._replace(record=record.serial, year=record.year, kept=kept) for one in own)

    yield from each_source(paths, reading.options, reading.notes, segments)
    reading.finish()


@dataclass
class CorpusPass:
    """One pass over a corpus, with what has been counted so far."""

    options: ReadOptions
    notes: Notes = field(default_factory=Notes)
    record_count: int = 0
    selected: int = 0
    left_out: int = 0
    _source: Source | None = None
    _in_earlier_files: int = 0

    def documents(self, source: Source, form: Format) -> Iterator[Document]:
        """The text of each selected document in a file, as `ggs read` gives it."""
        assert isinstance(form, RecordFormat | TextFormat | MarkupFormat)
        documents = (
            [Document(self._fields(source, form))]
            if isinstance(form, RecordFormat)
            else form.documents(source)
        )
        for text, year in documents:
            if self.selects(source, year):
                yield Document(_with_last_line_end(self._plain(text, source, form)), year or source.year)

    def records(self, source: Source, form: RecordFormat) -> Iterator[Record]:
        return (self.numbered(item, source) for item in form.scan(source) if isinstance(item, Record))

    def numbered(self, record: Record, source: Source) -> Record:
        if source is not self._source:
            self._source, self._in_earlier_files = source, self.record_count
        self.record_count += 1
        record.serial, record.number = self.record_count, self.record_count - self._in_earlier_files
        record.file, record.year = source.name, source.year
        return record

    def selects(self, source: Source, year: int | None) -> bool:
        """Whether a document is within --from-year and --to-year. Without a `year`, the file's counts."""
        first, last, selected = self.options.from_year, self.options.to_year, True
        if first is not None or last is not None:
            if (year := year or source.year) is None:
                selected = False
                self.notes.add(_UNDATED, source.name)
            elif (first is not None and year < first) or (last is not None and year > last):
                selected = False
                self.notes.add(_OUTSIDE, f"{source.name} ({year})")
        self.selected += selected
        self.left_out += not selected
        return selected

    def finish(self) -> None:
        self.notes.report()
        if self.left_out and not self.selected:
            raise GgsError("no document is from the years asked for. Change --from-year or --to-year.")

    def _fields(self, source: Source, form: RecordFormat) -> Iterator[str]:
        for record in self.records(source, form):
            for cell in record.chosen_cells():
                if text := field_text(record.unquoted(cell)):
                    yield f"{text}\n"

    def _plain(self, text: Iterable[str], source: Source, form: Format) -> Iterator[str]:
        chunks = map(plain_text, whole_lines(text))
        if self.options.modernize:
            yield from modernize(chunks, form.wrapped)
            return
        first = next(chunks, "")
        if form is not TEXT:
            note_old_print(source, first[:20_000])
        yield first
        yield from chunks


def _with_last_line_end(chunks: Iterable[str]) -> Iterator[str]:
    last = "\n"
    for last in filter(None, chunks):
        yield last
    if not last.endswith("\n"):
        yield "\n"
