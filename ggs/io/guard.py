"""A job's outputs: none replaces an input or another output, and all are put in place together."""

import os
import stat
import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, BinaryIO, NamedTuple, TypeVar

from ggs.io.files import StrPath, display_name, walk
from ggs.io.output import TABLE_ENDINGS, check_ending, descriptor_of, format_suffix, open_output
from ggs.io.staging import together
from ggs.io.tables import Table, write_table
from ggs.support.errors import GgsError, UsageError
from ggs.support.plotting import FIGURE_FORMATS, Drawing, render

T = TypeVar("T")

Target = (
    StrPath | Callable[[T], object] | None
)  # a file, a function that takes the result, or standard output
IsSame = Callable[[str], bool]  # whether an output would be the input at that path again


class PartlyRead(NamedTuple):
    """An input of which, if it is a folder, only the files are read that `picks(folder, file)` takes."""

    path: StrPath
    picks: Callable[[Path, Path], bool] | None = None


class Outputs:
    """Opens outputs before the work. A link or a redirection counts as the file behind it."""

    def __init__(
        self, paths: Sequence[object], others: Sequence[object], stack: ExitStack, undo: ExitStack
    ) -> None:
        self.paths = [one.path for one in _files(paths)]
        self.spared = {
            place_of(os.fspath(one.path), sys.stdin): display_name(one.path) for one in _files(others)
        }
        self._inputs = _files([*paths, *others])
        self._taken: dict[Hashable, str] = {}
        self._stack, self._undo = stack, undo
        names = [one.path for one in self._inputs]
        if "" in names:  # as from an unset variable; Python takes it for "."
            raise UsageError("the name of an input is empty. Name a file or folder.")
        if names.count("-") > 1:
            raise UsageError("only one input can be standard input. Name a file for the others.")

    def open(
        self,
        option: str,
        path: StrPath | None,
        content: str,
        endings: tuple[str, ...] = (),
        is_same: IsSame | None = None,
    ) -> BinaryIO:
        """Without `endings`, the code that writes the `content` checks the name."""
        name = "-" if path is None else os.fspath(path)
        output = "standard output" if name == "-" else f"{option} {name}"
        if not name:
            raise UsageError(f"{option} has an empty name. Name a file.")
        if (place := place_of(name)) is not None:
            if place in self._taken:
                fault = f"{output} would go to the same place as {self._taken[place]}"
                raise UsageError(f"{fault}. Name a file of its own.")
            self._taken[place] = self.spared[place] = output
        for index, source in enumerate(self._inputs):
            may_replace = is_same if index == 0 and len(self.paths) == 1 else None
            if clash := _clash(name, source, content, may_replace):
                raise UsageError(f"{output} {clash}")
        if endings:
            check_ending(name, content, endings)
        return self._stack.enter_context(open_output(name))

    def table(self, target: Target[Table], option: str = "-o") -> Callable[[Table], object]:
        return (
            target
            if callable(target)
            else partial(write_table, out=self.open(option, target, "a table", TABLE_ENDINGS))
        )

    def figure(self, path: StrPath) -> Callable[[Drawing], object]:
        out, format = self.open("--plot", path, "a figure"), format_suffix(path).lstrip(".")
        if format not in FIGURE_FORMATS:
            raise UsageError(
                f"cannot tell the figure's format from {path}. End its name in .svg, .pdf or .png."
            )
        return lambda draw: out.write(render(draw, format))

    def make_folder(self, folder: Path) -> None:
        """It goes again if the job fails."""
        for one in () if folder.is_dir() else reversed([folder, *folder.parents]):
            if not one.is_dir():
                try:
                    one.mkdir()
                except OSError as error:
                    raise GgsError(
                        f"cannot make the folder {one}: {error.strerror}. Choose another place."
                    ) from None
                self._undo.callback(_remove, one)


@contextmanager
def open_outputs(paths: Sequence[object] | Iterator[str], *others: object) -> Iterator[Outputs]:
    """`paths` are what a job works on, with none for standard input, and `others` what else it reads.

    Values that name no file are passed over. All that is written in the block is put in place when it ends.
    """
    with ExitStack() as undo:
        with together(), ExitStack() as stack:
            yield Outputs([] if isinstance(paths, Iterator) else paths or ["-"], others, stack, undo)
        undo.pop_all()


def loaded(given: StrPath | T | None, read: Callable[[StrPath], T]) -> T | None:
    """An input that is either a file's name or what that file would hold."""
    return read(given) if isinstance(given, str | os.PathLike) else given


def _files(values: Sequence[object]) -> list[PartlyRead]:
    named = (PartlyRead(one) if isinstance(one, str | os.PathLike) else one for one in values)
    return [one for one in named if isinstance(one, PartlyRead)]


def _clash(name: str, source: PartlyRead, content: str, is_same: IsSame | None) -> str | None:
    path, top = os.fspath(source.path), Path(source.path)
    if path != "-" and top.is_dir():
        found = _member(name, top)
        if found and (source.picks is None or (found.exists() and source.picks(top, found))):
            return f"is in the folder {top}, where it would be read as input. Name a file outside of it."
    elif (file := _stored_file(name, sys.stdout)) and file == _stored_file(path, sys.stdin):
        is_direct = descriptor_of(name) is not None  # it would be written while it is read
        if is_direct or not (is_same and _asked(is_same, path)):
            return f"would replace the input ({display_name(path)}) with {content}. Name a file of its own."
    return None


def _asked(is_same: IsSame, path: str) -> bool:
    if path != "-":
        return is_same(path)
    start = sys.stdin.buffer.tell()  # it is a regular file, so it can be read twice
    try:
        return is_same(path)
    finally:
        sys.stdin.buffer.seek(start)


def _remove(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _stored_file(path: str, standard: IO[Any]) -> Hashable | None:
    """What identifies the regular file at `path`, or behind the stream `standard` for `-`."""
    try:
        status = os.fstat(standard.fileno()) if path == "-" else Path(path).stat()
    except (OSError, ValueError, AttributeError):  # no such file, or the stream is closed or in memory
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def place_of(output: str, standard: IO[Any] | None = None) -> Hashable | None:
    """Equal for two names that would replace each other or be mixed. None for /dev/null."""
    if file := _stored_file(output, standard or sys.stdout):
        return file
    if (descriptor := descriptor_of(output)) is not None:
        return descriptor
    real = os.path.realpath(output)
    return None if real == os.devnull else real


def _member(output: str, folder: Path) -> Path | None:
    """The path by which a walk through `folder` comes upon `output`, now or once it is written."""
    if file := _stored_file(output, sys.stdout):
        found = next((path for path in walk(folder) if _stored_file(str(path), sys.stdin) == file), None)
        return None if found is None or found.name.startswith(".") else found
    real, top = Path(os.path.realpath(output)), folder.resolve()
    if descriptor_of(output) is not None or real.exists() or not real.is_relative_to(top):
        return None
    inner = real.relative_to(top)
    return None if any(part.startswith(".") for part in inner.parts) else folder / inner
