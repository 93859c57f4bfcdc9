from contextlib import nullcontext
from typing import TYPE_CHECKING

import click

from ggs.cli.console import table_output
from ggs.cli.corpus_options import corpus_options, judge_options
from ggs.cli.options import FILE, PAGE, TABLE, examples, output_option
from ggs.cli.vector_options import vector_options
from ggs.rewrite.styles import STYLES

if TYPE_CHECKING:
    from ggs.corpus.options import ReadOptions
    from ggs.parallel import Executor


@click.command(
    epilog=examples(
        "ggs audit --field description postings.csv",
        "ggs audit --field description --keep company --html audit.html -o audit.tsv postings.xlsx",
    )
)
@click.option(
    "--title-field", metavar="NAME", help="Take the title from this field, not from title or Titel."
)
@click.option(
    "--keep",
    multiple=True,
    metavar="COLUMN",
    help="Copy this field into the table, and group the page's charts by it. Repeat it for more.",
)
@click.option(
    "--html",
    type=PAGE,
    metavar="FILE",
    help="Also write a page with the shares as charts, and the postings most in need of work.",
)
@click.option(
    "--style", type=click.Choice(list(STYLES)), default="star", help="Write suggestions in this style."
)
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
    style: str,
    words: str | None,
    judge: str | None,
    min_confidence: float | None,
    spacy_model: str | None,
    vectors: str | None,
    limit: int | None,
    allow_pickle: bool,
    output: str | None,
) -> None:
    """Count how job postings address people.

    There is a row a posting. It counts the role nouns in the title and the --field texts by form: masculine
    (Entwickler), feminine (Entwicklerin), inclusive, and neutral (Mitarbeitende, Fachkraft). The inclusive
    ones are `marked` (Entwickler*in) or a `pair` form. Without --field the text is the field description,
    Beschreibung or text.

    Named persons, firms, things and terms are not counted, by the verdicts that `ggs rewrite` goes by.

    `tag` is the gender tag as written, such as (m/w/d). A title with a generic noun in one gender gets a
    `suggested_title`, and `untagged_title` is 1 where such a title has no tag of its own.

    A posting that is not German is listed with its `language`, and nothing in it is counted.
    """
    from ggs.german.lexicon import read_lexicon_choice
    from ggs.mentions.judge.choice import choose_judge
    from ggs.output import open_output
    from ggs.postings.audit import audit
    from ggs.postings.reading import read_postings
    from ggs.postings.summary import Summary, summary_page
    from ggs.rewrite.rewriter import Rewriter

    selection, chosen = read_lexicon_choice(words=words), choose_judge(judge, min_confidence, spacy_model)
    rewriter = Rewriter("inclusive", style, selection=selection, judge=chosen, whole_documents=True)
    with table_output(output) as write, open_output(html) if html else nullcontext() as page:
        score = None
        if vectors:
            from ggs.postings.leaning import MeanRipa
            from ggs.vectors.reader import read_vectors

            score = MeanRipa(read_vectors(vectors, limit, allow_pickle))
        summary = Summary(keep)
        postings = read_postings(paths, reading, title_field, keep, score)
        write(audit(postings, rewriter, summary, bool(score), executor))
        if score:
            score.report()
        if page:
            page.write(summary_page(summary, rewriter))
