from typing import Any

import click

from ggs.cli.options import FILE, examples, table_option
from ggs.cli.vector_options import (
    direction_from_option,
    direction_option,
    language_option,
    pairs_option,
    vector_options,
    vectors_argument,
    word_options,
)


@click.command(
    epilog=examples(
        "ggs analogy --roles roles.tsv --forms base vectors.bin",
        "ggs debias --method hard vectors.bin | ggs analogy --score-in vectors.bin",
    )
)
@vectors_argument
@word_options
@direction_option
@pairs_option
@direction_from_option
@click.option(
    "--top", type=click.IntRange(min=1), default=10, metavar="N", help="Keep N answers for each word."
)
@click.option(
    "--score-in",
    type=FILE,
    metavar="VECTORS",
    help="Take the answers' RIPA from these vectors. For debiased vectors give the original ones, or the "
    "repair marks its own work.",
)
@click.option("--exclude-query", is_flag=True, help="Do not let a word be its own answer. The paper lets it.")
@language_option
@vector_options
@table_option
def command(**options: Any) -> None:
    """Solve "male is to a role noun as female is to X", and score the answers.

    The answers are the words nearest by cosine to unit(noun) − unit(male) + unit(female), as in Wagner and
    Zarrieß (2022). Male and female are the means of the words that the direction is fitted to. If that fails
    the test of `ggs eval direction`, the command stops, or only warns if you named --direction or --pairs.

    `ripa` is the answers' mean RIPA, where positive is female. `nouns` and `roles` count the answers that are
    nouns and role nouns by the lexicon, in any form; they are empty for English. `answers` has them in order,
    separated by spaces. `direction` says how the direction was fitted.
    """
    from ggs.jobs.scores import analogy

    analogy(**options)
