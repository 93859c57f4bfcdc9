"""The audit's page, for somebody who must decide what to do first."""

import tomllib
from importlib.resources import files

from ggs.postings.counts import FORMS
from ggs.postings.findings import Finding
from ggs.postings.rules import CHECKS
from ggs.postings.summary import Summary
from ggs.support.pages import render_page

SHOWN_FINDINGS = 8  # of a posting, so that it fits a screen


def summary_page(summary: Summary, language: str) -> bytes:
    words = tomllib.loads(files("ggs.postings").joinpath("page.toml").read_text(encoding="utf-8"))[language]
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
