"""The fast engine against gensim with `corpus_file`, its quickest way. Both read and write the same files."""

import csv
from functools import cache
from statistics import mean

from tests.benchmarks.measuring import Row, ggs, measure, memory_row, output, script, speed_row

PEER = "gensim with `corpus_file`"
SIDE = 4  # the slower settings take every fourth paragraph


@cache
def _fast(inputs, every=1, model="cbow", size=50, workers=1):
    """The cost and the vectors of a run."""
    path = inputs.folder / f"fast-{every}-{model}-{size}-{workers}.txt"
    options = ["--engine", "fast", "--pretokenized", "--model", model, "--size", size, "--workers", workers]
    output(ggs("train", inputs.tokens(20), *options, "-o", path))  # fills numba's cache
    return measure(ggs("train", inputs.tokens(every), *options, "-o", path), workers, repeats=3), path


@cache
def _gensim(inputs, every=1, model="cbow", size=50, workers=1, seed=2):
    """Not ggs's seed 1: the same seed gives both engines the same start, which would flatter ours."""
    path = inputs.folder / f"gensim-{every}-{model}-{size}-{workers}-{seed}.txt"
    command = script(
        "peers.word2vec", inputs.tokens(every), path, int(model == "skipgram"), size, workers, seed
    )
    return measure(command, workers), path


def _speed(benchmark, inputs, **settings):
    return speed_row(benchmark, _fast(inputs, **settings)[0], PEER, _gensim(inputs, **settings)[0])


def _three_runs(inputs):
    return _fast(inputs)[1], _gensim(inputs)[1], _gensim(inputs, seed=3)[1]


def cbow(inputs):
    yield _speed("`train --engine fast --pretokenized`, ELTeC", inputs)


def skipgram(inputs):
    yield _speed("skip-gram, a quarter of ELTeC", inputs, every=SIDE, model="skipgram")


def size_300(inputs):
    yield _speed("300 dimensions, a quarter of ELTeC", inputs, every=SIDE, size=300)


def two_workers(inputs):
    yield _speed("two workers on two cores, ELTeC", inputs, workers=2)


def neighbours(inputs):
    fast, *references = _three_runs(inputs)
    ours = mean(float(output(script("helpers.shared_neighbours", path, fast))) for path in references)
    theirs = float(output(script("helpers.shared_neighbours", *references)))
    benchmark = "of ten nearest neighbours, those shared with gensim"
    yield Row(benchmark, f"{ours:.2f}", "two gensim seeds", f"{theirs:.2f}", f"{ours / theirs:.3f}")


def similarity(inputs):
    fast, *references = (_spearman(inputs, path) for path in _three_runs(inputs))
    for name, (value, pairs) in fast.items():
        theirs = " and ".join(f"{scores[name][0]:.3f}" for scores in references)
        yield Row(f"Spearman on {name} ({pairs} pairs)", f"{value:.3f}", "two gensim seeds", theirs)


def _spearman(inputs, vectors):
    table = output(ggs("eval", "similarity", vectors, "--data", inputs.data / "german" / "similarity"))
    rows = csv.DictReader(table.splitlines(), delimiter="\t")
    return {row["set"]: (float(row["value"]), row["n"]) for row in rows if row["measure"] == "spearman"}


def memory(inputs):
    """Ten copies of a text have its vocabulary if the minimum count is ten times as high."""

    def peak(copies):
        options = ["--engine", "fast", "--pretokenized", "--epochs", 1, "--min-count", 5 * copies]
        return measure(ggs("train", *[inputs.tokens(SIDE)] * copies, *options)).megabytes

    peak(1)  # fills numba's cache
    yield memory_row(
        "peak memory of `train`, ten copies of a quarter of ELTeC", peak(10), "one copy", peak(1)
    )
