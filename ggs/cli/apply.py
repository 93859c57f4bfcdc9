"""`ggs apply`."""

from typing import TYPE_CHECKING

import click

from ggs.cli.corpus_options import reading_options
from ggs.cli.options import FILE, examples, output_option
from ggs.cli.rewrite import DOCUMENT

if TYPE_CHECKING:
    from ggs.corpus.options import ReadOptions


@click.command(
    epilog=examples(
        "ggs rewrite --mode inclusive --field description --changes changes.xlsx postings.csv > /dev/null",
        "ggs apply changes.xlsx postings.csv -o reviewed.csv",
    )
)
@click.argument("changes", type=FILE)
@reading_options
@output_option(DOCUMENT)
def command(changes: str, paths: tuple[str, ...], reading: "ReadOptions", output: str | None) -> None:
    """Write the input with the changes that a reviewer has accepted.

    CHANGES is the table from `ggs rewrite --changes`, as a spreadsheet saved it and in any order. Set
    `action` to changed or left, and edit `after`. A row that is switched to changed takes its `suggestion`,
    unless you fill in `after`. Rows with the same `phrase` go together, so switching one of them switches
    all.

    FILES are what `ggs rewrite` was given. Nothing else in them changes. If they no longer match a row, that
    row is named and nothing is written.
    """
    from ggs.rewrite.applying import apply_reviewed

    apply_reviewed(changes, paths, reading, output)
