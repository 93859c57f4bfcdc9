"""How the steps from a batch of postings to published ones grow with the batch."""

from itertools import islice

from tests.benchmarks.measuring import Row, ggs, measure, memory_row, seconds


def growth(inputs):
    """All postings differ, so that no cache of repeated sentences flatters the larger batch."""
    whole, tenth = (_steps(inputs, every * inputs.shrink) for every in (1, 10))
    for name, cost in whole.items():
        ratio = f"{cost.seconds / tenth[name].seconds:.1f}× the time"
        benchmark = f"`{name}`, the StepStone postings"
        yield Row(benchmark, seconds(cost), "a tenth of them", seconds(tenth[name]), ratio)
        yield memory_row("its peak memory", cost.megabytes, "the same", tenth[name].megabytes)


def _steps(inputs, every):
    batch, changes, page = (inputs.folder / name for name in ("batch.jsonl", "changes.tsv", "audit.html"))
    with (inputs.data / "jobs" / "stepstone.jsonl").open("rb") as lines, batch.open("wb") as out:
        out.writelines(islice(lines, 0, None, every))
    mending = "--mode", "inclusive", "--mend-tags", "--field", "title", "--field", "description"
    return {
        "check": measure(ggs("check", batch)),
        "rewrite --changes": measure(ggs("rewrite", *mending, "--changes", changes, batch)),
        "apply": measure(ggs("apply", changes, batch)),
        "audit --html": measure(ggs("audit", "--keep", "company", "--html", page, batch)),
    }
