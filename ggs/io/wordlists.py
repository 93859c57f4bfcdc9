"""The built-in lists in lexicons/."""

from pathlib import Path


def lexicon_path(name: str) -> Path:
    """Where the built-in file `name` is. It may lie in a folder: `en/professions.txt`."""
    from importlib import import_module

    return Path(import_module("ggs.lexicons").__path__[0], name)


def lexicon_lines(name: str) -> list[str]:
    """The lines of a built-in file, without its `#` lines and blank ones."""
    lines = lexicon_path(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and line[0] != "#"]


def lexicon_rows(name: str) -> list[list[str]]:
    """`lexicon_lines`, split at tabs. A header row, if the file has one, is the first."""
    return [line.split("\t") for line in lexicon_lines(name)]
