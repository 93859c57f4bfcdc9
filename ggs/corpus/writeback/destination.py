"""Where a rewritten corpus goes: to one file, or file by file into a folder."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from ggs.corpus.sources.source import Source
from ggs.errors import GgsError, UsageError
from ggs.files import StrPath
from ggs.output import open_output
from ggs.staging import together


class Destination(NamedTuple):
    """`-o`, `--output-dir` and `--keep-format`."""

    output: StrPath | None = None
    output_dir: StrPath | None = None
    keep_format: bool = False


class OutputFolder:
    """Each file gets the path that it has in its folder or archive."""

    def __init__(self, folder: StrPath, paths: Sequence[StrPath], undo: ExitStack) -> None:
        if not paths or "-" in paths:
            raise UsageError("--output-dir needs files or folders: standard input has no name. Use -o.")
        self._folder, self._undo = Path(folder), undo
        self._inputs = {Path(path): Path(path).resolve() for path in paths}
        self._resolved = set(self._inputs.values())
        self._taken: dict[Path, str] = {}
        real = self._folder.resolve()
        if outer := next((path for path, own in self._inputs.items() if own in real.parents), None):
            raise UsageError(
                f"{folder} is in the folder {outer}, where it would be read as input. Name one outside of it."
            )
        self._make(self._folder)

    def open(self, source: Source, ending: str = "") -> AbstractContextManager[BinaryIO]:
        target = self._folder / f"{self._inner(source)}{ending}"
        real = target.resolve()
        if (other := self._taken.setdefault(real, source.name)) != source.name:
            raise UsageError(f"{other} and {source.name} would both go to {target}. Take one at a time.")
        if not self._resolved.isdisjoint([real, *real.parents]) and real != Path(source.name).resolve():
            raise UsageError(f"{target} would be, or lie in, an input. Name another --output-dir.")
        self._make(target.parent)
        return open_output(target)

    def _inner(self, source: Source) -> PurePosixPath:
        path = Path(source.name)
        if not source.is_member:
            return PurePosixPath(path.name)
        inner = path.relative_to(next(outer for outer in path.parents if outer in self._inputs))
        if ".." in inner.parts:
            raise GgsError(
                f"{source.name} would be written outside of {self._folder}. Unpack the archive first."
            )
        return PurePosixPath(inner.as_posix())

    def _make(self, folder: Path) -> None:
        for one in reversed([folder, *folder.parents]):
            if not one.is_dir():
                try:
                    one.mkdir()
                except OSError as error:
                    fault = f"cannot make the folder {one}: {error.strerror}"
                    raise GgsError(f"{fault}. Choose another place.") from None
                self._undo.callback(_remove, one)


@contextmanager
def open_destination(destination: Destination, paths: Sequence[StrPath]) -> Iterator[BinaryIO | OutputFolder]:
    """All outputs that are opened in this block are put in place when it ends, or none and no new folder."""
    output, folder, _ = destination
    if output is not None and folder is not None:
        raise UsageError("-o and --output-dir do not go together. Leave out one of them.")
    with ExitStack() as undo:
        with together():
            if folder is None:
                with open_output(output) as out:
                    yield out
            else:
                yield OutputFolder(folder, paths, undo)
        undo.pop_all()


def _remove(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
