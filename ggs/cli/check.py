"""`ggs check`."""

from typing import TYPE_CHECKING, Any

import click

from ggs.cli.console import draw
from ggs.cli.corpus_options import corpus_options
from ggs.cli.house_style import check_options, title_option
from ggs.cli.options import FILE, examples, table_option, typed
from ggs.postings import OUTPUT_FORMATS

if TYPE_CHECKING:
    from ggs.io.tables import Table

FINDINGS_STATUS = 3


@click.command(
    epilog=examples(
        "ggs check postings.csv",
        "ggs check --select coded-wording --config house.toml postings/",
        "ggs check --ignore generic-masculine -o findings.xlsx posting.docx",
        "ggs check --decisions decisions.txt --output-format github docs/",
    )
)
@title_option
@check_options
@click.option(
    "--remember",
    type=FILE,
    help="Add every finding to this file of decisions, so that it passes with --decisions FILE from now on.",
)
@click.option(
    "--output-format",
    type=click.Choice(OUTPUT_FORMATS),
    help="Write a table, which is the default; lines like `file:line:column: rule message`; annotations for "
    "GitHub Actions; or SARIF 2.1.0.",
)
@corpus_options
@table_option
def command(**options: Any) -> int:
    """Find what is not gender-fair in postings and documents.

    There is a row a finding, with its place, its rule and a suggestion. The exit status is 3 if there are
    any. Each record or document is a posting. A document that cannot be read, such as a scan, gives status 1
    unless you give --skip-bad. This is no legal advice.

    \b
    one-gender-only    asks for one gender: Wir suchen nur Männer; Lagerist (m)
    no-tag             a job title without a gender tag, unless it has a star or a neutral word
    binary-tag         a tag that leaves a gender out: (m/w)
    gendered-title     a job title in one gender: Entwickler (m/w/d), Krankenschwester
    generic-masculine  a masculine in the text that stands for anybody
    generic-feminine   a feminine in the text that stands for anybody
    masculine-pronoun  a pronoun that rewrite leaves, though it may refer to such a noun or a marked one
    mixed-styles       a gender mark other than --style, in a posting that has several
    coded-wording      durchsetzungsstark, einfühlsam; advice, and only if you select it

    The verdicts are those of `ggs rewrite --mode inclusive`. With --mend-tags, that mends all but
    one-gender-only, masculine-pronoun and coded-wording.
    """
    from ggs.jobs.postings import check

    if callable(options["output"]):
        options["output"] = None if options["output_format"] else _draw_narrow
    return FINDINGS_STATUS if check(**typed(options, "style", "fallback", "tag")) else 0


def _draw_narrow(table: "Table") -> None:
    """Eight columns do not fit a terminal."""
    rows = list(table.rows)
    has_files = len({row[0] for row in rows}) > 1

    def place(file: object, record: object, field: object, line: object, column: object) -> str:
        return f"{file} " * has_files + (f"#{record} {field} " if field else "") + f"{line}:{column}"

    if rows:
        draw(
            table._replace(
                columns=("place", *table.columns[5:]), rows=[(place(*row[:5]), *row[5:]) for row in rows]
            )
        )
