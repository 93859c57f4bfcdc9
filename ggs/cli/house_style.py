"""The options that make a house style."""

from collections.abc import Callable
from typing import Any

import click

from ggs.cli.options import FILE
from ggs.german.tags import USUAL_TAG
from ggs.rewrite import HOUSE_KEYS
from ggs.rewrite.styles import STYLE_NAMES, STYLES

Command = Callable[..., Any]


def config_option(function: Command) -> Command:
    return click.option(
        "--config",
        type=FILE,
        metavar="FILE",
        help=f"Take the house style from this TOML file. Its keys are the options {', '.join(HOUSE_KEYS)}. "
        "Options on the command line win.",
    )(function)


def style_options(function: Command) -> Command:
    """Give a command `style`, `fallback` and `glossary`."""
    function = click.option(
        "--glossary",
        type=FILE,
        metavar="FILE",
        help="Use your own wording, in every style. A line of FILE has a role, its singular with the "
        "article, and its plural: Lehrer, die Lehrperson, Lehrpersonen.",
    )(function)
    function = click.option(
        "--fallback",
        type=click.Choice(list(STYLES)),
        default="pair",
        show_default=True,
        help="In the style neutral, write this style where no neutral word fits.",
    )(function)
    return click.option(
        "--style",
        type=click.Choice(STYLE_NAMES),
        default="star",
        show_default=True,
        help="Write Lehrer*innen, Lehrer:innen, Lehrer_innen, Lehrer/-innen, LehrerInnen, Lehrerinnen und "
        "Lehrer, or Lehrkräfte.",
    )(function)


tag_option = click.option(
    "--tag", default=USUAL_TAG, show_default=True, metavar="TEXT", help="Give job titles this gender tag."
)


title_option = click.option(
    "--title-field", metavar="NAME", help="Take the title from this field, not from title or Titel."
)


def rule_options(function: Command) -> Command:
    """Give a command `select` and `ignore`."""
    select = (
        "Look only for these findings, parted by commas; or for all. By default, for all but coded-wording."
    )
    function = click.option("--ignore", multiple=True, metavar="RULES", help="Do not look for these.")(
        function
    )
    return click.option("--select", multiple=True, metavar="RULES", help=select)(function)
