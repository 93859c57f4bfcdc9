"""Auditing a batch of postings."""

import logging
from collections.abc import Iterable, Iterator
from functools import partial

from ggs.formats.records.fields import kept_names
from ggs.io.tables import Table
from ggs.postings.check import each_posting
from ggs.postings.counts import Counts, audited
from ggs.postings.reading import Posting
from ggs.postings.summary import Summary
from ggs.rewrite.rewriter import Rewriter
from ggs.support.errors import counted, listed
from ggs.support.workers import SERIAL, Executor

log = logging.getLogger(__name__)


def audit_table(
    postings: Iterable[Posting],
    rewriter: Rewriter,
    summary: Summary,
    with_ripa: bool = False,
    executor: Executor = SERIAL,
) -> Table:
    """A row a posting, made as the rows are read. `summary` gathers the totals on the way."""
    split = Counts._fields.index("file")
    first = [*Counts._fields[:split], *(["ripa"] if with_ripa else [])]
    kept = kept_names(summary.kept_columns, first)
    last = [f"audit_{name}" if name in map(str.lower, kept) else name for name in Counts._fields[split:]]

    def rows() -> Iterator[list[object]]:
        for one in each_posting(partial(audited, rewriter, summary.rules), postings, executor):
            summary.add(one)
            ripa = one.posting.ripa if one.counts.language == "de" else None
            yield [
                *one.counts[:split],
                *([ripa] if with_ripa else []),
                *one.posting.kept,
                *one.counts[split:],
            ]
        _report(summary)

    return Table([*first, *kept, *last], rows())


def _report(summary: Summary) -> None:
    log.info(
        f"Audited {counted(summary.languages.total(), 'posting')}: "
        f"{summary.total['postings'] - summary.total['clean']:,} with a finding, "
        f"{counted(summary.total['untagged'], 'title')} without a tag."
    )
    if foreign := summary.languages.total() - summary.languages["de"]:
        languages = listed(f"{code} {n:,}" for code, n in summary.languages.most_common() if code != "de")
        log.info(f"Counted no role nouns in {counted(foreign, 'posting')} not in German ({languages}).")
