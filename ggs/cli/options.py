"""Options and help text that many commands share."""

from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import click

from ggs.cli.console import silence
from ggs.cli.paths import InputPath, OutputPath
from ggs.endings import PAGE_ENDINGS, TABLE_ENDINGS

FILE = InputPath()
TABLE = OutputPath("a table", TABLE_ENDINGS)
PAGE = OutputPath("a web page", PAGE_ENDINGS)
FIGURE = OutputPath("a figure")

# What a study's folder holds for its later steps.
_OF_STUDY = (
    *("roles*.tsv", "words.tsv", "other-nouns.tsv", "cues.tsv", "evaluation*.tsv", "experiment*.tsv"),
    *("settings/*", "warnings/*", "text/*", "vectors/*", "direction/*", "nouns*/*"),
)


def _is_of_study(folder: Path, file: Path) -> bool:
    return any(fnmatch(file.relative_to(folder).as_posix(), pattern) for pattern in _OF_STUDY)


study_argument = click.argument("folder", metavar="DIR", type=InputPath(_is_of_study))


def output_option(kind: OutputPath) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    text = "Write to FILE instead of standard output. It is replaced only when the work is whole."
    formats = " A name in .csv or .xlsx gets that format." if kind is TABLE else ""
    return click.option("-o", "--output", type=kind, metavar="FILE", help=text + formats)


quiet_option = click.option(
    "-q",
    "--quiet",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=lambda ctx, param, quiet: silence() if quiet else None,
    help="Show no progress and no messages but errors.",
)


def examples(*lines: str) -> str:
    """An epilog that lists command lines, kept as they are typed."""
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def given(name: str) -> bool:
    """Whether the user typed the current command's option `name`, rather than leaving its default."""
    source = click.get_current_context().get_parameter_source(name)
    return source is click.core.ParameterSource.COMMANDLINE
