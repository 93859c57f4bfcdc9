"""Where a rewritten corpus goes, to one file or into a folder, and which files keep their format there."""

import os
import shutil
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager
from functools import cache, lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ggs.corpus.recognition import binary_format, format_of
from ggs.corpus.sources import each_source
from ggs.corpus.unsafe import refuse_unsafe
from ggs.editing.editor import Track
from ggs.editing.sparing import may_spare
from ggs.formats import FORMATS
from ggs.formats.base.format import TEXT, Format, MarkupFormat
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.formats.records.record import RecordFormat
from ggs.io import limits
from ggs.io.archives import Member
from ggs.io.files import StrPath, display_name, walk
from ggs.io.guard import Outputs, place_of
from ggs.io.notes import NoCorpusError, Notes
from ggs.io.output import OutputFile, check_ending, format_suffix, open_output
from ggs.io.staging import staged
from ggs.support.errors import GgsError, UsageError


class Destination(NamedTuple):
    """`-o`, `--output-dir` and `--keep-format`."""

    output: StrPath | None = None
    output_dir: StrPath | None = None
    keep_format: bool = False
    lacks_mode: bool = False  # the user has not said whether the result is for readers or for training
    is_wanted_back: Callable[[Source], bool] | None = None  # a document in markup, without --keep-format
    track: Track | None = None  # under --track-changes

    def asks_for(self, source: Source, form: Format) -> bool:
        is_open = isinstance(form, MarkupFormat) and not (form.always_comes_back or source.options.modernize)
        return bool(is_open and self.is_wanted_back and self.is_wanted_back(source))

    def check_mode(self, name: str, is_in_place: bool = False, form: Format | None = None) -> None:
        """The default writes [ART], which nobody wants in an office document or in their only copy."""
        office = form.binary if isinstance(form, MarkupFormat) else ""
        if self.lacks_mode and (is_in_place or office):
            fault = "would be replaced" if is_in_place else f"is {office}"
            raise UsageError(
                f"{name} {fault}, so name the mode: --mode inclusive for people to read, "
                "or --mode affix for training."
            )


PLAINLY = Destination()

_NOT_COPIED = frozenset({".git", ".hg", ".svn", ".venv", ".DS_Store", "__MACOSX"})


class OutputFolder:
    """Each file gets the path that it has in its folder or archive.

    A file replaces an input only where it is that input again, in the folder that the user named for both.
    """

    def __init__(self, folder: StrPath, asked: Destination, outputs: Outputs) -> None:
        if "-" in outputs.paths:
            raise UsageError("--output-dir needs files or folders: standard input has no name. Use -o.")
        if folder == "":  # as from an unset variable; Python takes it for "."
            raise UsageError("--output-dir has an empty name. Name a folder.")
        self._folder, self._asked, self._outputs = Path(folder), asked, outputs
        self._inputs = {Path(path): Path(path).resolve() for path in outputs.paths}
        self._real = lru_cache(maxsize=64)(Path.resolve)  # of the folders, which every file asks for
        self._folder_around = lru_cache(maxsize=64)(self._find_folder_around)
        self._target = cache(self._find_target)  # it is asked before the work, and again in it
        self._taken: dict[Path, str] = {}
        self._read: dict[Hashable, Path] = {}
        self._folders = {real: path for path, real in self._inputs.items() if real.is_dir()}
        for path in self._inputs:
            for file in walk(path) if path.is_dir() else [path]:
                self._read[place_of(str(file))] = file
                if path.is_dir():  # a link may lead elsewhere
                    self._folders.setdefault(self._real(file.parent), path)
        real = self._real(self._folder)
        if real not in self._inputs.values() and (outer := self._folder_around(real)):
            raise UsageError(
                f"{folder} is in the folder {outer}, where it would be read as input. Name one outside of it."
            )
        for path in self._inputs:
            self._check_targets(path)
        self._outputs.make_folder(self._folder)

    def open(self, source: Source, ending: str = "") -> AbstractContextManager[BinaryIO]:
        target = self._document_target(source, ending)
        self._outputs.make_folder(target.parent)
        return open_output(target)

    def keep(self, source: Source) -> None:
        """Copy a file that has been opened, but not read."""
        stream = source.archive.fp if source.archive and source.archive.fp else source.stream
        with self.open(source) as out:
            if source.is_binary:
                stream.seek(0)
            shutil.copyfileobj(stream, out)

    def copy(self, file: Member, is_member: bool) -> bool:
        """A file that is not rewritten, or a hidden folder. It gives way to any other output."""
        path, top = Path(file.name), self._top(file.name, is_member)
        inner = path.relative_to(top)
        is_spared = (
            ".." in inner.parts or _NOT_COPIED.intersection(inner.parts) or inner.name.startswith("~$")
        )
        if is_spared or top.resolve() == self._folder.resolve() or (is_member and path in self._inputs):
            return False
        if not file.open_raw and path.is_dir():
            inside = () if path.is_symlink() else walk(path)
            return sum(self.copy(file._replace(name=str(one)), is_member) for one in inside) > 0
        try:
            target = self._target(file.name, is_member, "")[0]
            is_file = (file.open_raw or path.is_file()) and (target.is_file() or not target.exists())
            return bool(is_file) and self._copy(file, target)
        except (UsageError, NoCorpusError):  # its place is taken, or it is a link in an archive
            return False

    def _copy(self, file: Member, target: Path) -> bool:
        self._outputs.make_folder(target.parent)
        try:
            with staged(target.resolve()) as temporary:
                if file.open_raw:
                    with file.open_raw() as stream, temporary.open("xb") as out:
                        shutil.copyfileobj(stream, out)
                else:
                    shutil.copy(file.name, temporary)
        except OSError as error:
            raise GgsError(f"cannot copy {file.name} to {target}: {error.strerror}.") from None
        return True

    def _check_targets(self, path: Path) -> None:
        """Before any work. A pipe can be read only once, and a fault in a file is left to the reading."""
        if path.is_file() or path.is_dir():
            try:
                deque(
                    each_source(
                        [path], ReadOptions(skip_bad=True), Notes(), lambda one: [self._document_target(one)]
                    ),
                    0,
                )
            except UsageError:
                raise
            except GgsError:
                pass

    def _document_target(self, source: Source, ending: str = "") -> Path:
        target, is_in_place = self._target(source.name, source.is_member, ending)
        self._asked.check_mode(source.name, is_in_place, binary_format(source))
        return target

    def _find_target(self, name: str, is_member: bool, ending: str) -> tuple[Path, bool]:
        """Also whether it is in the folder that the file came from."""
        top = self._top(name, is_member)
        inner = Path(name).relative_to(top)
        if ".." in inner.parts:
            raise GgsError(f"{name} would be written outside of {self._folder}. Unpack the archive first.")
        target = self._folder / f"{inner}{ending}"
        is_new = not os.path.lexists(target)
        real = self._real(target.parent) / target.name if is_new else target.resolve()
        place = str(real) if is_new else place_of(str(target))
        is_in_place = self._real(top) == self._real(self._folder)
        if (other := self._taken.setdefault(real, name)) != name:
            raise UsageError(f"{other} and {name} would both go to {target}. Take one at a time.")
        fix = "Name another --output-dir."
        if place in self._outputs.spared:
            raise UsageError(
                f"{target} would replace {self._outputs.spared[place]}, which this run needs. {fix}"
            )
        if place in self._read and (ending or not is_in_place):
            raise UsageError(f"{target} would replace an input ({self._read[place]}). {fix}")
        if not is_in_place and (outer := self._folder_around(real.parent)):
            raise UsageError(f"{target} would lie in an input ({outer}). {fix}")
        return target, is_in_place

    def _top(self, name: str, is_member: bool) -> Path:
        """The folder or archive that the file was named by, or else its own folder."""
        path = Path(name)
        return next(outer for outer in path.parents if outer in self._inputs) if is_member else path.parent

    def _find_folder_around(self, real: Path) -> Path | None:
        """The input that this folder is, or lies in."""
        return next((self._folders[one] for one in (real, *real.parents) if one in self._folders), None)


