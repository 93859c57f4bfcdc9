from typing import Any

import click

from ggs.cli.corpus_options import corpus_options
from ggs.cli.options import FILE, examples, table_option
from ggs.mentions import METHODS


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
    help="Find role nouns by the built-in lexicon, or as Wagner and Zarrieß (2022) do.",
)
@click.option(
    "--min-count",
    type=click.IntRange(min=0),
    default=1,
    metavar="N",
    help="Leave out roles whose two counts add up to less than N.",
)
@click.option(
    "--exclude", type=FILE, help="Leave out the roles whose masculine or feminine is in this word list."
)
@click.option("--spacy-model", metavar="NAME|PATH", help="Use this spaCy model for --method paper.")
@corpus_options
@table_option
def command(**options: Any) -> None:
    """List the role nouns of a corpus, with their counts.

    A row is a pair such as Lehrer and Lehrerin, the most frequent first. Edit the file, and give it to other
    commands with --roles: then exactly its rows are role nouns.

    The method `lexicon` counts what `ggs rewrite` would find: every inflected form, compounds and new words,
    but no things and no names. Lehrer*in and a pair form count once for each gender. `source` says how a role
    is known: from the lexicon, as a compound, or by derivation, which is the least sure.

    The method `paper` takes capitalised words in -er and -erin that spaCy takes for no plural, and whose stem
    with -en it takes for a verb. Most are no roles (Aber, Wasser), so clean the list with --exclude.
    """
    from ggs.jobs.mentions import extract_roles

    extract_roles(**options)
