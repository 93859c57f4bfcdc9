"""`ggs read`."""

from typing import Any

import click

from ggs.cli.corpus_options import corpus_options
from ggs.cli.options import examples, output_option


@click.command(
    epilog=examples(
        "ggs read novels.zip -o corpus.txt",
        "ggs read --modernize --from-year 1750 Gebrauchsliteratur.zip",
        "ggs read --field title --field description postings.xlsx",
    )
)
@corpus_options
@output_option
def command(executor: object, **options: Any) -> None:
    """Turn any corpus into plain text, a paragraph a line.

    It reads plain text, Markdown, LaTeX, Word, OpenDocument and PDF files, Personio's feed of postings, TEI,
    TCF, CoNLL-U, HTML, VRT, DeReKo's I5, the Bundestag's XML, Leipzig corpora, Wikipedia's dumps and
    WikiExtractor's output, and the fields of CSV, TSV, JSON, JSON Lines, Parquet and XLSX files. They may be
    compressed with gzip, bzip2, xz or zstd, and lie in folders, zip or tar archives. Format and encoding are
    told by the content, and Markdown by the name. The output is UTF-8 with composed letters.

    Files in a folder or archive that hold no corpus text are skipped and counted.

    Every command that takes a corpus reads it in this way, so this one shows what the others see. Reading
    itself runs in one process, whatever --jobs is.
    """
    from ggs.jobs.read import read

    read(**options)
