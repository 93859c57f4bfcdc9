"""Parquet and zstd against plain JSON Lines with the same records."""

import filecmp
import sys

from tests.benchmarks.measuring import ggs, measure, memory_row, speed_row

KINDS = {"Parquet": ".parquet", "JSON Lines in zstd": ".jsonl.zst"}
AFFIX = "rewrite", "--mode", "affix"


def speed(inputs):
    expected, text = inputs.folder / "from-lines.txt", inputs.folder / "from-other.txt"
    plain = measure(ggs("read", inputs.records(".jsonl"), "-o", expected))
    for name, suffix in KINDS.items():
        cost = measure(ggs("read", inputs.records(suffix), "-o", text))
        if not filecmp.cmp(text, expected, shallow=False):
            sys.exit(f"{name} does not give the text of JSON Lines.")
        yield speed_row(f"`read`, ELTeC as {name}", cost, "JSON Lines", plain)
    plain = _rewrite(inputs, ".jsonl", 10)
    for name, suffix in KINDS.items():
        benchmark = f"`rewrite --mode affix`, a tenth of ELTeC as {name}"
        yield speed_row(benchmark, _rewrite(inputs, suffix, 10), "JSON Lines", plain)


def memory(inputs):
    for name, suffix in KINDS.items():
        whole, tenth = (measure(ggs("read", inputs.records(suffix, every))).megabytes for every in (1, 10))
        yield memory_row(f"`read`'s peak memory, ELTeC as {name}", whole, "a tenth of it", tenth)
    whole, tenth = (_rewrite(inputs, ".parquet", every).megabytes for every in (1, 10))
    yield memory_row("`rewrite`'s peak memory, ELTeC as Parquet", whole, "a tenth of it", tenth)


def _rewrite(inputs, suffix, every):
    return measure(ggs(*AFFIX, inputs.records(suffix, every), "-o", inputs.folder / f"affix{suffix}"))
