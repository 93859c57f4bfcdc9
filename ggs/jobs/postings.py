"""`ggs check` and `ggs audit`."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from ggs.formats.base.options import ReadOptions
from ggs.io.files import StrPath
from ggs.io.guard import Outputs, Target, open_outputs, place_of
from ggs.io.output import PAGE_ENDINGS, format_suffix
from ggs.io.tables import Table
from ggs.jobs.house_style import HouseOptions
from ggs.postings import OUTPUT_FORMATS, chosen_checks
from ggs.postings.audit import Summary, audit_table, summary_page
from ggs.postings.check import COLUMNS, Checker, Finding, all_findings
from ggs.postings.reading import read_postings
from ggs.postings.reports import REPORTS
from ggs.rewrite.review.remembering import Memory
from ggs.support.errors import check_choice
from ggs.support.workers import SERIAL, Executor


def check(
    paths: Sequence[StrPath],
    *,
    reading: ReadOptions,
    output: Target[Table],
    title_field: str | None,
    output_format: str | None = None,
    remember: StrPath | None = None,
    executor: Executor = SERIAL,
    **options: Any,
) -> bool:
    """Whether there are findings. `options` are those of a house style."""
    house = HouseOptions(options)
    decisions = house.values.get("decisions")
    adds_to_them = remember and decisions and place_of(os.fspath(remember)) == place_of(os.fspath(decisions))
    spared = [file for file in house.files if not (adds_to_them and file is decisions)]
    with open_outputs(paths, *spared) as outputs:
        write = _writer(output, output_format, outputs)
        memory = None if remember is None else Memory(remember, outputs)
        findings = all_findings(read_postings(paths, reading, title_field), _checker(house), executor)
        first = list(islice(findings, 1))
        write(_remembered(chain(first, findings), memory) if memory else chain(first, findings))
    return bool(first)


def _writer(
    output: Target[Table], form: str | None, outputs: Outputs
) -> Callable[[Iterable[Finding]], object]:
    form = form or ("sarif" if not callable(output) and format_suffix(output) == ".sarif" else "tsv")
    check_choice("output format", form, OUTPUT_FORMATS)
    if form == "tsv" or callable(output):
        write = outputs.table(output)
        return lambda findings: write(Table(COLUMNS, (one[: len(COLUMNS)] for one in findings)))
    lines, endings = REPORTS[form]
    out = outputs.open("-o", output, f"findings as {form}", endings)
    return lambda findings: out.writelines(line.encode(errors="replace") for line in lines(findings))


def _remembered(findings: Iterable[Finding], memory: Memory) -> Iterator[Finding]:
    for finding in findings:
        memory.add_lines([finding.decision])
        yield finding
    memory.save()


def audit(
    paths: Sequence[StrPath],
    *,
    reading: ReadOptions,
    output: Target[Table],
    title_field: str | None,
    keep: Sequence[str],
    html: StrPath | None,
    vectors: StrPath | None = None,
    limit: int | None = None,
    allow_pickle: bool = False,
    executor: Executor = SERIAL,
    **options: Any,
) -> None:
    """`options` are those of a house style."""
    house, score = HouseOptions(options), None
    with open_outputs(paths, *house.files, vectors) as outputs:
        write = outputs.table(output)
        page = None if html is None else outputs.open("--html", html, "a web page", PAGE_ENDINGS)
        language, checker = house.report_language, _checker(house)
        summary = Summary(tuple(keep), checker.rules)
        if vectors:
            from ggs.models.vectors.reader import read_vectors
            from ggs.postings.leaning import MeanRipa

            score = MeanRipa(read_vectors(vectors, limit, allow_pickle))
        postings = read_postings(paths, reading, title_field, keep, score)
        write(audit_table(postings, checker, summary, bool(score), executor))
        if score:
            score.report()
        if page:
            page.write(summary_page(summary, language))


def _checker(house: HouseOptions) -> Checker:
    rules = chosen_checks(house.values.get("select", ()), house.values.get("ignore", ()))
    decided = house.decided()
    return Checker(house.rewriter(), rules, decided)
