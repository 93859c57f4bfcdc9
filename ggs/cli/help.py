import sys

import click

from ggs.cli import COMMANDS
from ggs.cli.options import examples

_INTRODUCTION = """\
The first rule that holds gives a noun its verdict. Brackets mark the noun in each example.

The learned model is told that verdict, and overrules all but those marked (final). Its own have the rule
`model`, or `unsure` where a noun is likely generic, but below --min-confidence.

Is it a role noun at all? No mode changes what these rules find, and extract-roles does not count it.
"""
_AFTER_NOUNS = """
Who is meant? Inclusive mode changes the generic nouns. With --scope all it applies only the first of these
rules, and the training modes apply none. Those with (parse) need the spaCy model.
"""


@click.command(epilog=examples("ggs help", "ggs help rewrite", "ggs help rules"))
@click.argument("name", metavar="[COMMAND|rules]", required=False, type=click.Choice([*COMMANDS, "rules"]))
def command(name: str | None) -> None:
    """Show a command's manual page, or the rules that decide who is meant.

    Without COMMAND it shows the page of ggs itself. On a terminal the page opens in man, or in your pager
    where there is no man. In a pipe it is plain text.
    """
    import shutil
    import subprocess
    from importlib import import_module

    from ggs.cli.manual import as_text, page, page_name

    if name == "rules":
        click.echo_via_pager(_rules())
        return
    if sys.stdout.isatty() and shutil.which("man"):
        path = f"{import_module('ggs.man').__path__[0]}/{page_name(name)}.1"
        if subprocess.run(["man", path], stderr=subprocess.DEVNULL).returncode == 0:
            return
    click.echo_via_pager(as_text(page(name)))


def _rules() -> str:
    from ggs.mentions.judge.table import FINAL, FOREIGN, RULES
    from ggs.rewrite.review.rows import OTHER_RULES, id_of

    lines = [_INTRODUCTION]
    for rule in RULES:
        kind = (rule.kind or "as the first") + " (parse)" * rule.needs_parse + " (final)" * (rule.id in FINAL)
        lines += [f"  {rule.id:<20}{kind:<22}{rule.example}", *([_AFTER_NOUNS] if rule is FOREIGN else [])]
    lines.append("\nWords without a verdict have these in `ggs rewrite --changes`:\n")
    lines += [f"  {id_of(reason):<42}{example}" for reason, (_, example) in OTHER_RULES.items()]
    return "\n".join(lines)
