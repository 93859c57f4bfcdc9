"""Telling a file's format by its content, and saying so where that may surprise."""

import logging
import re
from collections.abc import Collection

from ggs.corpus.modernize import looks_old
from ggs.formats import FORMATS
from ggs.formats.base.format import TEXT, Format, RecordFormat
from ggs.formats.base.source import HEAD_SIZE, NoCorpusError, Source
from ggs.io.notes import Note
from ggs.support.errors import quoted

_OLD_PRINT = Note("--modernize would mend old letters or broken words in {}", "document")
_EMPTY = Note("found nothing in {}", "empty file", logging.WARNING)
_NUMBERED = Note(
    "read the numbers before the lines of {} as text (--format leipzig drops them)", "file", logging.WARNING
)
_NUMBERED_LINES = re.compile(r"(?:\d++\t[^\t\r\n]++[\r\n]++){10}")
_BINARY_SUFFIXES = (".docx", ".doc", ".odt", ".rtf", ".pdf", ".xlsx", ".xlsm", ".xls", ".ods", ".pptx")
_XML = re.compile(r"\s*<\?xml\s")


def format_of(source: Source, document_fields: Collection[str] = ()) -> Format:
    """The format that --format names, or else the first that recognises the content.

    Fields are for tables, and documents are read whole. But where a table was expected, as in a corpus of
    one file, running text has no fields except the `document_fields`.
    """
    options = source.options
    is_called_table = any(
        source.suffix in one.suffixes for one in FORMATS.values() if isinstance(one, RecordFormat)
    )
    is_called_binary = source.suffix in _BINARY_SUFFIXES and not (source.workbook or source.word)
    may_be_table = is_called_table or (
        source.is_alone and not (options.needs_all and source.suffix == ".txt")
    )
    if not (source.workbook or source.word or source.head.strip() or source.start(2 * HEAD_SIZE).strip()):
        is_missed = options.needs_all and (is_called_table or is_called_binary)
        if is_missed or (options.named_fields and may_be_table):
            raise NoCorpusError(f"{source.name} is empty. Check the export or the command that wrote it.")
        if not source.head:
            source.notes.add(_EMPTY, source.name)
            return TEXT
    if options.format and source.workbook and options.format != "xlsx":
        raise NoCorpusError(f"{source.name} is an XLSX workbook. Leave out --format.")
    if options.format and source.word and options.format != "docx":
        raise NoCorpusError(f"{source.name} is a Word file. Leave out --format.")
    form = FORMATS[options.format] if options.format else _recognised(source)
    if form is TEXT and is_called_binary and options.needs_all and not options.format:
        raise NoCorpusError(
            f"{source.name} is damaged, or not what its name says. Save it again, or use --format text."
        )
    if options.sheet is not None and not source.workbook and source.is_alone:
        raise NoCorpusError(f"{source.name} is {form.title}, which has no sheets. Leave out --sheet.")
    unknown = [field for field in options.named_fields if field not in document_fields]
    is_whole_corpus = source.is_alone and not (options.needs_all or isinstance(form, RecordFormat))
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


def _recognised(source: Source) -> Format:
    form = next(form for form in FORMATS.values() if form.recognise(source))
    if form is TEXT and (
        _XML.match(source.head) or (source.suffix == ".xml" and source.head.startswith("<"))
    ):
        raise NoCorpusError(
            f"{source.name} is XML, but neither TEI nor TCF nor I5 nor the Bundestag's. "
            "Convert it to text, or use --format text."
        )
    if form is TEXT and _NUMBERED_LINES.match(source.head):
        source.notes.add(_NUMBERED, source.name)
    if source.suffix not in form.suffixes:
        if any(source.suffix in other.suffixes for other in FORMATS.values()):
            wording = f"read {{}} as {form.title} in spite of the name (--format overrides that)"
            source.notes.add(Note(wording, "file", logging.WARNING), source.name)
        elif form is not TEXT:
            source.notes.add(Note(f"read {{}} as {form.title}", "file"), source.name)
    return form
