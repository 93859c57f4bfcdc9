"""Auditing a batch of postings: its table, its totals, and a page for somebody who must act on them."""

import logging
import tomllib
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.resources import files
from typing import Any

from ggs.formats.records.fields import kept_names
from ggs.io.tables import Table
from ggs.postings import CHECKS
from ggs.postings.check import Checker, Finding, each_posting, name_for
from ggs.postings.counts import FORMS, Audited, AuditRow, audited
from ggs.postings.reading import Posting
from ggs.support.errors import counted, listed
from ggs.support.pages import render_page
from ggs.support.workers import SERIAL, Executor

SHOWN_POSTINGS = 25
SHOWN_GROUPS = 15
log = logging.getLogger(__name__)
SHOWN_FINDINGS = 8  # of a posting, so that it fits a screen


@dataclass
class Summary:
    """A `Counter` counts `postings`, those that are `clean` or break each rule, and nouns by form."""

    kept_columns: Sequence[str]
    rules: Sequence[str]
    languages: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    total: Counter[str] = field(default_factory=Counter)
    groups: defaultdict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    neediest: list[tuple[int, int, int, Audited]] = field(default_factory=list)

    def add(self, audited: Audited) -> None:
        posting, row, findings, kind = audited
        self.kinds[kind] += 1
        self.languages[row.language] += 1
        broken = {finding.rule for finding in findings}
        counts = {form: getattr(row, form) for form in FORMS} | dict.fromkeys(broken, 1)
        counts |= {"postings": 1, "clean": not broken, "untagged": row.untagged_title}
        self.total.update(counts)
        for column, value in zip(self.kept_columns, posting.kept, strict=True):
            self.groups[column, " ".join(value[:80].split())].update(counts)
        if broken:
            entry = min(map(CHECKS.index, broken)), -len(findings), self.total["postings"], audited
            insort(self.neediest, entry)
            del self.neediest[SHOWN_POSTINGS:]

    def largest_groups(self, column: str) -> tuple[list[tuple[str, Counter[str]]], int, Counter[str]]:
        """And how many others there are, with their sum."""
        groups = [(key[1], counts) for key, counts in self.groups.items() if key[0] == column]
        groups.sort(key=lambda group: (-group[1]["postings"], group[0]))
        rest = groups[SHOWN_GROUPS:] if len(groups) > SHOWN_GROUPS + 1 else []
        return groups[: len(groups) - len(rest)], len(rest), sum((counts for _, counts in rest), Counter())


def audit_table(
    postings: Iterable[Posting],
    checker: Checker,
    summary: Summary,
    with_ripa: bool = False,
    executor: Executor = SERIAL,
) -> Table:
    """A row a posting, made as the rows are read. `summary` gathers the totals on the way."""
    split = AuditRow._fields.index("file")
    first = [*AuditRow._fields[:split], *(["ripa"] if with_ripa else [])]
    kept = kept_names(summary.kept_columns, first)
    last = [f"audit_{name}" if name in map(str.lower, kept) else name for name in AuditRow._fields[split:]]

    def rows() -> Iterator[list[object]]:
        for one in each_posting(partial(audited, checker), postings, executor):
            summary.add(one)
            ripa = [one.posting.ripa if one.counts.language == "de" else None] if with_ripa else []
            yield [*one.counts[:split], *ripa, *one.posting.kept, *one.counts[split:]]
        _report(summary)

    return Table([*first, *kept, *last], rows())


def _report(summary: Summary) -> None:
    name, untagged = name_for(summary.kinds), summary.total["untagged"]
    log.info(
        f"Audited {counted(summary.languages.total(), name)}: "
        f"{summary.total['postings'] - summary.total['clean']:,} with a finding"
        + f", {counted(untagged, 'title')} without a tag" * (name == "posting" or untagged > 0)
        + "."
    )
    if foreign := summary.languages.total() - summary.languages["de"]:
        languages = listed(f"{code} {n:,}" for code, n in summary.languages.most_common() if code != "de")
        log.info(f"Counted no role nouns in {counted(foreign, name)} not in German ({languages}).")


@cache
def page_words(language: str) -> Any:
    return tomllib.loads(files("ggs.postings").joinpath("page.toml").read_text(encoding="utf-8"))[language]


def summary_page(summary: Summary, language: str) -> bytes:
    words = page_words(language)
    words = words if name_for(summary.kinds) == "posting" else words | words["documents"]
    return render_page(
        "audit.html",
        language=language,
        words=words,
        number=lambda value: f"{value:,}".replace(",", words["thousands"]),
        summary=summary,
        forms=FORMS,
        broken=[rule for rule in summary.rules if summary.total[rule]],
        postings=[(one, *_shown(one.findings)) for *_, one in summary.neediest],
    )


def _shown(findings: list[Finding]) -> tuple[list[Finding], int]:
    """The gravest, each wording once; and how many are left over."""
    distinct = {(one.rule, one.text): one for one in sorted(findings, key=lambda one: CHECKS.index(one.rule))}
    return list(distinct.values())[:SHOWN_FINDINGS], max(0, len(distinct) - SHOWN_FINDINGS)
