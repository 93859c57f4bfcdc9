"""OpenDocument text. A changed word is patched in the XML, and all else is copied."""

from collections.abc import Iterator

from ggs.editing.paragraphs import Paragraph
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import MarkupFormat, documents_of
from ggs.formats.base.office import EMBEDDED, HIDDEN
from ggs.formats.base.source import Source
from ggs.formats.base.xml import attribute, inside, starts
from ggs.formats.base.zipped import ZippedFile
from ggs.formats.odt.parser import OdtReader
from ggs.io import limits
from ggs.io.archives import archive_faults
from ggs.io.notes import NoCorpusError

_KIND = "application/vnd.oasis.opendocument"
_MANIFEST = "META-INF/manifest.xml"
_READ = ("content.xml", "styles.xml", _MANIFEST)
_NOT_READ = tuple(f"{_KIND}.{kind}" for kind in ("chart", "spreadsheet", "text", "graphics", "presentation"))


def _recognise(source: Source) -> bool:
    if not (source.archive and "mimetype" in source.parts):
        return False
    with archive_faults(source.name), source.archive.open("mimetype") as part:
        return part.read(100).startswith(f"{_KIND}.text".encode())


def _editable(source: Source, is_for_editing: bool = True) -> EditableFile:
    assert source.archive
    size = sum(part.file_size for part in source.archive.infolist() if part.filename in _READ)
    limits.check(size, limits.ODT_BYTES, source.name, "its XML has more than {} bytes")
    file = ZippedFile(source)
    return EditableFile(
        file.buffer, [Body(_paragraphs(file, source, OdtReader(source.name, is_for_editing)))], file.pack
    )


def _paragraphs(file: ZippedFile, source: Source, reader: OdtReader) -> Iterator[Paragraph]:
    """Headers and footers stand among the styles."""
    if _MANIFEST in source.parts:
        _check_manifest(file, source)
    styles = [part for part in source.parts if part == "styles.xml"][:1]
    for part in styles:
        reader.note_styles(file.events(part))
    yield from reader.paragraphs(file.placed_events("content.xml"))
    for part in styles:
        yield from (one._replace(is_heading=False) for one in reader.paragraphs(file.placed_events(part)))
    if reader.has_hidden_text:
        source.notes.add(HIDDEN, source.name)


def _check_manifest(file: ZippedFile, source: Source) -> None:
    stream, embedded = file.events(_MANIFEST), 0
    for entry in starts(stream, "file-entry"):
        embedded += attribute(entry, "full-path") != "/" and attribute(entry, "media-type") in _NOT_READ
        if any(starts(inside(stream), "encryption-data")):
            raise NoCorpusError(f"{source.name} is protected by a password. Save it without one.")
    if embedded:
        fault = "the text of a chart or embedded file cannot be read. Check it in LibreOffice"
        source.unread(EMBEDDED, source.name, fault, embedded)


ODT = MarkupFormat(
    "ODT",
    (".odt", ".ott", ".odm"),
    _recognise,
    _editable,
    lambda source: documents_of(_editable(source, is_for_editing=False)),
    always_comes_back=True,
    binary="an OpenDocument text",
)
