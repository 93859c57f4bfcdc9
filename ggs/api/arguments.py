"""What the public functions share: from their plain values to ours, and back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ggs.corpus.options import ReadOptions
from ggs.corpus.text.chunks import whole_lines
from ggs.corpus.text.plain import plain_text
from ggs.errors import UsageError, quoted
from ggs.files import StrPath
from ggs.rewrite.choice import inclusive_rewriter
from ggs.rewrite.rewriter import Rewriter
from ggs.tables import Table

Rows = list[dict[str, Any]]


def strings(items: Iterable[str]) -> Iterable[str]:
    """A string is a sequence of letters, which is never what is meant."""
    if isinstance(items, str):
        raise UsageError(f"expected a list of strings, not the one string {quoted(items)}. Put it in a list.")
    return items


def text_of_paragraphs(paragraphs: Iterable[str]) -> Iterator[str]:
    lines = (line if line.endswith("\n") else f"{line}\n" for line in strings(paragraphs))
    return map(plain_text, whole_lines(lines))


def read_options(paths: Sequence[StrPath], fields: Sequence[str], skip_bad: bool = False) -> ReadOptions:
    if not paths:
        raise UsageError("name at least one file, folder or archive.")
    return ReadOptions(tuple(strings(fields)), skip_bad=skip_bad)


def house_style(options: Mapping[str, Any], needs_parse: bool = False) -> Rewriter:
    return inclusive_rewriter(
        **{**options, "leave": strings(options.get("leave", ()))}, needs_parse=needs_parse
    )


def rows_of(table: Table) -> Rows:
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]
