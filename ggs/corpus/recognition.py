"""Telling a file's format by its content, and saying so where that may surprise."""

import logging
import re
from collections.abc import Collection

from ggs.corpus.modernize import looks_old
from ggs.corpus.unread_records import refuse_unread_records
from ggs.corpus.unsafe import refuse_unsafe
from ggs.formats import FORMATS
from ggs.formats.base.format import TEXT, Format, MarkupFormat
from ggs.formats.base.source import HEAD_SIZE, Source
from ggs.formats.csv import bare_columns
from ggs.formats.pdf import refuse_pdf
from ggs.formats.records.header import text_column
from ggs.formats.records.record import RecordFormat
from ggs.io.notes import NoCorpusError, NoDocumentError, Note
from ggs.support.errors import quoted

_OLD_PRINT = Note("--modernize would mend old letters or broken words in {}", "document")
_EMPTY = Note("found nothing in {}", "empty file", logging.WARNING)
_NUMBERED = Note(
    "read the numbers before the lines of {} as text (--format leipzig drops them)", "file", logging.WARNING
)
_NUMBERED_LINES = re.compile(r"(?:\d++\t[^\t\r\n]++[\r\n]++){10}")
# Without a declaration, XML shows by tags on lines of their own, as in TREC's <DOC>, or by <row><id>1</id>.
_XML = re.compile(
    r"\s*+(?:<\?xml\s|<(?!s>)([A-Za-z][\w:.-]*+)(?:\s++[\w:.-]++=[^<>]*+)?>[ \t]*+[\r\n]"
    r"(?s:.*?)(?<=[\r\n])</\1>"
    r"|<[\w:.-]++(?:\s[^<>]*+)?><(\w++)>[^<>]*+</\2><)"
)

# Kinds of file that are refused, unless a format recognises them.
_UNREAD_SUFFIXES = (".doc", ".rtf", ".xls", ".ods", ".pptx")
_OFFICE_PARTS = frozenset({"[Content_Types].xml", "mimetype", "Index/Document.iwa"})
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|(?s:RIFF....WEBP)")
_OTHER_KINDS = {
    "an old or encrypted Office file. Save it as DOCX, XLSX, CSV or plain text": rb"\xd0\xcf\x11\xe0",
    "an RTF file. Save it as plain text": rb"\{\\rtf",
    "packed with 7-Zip, RAR or LZ4. Unpack it first": rb"7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18",
    "an encrypted Parquet file. Decrypt it first": rb"PARE(?s:.{0,40})\0",
    "an Arrow, Avro, ORC or SQLite file. Export it as Parquet, CSV or JSON Lines": (
        rb"ARROW1\0|\xff\xff\xff\xff..\0\0|Obj\x01|ORC(?s:.{0,40})\0|SQLite format 3\0"
    ),
}


def binary_format(source: Source) -> Format | None:
    """None for text, and for a zip archive of files. A file of a kind that nothing reads is refused."""
    if form := next((one for one in FORMATS.values() if one.binary and one.recognise(source)), None):
        return form
    if _OFFICE_PARTS.intersection(source.parts):
        raise NoCorpusError(
            f"{source.name} is an office document or e-book. Save it as DOCX, ODT, XLSX or plain text."
        )
    if _PICTURE.match(source.magic):
        raise NoDocumentError(f"{source.name} is a picture.")
    for kind, signature in _OTHER_KINDS.items():
        if re.match(signature, source.magic):
            raise NoCorpusError(f"{source.name} is {kind}.")
    return None


