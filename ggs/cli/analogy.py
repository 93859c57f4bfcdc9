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
    vector_options,
    vectors_argument,
    word_options,
)

if TYPE_CHECKING:
    from ggs.german.roles import Forms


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
@output_option(TABLE)
def command(
    path: str,
    roles: str | None,
    words: str | None,
    forms: "Forms | None",
    direction: str | None,
    pairs: str | None,
    direction_from: str | None,
    top: int,
    score_in: str | None,
    exclude_query: bool,
    language: str,
    limit: int | None,
    allow_pickle: bool,
    output: str | None,
) -> None:
    """Solve "male is to a role noun as female is to X", and score the answers.

    The answers are the words nearest by cosine to unit(noun) − unit(male) + unit(female), as in Wagner and
    Zarrieß (2022). Male and female are the means of the words that the direction is fitted to. If that fails
    the test of `ggs eval direction`, the command stops, or only warns if you named --direction or --pairs.

    `ripa` is the answers' mean RIPA, where positive is female. `nouns` and `roles` count the answers that are
    nouns and role nouns by the lexicon, in any form; they are empty for English. `answers` has them in order,
    separated by spaces. `direction` says how the direction was fitted.
    """
    from ggs.measure.analogy import Analogy, analogies
    from ggs.measure.direction.fit import Recipe
    from ggs.tables import Table
    from ggs.vectors.reader import read_vectors
    from ggs.wordlists import read_pairs

    check_one_standard_input(path, roles, words, pairs, score_in, direction_from)
    selection = read_selection(roles, words, forms, language)
    defining = read_pairs(pairs) if pairs else None
    with table_output(output) as write:
        vectors = read_vectors(path, limit, allow_pickle)
        scorer = read_vectors(score_in, limit, allow_pickle) if score_in else None
        source = read_vectors(direction_from, limit, allow_pickle) if direction_from else None
        solved = analogies(
            vectors, selection, Recipe(direction, defining, language, source), top, scorer, exclude_query
        )
        write(Table(Analogy._fields, [row.cells() for row in solved]))
