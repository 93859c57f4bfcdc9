"""The types of the paths that commands read and write, and the one check that no file is lost."""

import sys
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from ggs.clashes import destination, member, stored_file
from ggs.endings import check_ending
from ggs.errors import UsageError
from ggs.files import display_name
from ggs.output import descriptor_of
from ggs.staging import together

# Whether -o would be a command's one argument again, given that path and the command's parameters.
IsSameDocument = Callable[[str, dict[str, Any]], bool]


class InputPath(click.Path):
    """What a command reads. Of a folder it reads all files, or else those that it `picks`."""

    def __init__(self, picks: Callable[[Path, Path], bool] | None = None) -> None:
        # Whether a path can be read or written is found out by opening it: that is no usage error.
        super().__init__(allow_dash=True, readable=False)
        self.picks = picks

    def path_in(self, value: Any) -> str:
        return str(value)


class NamedInput(InputPath):
    """NAME=FILE."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        name, _, path = value.partition("=")
        if not name or not path:
            self.fail(f'"{value}" is not NAME=FILE. Write it like base=scores.tsv.', param, ctx)
        return name, path

    def path_in(self, value: Any) -> str:
        return str(value[1])


class OutputPath(click.Path):
    """What a command writes. Without `endings`, the code that writes it checks the name."""

    def __init__(
        self, content: str, endings: tuple[str, ...] = (), is_same: IsSameDocument | None = None
    ) -> None:
        super().__init__(allow_dash=True, readable=False)
        self.content, self.endings, self.is_same = content, endings, is_same


class _Given(NamedTuple):
    param: click.Parameter
    path: str

    def __str__(self) -> str:
        return "standard output" if self.path == "-" else f"{self.param.opts[0]} {self.path}"


def guarded(callback: Callable[..., Any]) -> Callable[..., Any]:
    """`callback`, with the command's outputs checked before it runs and replaced together after it."""

    @wraps(callback)
    def run(**params: Any) -> Any:
        given = list(_paths(click.get_current_context().command, params))
        outputs = [one for one in given if isinstance(one.param.type, OutputPath)]
        _check_apart(outputs)
        for output in outputs:
            _check_output(output, [one for one in given if one not in outputs], params)
        with together():
            return callback(**params)

    return run


def _paths(command: click.Command, params: dict[str, Any]) -> Iterator[_Given]:
    for param in command.params:
        if isinstance(param.type, InputPath | OutputPath):
            value = params[param.name or ""]
            values = value if param.multiple or param.nargs != 1 else value and [value]
            if not values and (
                param.name == "paths" or (param.name == "output" and not params.get("output_dir"))
            ):
                yield _Given(param, "-")
            for one in values or ():
                yield _Given(param, param.type.path_in(one) if isinstance(param.type, InputPath) else one)


def _check_apart(outputs: list[_Given]) -> None:
    taken: dict[Hashable, _Given] = {}
    for output in sorted(outputs, key=lambda one: one.param.name != "output"):
        place = destination(output.path)
        if place is not None and (other := taken.setdefault(place, output)) is not output:
            raise UsageError(f"{output} would go to the same place as {other}. Name a file of its own.")


def _check_output(output: _Given, inputs: list[_Given], params: dict[str, Any]) -> None:
    kind = output.param.type
    assert isinstance(kind, OutputPath)
    file = stored_file(output.path, sys.stdout)
    for source in inputs:
        if source.path != "-" and Path(source.path).is_dir():
            _check_outside(output, source)
        elif file and file == stored_file(source.path, sys.stdin):
            is_alone = [
                one for one in inputs if isinstance(one.param, click.Argument) and one.param.name != "changes"
            ] == [source]
            is_direct = descriptor_of(output.path) is not None  # it would be written while it is read
            if is_direct or not is_alone or not _is_same(kind, source.path, params):
                lost = display_name(source.path)
                raise UsageError(
                    f"{output} would replace the input ({lost}) with {kind.content}. Name a file of its own."
                )
    if kind.endings:
        check_ending(output.path, kind.content, kind.endings)


def _is_same(kind: OutputPath, path: str, params: dict[str, Any]) -> bool:
    if kind.is_same is None:
        return False
    if path != "-":
        return kind.is_same(path, params)
    start = sys.stdin.buffer.tell()  # it is a regular file, so it can be read twice
    try:
        return kind.is_same(path, params)
    finally:
        sys.stdin.buffer.seek(start)


def _check_outside(output: _Given, folder: _Given) -> None:
    assert isinstance(folder.param.type, InputPath)
    top, picks = Path(folder.path), folder.param.type.picks
    found = member(output.path, top)
    if found and (picks is None or (found.exists() and picks(top, found))):
        raise UsageError(
            f"{output} is in the folder {top}, where it would be read as input. Name a file outside of it."
        )
