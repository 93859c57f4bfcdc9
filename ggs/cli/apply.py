"""`ggs apply`."""

from typing import TYPE_CHECKING

import click

from ggs.cli.corpus_options import reading_options
from ggs.cli.destination import destination_options
from ggs.cli.options import FILE, examples

if TYPE_CHECKING:
    from ggs.corpus.options import ReadOptions
    from ggs.corpus.writeback.destination import Destination


@click.command(
    epilog=examples(
        "ggs rewrite --mode inclusive --field description --changes changes.xlsx postings.csv > /dev/null",
        "ggs apply changes.xlsx postings.csv -o reviewed.csv",
        "ggs apply changes.xlsx postings/ --output-dir reviewed",
    )
)
@click.argument("changes", type=FILE)
@reading_options
@destination_options
def command(changes: str, paths: tuple[str, ...], reading: "ReadOptions", destination: "Destination") -> None:
    """Write the input with the changes that a reviewer has accepted.

    CHANGES is the table from `ggs rewrite --changes`, as a spreadsheet saved it and in any order. Set
    `action` to changed or left, and edit `after`. A row that is switched to changed takes its `suggestion`,
    unless you fill in `after`. Rows with the same `phrase` go together, so switching one of them switches
    all. Rows that contradict each other are named, and so is an `after` that would not stay text.

    FILES are what `ggs rewrite` was given. Nothing else in them changes. If they no longer match a row, or
    are already rewritten, that row is named and nothing is written. If `ggs rewrite` had --keep-format or
    --output-dir, give that here too.
    """
    from ggs.rewrite.applying import apply_reviewed

    apply_reviewed(changes, paths, reading, destination)
