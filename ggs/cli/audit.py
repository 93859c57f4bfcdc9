from typing import Any

import click

from ggs.cli.corpus_options import corpus_options
from ggs.cli.house_style import check_options, language_option, title_option
from ggs.cli.options import FILE, examples, table_option, typed
from ggs.cli.vector_options import vector_options


@click.command(
    epilog=examples(
        "ggs audit --field description postings.csv",
        "ggs audit --field description --keep company --html audit.html -o audit.tsv postings.xlsx",
    )
)
@title_option
@click.option(
    "--keep",
    multiple=True,
    metavar="COLUMN",
    help="Copy this field into the table, and group the page's findings by it. Repeat it for more.",
)
@click.option(
    "--html", type=FILE, help="Also write a page: how many postings have which finding, and what to do first."
)
@language_option
@check_options
@click.option("--vectors", type=FILE, help="Add the mean RIPA of a posting's words in these vectors.")
@vector_options
@corpus_options
@table_option
def command(**options: Any) -> None:
    """Count how job postings address people.

    There is a row a posting. It counts the role nouns in the title and the --field texts by form: masculine
    (Entwickler), feminine (Entwicklerin), inclusive, and neutral (Mitarbeitende, Fachkraft). The inclusive
    ones are `marked` (Entwickler*in) or a `pair` form.

    Named persons, firms, things and terms are not counted, by the verdicts that `ggs rewrite` goes by.

    `tag` is the gender tag as written, such as (m/w/d). A title with a generic noun in one gender, or without
    the full tag that it needs, gets a `suggested_title`. `untagged_title` is 1 where it has no tag at all.
    `findings` is the number of rows that `ggs check` has for the posting.

    A posting that is not German is listed with its `language`, and no noun in it is counted. A document that
    cannot be read, such as a scan, gives status 1 unless you give --skip-bad.
    """
    from ggs.jobs.postings import audit

    audit(**typed(options, "style", "fallback", "tag"))
