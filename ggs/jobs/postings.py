"""`ggs check` and `ggs audit`."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Any

from ggs.formats.base.options import ReadOptions
from ggs.io.files import StrPath
from ggs.io.guard import Target, open_outputs
from ggs.io.output import PAGE_ENDINGS
from ggs.io.tables import Table
from ggs.jobs.house_style import HouseOptions
from ggs.postings import chosen_checks
from ggs.postings.audit import Summary, audit_table, summary_page
from ggs.postings.check import Finding, all_findings
from ggs.postings.reading import read_postings
from ggs.support.errors import check_choice
from ggs.support.workers import SERIAL, Executor


def check(
    paths: Sequence[StrPath],
    *,
    reading: ReadOptions,
    output: Target[Table],
    title_field: str | None,
    executor: Executor = SERIAL,
    **options: Any,
) -> bool:
    """Whether there are findings. `options` are those of a house style."""
    house = HouseOptions(options)
    with open_outputs(paths, *house.files) as outputs:
        write, rules = outputs.table(output), _rules(house)
        findings = all_findings(read_postings(paths, reading, title_field), house.rewriter(), rules, executor)
        first = list(islice(findings, 1))
        write(Table(Finding._fields, chain(first, findings)))
    return bool(first)


def audit(
    paths: Sequence[StrPath],
    *,
    reading: ReadOptions,
    output: Target[Table],
    title_field: str | None,
    keep: Sequence[str],
    html: StrPath | None,
    report_language: str,
    vectors: StrPath | None = None,
    limit: int | None = None,
    allow_pickle: bool = False,
    executor: Executor = SERIAL,
    **options: Any,
) -> None:
    """`options` are those of a house style."""
    check_choice("report language", report_language, ("en", "de"))
    house, score = HouseOptions(options), None
    with open_outputs(paths, *house.files, vectors) as outputs:
        write = outputs.table(output)
        page = None if html is None else outputs.open("--html", html, "a web page", PAGE_ENDINGS)
        summary, rewriter = Summary(tuple(keep), _rules(house)), house.rewriter()
        if vectors:
            from ggs.models.vectors.reader import read_vectors
            from ggs.postings.leaning import MeanRipa

            score = MeanRipa(read_vectors(vectors, limit, allow_pickle))
        postings = read_postings(paths, reading, title_field, keep, score)
        write(audit_table(postings, rewriter, summary, bool(score), executor))
        if score:
            score.report()
        if page:
            page.write(summary_page(summary, report_language))


def _rules(house: HouseOptions) -> tuple[str, ...]:
    return chosen_checks(house.values.get("select", ()), house.values.get("ignore", ()))
