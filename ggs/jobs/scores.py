"""`ggs ripa` and `ggs analogy`."""

from collections.abc import Mapping

from ggs.german.lexicon import Roles
from ggs.german.roles import Forms
from ggs.io.files import StrPath
from ggs.io.guard import Target, loaded, open_outputs
from ggs.io.tables import Table
from ggs.io.wordlists import read_pairs
from ggs.jobs.vectors import GivenPairs, GivenVectors, GivenWords, selection_of, vector_reader
from ggs.measure.analogy import Analogy, analogies
from ggs.measure.direction.fit import Recipe
from ggs.measure.ripa import RipaRow, read_counts, ripa_of_nouns
from ggs.measure.ripa import ripa as ripa_rows
from ggs.support.errors import UsageError, check_choice


def ripa(
    vectors: GivenVectors,
    *,
    output: Target[Table],
    roles: Roles | None,
    words: GivenWords | None,
    forms: Forms | None,
    language: str,
    direction: str | None,
    pairs: GivenPairs | None,
    direction_from: GivenVectors | None,
    counts: StrPath | Mapping[str, int] | None,
    control: str | None,
    unit: bool,
    nouns: bool = False,
    limit: int | None = None,
    allow_pickle: bool = False,
) -> None:
    if control is not None:
        check_choice("control", control, ["grammatical-gender"])
    if nouns and (roles or words or forms or language != "de"):
        raise UsageError("--nouns takes all German nouns. Drop --roles, --words, --forms and --language.")
    with open_outputs([vectors], roles, words, pairs, counts, direction_from) as outputs:
        write, read = outputs.table(output), vector_reader(limit, allow_pickle)
        selection = selection_of(roles, words, forms, language)
        defining, frequencies = loaded(pairs, read_pairs), loaded(counts, read_counts)
        scored, source = read(vectors), None if direction_from is None else read(direction_from)
        if unit:
            scored, source = scored.unit(), source and source.unit()
        recipe = Recipe(direction, defining, language, source)
        if nouns:
            scores = ripa_of_nouns(scored, recipe, frequencies, bool(control))
            columns = (*RipaRow._fields[:5], "grammatical_gender", *RipaRow._fields[5:])
            write(Table(columns, [(*score[:5], kind, *score[5:]) for score, kind in scores]))
        else:
            write(Table(RipaRow._fields, ripa_rows(scored, selection, recipe, frequencies, bool(control))))


def analogy(
    vectors: GivenVectors,
    *,
    output: Target[Table],
    roles: Roles | None,
    words: GivenWords | None,
    forms: Forms | None,
    language: str,
    direction: str | None,
    pairs: GivenPairs | None,
    direction_from: GivenVectors | None,
    top: int,
    score_in: GivenVectors | None,
    exclude_query: bool = False,
    limit: int | None = None,
    allow_pickle: bool = False,
    as_lists: bool = False,
) -> None:
    """With `as_lists`, a word's answers are not joined."""
    with open_outputs([vectors], roles, words, pairs, score_in, direction_from) as outputs:
        write, read = outputs.table(output), vector_reader(limit, allow_pickle)
        selection, defining = selection_of(roles, words, forms, language), loaded(pairs, read_pairs)
        asked = read(vectors)
        scorer, source = (None if other is None else read(other) for other in (score_in, direction_from))
        recipe = Recipe(direction, defining, language, source)
        solved = analogies(asked, selection, recipe, top, scorer, exclude_query)
        write(Table(Analogy._fields, [row if as_lists else row.cells() for row in solved]))
