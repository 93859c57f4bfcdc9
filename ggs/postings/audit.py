"""Auditing a batch of postings."""

import logging
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from ggs.errors import GgsError, UsageError, counted, listed
from ggs.parallel import SERIAL, Executor
from ggs.postings.findings import Finding, examine
from ggs.postings.reading import Posting
from ggs.postings.summary import Summary
from ggs.rewrite.rewriter import Rewriter
from ggs.tables import Table

log = logging.getLogger(__name__)

BATCH_SIZE = 50


def audit(
    postings: Iterable[Posting],
    rewriter: Rewriter,
    summary: Summary,
    with_ripa: bool = False,
    executor: Executor = SERIAL,
) -> Table:
    """A row a posting, made as the rows are read. `summary` gathers the totals on the way."""
    own = [*Finding._fields, *(["ripa"] if with_ripa else [])]
    if len(set(kept := [column.lower() for column in summary.kept_columns])) < len(kept):
        raise UsageError("--keep names a column twice. Name each once.")
    columns = [f"kept_{column}" if column.lower() in own else column for column in summary.kept_columns]

    def rows() -> Iterator[list[object]]:
        work = partial(examine, selection=rewriter.selection, style=rewriter.style)
        for batch in executor.map(work, _batches(iter(postings))):
            for posting, finding in batch:
                summary.add(posting, finding)
                ripa = posting.ripa if finding.language == "de" else None
                yield [*finding, *([ripa] if with_ripa else []), *posting.kept]
        _report(summary)

    return Table([*own, *columns], rows())


def _batches(postings: Iterator[Posting]) -> Iterator[list[Posting]]:
    while batch := list(islice(postings, BATCH_SIZE)):
        yield batch


def _report(summary: Summary) -> None:
    if not summary.languages:
        raise GgsError("the input holds no postings. Check the file.")
    log.info(
        f"Audited {counted(summary.languages.total(), 'posting')}: "
        f"{counted(summary.total['untagged'], 'gendered title')} without a tag."
    )
    if foreign := summary.languages.total() - summary.languages["de"]:
        languages = listed(f"{code} {n:,}" for code, n in summary.languages.most_common() if code != "de")
        log.info(f"Counted no role nouns in {counted(foreign, 'posting')} not in German ({languages}).")
