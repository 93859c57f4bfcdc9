import sys

import click

from ggs.cli import COMMANDS
from ggs.cli.options import examples


@click.command(epilog=examples("ggs help", "ggs help rewrite"))
@click.argument("name", metavar="[COMMAND]", required=False, type=click.Choice(list(COMMANDS)))
def command(name: str | None) -> None:
    """Show a command's manual page.

    Without COMMAND it shows the page of ggs itself. On a terminal the page opens in man, or in your pager
    where there is no man. In a pipe it is plain text.
    """
    import shutil
    import subprocess
    from importlib import import_module

    from ggs.cli.manual import as_text, page, page_name

    if sys.stdout.isatty() and shutil.which("man"):
        path = f"{import_module('ggs.man').__path__[0]}/{page_name(name)}.1"
        if subprocess.run(["man", path], stderr=subprocess.DEVNULL).returncode == 0:
            return
    click.echo_via_pager(as_text(page(name)))
