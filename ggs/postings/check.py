"""Checking a batch of postings."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar

from ggs.editing.chunks import CHUNK_SIZE
from ggs.postings.findings import Finding, examine, findings
from ggs.postings.reading import Posting
from ggs.rewrite.rewriter import Rewriter
from ggs.support.errors import counted
from ggs.support.workers import SERIAL, Executor

log = logging.getLogger(__name__)

Result = TypeVar("Result")


def all_findings(
    postings: Iterable[Posting], rewriter: Rewriter, rules: Sequence[str], executor: Executor = SERIAL
) -> Iterator[Finding]:
    by_rule: Counter[str] = Counter()
    total = faulty = 0
    for own in each_posting(partial(_findings, rewriter, rules), postings, executor):
        by_rule.update(finding.rule for finding in own)
        total, faulty = total + 1, faulty + bool(own)
        yield from own
    details = ", ".join(f"{rule} {by_rule[rule]:,}" for rule in rules if by_rule[rule])
    found = (
        f"{counted(by_rule.total(), 'finding')} in {faulty:,} of them ({details})"
        if faulty
        else "no findings"
    )
    log.info(f"Checked {counted(total, 'posting')}: {found}.")


def each_posting(
    work: Callable[[list[Posting]], list[Result]], postings: Iterable[Posting], executor: Executor
) -> Iterator[Result]:
    return chain.from_iterable(executor.map(work, _batches(postings)))


def _batches(postings: Iterable[Posting]) -> Iterator[list[Posting]]:
    batch, size = [], 0
    for posting in postings:
        batch.append(posting)
        size += len(posting.title) + len(posting.text) + 100
        if size >= CHUNK_SIZE:
            yield batch
            batch, size = [], 0
    yield from [batch] if batch else ()


def _findings(rewriter: Rewriter, rules: Sequence[str], postings: list[Posting]) -> list[list[Finding]]:
    return [findings(parts, rewriter, rules) for parts in examine(rewriter, postings)]
