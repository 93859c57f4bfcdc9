"""The options that make a house style, and the file that keeps them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ggs.cli.options import FILE, given
from ggs.errors import GgsError, UsageError, quoted
from ggs.files import display_name
from ggs.german.tags import USUAL_TAG
from ggs.mentions.judge import JUDGES
from ggs.postings.rules import CHECKS
from ggs.rewrite import SCOPES
from ggs.rewrite.styles import NEUTRAL, STYLE_NAMES, STYLES

Command = Callable[..., Any]

# Each is the option of that name. A command that lacks one passes it over, so that one file serves them all.
_KEYS: dict[str, Any] = {
    "style": click.Choice(STYLE_NAMES),
    "fallback": click.Choice(list(STYLES)),
    "scope": click.Choice(SCOPES),
    "glossary": FILE,
    "words": FILE,
    "leave": click.STRING,
    "judge": click.Choice(JUDGES),
    "min-confidence": click.FloatRange(0, 1),
    "tag": click.STRING,
    "mend-tags": click.BOOL,
    "select": click.Choice([*CHECKS, "all"]),
    "ignore": click.Choice(CHECKS),
}
_TYPES = {"min-confidence": ((int, float), "a number"), "mend-tags": ((bool,), "true or false")}
_LISTS = ("leave", "select", "ignore")


def config_option(function: Command) -> Command:
    return click.option(
        "--config",
        type=FILE,
        metavar="FILE",
        is_eager=True,
        callback=_load,
        help=f"Take the house style from this TOML file. Its keys are the options {', '.join(_KEYS)}. "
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


def check_fallback(style: str) -> None:
    if given("fallback") and style != NEUTRAL:
        raise UsageError(f"--fallback has no effect with --style {style}. Use --style {NEUTRAL}.")


def _load(ctx: click.Context, param: click.Parameter, path: str | None) -> str | None:
    if path is not None:
        values = {key.replace("-", "_"): value for key, value in _read(path).items()}
        ctx.default_map = {"mode": "inclusive", **values}  # a house style is for readers
    return path


def _read(path: str) -> dict[str, Any]:
    import tomllib

    from ggs.corpus.small_files import load_text

    name = display_name(path)
    try:
        written = tomllib.loads(load_text(path))
    except tomllib.TOMLDecodeError as error:
        raise GgsError(f'{name} is not TOML: {error}. Write each line like style = "neutral".') from None
    values = {}
    for written_key, value in written.items():
        key = written_key.replace("_", "-")
        if key not in _KEYS or key in values:
            fault = "is there twice" if key in values else "is not known"
            raise GgsError(f"{name}: the key {quoted(written_key)} {fault}. The keys are {', '.join(_KEYS)}.")
        items = [
            _checked(key, one, path)
            for one in (value if key in _LISTS and isinstance(value, list) else [value])
        ]
        values[key] = items if key in _LISTS else items[0]
    return values


def _checked(key: str, value: object, path: str) -> object:
    kind, name = _KEYS[key], display_name(path)
    types, wanted = _TYPES.get(key, ((str,), "text in quotation marks"))
    if type(value) not in types:
        raise GgsError(f"{name}: {key} must be {wanted}, not {quoted(str(value))}.")
    if kind is FILE:  # beside the house style, wherever that is used from
        return str(Path(path).parent / Path(str(value)).expanduser())
    try:
        return kind.convert(value, None, None)
    except click.BadParameter as error:
        raise GgsError(f"{name}: {key}: {error.message}") from None
