"""`ggs ripa` and `ggs analogy`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ggs.io.files import StrPath
from ggs.io.guard import Target, loaded, open_outputs
from ggs.io.tables import Table
from ggs.jobs.vectors import GivenVectors, VectorOptions
from ggs.measure.analogy import Analogy, analogies
from ggs.measure.ripa import RipaRow, read_counts, ripa_of_nouns
from ggs.measure.ripa import ripa as ripa_rows
from ggs.support.errors import UsageError, check_choice


def ripa(
    vectors: GivenVectors,
    *,
    output: Target[Table],
    counts: StrPath | Mapping[str, int] | None,
    control: str | None,
    unit: bool,
    nouns: bool = False,
    **options: Any,
) -> None:
    shared = VectorOptions(**options)
    if control is not None:
        check_choice("control", control, ["grammatical-gender"])
    if nouns and (shared.roles or shared.words or shared.forms or shared.language != "de"):
        raise UsageError("--nouns takes all German nouns. Drop --roles, --words, --forms and --language.")
    with open_outputs([vectors], *shared.files, counts) as outputs:
        write, frequencies = outputs.table(output), loaded(counts, read_counts)
        scored, selection, recipe = shared.load(vectors)
        if unit:
            scored, recipe = scored.unit(), replace(recipe, source=recipe.source and recipe.source.unit())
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
    top: int,
    score_in: GivenVectors | None,
    exclude_query: bool = False,
    as_lists: bool = False,
    **options: Any,
) -> None:
    """With `as_lists`, a word's answers are not joined."""
    shared = VectorOptions(**options)
    with open_outputs([vectors], *shared.files, score_in) as outputs:
        write = outputs.table(output)
        asked, selection, recipe = shared.load(vectors)
        scorer = None if score_in is None else shared.read(score_in)
        solved = analogies(asked, selection, recipe, top, scorer, exclude_query)
        write(Table(Analogy._fields, [row if as_lists else row.cells() for row in solved]))
