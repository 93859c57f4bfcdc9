"""The types of the paths that commands read and write."""

from collections.abc import Callable, Iterator
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from ggs.clashes import Output, PartlyRead, check_outputs
from ggs.staging import together

# Whether -o would be a command's one argument again, given that path and the command's parameters.
IsSameDocument = Callable[..., bool]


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


def guarded(callback: Callable[..., Any]) -> Callable[..., Any]:
    """`callback`, with the command's outputs checked before it runs and replaced together after it."""

    @wraps(callback)
    def run(**params: Any) -> Any:
        paths, others, outputs = [], [], []
        for param, path in _paths(params):
            if isinstance(kind := param.type, OutputPath):
                is_same = kind.is_same and partial(kind.is_same, params=params)
                outputs.append(Output(param.opts[0], path, kind.content, kind.endings, is_same))
            elif isinstance(kind, InputPath) and param.name in ("paths", "path"):
                paths.append(path)
            elif isinstance(kind, InputPath):
                others.append(PartlyRead(path, kind.picks))
        check_outputs(sorted(outputs, key=lambda one: one.option != "-o"), paths, others)
        with together():
            return callback(**params)

    return run


def other_paths() -> list[str]:
    """What the running command reads or writes, beside its corpus."""
    return [path for param, path in _paths(click.get_current_context().params) if param.name != "paths"]


def _paths(params: dict[str, Any]) -> Iterator[tuple[click.Parameter, str]]:
    for param in click.get_current_context().command.params:
        if isinstance(param.type, InputPath | OutputPath):
            value = params[param.name or ""]
            values = value if param.multiple or param.nargs != 1 else [] if value is None else [value]
            if not values and (
                param.name == "paths" or (param.name == "output" and params.get("output_dir") is None)
            ):
                yield param, "-"
            for one in values or ():
                yield param, param.type.path_in(one) if isinstance(param.type, InputPath) else one
