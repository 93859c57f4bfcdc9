"""Finding and rewriting role nouns, against what spaCy takes just to go through the same text."""

from functools import cache
from itertools import product
from tempfile import mkdtemp

from tests.benchmarks.inputs import BUNDESTAG, ELTEC
from tests.benchmarks.measuring import ggs, measure, memory_row, script, speed_row

TOKENIZER, PIPELINE = "spaCy's German tokenizer", "spaCy's whole pipeline"


@cache
def _tokenizer(inputs):
    return measure(script("peers.tokenize", inputs.text()))


@cache
def _affix(inputs, every):
    return measure(ggs("rewrite", "--mode", "affix", inputs.text(every)))


def affix(inputs):
    yield speed_row("`rewrite --mode affix`, ELTeC", _affix(inputs, 1), TOKENIZER, _tokenizer(inputs))


def extract_roles(inputs):
    ours = measure(ggs("extract-roles", inputs.text()))
    yield speed_row("`extract-roles`, ELTeC", ours, TOKENIZER, _tokenizer(inputs))


def inclusive(inputs):
    """Only sentences with a role noun are parsed, and speeches have many more of them than novels."""
    for corpus, every, name in (ELTEC, 32, "ELTeC"), (BUNDESTAG, 16, "the Bundestag's protocols"):
        text = inputs.text(every, corpus)
        ours, theirs = (
            measure(ggs("rewrite", "--mode", "inclusive", "--judge", "rules", text)),
            measure(script("peers.parse", text)),
        )
        benchmark = f"`rewrite --mode inclusive --judge rules`, 1/{every} of {name}"
        yield speed_row(benchmark, ours, PIPELINE, theirs)


def judge(inputs):
    """A sentence that repeats is remembered, and one from training seldom needs the encoder. So none is."""
    for name, text in ("unseen postings", inputs.postings()), ("unseen speeches", inputs.debates()):
        ours = measure(ggs("rewrite", "--mode", "inclusive", text), repeats=3)
        theirs = measure(script("peers.parse", text), repeats=3)
        yield speed_row(f"`rewrite --mode inclusive`, {name}", ours, PIPELINE, theirs)
        yield memory_row("its peak memory", ours.megabytes, "the same", theirs.megabytes)


def folder(inputs):
    """Each run writes into a new folder."""
    for mode, suffix in *product(["affix"], [".txt", ".md", ".docx"]), ("inclusive", ".txt"):
        command = ggs("rewrite", "--mode", mode, inputs.small_files(suffix))
        one, two = (
            measure([*command, "--jobs", jobs, "--output-dir", mkdtemp(dir=inputs.folder)], cores=2)
            for jobs in (1, 2)
        )
        benchmark = f"`rewrite --mode {mode} --jobs 2`, 2,000 small {suffix} files, two cores"
        yield speed_row(benchmark, two, "`--jobs 1`", one)


def memory(inputs):
    whole, tenth = (_affix(inputs, every).megabytes for every in (1, 10))
    yield memory_row("peak memory of `rewrite --mode affix`, ELTeC", whole, "a tenth of it", tenth)
