"""A file of a benchmark, as the readers and the tasks get it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ggs.decoding import open_text
from ggs.files import display_name

HEAD_CHARACTERS = 20_000


@dataclass(frozen=True)
class DataFile:
    """A file's `text`, the `task` that it is for, and the `name` of its set in the table."""

    path: Path
    text: str
    task: str = ""
    name: str = ""
    is_named: bool = False
    """Whether the user named this very file, rather than a folder."""

    @property
    def head(self) -> list[str]:
        """The first lines that are not blank."""
        return [line for line in self.text[:HEAD_CHARACTERS].split("\n") if line.strip()]

    def place(self, line: int | None = None) -> str:
        name = display_name(str(self.path))
        return f"{name}, line {line}" if line else name


def read_file(path: Path) -> DataFile:
    with open_text(str(path)) as stream:
        return DataFile(path, stream.read())


def files_in(folder: Path) -> Iterator[Path]:
    """The files at any depth, in order, without hidden ones. Links are followed, but not in circles."""
    seen = set()
    for parent, folders, names in os.walk(folder, onerror=_fail, followlinks=True):
        seen.add(Path(parent).resolve())
        folders[:] = sorted(f for f in folders if f[0] != "." and Path(parent, f).resolve() not in seen)
        paths = (Path(parent, name) for name in sorted(names) if name[0] != ".")
        yield from filter(Path.is_file, paths)


def _fail(error: OSError) -> None:
    raise error
