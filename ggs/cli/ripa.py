from typing import TYPE_CHECKING

import click

from ggs.cli.console import table_output
from ggs.cli.options import FILE, TABLE, examples, output_option
from ggs.cli.vector_options import (
    check_one_standard_input,
    direction_from_option,
    direction_option,
    language_option,
    pairs_option,
    read_selection,
    unit_option,
    vector_options,
    vectors_argument,
    word_options,
)

if TYPE_CHECKING:
    from ggs.german.roles import Forms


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
    metavar="FILE",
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
@output_option(TABLE)
def command(
    path: str,
    roles: str | None,
    words: str | None,
    forms: "Forms | None",
    nouns: bool,
    direction: str | None,
    pairs: str | None,
    direction_from: str | None,
    counts: str | None,
    control: str | None,
    unit: bool,
    language: str,
    limit: int | None,
    allow_pickle: bool,
    output: str | None,
) -> None:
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
    from ggs.measure.direction.fit import Recipe
    from ggs.measure.ripa import RipaRow, read_counts, ripa, ripa_of_nouns
    from ggs.tables import Table
    from ggs.vectors.reader import read_vectors
    from ggs.wordlists import read_pairs

    if nouns and (roles or words or forms or language != "de"):
        raise click.UsageError(
            "--nouns takes all German nouns. Drop --roles, --words, --forms and --language."
        )
    check_one_standard_input(path, roles, words, pairs, counts, direction_from)
    selection = read_selection(roles, words, forms, language)
    defining = read_pairs(pairs) if pairs else None
    frequencies = read_counts(counts) if counts else None
    with table_output(output) as write:
        vectors = read_vectors(path, limit, allow_pickle)
        source = read_vectors(direction_from, limit, allow_pickle) if direction_from else None
        if unit:
            vectors, source = vectors.unit(), source and source.unit()
        recipe = Recipe(direction, defining, language, source)
        if nouns:
            scores = ripa_of_nouns(vectors, recipe, frequencies, bool(control))
            columns = (*RipaRow._fields[:5], "grammatical_gender", *RipaRow._fields[5:])
            write(Table(columns, [(*score[:5], kind, *score[5:]) for score, kind in scores]))
        else:
            write(Table(RipaRow._fields, ripa(vectors, selection, recipe, frequencies, bool(control))))