def open_destination(
    destination: Destination, outputs: Outputs, reading: ReadOptions
) -> BinaryIO | OutputFolder:
    """Open it after the job's other outputs, so that no file in a folder takes their place."""
    output, folder = destination.output, destination.output_dir
    if output is not None and folder is not None:
        raise UsageError("-o and --output-dir do not go together. Leave out one of them.")

    def is_same(path: str) -> bool:
        form = own_format(path, reading, output, destination.keep_format)
        destination.check_mode(display_name(path), is_in_place=bool(form))
        return bool(form)

    if folder is None:
        return outputs.open("-o", output, "bare text", is_same=is_same)
    return OutputFolder(folder, destination, outputs)


def comes_back(source: Source, form: Format, output: StrPath | None, is_asked_for: bool) -> bool:
    """Whether a file that goes to an `output` of its own keeps its form there."""
    refuse_unsafe(source)
    modernizes = source.options.modernize
    if isinstance(form, MarkupFormat):
        ending = format_suffix(output)
        is_named = ending in (source.suffix, *form.endings) and ending not in ("", ".txt")
        keeps = is_asked_for or (is_named and not form.wrapped) or (form.always_comes_back and not modernizes)
    else:
        keeps = isinstance(form, RecordFormat) or (form is TEXT and not modernizes)
    if keeps and modernizes:
        raise UsageError(
            f"--modernize would change more of {source.name} than the rewritten words. "
            "Leave it out, or pipe `ggs read --modernize` into this command."
        )
    return keeps


def refuse_lost_comments(source: Source, form: Format) -> None:
    """Plain text has no comments, so a passage that they spare would be changed for readers after all."""
    has_comments = isinstance(form, MarkupFormat) and not source.is_binary
    if has_comments and source.options.needs_all and may_spare(source.start(limits.RECORD_CHARACTERS)):
        raise UsageError(
            f"{source.name} has a `ggs: off`, which plain text cannot keep. "
            "Give --keep-format for one file, or --output-dir."
        )


def own_format(
    path: str, options: ReadOptions, output: StrPath | None = None, keep_format: bool = False
) -> Format | None:
    """The format of the file at `path`, if it `comes_back`. Only its start is read."""

    def look(source: Source) -> Iterator[Format | None]:
        form = None if source.is_member else format_of(source)
        yield form if form is TEXT or (form and comes_back(source, form, output, keep_format)) else None

    return next(each_source([path], options, Notes(), look), None)


def check_name(out: BinaryIO, form: Format, input_suffix: str = "") -> None:
    """Refuse a name that promises another format than `form`. The input's own ending always does."""
    if isinstance(out, OutputFile) and format_suffix(out.name) != input_suffix:
        endings = form.endings
        promising = [ending for one in FORMATS.values() if one.binary for ending in one.endings]
        if form.binary:  # its endings stand for different files, as with macros or without
            endings = (input_suffix if input_suffix in endings else endings[0],)
            promising.append(".txt")
        check_ending(out.name, form.title, endings, promising)
