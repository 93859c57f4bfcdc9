"""Telling a file's format by its content, and saying so where that may surprise."""

import logging
import re

from ggs.corpus.formats import FORMATS
from ggs.corpus.formats.text import TEXT
from ggs.corpus.model import Format, RecordFormat
from ggs.corpus.notes import Note
from ggs.corpus.options import DEFAULT_FIELD
from ggs.corpus.source import NoCorpusError, Source
from ggs.errors import quoted

_XML = re.compile(r"\s*<\?xml\s")


def format_of(source: Source) -> Format:
    """The format that --format names, or else the first that recognises the content."""
    options = source.options
    form = FORMATS[options.format] if options.format else _recognised(source)
    if options.sheet is not None and not source.workbook:
        raise NoCorpusError(f"{source.name} is {form.title}, which has no sheets. Leave out --sheet.")
    if source.workbook and form is not FORMATS["xlsx"]:
        raise NoCorpusError(f"{source.name} is a workbook, not {form.title}. Leave out --format.")
    unknown = [field for field in options.fields if field != DEFAULT_FIELD]
    if unknown and not isinstance(form, RecordFormat):
        raise NoCorpusError(
            f"{source.name} has no field {quoted(unknown[0])}: it is {form.title} that starts with "
            f"{quoted(source.head)}. Leave out --field, or name the format with --format."
        )
    return form


def _recognised(source: Source) -> Format:
    form = next(form for form in FORMATS.values() if form.recognise(source))
    if form is TEXT and (
        _XML.match(source.head) or (source.suffix == ".xml" and source.head.startswith("<"))
    ):
        raise NoCorpusError(
            f"{source.name} is XML, but neither TEI nor TCF. To read all the text in it, use --format html."
        )
    if source.suffix not in form.suffixes:
        if any(source.suffix in other.suffixes for other in FORMATS.values()):
            wording = f"read {{}} as {form.title} in spite of the name (--format overrides that)"
            source.notes.add(Note(wording, "file", logging.WARNING), source.name)
        elif form is not TEXT:
            source.notes.add(Note(f"read {{}} as {form.title}", "file"), source.name)
    return form
