"""Rules for make, and the files in OUT/settings by which it knows what a changed setting outdates."""

import hashlib
import os
import re
import shlex
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from ggs.study.plan import Settings


class Rules:
    """All files are named from OUT on, and `self / name` gives the path for a command."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.stored: dict[str, str] = {}  # the files that `ggs plan --save` writes
        self.targets: list[str] = []
        self.lines: list[str] = []
        self.logs: list[str] = []  # the folders for the steps' messages

    def __truediv__(self, name: str) -> str:
        return str(self.settings.out / name)

    def paths(self, names: Iterable[str]) -> str:
        return " ".join(self / name for name in dict.fromkeys(names))

    def add(
        self, targets: list[str], needs: list[str], *recipe: str, after: Iterable[str] = (), say: str = ""
    ) -> None:
        """The `targets` are made again when they are older than their `needs`, and only `after` others.

        The `recipe` may have $< for the first need and $@ for the first target, and gets them written out.
        What make is to `say` in its place reaches the shell unquoted.
        """
        if targets[0] in self.targets:  # the study and the methods share their text
            return
        self.targets += targets
        names = {"$$": "$$", "$<": self / needs[0], "$@": self / targets[0]}
        recipe = tuple(re.sub(r"\$[$<@]", lambda found: names[found[0]], line) for line in recipe)
        made, first = self.paths(targets), f"{self.paths(after)} $(save)".strip()
        if len(targets) > 1:
            # Only a pattern tells macOS's make that one command writes several files. As the % must also
            # be a file that exists, it matches nothing but the dot.
            made, first = " ".join("%".join((self / name).rsplit(".", 1)) for name in targets), f"{first} %"
        self.lines += [
            "",
            f"{made}: {self.paths(needs)} | {first}",
            *(f"\t{line}" for line in (f"@$(say) {say}" * bool(say), *recipe) if line),
        ]

    def setting(self, name: str, *values: str) -> str:
        """A file for steps to need. It is written only when it would differ, and so they are redone."""
        self.stored[f"settings/{name}"] = " ".join(filter(None, values))
        return f"settings/{name}"

    def argument(self, variable: str) -> str:
        return quote(self.settings.path(variable))

    def option(self, flag: str, variable: str) -> str:
        return f"{flag} {self.argument(variable)}" if self.settings[variable] else ""

    def checksum(self, variable: str) -> str:
        return checksum(self.settings.path(variable))

    def keep_edits(self, name: str, as_made: str) -> str:
        """A command that copies a file or folder aside if it differs from the copy that make took of it."""
        path = self.settings.out / name
        endings = (f"-edited-{number}" if number > 1 else "-edited" for number in count(1))
        kept = next(one for one in (path.with_stem(path.stem + end) for end in endings) if not one.exists())
        return (
            f"@test ! -e {path} || diff -r {path} {self / as_made} >/dev/null 2>&1 || "
            f'{{ cp -R {path} {kept} && echo "{path} may hold your edits. It is kept in {kept}."; }}'
        )

    def changed(self) -> list[str]:
        def differs(path: Path, text: str) -> bool:
            return not path.is_file() or path.read_bytes().split() != os.fsencode(text).split()

        return [name for name, text in self.stored.items() if differs(self.settings.out / name, text)]

    @property
    def folders(self) -> set[Path]:
        names = [*self.targets, *self.stored, *(f"{folder}/*" for folder in self.logs)]
        return {Path(self / name).parent for name in names}


def ggs(*words: str) -> str:
    return " ".join(["$(GGS)", *filter(None, words)])


def literal(text: str) -> str:
    """For make to hand to the shell as it is."""
    return text.replace("$", "$$")


def quote(text: str) -> str:
    return literal(shlex.quote(text))


def checksum(path: str | Path) -> str:
    """The SHA-256 of a file. That of a folder is of the sorted lines that sha256sum prints for its files."""
    if not path or not Path(path).exists():
        return ""
    if not Path(path).is_dir():
        with Path(path).open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    lines = (f"{checksum(file)}  ./{file.relative_to(path)}\n" for file in _files(Path(path)))
    return hashlib.sha256(b"".join(sorted(map(os.fsencode, lines)))).hexdigest()


def _files(folder: Path, above: tuple[Path, ...] = ()) -> Iterable[Path]:
    """Hidden ones too. Links are followed, but not in circles."""
    if (real := folder.resolve()) not in above:
        for path in folder.iterdir():
            yield from _files(path, (*above, real)) if path.is_dir() else [path] * path.is_file()
