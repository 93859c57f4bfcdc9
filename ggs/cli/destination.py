"""The options that say where a rewritten corpus goes, and in which form."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from ggs.cli.corpus_options import take_reading
from ggs.cli.options import output_option
from ggs.cli.paths import OutputPath, other_paths

if TYPE_CHECKING:
    from ggs.corpus.writeback.destination import Destination


def _destination(params: dict[str, Any]) -> "Destination":
    from ggs.corpus.writeback.destination import Destination

    lacks_mode = click.get_current_context().get_parameter_source("mode") is ParameterSource.DEFAULT
    return Destination(
        params["output"], params["output_dir"], params["keep_format"], other_paths(), lacks_mode
    )


def _comes_back(path: str, params: dict[str, Any]) -> bool:
    is_same = _destination(params).as_output(take_reading(dict(params))).is_same
    return bool(is_same and is_same(path))


def destination_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command `destination: Destination`."""

    @output_option(OutputPath("bare text", is_same=_comes_back))
    @click.option(
        "--output-dir",
        type=click.Path(file_okay=False, readable=False),
        metavar="DIR",
        help="Write each file into DIR, in its own form and under its own name. All are written, or none.",
    )
    @click.option(
        "--keep-format", is_flag=True, help="Give HTML and TEI back as they are, not as plain text."
    )
    @wraps(function)
    def command(output: str | None, output_dir: str | None, keep_format: bool, **arguments: Any) -> Any:
        return function(destination=_destination(click.get_current_context().params), **arguments)

    return command