def format_of(source: Source, document_fields: Collection[str] = ()) -> Format:
    """The format that --format names, or else the first that recognises the content.

    Fields are for tables, and documents are read whole. But where a table was expected, as in a corpus of
    one file, running text has no fields except the `document_fields`.
    """
    options = source.options
    if options.needs_all:
        refuse_unsafe(source)
    refuse_pdf(source)
    called = [one for one in FORMATS.values() if one.is_called(source)]
    is_called_table = any(isinstance(one, RecordFormat) for one in called)
    is_called_binary = source.suffix in _UNREAD_SUFFIXES or any(one.binary for one in called)
    may_be_table = is_called_table or (
        source.is_alone and not (options.needs_all and source.suffix == ".txt")
    )
    if not (source.is_binary or source.head.strip() or source.start(2 * HEAD_SIZE).strip()):
        is_missed = options.needs_all and (is_called_table or is_called_binary)
        if is_missed or (options.named_fields and may_be_table):
            raise NoCorpusError(f"{source.name} is empty. Check the export or the command that wrote it.")
        if not source.head:
            source.notes.add(_EMPTY, source.name)
            return TEXT
    form = _named(source, FORMATS[options.format]) if options.format else _recognised(source, bool(called))
    if isinstance(form, RecordFormat) and form.as_strings and form.as_strings.recognise(source):
        form = form.as_strings
    if form is TEXT and is_called_binary and options.needs_all and not options.format:
        raise NoCorpusError(
            f"{source.name} is damaged, or not what its name says. Save it again, or use --format text."
        )
    has_sheets = isinstance(form, RecordFormat) and form.sheet_text
    if options.sheet is not None and not has_sheets and source.is_alone:
        raise NoCorpusError(f"{source.name} is {form.title}, which has no sheets. Leave out --sheet.")
    unknown = [field for field in options.named_fields if field not in document_fields]
    has_fields = isinstance(form, RecordFormat) or (isinstance(form, MarkupFormat) and form.has_keys)
    is_whole_corpus = source.is_alone and not (options.needs_all or has_fields)
    if unknown and (is_whole_corpus or (form is TEXT and may_be_table)):
        start = f" that starts with {quoted(source.head)}" if source.head else ""
        raise NoCorpusError(
            f"{source.name} has no field {quoted(unknown[0])}: it is {form.title}{start}. "
            "Leave out --field, or name the format with --format."
        )
    if form is TEXT:  # here, since a rewrite takes plain text as it is written
        note_old_print(source, source.head)
    return form


def note_old_print(source: Source, start: str) -> None:
    if not source.options.modernize and looks_old(start):
        source.notes.add(_OLD_PRINT, source.name)


def _named(source: Source, form: Format) -> Format:
    """Text can be read as any other format of text, but a binary file is what it is."""
    if (own := binary_format(source)) and own is not form:
        raise NoCorpusError(f"{source.name} is {own.binary}. Leave out --format.")
    if form.binary and not own:
        raise NoCorpusError(f"{source.name} is not {form.binary}. Leave out --format.")
    return form


def _recognised(source: Source, has_known_ending: bool) -> Format:
    form = next(
        one for one in FORMATS.values() if bool(one.binary) == source.is_binary and one.recognise(source)
    )
    if form is TEXT or (isinstance(form, RecordFormat) and not form.binary):
        refuse_unread_records(source)
    if form is TEXT and (
        _XML.match(source.head) or (source.suffix == ".xml" and source.head.startswith("<"))
    ):
        refuse_unsafe(source)
        raise NoCorpusError(
            f"{source.name} is XML, but neither TEI nor TCF nor I5 nor the Bundestag's nor MediaWiki's. "
            "Convert it to text, or use --format text."
        )
    if form is TEXT and _NUMBERED_LINES.match(source.head):
        source.notes.add(_NUMBERED, source.name)
    elif form is TEXT and not source.options.needs_all and (columns := bare_columns(source)):
        raise NoCorpusError(
            f"{source.name} is a table without a header. Name the column with the text by its number, as in "
            f"--field {text_column(columns)}, or read all of it with --format text."
        )
    if not form.is_called(source):
        if has_known_ending:
            wording = f"read {{}} as {form.title} in spite of the name (--format overrides that)"
            source.notes.add(Note(wording, "file", logging.WARNING), source.name)
        elif form is not TEXT:
            source.notes.add(Note(f"read {{}} as {form.title}", "file"), source.name)
    return form
