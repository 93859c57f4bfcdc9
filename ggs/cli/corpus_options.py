"""The arguments and options of every command that takes a corpus."""

from dataclasses import fields
from functools import wraps
from typing import Any

import click

from ggs.cli.options import FILE, Command, group, output_option
from ggs.formats import FORMATS

_PARAMETERS = [
    click.argument("paths", metavar="[FILES]...", nargs=-1, type=FILE),
    click.option(
        "--field",
        "fields",
        multiple=True,
        metavar="NAME",
        help="Use this column or key of a table, JSON or YAML. Repeat it for more. Case does not matter, "
        "and a nested key is found by its name or as job.title. In a table without a header, give the "
        "column's number, from 1. By default every field with a usual name is used, such as text, "
        "description or Beschreibung. '*' takes every text value of JSON, and is the default for YAML.",
    ),
    click.option(
        "--format",
        type=click.Choice(sorted(FORMATS), case_sensitive=False),
        metavar="NAME",
        help=f"Read the input as one of {', '.join(sorted(FORMATS))}. By default its content decides.",
    ),
    click.option(
        "--encoding",
        metavar="NAME",
        help="Read the input in this encoding. By default UTF-8, UTF-16 and Windows-1252 are told apart.",
    ),
    click.option(
        "--from-year",
        type=int,
        metavar="YEAR",
        help="Take only documents from YEAR on, by their metadata or else by the end of the file's name.",
    ),
    click.option("--to-year", type=int, metavar="YEAR", help="Take only documents up to and including YEAR."),
    click.option(
        "--modernize",
        is_flag=True,
        help="Mend old print: long s, superscript e, page marks, and words broken at the line end.",
    ),
    click.option(
        "--sheet", metavar="NAME", help="Use this sheet of a workbook, not every sheet that has the field."
    ),
    click.option("--skip-bad", is_flag=True, help="Go on past bad records and files, and count them."),
]
_WORKERS = [
    click.option(
        "--jobs", type=click.IntRange(min=1), default=1, metavar="N", help="Work in N local processes."
    ),
    click.option(
        "--scheduler", metavar="ADDRESS", help="Work on the dask cluster at ADDRESS, such as tcp://host:8786."
    ),
]


def reading_options(function: Command) -> Command:
    """Give a command `paths: tuple[str, ...]` and `reading: ReadOptions`."""

    @wraps(function)
    def command(**arguments: Any) -> Any:
        from ggs.formats.base.options import ReadOptions

        names = [option.name for option in fields(ReadOptions) if option.name in arguments]
        reading = ReadOptions(**{name: arguments.pop(name) for name in names})
        return function(reading=reading, **arguments)

    return group(*_PARAMETERS)(command)


def corpus_options(function: Command) -> Command:
    """Those, and `executor: Executor`."""

    @wraps(function)
    def command(jobs: int, scheduler: str | None, **arguments: Any) -> Any:
        from ggs.support.workers import open_executor

        with open_executor(jobs, scheduler) as executor:
            return function(executor=executor, **arguments)

    return reading_options(group(*_WORKERS)(command))


def destination_options(function: Command) -> Command:
    """Give a command `destination: Destination`."""

    @output_option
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
        from ggs.corpus.destination import Destination

        return function(destination=Destination(output, output_dir, keep_format), **arguments)

    return command
