"""Manual pages from the commands' own help: `python -m ggs.cli.manual FOLDER` writes them as roff."""

import inspect
import re
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

import click

from ggs import __version__
from ggs.cli.main import main

_EXIT_STATUS = (
    "0 on success, 2 for wrong usage, and 1 for any other failure. "
    "A command that is interrupted, or whose reader leaves, tidies up and ends by that signal."
)
_ENVIRONMENT = {
    "GGS_CACHE": "The folder for what ggs fetch downloads.",
    "GGS_WARNINGS": "A folder in which each command leaves its messages, rather than show them. A study sets "
    "it, and its report gives each of them once.",
    "GGS_DEBUG": "If set, a fault in ggs itself shows its traceback.",
    "GGS_SPACY_MODEL": "The name or path of the spaCy model, where --spacy-model is not given.",
    "NO_COLOR": "If set, progress and tables are drawn without colour.",
}


class Block(NamedTuple):
    """A paragraph, the definition of `term`, or lines to keep as they are."""

    text: str
    term: str = ""
    verbatim: bool = False


Page = dict[str, list[Block]]  # by heading


def page_name(name: str | None) -> str:
    return f"ggs-{name}" if name else "ggs"


def page(name: str | None) -> Page:
    """The manual of one command, or of `ggs` itself for `None`."""
    context = click.Context(main, info_name="ggs", **main.context_settings)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    if name and (command := commands[name]):
        context = click.Context(command, parent=context, info_name=name)
    command = context.command
    summary, *description = _blocks(command.help or "")
    params = (param for param in command.get_params(context) if isinstance(param, click.Option))
    options = filter(None, (param.get_help_record(context) for param in params))
    sections = {
        "NAME": [Block(f"{page_name(name)} - {summary.text}")],
        "SYNOPSIS": [Block(" ".join([context.command_path, *command.collect_usage_pieces(context)]))],
        "DESCRIPTION": description,
        "COMMANDS": [Block(_blocks(c.help or "")[0].text, n) for n, c in commands.items() if c and not name],
        "OPTIONS": [Block(" ".join(text.split()), flags) for flags, text in options],
        "EXAMPLES": _blocks((command.epilog or "").replace("Examples:\n", "")),
        "ENVIRONMENT": [Block(text, variable) for variable, text in _ENVIRONMENT.items() if not name],
        "EXIT STATUS": [Block(_EXIT_STATUS)],
        "SEE ALSO": [Block("ggs(1)" if name else ", ".join(f"{page_name(n)}(1)" for n in commands))],
    }
    return {heading: blocks for heading, blocks in sections.items() if blocks}


def _blocks(text: str) -> list[Block]:
    """Click's paragraphs, of which those that start with `\\b` are not to be filled."""
    return [
        Block(textwrap.dedent(paragraph[2:]), verbatim=True)
        if paragraph.startswith("\b")
        else Block(" ".join(paragraph.split()))
        for paragraph in inspect.cleandoc(text).split("\n\n")
        if paragraph
    ]


def as_text(sections: Page) -> str:
    formatter = click.HelpFormatter(indent_increment=4, width=100)
    for heading, blocks in sections.items():
        formatter.write(f"{heading}\n")
        with formatter.indentation():
            for text, term, verbatim in blocks:
                if term:
                    formatter.write_text(f"\b\n{term}")
                    with formatter.indentation():
                        formatter.write_text(text)
                else:
                    formatter.write_text(f"\b\n{text}" if verbatim else text)
                formatter.write("\n")
    return formatter.getvalue().rstrip("\n")


def as_roff(name: str | None) -> str:
    lines = [f'.TH {_escaped(page_name(name).upper())} 1 "" "ggs {__version__}" "ggs manual"', ".nh", ".ad l"]
    for heading, blocks in page(name).items():
        lines.append(f".SH {heading}")
        for index, (text, term, verbatim) in enumerate(blocks):
            if term:
                lines += [".TP", f"\\fB{_escaped(term)}\\fR"]
            elif index:
                lines.append(".PP")
            lines += [".nf", _escaped(text), ".fi"] if verbatim else [_escaped(text)]
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    """Roff in plain ASCII, in which hyphens and quotation marks can be copied into a shell."""
    special = {"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", "~": r"\(ti", "^": r"\(ha"}
    text = "".join(special.get(c, c) if c.isascii() else f"\\[u{ord(c):04X}]" for c in text)
    return re.sub(r"^\.", r"\\&.", text, flags=re.MULTILINE)


def all_pages() -> dict[str, str]:
    """Each page's file name and roff."""
    return {
        f"{page_name(name)}.1": as_roff(name) for name in [None, *main.list_commands(click.Context(main))]
    }


if __name__ == "__main__":
    for file_name, roff in all_pages().items():
        Path(sys.argv[1], file_name).write_text(roff, encoding="ascii")
