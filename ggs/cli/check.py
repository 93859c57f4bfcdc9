"""`ggs check`."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from ggs.cli.console import table_output
from ggs.cli.corpus_options import corpus_options, judge_options
from ggs.cli.house_style import (
    check_fallback,
    config_option,
    rule_options,
    style_options,
    tag_option,
    title_option,
)
from ggs.cli.options import TABLE, examples, output_option

if TYPE_CHECKING:
    from ggs.corpus.options import ReadOptions
    from ggs.parallel import Executor
    from ggs.postings.findings import Finding
    from ggs.tables import Table

FINDINGS_STATUS = 3


@click.command(
    epilog=examples(
        "ggs check postings.csv",
        "ggs check --select coded-wording --config house.toml postings/",
        "ggs check --ignore generic-masculine -o findings.xlsx posting.docx",
    )
)
@title_option
@rule_options
@style_options
@tag_option
@config_option
@judge_options
@corpus_options
@output_option(TABLE)
def command(
    paths: tuple[str, ...],
    reading: "ReadOptions",
    executor: "Executor",
    title_field: str | None,
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    config: str | None,
    output: str | None,
    **options: Any,
) -> int:
    """Find what is not gender-fair in postings and documents.

    There is a row a finding, with its place, its rule and a suggestion. The exit status is 3 if there are
    any. Each record or document is a posting. A document that cannot be read, such as a PDF, gives status 1
    unless you give --skip-bad. This is no legal advice.

    \b
    one-gender-only    asks for one gender: Wir suchen nur Männer; Lagerist (m)
    no-tag             a job title without a gender tag, unless it has a star or a neutral word
    binary-tag         a tag that leaves a gender out: (m/w)
    gendered-title     a job title in one gender: Entwickler (m/w/d), Krankenschwester
    generic-masculine  a masculine in the text that stands for anybody
    mixed-styles       a gender mark other than --style, in a posting that has several
    coded-wording      durchsetzungsstark, einfühlsam; advice, and only if you select it

    The verdicts are those of `ggs rewrite --mode inclusive`. With --mend-tags, that mends all but the first
    and the last of these.
    """
    from ggs.postings.check import check
    from ggs.postings.findings import Finding
    from ggs.postings.reading import read_postings
    from ggs.postings.rules import chosen_checks
    from ggs.rewrite.choice import inclusive_rewriter
    from ggs.tables import Table

    check_fallback(options["style"])
    rules, rewriter = chosen_checks(select, ignore), inclusive_rewriter(**options)
    status = 0

    def rows() -> Iterator[Finding]:
        nonlocal status
        for finding in check(read_postings(paths, reading, title_field), rewriter, rules, executor):
            status = FINDINGS_STATUS
            yield finding

    with table_output(output) as write:
        if output is not None or not sys.stdout.isatty():
            write(Table(Finding._fields, rows()))
        elif found := list(rows()):
            write(_narrow(found))
    return status


def _narrow(found: "list[Finding]") -> "Table":
    """Eight columns do not fit a terminal."""
    from ggs.tables import Table

    has_files = len({one.file for one in found}) > 1

    def place(one: "Finding") -> str:
        record = f"#{one.record} {one.field} " if one.field else ""
        return f"{one.file} " * has_files + f"{record}{one.line}:{one.column}"

    return Table(("place", "rule", "text", "suggestion"), [(place(one), *one[-3:]) for one in found])
