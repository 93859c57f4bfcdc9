from typing import Any, Literal

import click

from ggs.cli.options import FILE, examples, output_option
from ggs.cli.vector_options import (
    binary_option,
    direction_option,
    language_option,
    pairs_option,
    unit_option,
    vector_options,
    vectors_argument,
    word_options,
)
from ggs.debias import METHODS


def _alpha(value: str) -> float | Literal["auto"]:
    try:
        return "auto" if value == "auto" else float(value)
    except ValueError:
        raise click.BadParameter(f'"{value}" is neither a number nor auto.') from None


@click.command(
    epilog=examples(
        "ggs debias --method hsr vectors.bin -o repaired.bin",
        "ggs debias --method hard --roles roles.tsv --forms base vectors.bin -o hard.bin",
        "ggs debias --method hard --language en --all --keep specific.json --equalize pairs.json en.bin",
    )
)
@vectors_argument
@click.option("--method", type=click.Choice(list(METHODS)), required=True, help="How to debias.")
@word_options
@click.option("--all", "all_words", is_flag=True, help="Change all words but those to keep.")
@click.option(
    "--keep", type=FILE, multiple=True, help="Leave these words as they are. May be given more than once."
)
@click.option(
    "--definitions",
    type=FILE,
    multiple=True,
    help="Take these words, female and male, as gendered by definition instead of the built-in ones. "
    "May be given more than once.",
)
@direction_option
@pairs_option
@click.option(
    "--equalize",
    type=FILE,
    help="With hard, also make the words of these pairs differ in gender alone, in lower, title and upper "
    "case.",
)
@click.option(
    "--alpha",
    type=_alpha,
    metavar="NUMBER|auto",
    help="With hsr, the ridge constant: the larger, the less is removed. The default is auto, which "
    "keeps 90% of the squared length. The paper takes 60.",
)
@unit_option
@language_option
@vector_options
@binary_option
@output_option
def command(**options: Any) -> None:
    """Remove gender bias from word vectors.

    `hard` (Bolukbasi et al. 2016) removes the role nouns' projection on the gender direction and scales them
    to length 1. With --all it scales every word and neutralises all but those of --keep. Without --keep it
    then spares a built-in list of gender-specific words, and equalises the defining pairs.

    `hsr` (Yang and Feng 2020) subtracts from each word what a ridge regression on the definition words
    predicts of it, and reports the share of the squared length that is left.

    `gp` (Kaneko and Bollegala 2019) replaces each word by the code of an autoencoder that was trained to keep
    the gender of definition words and to drop that of others.

    `leace` (Belrose et al. 2023) makes the least change after which no linear classifier can tell the more
    female half of the words from the more male half.

    These three change all but the definition words, unless --roles or --words narrows that.

    If the gender direction fails the test of `ggs eval direction`, the command stops, or only warns if you
    named --direction or --pairs. `hsr` needs no direction, and only warns.
    """
    from ggs.jobs.debias import debias

    debias(**options)
