"""The public functions that take files of postings from a check to a reviewed rewrite."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TypedDict, Unpack

from ggs.api.arguments import Rows, house_style, read_options, rows_of, strings
from ggs.clashes import Output, check_outputs
from ggs.corpus.writeback.destination import Destination, open_destination
from ggs.endings import PAGE_ENDINGS, TABLE_ENDINGS
from ggs.errors import UsageError, check_choice
from ggs.files import StrPath
from ggs.output import open_output
from ggs.postings.audit import audit
from ggs.postings.check import check
from ggs.postings.page import summary_page
from ggs.postings.reading import read_postings
from ggs.postings.rules import chosen_checks
from ggs.postings.summary import Summary
from ggs.rewrite.applying import apply_reviewed
from ggs.rewrite.run import rewrite_corpus


class House(TypedDict, total=False):
    """The keywords that the functions for postings share."""

    style: str
    fallback: str
    glossary: StrPath | None
    words: StrPath | None
    leave: Sequence[str]
    tag: str
    judge: str | None
    min_confidence: float | None
    spacy_model: str | None


def check_postings(
    *paths: StrPath,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    select: Sequence[str] = (),
    ignore: Sequence[str] = (),
    skip_bad: bool = False,
    **house: Unpack[House],
) -> Rows:
    """The rows of `ggs check`."""
    rules = chosen_checks(strings(select), strings(ignore))
    postings = read_postings(paths, read_options(paths, fields, skip_bad), title_field)
    return [finding._asdict() for finding in check(postings, house_style(_known(house)), rules)]


def audit_postings(
    *paths: StrPath,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    keep: Sequence[str] = (),
    html: StrPath | None = None,
    report_language: str = "en",
    skip_bad: bool = False,
    **house: Unpack[House],
) -> Rows:
    """The rows of `ggs audit`. With `html`, its page is written to that file."""
    check_choice("report_language", report_language, ("en", "de"))
    summary = Summary(tuple(strings(keep)), chosen_checks())
    postings = read_postings(paths, read_options(paths, fields, skip_bad), title_field, keep)
    check_outputs([Output("html", html, "a web page", PAGE_ENDINGS)], paths, _files(house))
    rows = rows_of(audit(postings, house_style(_known(house)), summary))
    if html is not None:
        with open_output(html) as page:
            page.write(summary_page(summary, report_language))
    return rows


def rewrite_files(
    *paths: StrPath,
    output: StrPath | None = None,
    output_dir: StrPath | None = None,
    keep_format: bool = False,
    changes: StrPath | None = None,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    mend_tags: bool = False,
    skip_bad: bool = False,
    **house: Unpack[House],
) -> None:
    """As `ggs rewrite --mode inclusive`. It takes `output` or `output_dir`."""
    destination = _destination(output, output_dir, keep_format, [changes, *_files(house)])
    reading = read_options(paths, fields, skip_bad)
    settings = {"mend_tags": mend_tags, "title_field": title_field}
    outputs = destination.as_output(reading), Output("changes", changes, "a table", TABLE_ENDINGS)
    check_outputs(outputs, paths, _files(house))
    with (
        open_destination(destination, paths) as out,
        open_output(changes) if changes else nullcontext() as table,
    ):
        rewriter = house_style({**_known(house), **settings}, needs_parse=True)
        rewrite_corpus(paths, reading, rewriter, out, table, destination=destination)


def apply_review(
    changes: StrPath,
    *paths: StrPath,
    output: StrPath | None = None,
    output_dir: StrPath | None = None,
    keep_format: bool = False,
    fields: Sequence[str] = (),
    skip_bad: bool = False,
) -> None:
    """As `ggs apply`. It takes `output` or `output_dir`."""
    reading = read_options(paths, fields, skip_bad)
    destination = _destination(output, output_dir, keep_format, [changes])
    check_outputs([destination.as_output(reading)], paths, [changes])
    apply_reviewed(changes, paths, reading, destination)


def _known(house: House) -> House:
    for keyword in house:
        check_choice("keyword", keyword, House.__annotations__)
    return house


def _destination(
    output: StrPath | None, output_dir: StrPath | None, keep_format: bool, spared: Sequence[StrPath | None]
) -> Destination:
    if (output is None) == (output_dir is None):
        raise UsageError("give either output or output_dir.")
    return Destination(output, output_dir, keep_format, spared)


def _files(house: House) -> list[StrPath | None]:
    return [house.get("glossary"), house.get("words")]
