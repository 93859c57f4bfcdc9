"""What each method removes and what it costs: bias against quality."""

from math import isfinite, nan
from statistics import fmean
from typing import NamedTuple

from ggs.corpus.tables import Row, read_table
from ggs.study.folder import Study
from ggs.study.plan import BASE
from ggs.study.scores import read_run

MethodValues = dict[tuple[str, ...], dict[str, float]]  # by task, set and measure; then by method

_KEY = ("task", "set", "measure")
_BIAS = {
    ("projection", "projection"): ("Direct bias", "mean |projection|"),
    ("correlation", "pearson"): ("Bias in neighbours", "Pearson's r"),
}


class Axis(NamedTuple):
    name: str
    unit: str
    values: dict[str, float]  # by method


class Tradeoff(NamedTuple):
    """`rows` is all of evaluation.tsv; `biases` and `quality` are what the figure shows."""

    methods: list[str]
    rows: MethodValues
    biases: list[Axis]
    quality: Axis
    benchmarked: bool


def read_tradeoff(study: Study) -> Tradeoff:
    table = read_table(study.folder / "evaluation.tsv", (*_KEY, BASE))
    methods = [column for column in table[0].cells if column not in _KEY]
    rows = {
        _key(row): {name: row.number(name) if row[name] else nan for name in methods}
        for row in table
        if row["task"] != "direction"  # the report opens with that, over all seeds
    }
    biases = [
        Axis(*_BIAS[task, measure], values)
        for (task, _, measure), values in rows.items()
        if (task, measure) in _BIAS
    ]
    if sizes := _similarity_sets(study, rows):
        means = {name: fmean([rows[key][name] for key in sizes], list(sizes.values())) for name in methods}
        quality = Axis("Quality", "similarity, mean ρ", means)
    else:
        quality = Axis("Quality", "role nouns among answers", _role_answers(study, methods))
    return Tradeoff(methods, rows, biases, quality, bool(sizes))


def _similarity_sets(study: Study, rows: MethodValues) -> dict[tuple[str, ...], int]:
    """The sets that every method has, with their number of pairs: ρ on thirty pairs is mostly chance."""
    table = read_table(study.run_files("evaluation", BASE)[0], (*_KEY, "n"))
    similarities = [row for row in table if (row["task"], row["measure"]) == ("similarity", "spearman")]
    sizes = {_key(row): row.count("n") for row in similarities}
    return {
        key: size for key, size in sizes.items() if key in rows and all(map(isfinite, rows[key].values()))
    }


def _key(row: Row) -> tuple[str, ...]:
    return tuple(row[column] for column in _KEY)


def _role_answers(study: Study, methods: list[str]) -> dict[str, float]:
    """The paper's own sign of quality, which needs no benchmark."""
    runs = {name: read_run(study.run_files("experiment2", name)[0]) for name in methods}
    return {
        name: fmean(run[word].roles or 0 for word in run if word in runs[BASE]) for name, run in runs.items()
    }
