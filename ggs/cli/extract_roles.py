from typing import TYPE_CHECKING

import click

from ggs.cli.console import table_output
from ggs.cli.corpus_options import corpus_options
from ggs.cli.options import FILE, TABLE, examples, output_option
from ggs.mentions import METHODS

if TYPE_CHECKING:
    from ggs.corpus.options import ReadOptions
    from ggs.parallel import Executor


@click.command(
    epilog=examples(
        "ggs extract-roles corpus.txt -o roles.tsv",
        "ggs extract-roles --min-count 5 --jobs 4 novels.zip",
        "ggs extract-roles --method paper --exclude no-roles.txt corpus.txt",
    )
)
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="lexicon",
    show_default=True,
    help="Find role nouns by the built-in lexicon, or as Wagner and Zarrieß (2022) do.",
)
@click.option(
    "--min-count",
    type=click.IntRange(min=0),
    default=1,
    show_default=True,
    metavar="N",
    help="Leave out roles whose two counts add up to less than N.",
)
@click.option(
    "--exclude",
    type=FILE,
    metavar="FILE",
    help="Leave out the roles whose masculine or feminine is in this word list.",
)
@click.option("--spacy-model", metavar="NAME|PATH", help="Use this spaCy model for --method paper.")
@corpus_options
@output_option(TABLE)
def command(
    method: str,
    min_count: int,
    exclude: str | None,
    spacy_model: str | None,
    paths: tuple[str, ...],
    reading: "ReadOptions",
    executor: "Executor",
    output: str | None,
) -> None:
    """List the role nouns of a corpus, with their counts.

    A row is a pair such as Lehrer and Lehrerin, the most frequent first. Edit the file, and give it to other
    commands with --roles: then exactly its rows are role nouns.

    The method `lexicon` counts what `ggs rewrite` would find: every inflected form, compounds and new words,
    but no things and no names. Lehrer*in and a pair form count once for each gender. `source` says how a role
    is known: from the lexicon, as a compound, or by derivation, which is the least sure.

    The method `paper` takes capitalised words in -er and -erin that spaCy takes for no plural, and whose stem
    with -en it takes for a verb. Most are no roles (Aber, Wasser), so clean the list with --exclude.
    """
    from ggs.corpus.reader import read_text
    from ggs.mentions.extract import RoleCount, count_roles
    from ggs.tables import Table
    from ggs.wordlists import read_words

    if exclude == "-" and (not paths or "-" in paths):
        raise click.UsageError("The corpus and --exclude cannot both be standard input.")
    excluded = read_words(exclude) if exclude else []
    with table_output(output) as write:
        rows = count_roles(read_text(paths, reading), method, min_count, excluded, spacy_model, executor)
        write(Table(RoleCount._fields, rows))
