"""The arguments and options of every command that takes a corpus."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import wraps
from typing import Any

import click

from ggs.cli.options import FILE, output_option
from ggs.formats import FORMATS
from ggs.mentions.judge import DEFAULT_CONFIDENCE, JUDGES

_PARAMETERS = [
    click.argument("paths", metavar="[FILES]...", nargs=-1, type=FILE),
    click.option(
        "--field",
        "fields",
        multiple=True,
        metavar="NAME",
        help="Use this column or key of a table or JSON file. Repeat it for more. Case does not matter, "
        "and a nested key is found by its name or as job.title. By default every field with a usual name is "
        "used, such as text, description or Beschreibung.",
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


roles_option = click.option(
    "--roles", type=FILE, metavar="FILE", help="Take exactly the rows of this roles file as role nouns."
)


def judge_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command `words`, `leave`, `judge`, `min_confidence` and `spacy_model`, which decide verdicts."""
    words = "Add and exclude role nouns. A line of FILE is a noun, a masculine and its feminine, or -Noun."
    model = "Parse with this spaCy model, not GGS_SPACY_MODEL or the one from `ggs fetch model`."
    function = click.option("--spacy-model", metavar="NAME|PATH", help=model)(function)
    function = click.option(
        "--min-confidence",
        type=click.FloatRange(0, 1),
        metavar="P",
        help="Take a noun as generic only if the model gives that a probability of P. More means fewer wrong "
        f"changes, and more missed ones. The default is {DEFAULT_CONFIDENCE}.",
    )(function)
    function = click.option(
        "--judge",
        type=click.Choice(JUDGES),
        help="Let the learned model or the rules decide who is meant. The default is the model, which "
        "needs `ggs fetch model`.",
    )(function)
    function = click.option(
        "--leave",
        multiple=True,
        metavar="NOUN",
        help="Never take this role or its compounds as generic: Kunden, for a firm that serves firms. Repeat "
        "it for more.",
    )(function)
    return click.option("--words", type=FILE, metavar="FILE", help=words)(function)


def reading_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command `paths: tuple[str, ...]` and `reading: ReadOptions`."""

    @wraps(function)
    def command(**arguments: Any) -> Any:
        from ggs.formats.options import ReadOptions

        names = [option.name for option in fields(ReadOptions) if option.name in arguments]
        reading = ReadOptions(**{name: arguments.pop(name) for name in names})
        return function(reading=reading, **arguments)

    return _with(_PARAMETERS, command)


def corpus_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Those, and `executor: Executor`."""

    @wraps(function)
    def command(jobs: int, scheduler: str | None, **arguments: Any) -> Any:
        from ggs.support.workers import open_executor

        with open_executor(jobs, scheduler) as executor:
            return function(executor=executor, **arguments)

    return reading_options(_with(_WORKERS, command))


def destination_options(function: Callable[..., Any]) -> Callable[..., Any]:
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


def _with(parameters: Sequence[Callable[..., Any]], command: Callable[..., Any]) -> Callable[..., Any]:
    for parameter in reversed(parameters):
        command = parameter(command)
    return command
