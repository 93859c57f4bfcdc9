"""`ggs compare` and `ggs tabulate`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ggs.io.files import StrPath
from ggs.io.guard import Target, open_outputs
from ggs.io.tables import Table
from ggs.study import comparison
from ggs.study.boxplot import draw_boxes
from ggs.study.scores import narrowed, read_conditions, run_of_rows
from ggs.study.tabulate import tabulate as side_by_side
from ggs.support.errors import UsageError

NamedFiles = Sequence[tuple[str, str]]


def compare(
    files: NamedFiles | Mapping[str, Sequence[list[dict[str, Any]]]],
    *,
    output: Target[Table],
    paired: Sequence[str],
    words_of: str | None,
    same_words: bool,
    planned: str | None,
    tests: int | None,
    plots: Sequence[StrPath] = (),
    title: str = "",
) -> None:
    """In place of `files`, each condition may have the rows of its seeds."""
    if tests is not None and tests < 1:
        raise UsageError(f"tests must be at least 1, not {tests}.")
    with open_outputs([None] if isinstance(files, Mapping) else [path for _, path in files]) as outputs:
        write, figures = outputs.table(output), [outputs.figure(plot) for plot in plots]
        if isinstance(files, Mapping):
            runs = {name: [run_of_rows(rows, name) for rows in own or [[]]] for name, own in files.items()}
        else:
            runs = read_conditions(files)
        conditions = narrowed(runs, words_of, same_words)
        rows = comparison.compare(conditions, list(paired), tests, planned)
        for save in figures:
            save(partial(draw_boxes, conditions=conditions, title=title))
        write(comparison.comparison_table(rows))


def tabulate(files: NamedFiles, *, output: Target[Table], deviation: bool) -> None:
    with open_outputs([path for _, path in files]) as outputs:
        outputs.table(output)(side_by_side(files, deviation))
