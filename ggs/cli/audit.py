from contextlib import nullcontext
from typing import TYPE_CHECKING, Any

import click

from ggs.cli.console import table_output
from ggs.cli.corpus_options import corpus_options, judge_options
from ggs.cli.house_style import (
    check_fallback,
    config_option,
    rule_options,
    style_options,
    tag_option,
    title_option,
)
from ggs.cli.options import FILE, PAGE, TABLE, examples, output_option
from ggs.cli.vector_options import vector_options

if TYPE_CHECKING:
    from ggs.corpus.options import ReadOptions
    from ggs.parallel import Executor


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
    "--html",
    type=PAGE,
    metavar="FILE",
    help="Also write a page: how many postings have which finding, and what to do first.",
)
@click.option(
    "--report-language",
    type=click.Choice(["en", "de"]),
    default="en",
    help="Write the page in this language.",
)
@rule_options
@style_options
@tag_option
@config_option
@judge_options
@click.option(
    "--vectors", type=FILE, metavar="FILE", help="Add the mean RIPA of a posting's words in these vectors."
)
@vector_options
@corpus_options
@output_option(TABLE)
def command(
    paths: tuple[str, ...],
    reading: "ReadOptions",
    executor: "Executor",
    title_field: str | None,
    keep: tuple[str, ...],
    html: str | None,
    report_language: str,
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    config: str | None,
    vectors: str | None,
    limit: int | None,
    allow_pickle: bool,
    output: str | None,
    **options: Any,
) -> None:
    """Count how job postings address people.

    There is a row a posting. It counts the role nouns in the title and the --field texts by form: masculine
    (Entwickler), feminine (Entwicklerin), inclusive, and neutral (Mitarbeitende, Fachkraft). The inclusive
    ones are `marked` (Entwickler*in) or a `pair` form.

    Named persons, firms, things and terms are not counted, by the verdicts that `ggs rewrite` goes by.

    `tag` is the gender tag as written, such as (m/w/d). A title with a generic noun in one gender, or without
    the full tag that it needs, gets a `suggested_title`. `untagged_title` is 1 where it has no tag at all.
    `findings` is the number of rows that `ggs check` has for the posting.

    A posting that is not German is listed with its `language`, and no noun in it is counted. A document that
    cannot be read, such as a PDF, gives status 1 unless you give --skip-bad.
    """
    from ggs.output import open_output
    from ggs.postings.audit import audit
    from ggs.postings.page import summary_page
    from ggs.postings.reading import read_postings
    from ggs.postings.rules import chosen_checks
    from ggs.postings.summary import Summary
    from ggs.rewrite.choice import inclusive_rewriter

    check_fallback(options["style"])
    summary, rewriter = Summary(keep, chosen_checks(select, ignore)), inclusive_rewriter(**options)
    with table_output(output) as write, open_output(html) if html else nullcontext() as page:
        score = None
        if vectors:
            from ggs.postings.leaning import MeanRipa
            from ggs.vectors.reader import read_vectors

            score = MeanRipa(read_vectors(vectors, limit, allow_pickle))
        postings = read_postings(paths, reading, title_field, keep, score)
        write(audit(postings, rewriter, summary, bool(score), executor))
        if score:
            score.report()
        if page:
            page.write(summary_page(summary, report_language))
