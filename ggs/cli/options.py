"""Options and help text that many commands share."""

import click

from ggs.cli.console import silence

# Whether a path can be read or written is found out by opening it: that is no usage error.
FILE = click.Path(allow_dash=True, readable=False)

study_argument = click.argument("folder", metavar="DIR", type=click.Path(readable=False))

output_option = click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="FILE",
    help="Write to FILE instead of standard output. It is replaced only when the work is whole.",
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


def examples(*lines: str) -> str:
    """An epilog that lists command lines, kept as they are typed."""
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def given(name: str) -> bool:
    """Whether the user typed the current command's option `name`, rather than leaving its default."""
    source = click.get_current_context().get_parameter_source(name)
    return source is click.core.ParameterSource.COMMANDLINE
