"""Finding the files of a corpus in folders and archives, in a stable order."""

import io
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

from ggs.corpus.links import LinkFinder, links_of
from ggs.corpus.recognition import binary_format
from ggs.corpus.unsafe import refusal, unsafe_kind
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.io.accompanying import is_accompanying, is_media
from ggs.io.archives import (
    Expansion,
    Member,
    folder_members,
    is_tar,
    is_zip,
    open_zip,
    tar_members,
    zip_members,
)
from ggs.io.decoding import NotTextError
from ggs.io.files import StrPath, display_name, open_input, peek, seekable
from ggs.io.notes import NoCorpusError, NoDocumentError, Note, Notes
from ggs.support.errors import GgsError, UsageError, counted
from ggs.support.progress import progress

T = TypeVar("T")
# Takes a file that is not read, and whether it is in a folder or archive. It says whether it made a copy.
Copy = Callable[[Member, bool], bool]

MAX_FAULTS_SHOWN = 100
_MAGIC_SIZE = 512

_BESIDE = Note("skipped {}", "hidden or accompanying file")
_COPIED = Note("copied {} unchanged", "hidden or accompanying file")
_COPIED_UNREAD = Note("copied {} that ggs cannot rewrite", "file", logging.WARNING)
_LEFT_UNREAD = Note("left {} that ggs cannot rewrite", "file", logging.WARNING)
_SKIPPED = Note("skipped {} with no corpus text", "file", logging.WARNING)
_BROKEN = Note("skipped all or the rest of {}", "bad file", logging.WARNING)


def each_source(
    paths: Sequence[StrPath],
    options: ReadOptions,
    notes: Notes,
    read: Callable[[Source], Iterable[T]],
    copy: Copy | None = None,
) -> Iterator[T]:
    """All that `read` yields for the files at `paths`, or for standard input if there are none."""
    paths = paths or ["-"]
    for path in paths:
        if path != "-" and not Path(path).exists():  # say so now, not after the files before it
            raise GgsError(
                f"{display_name(path)}: no such file. Check the name and the folder that you are in."
            )
    copy = copy if options.from_year is None and options.to_year is None else None  # a selection is no whole
    walk = _Walk(options, notes, read, copy, link_finder(paths, options), is_one=len(paths) == 1)
    for path in paths:
        name = display_name(path)
        if path != "-" and Path(path).is_dir():
            yield from walk.named_folder(name, Path(path))
        else:
            yield from walk.named_file(Member(name, name, partial(open_input, path)))
    walk.finish()


def link_finder(paths: Sequence[StrPath], options: ReadOptions) -> LinkFinder:
    lenient = ReadOptions(encoding=options.encoding, skip_bad=True)
    return LinkFinder(paths, lambda path: each_source([path], lenient, Notes(), links_of))


def stored_files(paths: Sequence[StrPath]) -> Iterator[tuple[Member, bool]]:
    """The files that can be read twice, in the order of `each_source`, and whether each is in a folder."""
    for path in (path for path in paths if path != "-"):
        if Path(path).is_file():
            yield Member(display_name(path), display_name(path), partial(open_input, path)), False
        elif Path(path).is_dir():
            with suppress(GgsError):  # `each_source` will say so
                yield from (
                    (one, True) for one in folder_members(Path(path)) if not is_accompanying(one.path)
                )


