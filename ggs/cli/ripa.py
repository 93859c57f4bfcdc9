from typing import Any

import click

from ggs.cli.options import FILE, examples, table_option
from ggs.cli.vector_options import (
    direction_from_option,
    direction_option,
    language_option,
    pairs_option,
    unit_option,
    vector_options,
    vectors_argument,
    word_options,
)


@click.command(
    epilog=examples(
        "ggs train corpus.txt | ggs ripa",
        "ggs ripa --roles roles.tsv --forms affix --counts counts.tsv affix.bin",
        "ggs ripa --unit --direction-from base.bin affix.bin",
        "ggs ripa --control grammatical-gender --words words.txt vectors.bin",
    )
)
@vectors_argument
@word_options
@click.option(
    "--nouns",
    is_flag=True,
    help="Score the nouns that are no role nouns, to compare those with. The added column "
    "`grammatical_gender` is filled for things.",
)
@direction_option
@pairs_option
@direction_from_option
@click.option(
    "--counts",
    type=FILE,
    help="Fill the column `count` from this file of `ggs train --counts`, and warn of rare defining words.",
)
@click.option(
    "--control",
    type=click.Choice(["grammatical-gender"]),
    help="First project out grammatical gender, as found in nouns for things.",
)
@unit_option
@language_option
@vector_options
@table_option
def command(**options: Any) -> None:
    """Score how female or male words are in word vectors.

    RIPA (Ethayarajh et al. 2019) is the dot product of a word's vector with the gender direction. Positive is
    female. `cosine` is that divided by the vector's length, and `direction` says how the direction was
    fitted. In debiased vectors, it is the one from before the repair.

    The direction is tested as by `ggs eval direction`. If it fails, the command stops, or only warns if you
    named --direction or --pairs.

    There is a row for the masculine and for the feminine of each role noun. `token` is what stands for the
    word in these vectors; after `ggs rewrite`, both genders share one. Words without a vector are counted.

    In German much of RIPA is grammatical gender: Lampe scores as female, and Tisch as male. --control finds
    that in half of the nouns for things, and reports what is left of it in the other half and in the pairs.
    """
    from ggs.jobs.scores import ripa

    ripa(**options)
