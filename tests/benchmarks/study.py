"""The whole study, as `make` runs it."""

from tests.benchmarks.measuring import GGS, Row, ggs, measure, output, seconds


def _make(inputs, name, *arguments):
    """numba's cache is filled first."""
    folder = inputs.folder / name
    output(ggs("init", folder))
    output(ggs("train", inputs.text(100), "-o", folder / "first.bin"))
    command = ["make", "--silent", "-C", folder, f"GGS={GGS} --quiet", *arguments]
    return seconds(measure(["env", f"GGS_CACHE={inputs.folder / 'cache'}", *command], cores=2))


def eltec(inputs):
    corpus = inputs.text() if inputs.shrink > 1 else inputs.data / "corpora" / "eltec-deu.zip"
    arguments = "-j2", f"CORPUS={corpus}", f"DATA={inputs.data / 'german'}"
    yield Row("`make -j2`, ELTeC, two cores", _make(inputs, "eltec", *arguments))


def sample(inputs):
    yield Row("`make`, the sample", _make(inputs, "sample"))
