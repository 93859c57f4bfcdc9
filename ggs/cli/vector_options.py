"""Options of the commands that read and write word vectors."""

import click

from ggs.cli.options import FILE, group
from ggs.measure.direction import DIRECTIONS, LANGUAGES

vectors_argument = click.argument("vectors", metavar="[VECTORS]", type=FILE, default="-")

binary_option = click.option(
    "--binary", is_flag=True, help="Write word2vec's binary format. An output name in .bin does so too."
)

unit_option = click.option("--unit", is_flag=True, help="Scale all vectors to length 1 first.")

language_option = click.option(
    "--language",
    type=click.Choice(LANGUAGES),
    default="de",
    help="The language of the vectors, which chooses the built-in word lists.",
)

direction_option = click.option(
    "--direction",
    type=click.Choice(DIRECTIONS),
    help="Fit the gender direction to the defining pairs as the papers do, or to definition words, first "
    "names and role pairs together. The default is balanced for German, and paper for English or with "
    "--pairs.",
)

pairs_option = click.option(
    "--pairs",
    type=FILE,
    help="Take these as the defining pairs: two words a line, the female word first, or a JSON list of "
    "pairs. In a balanced direction they replace the definition words.",
)

direction_from_option = click.option(
    "--direction-from",
    type=FILE,
    metavar="VECTORS",
    help="Measure as in these vectors, which are from before the rewriting or the repair.",
)


vector_options = group(
    click.option(
        "--limit", type=click.IntRange(min=1), metavar="N", help="Read only the first N words of the vectors."
    ),
    click.option(
        "--allow-pickle",
        is_flag=True,
        help="Open a file that gensim's `save` wrote. It can run any code, so you must trust it.",
    ),
)

word_options = group(
    click.option(
        "--roles",
        type=FILE,
        help="Take the role nouns from this file of `ggs extract-roles`, not from the built-in lexicon.",
    ),
    click.option(
        "--words",
        type=FILE,
        help="Take these words instead of the role nouns: a word a line, or a JSON list.",
    ),
    click.option(
        "--forms",
        type=click.Choice(["base", "affix", "token"]),
        help="Which token stands for a role noun: Lehrer (base), Lehrer*in (affix) or Lehrx (token). "
        "Without it, the form that most role nouns have in the vectors is taken.",
    ),
)
