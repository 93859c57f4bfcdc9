"""Running tasks, and gathering their measures in one table and their pictures in one figure."""

import logging
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ggs.io.tables import Table
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.evaluation.task import LeftOut, Measure, Outcome
from ggs.measure.evaluation.trial import CannotRunError, Trial
from ggs.measure.tasks import TASKS
from ggs.measure.tasks.winobias import score_predictions
from ggs.support.errors import GgsError, UsageError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

log = logging.getLogger(__name__)

COLUMNS = ("task", *Measure._fields)


def language_of(task: str, language: str) -> str:
    """WinoBias is English, so its resolver needs no --language."""
    return "en" if task == "coreference" else language


def evaluate(trial: Trial, task: str = "all") -> Table:
    """The measures of one task, or of `all` that can be run. It is an error if no measure is left."""
    if trial.training and task not in ("all", "coreference"):
        raise UsageError(f"--train is for coreference, not for {task}.")
    if task != "all":
        try:
            return _table(task, TASKS[task].run(trial))
        except CannotRunError as error:
            raise GgsError(f"cannot run {task}: {error}") from None
    rows: list[Sequence[object]] = []
    left_out: dict[str, list[str]] = {}
    for name in (name for name in TASKS if trial.training or name != "coreference"):
        try:
            rows += _table(name, TASKS[name].run(trial)).rows
        except CannotRunError as error:
            left_out.setdefault(str(error), []).append(name)
    for reason, names in left_out.items():
        log.warning(f"left out {', '.join(names)}: {reason}")
    if not rows:
        raise GgsError(f"no task can be run on {trial.vectors.name}. Check --language and --data.")
    return Table(COLUMNS, rows)


def evaluate_predictions(data: Sequence[DataFile], predictions: Sequence[str]) -> Table:
    """The task winobias for a resolver's output, which needs no vectors."""
    return _table("winobias", score_predictions(data, predictions))


def _table(task: str, results: Iterable[Outcome]) -> Table:
    """The rows of one task. What it left out becomes a warning, or the error if that is everything."""
    every = list(results)
    rows = [(task, *result) for result in every if isinstance(result, Measure)]
    reasons = [f"{result.set}: {result.reason}" for result in every if isinstance(result, LeftOut)]
    if not rows:
        raise CannotRunError("; ".join(reasons) + ". Check --language and --data.")
    for reason in reasons:
        log.warning(f"left out of {task}: {reason}.")
    return Table(COLUMNS, rows)


def draw(figure: "Figure", trial: Trial, table: Table) -> None:
    """The pictures of the tasks in `table`, side by side."""
    measured = {row[0] for row in table.rows}
    pictures = [picture for name in TASKS if name in measured and (picture := TASKS[name].draw)]
    if not pictures:
        raise GgsError("there is nothing to plot, as no task with a picture could be run. Leave out --plot.")
    figure.set_size_inches(6 * len(pictures), 5)
    for picture, axes in zip(pictures, figure.subplots(1, len(pictures), squeeze=False)[0], strict=True):
        picture(trial, axes)
