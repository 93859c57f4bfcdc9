"""Loading, repairing and measuring vectors, and starting at all."""

import sys

from tests.benchmarks.measuring import GGS, Row, ggs, measure, memory_row, script, seconds, speed_row

# From Caliskan et al. (2017). Eight and eight targets can be split in 12,870 ways.
WEAT = {
    "career": "executive management professional corporation salary office business career",
    "family": "home parents children family cousins marriage wedding relatives",
    "male": "male man boy brother he him his son",
    "female": "female woman girl sister she her hers daughter",
}


def _english(inputs):
    return inputs.data / "english" / "googlenews-26k.bin"


def load(inputs):
    path, _ = inputs.random_vectors(100_000, ".txt")
    read = "import sys; from ggs.models.vectors.reader import read_vectors; read_vectors(sys.argv[1])"
    ours = measure([sys.executable, "-c", read, path], repeats=3)
    theirs = measure(script("peers.load_vectors", path))
    peer = "gensim's `load_word2vec_format`"
    yield speed_row("loading text vectors, 100,000 × 300", ours, peer, theirs)


def memory(inputs):
    path, matrix = inputs.random_vectors(1_000_000, ".bin")
    for command in "analogy", "debias --method hsr --binary", "debias --method hard --all --binary":
        peak = measure(ggs(*command.split(), "--direction", "balanced", path)).megabytes  # it fails its check
        benchmark = f"peak memory of `{command}`, 1,000,000 × 300"
        yield memory_row(benchmark, peak, "the matrix", matrix)


def weat(inputs):
    lists = [inputs.folder / f"{name}.txt" for name in WEAT]
    for path, words in zip(lists, WEAT.values(), strict=True):
        path.write_text(words.replace(" ", "\n"))
    command = ggs("eval", "weat", _english(inputs), "--targets", *lists[:2], "--attributes", *lists[2:])
    ours = measure(command, repeats=5)
    theirs = measure(script("peers.weat", _english(inputs), *lists), repeats=5)
    peer = "gensim and scipy's `permutation_test`"
    yield speed_row("`eval weat`, exact over 12,870 splits", ours, peer, theirs)


def eval_all(inputs):
    cost = measure(
        ggs("eval", "all", _english(inputs), "--language", "en", "--data", inputs.data / "english")
    )
    yield Row("`eval all`, 26,000 × 300", seconds(cost))


def start_up(inputs):
    ours = measure([GGS, "--help"], repeats=21)
    theirs = measure([sys.executable, "-c", "import click"], repeats=21)
    ratio = f"{ours.seconds / theirs.seconds:.2f}× the time"
    yield Row("`ggs --help`", seconds(ours), '`python -c "import click"`', seconds(theirs), ratio)
