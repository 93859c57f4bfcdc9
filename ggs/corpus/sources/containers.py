"""Finding the files of a corpus in folders and archives, in a stable order."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

from ggs.corpus.notes import Note, Notes
from ggs.corpus.options import ReadOptions
from ggs.corpus.sources.members import (
    Expansion,
    Member,
    folder_members,
    is_tar,
    is_word_file,
    is_workbook,
    is_zip,
    open_zip,
    tar_members,
    zip_members,
)
from ggs.corpus.sources.source import NoCorpusError, Source
from ggs.decoding import NotTextError
from ggs.errors import GgsError, UsageError
from ggs.files import StrPath, display_name, open_input, peek
from ggs.progress import progress

T = TypeVar("T")

_BESIDE = Note("skipped {}", "hidden or accompanying file")
_SKIPPED = Note("skipped {} with no corpus text", "file", logging.WARNING)
_BROKEN = Note("skipped all or the rest of {}", "bad file", logging.WARNING)

# What systems and repositories put beside the texts. "Lizenzvertrag.txt" is a text.
_CLUTTER = re.compile(
    r"(?:^|/)(?:\.(?!\.?/)|__MACOSX(?:/|$)|~\$)"
    r"|(?:^|/)(?:readme|liesmich|licen[cs]e|lizenz|copying|changelog|citation|makefile)(?:[._-][^/]{0,20})?$"
    r"|(?:^|/)(?:thumbs\.db|desktop\.ini)$|\.(?:css|js|py|sh|sql|dtd|xsd|xslt?|rng|rnc|svg|ya?ml|toml|md5|sha256)$",
    re.IGNORECASE,
)

_OTHER_KINDS = {
    "a PDF file. Extract its text first, for example with pdftotext": rb"\s{0,9}%PDF-\d",
    "an old or encrypted Office file. Save it as DOCX, XLSX, CSV or plain text": rb"\xd0\xcf\x11\xe0",
    "an RTF file. Save it as plain text": rb"\{\\rtf",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*",
    "packed with 7-Zip, RAR or Zstandard. Unpack it first": rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd",
    "a Parquet or SQLite file. Export it as CSV or JSON Lines": rb"PAR1\x15|SQLite format 3\0",
}


def each_source(
    paths: Sequence[StrPath], options: ReadOptions, notes: Notes, read: Callable[[Source], Iterable[T]]
) -> Iterator[T]:
    """All that `read` yields for the files at `paths`, or for standard input if there are none."""
    paths = paths or ["-"]
    for path in paths:
        if path != "-" and not Path(path).exists():  # say so now, not after the files before it
            raise GgsError(
                f"{display_name(path)}: no such file. Check the name and the folder that you are in."
            )
    walk = _Walk(options, notes, read)
    for path in paths:
        name = display_name(path)
        if path != "-" and Path(path).is_dir():
            yield from walk.members(name, _shown(name, folder_members(Path(path))), None)
        else:
            yield from walk.named_file(Member(name, name, partial(open_input, path)))
    if walk.first_fault and not walk.files_read:
        raise walk.first_fault


def _shown(name: str, members: Sequence[Member]) -> Iterator[Member]:
    with progress(name, len(members)) as advance:
        for member in members:
            yield member
            advance(1)


@dataclass
class _Walk(Generic[T]):
    options: ReadOptions
    notes: Notes
    read: Callable[[Source], Iterable[T]]
    files_read: int = 0
    first_fault: GgsError | None = None

    def named_file(self, file: Member) -> Iterator[T]:
        try:
            with file.open() as stream:
                yield from self._content(file.name, stream, None, is_member=False)
        except GgsError as error:
            self._skip_bad(error)

    def members(self, name: str, members: Iterable[Member], expansion: Expansion | None) -> Iterator[T]:
        """The contents of a folder or archive. One that holds no corpus at all is an error."""
        read_before = self.files_read
        reason = "It is empty, or has only hidden files and notes such as README."
        for member in members:
            if _CLUTTER.search(member.path):
                self.notes.add(_BESIDE, member.name)
                continue
            try:
                with member.open() as stream:
                    yield from self._content(member.name, stream, expansion, is_member=True)
            except (NoCorpusError, NotTextError) as error:
                reason = str(error)
                self.notes.add(_SKIPPED, f"{member.name} ({_cause(reason, member.name)})")
            except GgsError as error:
                reason = str(error)
                self._skip_bad(error)
        if self.files_read == read_before:
            raise NoCorpusError(f"{name} holds no corpus text. {reason}")

    def _content(self, name: str, stream: BinaryIO, outer: Expansion | None, is_member: bool) -> Iterator[T]:
        head, stream = peek(stream, 512)
        if is_tar(head):
            expansion = Expansion.inside(outer, name)
            yield from self.members(name, tar_members(stream, name, expansion), expansion)
        elif is_zip(head):
            expansion = Expansion.inside(outer, name)
            with open_zip(stream, name, expansion) as archive:
                if is_word_file(archive):
                    yield from self._file(
                        Source(name, stream, self.options, self.notes, is_member, word=archive)
                    )
                elif is_workbook(archive, name):
                    yield from self._file(Source(name, stream, self.options, self.notes, is_member, archive))
                else:
                    yield from self.members(
                        name, _shown(name, zip_members(archive, name, expansion)), expansion
                    )
        else:
            for kind, signature in _OTHER_KINDS.items():
                if re.match(signature, head):
                    raise NoCorpusError(f"{name} is {kind}.")
            yield from self._file(Source(name, stream, self.options, self.notes, is_member))

    def _file(self, source: Source) -> Iterator[T]:
        yield from self.read(source)
        self.files_read += 1

    def _skip_bad(self, error: GgsError) -> None:
        if not self.options.skip_bad or isinstance(error, UsageError):
            raise error
        self.first_fault = self.first_fault or error
        self.notes.add(_BROKEN, str(error).partition(". ")[0].rstrip("."))


def _cause(message: str, name: str) -> str:
    """A message without the file's name and the advice: "is a PDF file"."""
    return message.removeprefix(name).partition(". ")[0].strip(" .:,")