@contextmanager
def held_source(name: str, content: bytes, options: ReadOptions, is_member: bool) -> Iterator[Source]:
    """One of several files, as `each_source` would give it, but from its decompressed bytes."""
    source = Source(name, io.BytesIO(content), options, Notes(), is_member, magic=content[:_MAGIC_SIZE])
    with ExitStack() as stack:
        if is_zip(source.magic):
            source.archive = stack.enter_context(open_zip(source.stream, name, Expansion(name)))
        source.is_binary = bool(binary_format(source))
        if is_tar(source.magic) or (source.archive and not source.is_binary):
            raise NoCorpusError(f"{name} is an archive.")
        yield source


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
    copy: Copy | None
    links: LinkFinder
    is_one: bool  # path was given
    files_read: int = 0
    first_fault: GgsError | None = None
    unread: list[GgsError] = field(default_factory=list)  # gathered, so that one run names them all

    def named_file(self, file: Member) -> Iterator[T]:
        if self._is_only_copied(file) and not self.is_one:
            self._pass_over(file, is_member=False)
            return
        try:
            with file.open() as stream:
                yield from self._content(file.name, stream, None, is_member=False)
        except GgsError as error:
            # A shell's `postings/*` names the pictures too.
            is_beside = isinstance(error, NoDocumentError) or is_media(file.path)
            if is_beside and self.options.needs_all:
                self.first_fault = self.first_fault or error
                self._pass_over(file, is_member=False)
            else:
                self._bad(error, file, is_member=False)

    def named_folder(self, name: str, folder: Path) -> Iterator[T]:
        try:
            yield from self._members(name, _shown(name, folder_members(folder)), None)
        except NoDocumentError as error:
            if not self.options.needs_all:
                raise
            self.first_fault = self.first_fault or error
            self.notes.add(_SKIPPED, name)

    def finish(self) -> None:
        if len(self.unread) > 1:
            faults = "".join(f"\n  {error}" for error in self.unread[:MAX_FAULTS_SHOWN])
            more = "\n  …" * (len(self.unread) > MAX_FAULTS_SHOWN)
            files = counted(len(self.unread), "file")
            raise GgsError(f"{files} could not be read. Mend them, or go on with --skip-bad.{faults}{more}")
        for error in self.unread:
            can_go_on = isinstance(error, NoCorpusError | NotTextError) and self.files_read
            raise GgsError(f"{error} To go on without it, give --skip-bad.") if can_go_on else error
        if self.first_fault and not self.files_read:
            raise self.first_fault

    def _members(self, name: str, members: Iterable[Member], expansion: Expansion | None) -> Iterator[T]:
        """The contents of a folder or archive. One that holds no corpus at all is an error."""
        before = self.files_read, len(self.unread)
        reason = "It is empty, or has only hidden files, pictures, code and notes such as README."
        for member in members:
            if self._is_beside(member) or self._is_only_copied(member):
                self._pass_over(member)
                reason = str(self.first_fault or reason)
                continue
            try:
                with member.open() as stream:
                    yield from self._content(member.name, stream, expansion, is_member=True)
            except GgsError as error:
                reason = str(error)
                spared = NoDocumentError if self.options.needs_all else (NoCorpusError, NotTextError)
                if not isinstance(error, spared):
                    self._bad(error, member)
                elif self._copy_again(member):
                    self.notes.add(_COPIED, member.name)
                else:
                    self.notes.add(_SKIPPED, f"{member.name} ({_cause(reason, member.name)})")
        if (self.files_read, len(self.unread)) == before:
            raise NoDocumentError(f"{name} holds no corpus text. {reason}")

    def _content(self, name: str, stream: BinaryIO, outer: Expansion | None, is_member: bool) -> Iterator[T]:
        head, stream = peek(stream, _MAGIC_SIZE)
        source = Source(
            name, stream, self.options, self.notes, is_member, self.is_one and not is_member, head
        )
        source.outer_links = partial(self.links.around, name)
        if is_tar(head):
            expansion = Expansion.inside(outer, name)
            yield from self._members(name, tar_members(stream, name, expansion), expansion)
        elif is_zip(head):
            expansion = Expansion.inside(outer, name)
            with open_zip(stream, name, expansion) as source.archive:
                if binary_format(source):
                    yield from self._file(source, is_binary=True)
                else:
                    members = zip_members(source.archive, name, expansion)
                    yield from self._members(name, _shown(name, members), expansion)
        elif binary_format(source):
            with seekable(stream) as source.stream:
                yield from self._file(source, is_binary=True)
        else:
            yield from self._file(source, is_binary=False)

    def _file(self, source: Source, is_binary: bool) -> Iterator[T]:
        source.is_binary = is_binary
        yield from self.read(source)
        self.files_read += 1

    def _is_beside(self, member: Member) -> bool:
        """In documentation, the README.md of a subfolder is a page. An archive has a folder at its top."""
        is_deep = member.path.count("/") > bool(member.open_raw)
        is_page = self.options.needs_all and is_deep and member.path.lower().endswith("/readme.md")
        return is_accompanying(member.path.rpartition("/")[0] + "/" if is_page else member.path)

    def _is_only_copied(self, file: Member) -> bool:
        return bool(self.copy and self.options.format != "text" and unsafe_kind(file.path))

    def _pass_over(self, file: Member, is_member: bool = True) -> None:
        kind = None if is_member and is_accompanying(file.path) else unsafe_kind(file.path)
        is_copied = self.copy and self.copy(file, is_member)
        if kind:
            self.first_fault = self.first_fault or refusal(file.name, kind)
            self.notes.add(_COPIED_UNREAD if is_copied else _LEFT_UNREAD, f"{file.name} (is {kind})")
        else:
            self.notes.add(_COPIED if is_copied else _BESIDE, file.name)

    def _copy_again(self, file: Member, is_member: bool = True) -> bool:
        """For one that has been opened. An archive may be a stream, which does not go back."""
        return bool(self.copy and not file.open_raw and self.copy(file, is_member))

    def _bad(self, error: GgsError, file: Member, is_member: bool = True) -> None:
        if isinstance(error, UsageError) or not (self.options.skip_bad or self.options.needs_all):
            raise error
        if self.options.skip_bad:
            self.first_fault = self.first_fault or error
            self.notes.add(_BROKEN, str(error).partition(". ")[0].rstrip("."))
            if self._copy_again(file, is_member):
                self.notes.add(_COPIED_UNREAD, file.name)
        else:
            self.unread.append(error)


def _cause(message: str, name: str) -> str:
    """A message without the file's name and the advice: "is a PDF file"."""
    return message.removeprefix(name).partition(". ")[0].strip(" .:,")
