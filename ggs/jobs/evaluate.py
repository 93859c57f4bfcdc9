"""`ggs eval`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ggs.corpus.wordlists import read_words
from ggs.fetch.resources import cached_benchmarks
from ggs.io.files import StrPath
from ggs.io.guard import PartlyRead, Target, open_outputs
from ggs.io.tables import Table
from ggs.jobs.vectors import GivenVectors, VectorOptions
from ggs.measure.evaluate import draw, evaluate, evaluate_predictions, language_of
from ggs.measure.evaluation.trial import Trial, WordList
from ggs.measure.finder import find_data
from ggs.measure.tasks import TASKS
from ggs.support.errors import GgsError, UsageError


def run_tasks(
    vectors: GivenVectors,
    *,
    output: Target[Table],
    task: str,
    original: GivenVectors | None,
    data: Sequence[str],
    language: str,
    training: Sequence[str],
    seeds: int,
    seed: int = 1,
    targets: Sequence[str] | None = None,
    attributes: Sequence[str] | None = None,
    predictions: Sequence[str] = (),
    plots: Sequence[StrPath] = (),
    **options: Any,
) -> None:
    lists = (*(targets or ()), *(attributes or ()))
    _check_usage(task, lists, predictions, plots)
    language, needs_vectors = language_of(task, language), task != "winobias" or training or not predictions
    shared = VectorOptions(language=language, **options)
    benchmarks = (PartlyRead(path, _is_benchmark) for path in data)
    others = original, *shared.files, *benchmarks, *lists, *predictions, *training
    with open_outputs([vectors if needs_vectors else None], *others) as outputs:
        write, figures = outputs.table(output), [outputs.figure(plot) for plot in plots]
        if not needs_vectors:
            write(evaluate_predictions(find_data(data or cached_benchmarks("en"), task, "en"), predictions))
            return
        tested, selection, recipe = shared.load(vectors)
        is_same_file = isinstance(original, str) and original == vectors
        trial = Trial(
            tested,
            original=tested if original is None or is_same_file else shared.read(original),
            language=language,
            forms=selection.forms,
            roles=selection.roles,
            pairs=recipe.pairs,
            data=find_data(data, task, language) if data else find_data(cached_benchmarks(language)),
            weat_lists=[WordList(Path(file).stem, read_words(file)) for file in lists],
            predictions=predictions,
            seed=seed,
            method=recipe.method,
            training=training,
            seeds=seeds,
        )
        table = evaluate(trial, task)
        for save in figures:
            save(partial(draw, trial=trial, table=table))
        write(table)


def _is_benchmark(folder: Path, file: Path) -> bool:
    try:
        return bool(find_data([file]))
    except GgsError:
        return False


def _check_usage(
    task: str, lists: Sequence[str], predictions: Sequence[str], plots: Sequence[StrPath]
) -> None:
    if len(lists) == 2:
        raise UsageError("--targets X Y and --attributes A B go together. Give all four word lists.")
    if task == "all":
        return
    if lists and task != "weat":
        raise UsageError(f"--targets and --attributes are for weat, not for {task}.")
    if predictions and task != "winobias":
        raise UsageError(f"--predictions is for winobias, not for {task}.")
    if plots and not TASKS[task].draw:
        pictured = " and ".join(name for name in TASKS if TASKS[name].draw)
        raise UsageError(f"{task} has no picture. --plot is for {pictured}.")
