"""The tables of `ggs eval` side by side, as in Yang and Feng's paper: a column for each method."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from ggs.corpus.tables import read_table
from ggs.io.files import StrPath, display_name
from ggs.io.tables import Table
from ggs.support.errors import GgsError, UsageError, counted, listed, quoted

log = logging.getLogger(__name__)


class Key(NamedTuple):
    task: str
    set: str
    measure: str


class Measured(NamedTuple):
    value: float
    n: int | None


Evaluation = Mapping[Key, Measured]


def tabulate(files: Iterable[tuple[str, StrPath]], deviation: bool = False) -> Table:
    """A row for each measure, and a column for each name. A repeated name is one more seed: it gets the mean.

    With `deviation`, a column NAME_sd for each name holds the sample standard deviation over its seeds.
    """
    conditions: dict[str, list[Evaluation]] = defaultdict(list)
    for name, path in files:
        conditions[name].append(_read_run(path))
    columns = [*Key._fields, *conditions, *(f"{name}_sd" for name in conditions if deviation)]
    if repeated := [column for column in columns if columns.count(column) > 1]:
        raise UsageError(f"there would be two columns {quoted(repeated[0])}. Choose another NAME.")
    runs = [run for seeds in conditions.values() for run in seeds]
    keys = _in_order(runs)
    _warn_if_unlike(keys, runs)
    return Table(columns, [_row(key, list(conditions.values()), deviation) for key in keys])


def _read_run(path: StrPath) -> Evaluation:
    run = {}
    for row in read_table(path, (*Key._fields, "value")):
        key = Key(row["task"], row["set"], row["measure"])
        if not all(key):
            raise GgsError(f"{row.place}: expected a task, a set and a measure. Remove rows such as totals.")
        if key in run:
            raise GgsError(
                f"{row.place}: {quoted(' '.join(key))} is there twice. Give each run its own file."
            )
        run[key] = Measured(row.number("value"), row.count("n") if row["n"] else None)
    if not run:
        raise GgsError(f"{display_name(path)} has no measures. Write it again with `ggs eval`.")
    return run


def _in_order(runs: Sequence[Evaluation]) -> list[Key]:
    """Every measure once, in the order of the files, and with those of one task together."""
    tasks: dict[str, dict[Key, None]] = defaultdict(dict)
    for key in (key for run in runs for key in run):
        tasks[key.task][key] = None
    return [key for keys in tasks.values() for key in keys]


def _row(key: Key, conditions: Sequence[Sequence[Evaluation]], deviation: bool) -> list[object]:
    samples = [[run[key].value for run in seeds if key in run] for seeds in conditions]
    means = [fmean(values) if values else None for values in samples]
    deviations = [stdev(values) if len(values) > 1 else None for values in samples if deviation]
    return [*key, *means, *deviations]


def _warn_if_unlike(keys: Sequence[Key], runs: Sequence[Evaluation]) -> None:
    if partial := [" ".join(key) for key in keys if not all(key in run for run in runs)]:
        log.warning(
            f"some files lack {counted(len(partial), 'measure')}: {listed(partial, 3)}. "
            "A mean is over the seeds that have the measure; without any, the cell is empty."
        )
    if unlike := [" ".join(key) for key in keys if len({run[key].n for run in runs if key in run}) > 1]:
        log.warning(
            f"the number of items (n) differs between the files for {counted(len(unlike), 'measure')}: "
            f"{listed(unlike, 3)}. Compare these with care."
        )
