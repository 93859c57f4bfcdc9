"""PDF, which is only read."""

import json
import logging
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryFile

from ggs.editing.plain import paragraphs
from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import Source
from ggs.formats.pdf import pages
from ggs.formats.pdf.layout import running_text
from ggs.formats.pdf.pages import PrintedLine
from ggs.io import limits
from ggs.io.notes import NoCorpusError, Note
from ggs.support.errors import GgsError

_SCANNED = Note("passed over {} whose text cannot be read (is it scanned?)", "page", logging.WARNING)
_STAMP_SIZE = 80  # characters, such as a scanner's date or a page number
_NO_LETTER = re.compile(r"[\0-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_OCR = "If it is a scan, run it through text recognition, for example with ocrmypdf"


def refuse_pdf(source: Source) -> None:
    """Its text cannot be written back, and in a published corpus it is the manual."""
    if PDF.recognise(source) and not source.options.reads_pdf:
        raise NoCorpusError(
            f"{source.name} is a PDF file. Only ggs read, check and audit take one. "
            "Use the document that it was made from, or pipe `ggs read` into this command."
        )


def _readable_pages(source: Source) -> Iterator[list[PrintedLine]]:
    """A page is not if it is mostly a picture, or if its font does not say which letters it has."""
    unread, has_text = [], False
    for number, (lines, picture_share) in enumerate(_pages(source), 1):
        text = "".join(line.text for line in lines)
        if (picture_share > 0.5 and len(text) < _STAMP_SIZE) or 4 * len(_NO_LETTER.findall(text)) > len(text):
            unread.append(number)
        else:
            has_text |= bool(text)
            yield lines
    if not has_text:
        raise NoCorpusError(f"{source.name} is a PDF file without text. {_OCR}.")
    for number in unread:
        source.unread(_SCANNED, f"{source.name}, page {number}", f"the page has no text to read. {_OCR}")


def _pages(source: Source) -> Iterator[tuple[list[PrintedLine], float]]:
    command = [sys.executable, "-P", pages.__file__, str(limits.PDF_MEMORY)]
    with TemporaryFile() as file:
        shutil.copyfileobj(source.stream, file)
        file.seek(0)
        with subprocess.Popen(
            command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as reader:
            for row in (row for row in reader.stdout or () if row.endswith(b"\n")):
                lines, picture_share = json.loads(row)
                yield [PrintedLine(*line) for line in lines], picture_share
    if reader.returncode == pages.LOCKED:
        raise NoCorpusError(f"{source.name} is protected by a password. Save it without one.")
    if reader.returncode == pages.DAMAGED:
        raise NoCorpusError(f"{source.name} is a PDF file that is cut off or damaged. Get the file again.")
    if reader.returncode:
        raise GgsError(
            f"{source.name} is damaged, or takes more than {limits.PDF_MEMORY >> 20:,} MiB of memory "
            "to read, which is the limit. Print it to a new PDF file, or split it."
        )


PDF = TextFormat(
    "PDF",
    (".pdf",),
    lambda source: re.match(rb"(?:\xef\xbb\xbf)?\s{0,9}%PDF-\d", source.magic) is not None,
    lambda source: [Document(paragraphs(running_text(_readable_pages(source))))],
    binary="a PDF file",
)
