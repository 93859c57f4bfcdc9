"""Reading any corpus as plain text, or as records."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ggs.corpus.modernize import modernize
from ggs.corpus.recognition import format_of, note_old_print
from ggs.corpus.sources import each_source
from ggs.editing.chunks import whole_lines
from ggs.editing.plain import plain_text
from ggs.editing.segments import BARE, Segment, text_segments
from ggs.formats.base.format import TEXT, Document, Format, RecordFormat, TextFormat
from ggs.formats.base.options import DEFAULT_FIELD, ReadOptions
from ggs.formats.base.source import Source
from ggs.formats.base.years import is_selected, year_in_name
from ggs.formats.markup.fields import field_text
from ggs.formats.records.record import Record, Value
from ggs.io import limits
from ggs.io.files import StrPath
from ggs.io.notes import Notes
from ggs.support.errors import GgsError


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


def read_records(paths: Sequence[StrPath], options: ReadOptions) -> Iterator[Record]:
    """The postings in tables and JSON files. Any other document is one record, with the field `text`."""
    reading = CorpusPass(replace(options, default_fields=()))

    def records(source: Source) -> Iterator[Record]:
        form = format_of(source, document_fields=[DEFAULT_FIELD])
        if isinstance(form, RecordFormat):
            if reading.selects(source, None):
                yield from reading.records(source, form)
        else:
            for document in reading.documents(source, form):
                yield reading.numbered(_as_record(document.text, source), source, document.year)

    yield from each_source(paths, reading.options, reading.notes, records)
    reading.finish()


def read_segments(
    paths: Sequence[StrPath], options: ReadOptions, keep: Sequence[str] = ()
) -> Iterator[Segment]:
    """The text as a rewriter gets it, with its places. A document in markup counts as a record."""
    reading = CorpusPass(replace(options, other_fields=tuple(keep)))

    def segments(source: Source) -> Iterator[Segment]:
        form = format_of(source)
        if not isinstance(form, RecordFormat):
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
                own = (one for one in record.segments() if one.quoting)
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
        if isinstance(form, TextFormat):
            documents = form.documents(source)
        else:
            assert isinstance(form, RecordFormat)
            documents = iter([Document(self._fields(source, form))])
        for text, year in documents:
            if self.selects(source, year):
                yield Document(
                    _with_last_line_end(self._plain(text, source, form)), year or year_in_name(source)
                )

    def records(self, source: Source, form: RecordFormat) -> Iterator[Record]:
        return (self.numbered(item, source) for item in form.scan(source) if isinstance(item, Record))

    def numbered(self, record: Record, source: Source, year: int | None = None) -> Record:
        if source is not self._source:
            self._source, self._in_earlier_files = source, self.record_count
        self.record_count += 1
        record.serial, record.number = self.record_count, self.record_count - self._in_earlier_files
        record.file, record.year = source.name, year or year_in_name(source)
        return record

    def selects(self, source: Source, year: int | None) -> bool:
        selected = is_selected(source, year)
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
            yield from modernize(chunks, isinstance(form, TextFormat) and form.wrapped)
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


def _as_record(document: Iterable[str], source: Source) -> Record:
    text = ""
    for chunk in document:
        text += chunk
        what = "one posting has more than {} characters"
        limits.check(len(text), limits.RECORD_CHARACTERS, source.name, what, "Put each in a row or a file.")
    cell = Value((DEFAULT_FIELD,), 0, len(text), BARE)
    return Record(text, [cell], {DEFAULT_FIELD: [cell]})
