"""Auditing a batch of postings."""

import logging
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

from ggs.corpus.records.fields import kept_names
from ggs.errors import GgsError, counted, listed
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
    split = Finding._fields.index("file")
    first = [*Finding._fields[:split], *(["ripa"] if with_ripa else [])]
    kept = kept_names(summary.kept_columns, first)
    last = [f"audit_{name}" if name in map(str.lower, kept) else name for name in Finding._fields[split:]]

    def rows() -> Iterator[list[object]]:
        stream = iter(postings)
        batches = iter(lambda: list(islice(stream, BATCH_SIZE)), [])
        for posting, finding in chain.from_iterable(executor.map(partial(examine, rewriter), batches)):
            summary.add(posting, finding)
            ripa = posting.ripa if finding.language == "de" else None
            yield [*finding[:split], *([ripa] if with_ripa else []), *posting.kept, *finding[split:]]
        _report(summary)

    return Table([*first, *kept, *last], rows())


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
