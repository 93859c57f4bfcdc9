from typing import TYPE_CHECKING, Any, Literal

import click

from ggs.cli.options import FILE, examples, output_option
from ggs.cli.paths import OutputPath
from ggs.cli.vector_options import (
    binary_option,
    check_one_standard_input,
    direction_option,
    language_option,
    pairs_option,
    read_selection,
    unit_option,
    vector_options,
    vectors_argument,
    word_options,
    writes_binary,
)
from ggs.debias import METHODS
from ggs.endings import VECTOR_ENDINGS

if TYPE_CHECKING:
    from ggs.german.roles import Forms


def _alpha(value: str) -> float | Literal["auto"]:
    try:
        return "auto" if value == "auto" else float(value)
    except ValueError:
        raise click.BadParameter(f'"{value}" is neither a number nor auto.') from None


def _keeps_all(path: str, params: dict[str, Any]) -> bool:
    """A model of fastText or gensim holds more than the words' vectors, and --limit drops words."""
    from ggs.files import BUFFER_SIZE, open_input
    from ggs.vectors import FORMATS

    with open_input(path) as stream:
        head = stream.read(BUFFER_SIZE)
    return not (params["limit"] or any(FORMATS[name].recognises(head) for name in ("fasttext", "gensim")))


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
    "--keep",
    type=FILE,
    metavar="FILE",
    multiple=True,
    help="Leave these words as they are. May be given more than once.",
)
@click.option(
    "--definitions",
    type=FILE,
    metavar="FILE",
    multiple=True,
    help="Take these words, female and male, as gendered by definition instead of the built-in ones. "
    "May be given more than once.",
)
@direction_option
@pairs_option
@click.option(
    "--equalize",
    type=FILE,
    metavar="FILE",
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
@output_option(OutputPath("repaired vectors", VECTOR_ENDINGS, _keeps_all))
def command(
    path: str,
    method: str,
    roles: str | None,
    words: str | None,
    forms: "Forms | None",
    all_words: bool,
    keep: tuple[str, ...],
    definitions: tuple[str, ...],
    direction: str | None,
    pairs: str | None,
    equalize: str | None,
    alpha: float | Literal["auto"] | None,
    unit: bool,
    language: str,
    limit: int | None,
    allow_pickle: bool,
    binary: bool,
    output: str | None,
) -> None:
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
    from ggs.debias.debiaser import check_settings, debias
    from ggs.debias.job import DebiasSettings
    from ggs.output import open_output
    from ggs.vectors.reader import read_vectors
    from ggs.vectors.writer import write_vectors
    from ggs.wordlists import read_pairs, read_words

    check_one_standard_input(path, roles, words, pairs, equalize, *keep, *definitions)
    settings = DebiasSettings(
        method,
        read_selection(roles, words, forms, language),
        all_words,
        keep=[word for file in keep for word in read_words(file)] if keep else None,
        pairs=read_pairs(pairs) if pairs else None,
        definitions=[word for file in definitions for word in read_words(file)] if definitions else None,
        equalize=read_pairs(equalize) if equalize else None,
        alpha=alpha,
        unit=unit,
        direction=direction,
    )
    check_settings(settings)
    with open_output(output) as out:
        debiased = debias(read_vectors(path, limit, allow_pickle), settings)
        write_vectors(debiased, out, writes_binary(binary, output))
