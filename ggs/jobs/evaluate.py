"""`ggs eval`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ggs.fetch.resources import cached_benchmarks
from ggs.german.lexicon import Roles
from ggs.german.roles import Forms
from ggs.io.files import StrPath
from ggs.io.guard import PartlyRead, Target, loaded, open_outputs
from ggs.io.tables import Table
from ggs.io.wordlists import read_pairs, read_words
from ggs.jobs.vectors import GivenPairs, GivenVectors, selection_of, vector_reader
from ggs.measure.direction import DIRECTIONS
from ggs.measure.evaluate import draw, evaluate, evaluate_predictions, language_of
from ggs.measure.evaluation.trial import Trial, WordList
from ggs.measure.finder import find_data
from ggs.measure.tasks import TASKS
from ggs.support.errors import GgsError, UsageError, check_choice


def run_tasks(
    vectors: GivenVectors,
    *,
    output: Target[Table],
    task: str,
    original: GivenVectors | None,
    data: Sequence[str],
    language: str,
    direction: str | None,
    pairs: GivenPairs | None,
    forms: Forms | None,
    training: Sequence[str],
    seeds: int,
    seed: int = 1,
    roles: Roles | None = None,
    targets: Sequence[str] | None = None,
    attributes: Sequence[str] | None = None,
    predictions: Sequence[str] = (),
    plots: Sequence[StrPath] = (),
    limit: int | None = None,
    allow_pickle: bool = False,
) -> None:
    lists = (*(targets or ()), *(attributes or ()))
    _check_usage(task, direction, lists, predictions, plots)
    language, needs_vectors = language_of(task, language), task != "winobias" or training or not predictions
    benchmarks = (PartlyRead(path, _is_benchmark) for path in data)
    others = original, pairs, roles, *benchmarks, *lists, *predictions, *training
    with open_outputs([vectors if needs_vectors else None], *others) as outputs:
        write, figures = outputs.table(output), [outputs.figure(plot) for plot in plots]
        if not needs_vectors:
            write(evaluate_predictions(find_data(data or cached_benchmarks("en"), task, "en"), predictions))
            return
        selection, read = selection_of(roles, None, forms, language), vector_reader(limit, allow_pickle)
        tested = read(vectors)
        trial = Trial(
            tested,
            original=tested if original is None or _is_same_file(original, vectors) else read(original),
            language=language,
            forms=forms,
            roles=selection.roles,
            pairs=loaded(pairs, read_pairs),
            data=find_data(data, task, language) if data else find_data(cached_benchmarks(language)),
            weat_lists=[WordList(Path(file).stem, read_words(file)) for file in lists],
            predictions=predictions,
            seed=seed,
            method=direction,
            training=training,
            seeds=seeds,
        )
        table = evaluate(trial, task)
        for save in figures:
            save(partial(draw, trial=trial, table=table))
        write(table)


def _is_same_file(one: GivenVectors, other: GivenVectors) -> bool:
    return isinstance(one, str) and one == other


def _is_benchmark(folder: Path, file: Path) -> bool:
    try:
        return bool(find_data([file]))
    except GgsError:
        return False


def _check_usage(
    task: str,
    direction: str | None,
    lists: Sequence[str],
    predictions: Sequence[str],
    plots: Sequence[StrPath],
) -> None:
    if direction is not None:
        check_choice("direction", direction, DIRECTIONS)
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
