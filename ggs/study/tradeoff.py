"""What each method removes and what it costs: bias against quality."""

from math import isfinite, nan
from statistics import fmean
from typing import NamedTuple

from ggs.study.folder import BASE, Study
from ggs.study.scores import read_run
from ggs.tables import read_table

_KEY = ("task", "set", "measure")
_BIAS = {
    ("projection", "projection"): ("Direct bias", "mean |projection|"),
    ("correlation", "pearson"): ("Bias in neighbours", "Pearson's r"),
}


class Measure(NamedTuple):
    name: str
    unit: str
    values: dict[str, float]  # by method


class Tradeoff(NamedTuple):
    """`rows` is all of evaluation.tsv; `biases` and `quality` are what the figure shows."""

    methods: list[str]
    rows: dict[tuple[str, ...], dict[str, float]]
    biases: list[Measure]
    quality: Measure
    benchmarked: bool


def read_tradeoff(study: Study) -> Tradeoff:
    table = read_table(study.folder / "evaluation.tsv", (*_KEY, BASE))
    methods = [column for column in table[0].cells if column not in _KEY]
    rows = {
        tuple(row[column] for column in _KEY): {
            name: row.number(name) if row[name] else nan for name in methods
        }
        for row in table
    }
    biases = [
        Measure(*_BIAS[task, measure], values)
        for (task, _, measure), values in rows.items()
        if (task, measure) in _BIAS
    ]
    # A mean over sets is fair only if every method has each of them.
    similarities = [
        values
        for (task, _, measure), values in rows.items()
        if (task, measure) == ("similarity", "spearman") and all(map(isfinite, values.values()))
    ]
    if similarities:
        means = {name: fmean(values[name] for values in similarities) for name in methods}
        quality = Measure("Quality", "similarity, mean ρ", means)
    else:
        quality = Measure("Quality", "role nouns among answers", _role_answers(study, methods))
    return Tradeoff(methods, rows, biases, quality, bool(similarities))


def _role_answers(study: Study, methods: list[str]) -> dict[str, float]:
    """The paper's own sign of quality, which needs no benchmark."""
    runs = {name: read_run(study.run_files("experiment2", name)[0]) for name in methods}
    return {
        name: fmean(run[word].roles or 0 for word in run if word in runs[BASE]) for name, run in runs.items()
    }
