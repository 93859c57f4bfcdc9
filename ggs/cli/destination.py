"""The options that say where a rewritten corpus goes, and in which form."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ggs.cli.corpus_options import take_reading
from ggs.cli.options import output_option
from ggs.cli.paths import OutputPath, other_paths


def _comes_back(path: str, params: dict[str, Any]) -> bool:
    from ggs.corpus.writeback.forms import own_format

    return bool(own_format(path, take_reading(dict(params)), params["output"], params["keep_format"]))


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
        from ggs.corpus.writeback.destination import Destination

        return function(destination=Destination(output, output_dir, keep_format, other_paths()), **arguments)

    return command
