"""The one check that no output replaces an input or another output, be it through a link or a stream."""

import os
import stat
import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple

from ggs.endings import check_ending
from ggs.errors import UsageError
from ggs.files import StrPath, display_name, walk
from ggs.output import descriptor_of


class PartlyRead(NamedTuple):
    """An input of which, if it is a folder, only the files are read that `picks(folder, file)` takes."""

    path: StrPath
    picks: Callable[[Path, Path], bool] | None


class Output(NamedTuple):
    """What a command writes. Without `endings`, the code that writes it checks the name."""

    option: str
    path: StrPath | None  # None if it is not asked for
    content: str
    endings: tuple[str, ...] = ()
    is_same: Callable[[str], bool] | None = None  # whether it would be the input at that path again

    def __str__(self) -> str:
        return "standard output" if self.path == "-" else f"{self.option} {self.path}"


def check_outputs(
    outputs: Iterable[Output],
    paths: Sequence[StrPath] = (),
    others: Iterable[StrPath | PartlyRead | None] = (),
) -> None:
    """`paths` are what a command works on, and `others` what else it reads, such as a glossary."""
    inputs = [
        one if isinstance(one, PartlyRead) else PartlyRead(one, None)
        for one in (*paths, *others)
        if one is not None
    ]
    if any(one.path == "" for one in inputs):  # as from an unset variable; Python takes it for "."
        raise UsageError("the name of an input is empty. Name a file or folder.")
    taken: dict[Hashable, Output] = {}
    for output in outputs:
        if output.path is None:
            continue
        if not (name := os.fspath(output.path)):
            raise UsageError(f"{output.option} has an empty name. Name a file.")
        place = place_of(name)
        if place is not None and (other := taken.setdefault(place, output)) is not output:
            raise UsageError(f"{output} would go to the same place as {other}. Name a file of its own.")
        for index, source in enumerate(inputs):
            _check_input(output, name, source, is_alone=index == 0 and len(paths) == 1)
        if output.endings:
            check_ending(name, output.content, output.endings)


def _check_input(output: Output, name: str, source: PartlyRead, is_alone: bool) -> None:
    path, top = os.fspath(source.path), Path(source.path)
    if path != "-" and top.is_dir():
        found = _member(name, top)
        if found and (source.picks is None or (found.exists() and source.picks(top, found))):
            raise UsageError(
                f"{output} is in the folder {top}, where it would be read as input. "
                "Name a file outside of it."
            )
    elif (file := stored_file(name, sys.stdout)) and file == stored_file(path, sys.stdin):
        is_direct = descriptor_of(name) is not None  # it would be written while it is read
        if is_direct or not is_alone or not _is_same(output, path):
            raise UsageError(
                f"{output} would replace the input ({display_name(path)}) with {output.content}. "
                "Name a file of its own."
            )


def _is_same(output: Output, path: str) -> bool:
    if output.is_same is None:
        return False
    if path != "-":
        return output.is_same(path)
    start = sys.stdin.buffer.tell()  # it is a regular file, so it can be read twice
    try:
        return output.is_same(path)
    finally:
        sys.stdin.buffer.seek(start)


def stored_file(path: str, standard: IO[Any]) -> Hashable | None:
    """What identifies the regular file at `path`, or behind the stream `standard` for `-`."""
    try:
        status = os.fstat(standard.fileno()) if path == "-" else Path(path).stat()
    except (OSError, ValueError, AttributeError):  # no such file, or the stream is closed or in memory
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def place_of(output: str) -> Hashable | None:
    """Equal for two names that would replace each other or be mixed. None for /dev/null."""
    if file := stored_file(output, sys.stdout):
        return file
    if (descriptor := descriptor_of(output)) is not None:
        return descriptor
    real = os.path.realpath(output)
    return None if real == os.devnull else real


def _member(output: str, folder: Path) -> Path | None:
    """The path by which a walk through `folder` comes upon `output`, now or once it is written."""
    if file := stored_file(output, sys.stdout):
        found = next((path for path in walk(folder) if stored_file(str(path), sys.stdin) == file), None)
        return None if found is None or found.name.startswith(".") else found
    real, top = Path(os.path.realpath(output)), folder.resolve()
    if descriptor_of(output) is not None or real.exists() or not real.is_relative_to(top):
        return None
    inner = real.relative_to(top)
    return None if any(part.startswith(".") for part in inner.parts) else folder / inner
