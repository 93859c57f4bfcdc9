from typing import Any

import click

from ggs.cli.options import NamedFile, examples, table_option


@click.command(
    epilog=examples(
        "ggs tabulate original=original.tsv hard=hard.tsv hsr=hsr.tsv",
        "ggs tabulate base=base-1.tsv base=base-2.tsv token=token-1.tsv token=token-2.tsv --deviation",
    )
)
@click.argument("files", nargs=-1, required=True, metavar="NAME=MEASURES...", type=NamedFile())
@click.option(
    "--deviation",
    is_flag=True,
    help="Add a column NAME_sd for each NAME: the standard deviation over its seeds.",
)
@table_option
def command(**options: Any) -> None:
    """Set the measures of several methods side by side.

    MEASURES are tables of `ggs eval`, and NAME is the method or condition. The columns are `task set
    measure`, and then the values of each NAME. A repeated NAME is one more seed, and its column holds the
    mean.

    A cell is empty where a NAME lacks the measure. A warning names such measures, and those that rest on
    more items in one file than in another.
    """
    from ggs.jobs.compare import tabulate

    tabulate(**options)
