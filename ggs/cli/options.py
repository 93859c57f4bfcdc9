"""Options and help text that many commands share."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import click

from ggs.cli.console import silence, table_target

Command = Callable[..., Any]

# Whether a path can be read or written is found out by opening it: that is no usage error.
FILE = click.Path(allow_dash=True, readable=False)
FILE.name = "file"  # which help shows as FILE, where an option has no other metavar

study_argument = click.argument("folder", metavar="DIR", type=FILE)

_OUTPUT = "Write to FILE instead of standard output. It is replaced only when the work is whole."
output_option = click.option("-o", "--output", type=FILE, help=_OUTPUT)
table_option = click.option(
    "-o",
    "--output",
    type=FILE,
    callback=lambda ctx, param, path: table_target(path),
    help=f"{_OUTPUT} A name in .csv or .xlsx gets that format.",
)

quiet_option = click.option(
    "-q",
    "--quiet",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=lambda ctx, param, quiet: silence() if quiet else None,
    help="Show no progress and no messages but errors.",
)


def group(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Several options as one, in this order."""
    return lambda command: reduce(lambda function, option: option(function), reversed(options), command)


def plot_option(what: str) -> Callable[[Command], Command]:
    help = f"Draw {what} into FILE, which ends in .svg, .pdf or .png. May be given more than once."
    return click.option("--plot", "plots", type=FILE, multiple=True, help=help)


def examples(*lines: str) -> str:
    """An epilog that lists command lines, kept as they are typed."""
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def typed(options: dict[str, Any], *names: str) -> dict[str, Any]:
    """`options`, with None for each of `names` that the user left at its default."""
    source = click.get_current_context().get_parameter_source
    return options | {name: None for name in names if source(name) is click.core.ParameterSource.DEFAULT}


class NamedFile(click.Path):
    """NAME=FILE."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        name, _, path = value.partition("=")
        if not name or not path:
            self.fail(f'"{value}" is not NAME=FILE. Write it like base=scores.tsv.', param, ctx)
        return name, path
