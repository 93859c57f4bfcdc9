"""A file of a benchmark, as the readers and the tasks get it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ggs.corpus.tables import load_text
from ggs.io.files import display_name, walk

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
    return DataFile(path, load_text(str(path)))


def files_in(folder: Path) -> Iterator[Path]:
    """The files at any depth, without hidden ones."""
    return (path for path in walk(folder) if not path.name.startswith(".") and path.is_file())
