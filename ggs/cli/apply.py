"""`ggs apply`."""

from typing import Any

import click

from ggs.cli.corpus_options import destination_options, reading_options
from ggs.cli.options import FILE, examples


@click.command(
    epilog=examples(
        "ggs rewrite --mode inclusive --field description --changes changes.xlsx postings.csv > /dev/null",
        "ggs apply changes.xlsx postings.csv -o reviewed.csv",
        "ggs apply changes.xlsx postings/ --output-dir reviewed --remember decisions.txt",
    )
)
@click.argument("changes", type=FILE)
@click.option(
    "--remember",
    type=FILE,
    help="Add all that stays as it is to this file of decisions. With --decisions FILE, `ggs rewrite` then "
    "leaves those places, and `ggs check` passes them.",
)
@reading_options
@destination_options
def command(**options: Any) -> None:
    """Write the input with the changes that a reviewer has accepted.

    CHANGES is the table from `ggs rewrite --changes`, as a spreadsheet saved it and in any order. Set
    `action` to changed or left, and put your own words into `after`. Rows that contradict each other are
    named, and so is an `after` that would not stay text.

    A workbook has a row for each phrase. A TSV or CSV has one for each word: rows with the same `phrase` go
    together, so switching one of them switches all. There, a row that is switched to changed takes its
    `suggestion`, unless you fill in `after`.

    FILES are what `ggs rewrite` was given. Nothing else in them changes. If they no longer match a row, or
    are already rewritten, that row is named and nothing is written. A page keeps its markup if it did in
    `ggs rewrite`. If that had --output-dir, give it here too.
    """
    from ggs.jobs.rewrite import apply

    apply(**options)
