"""Reading a table of changes that somebody has reviewed in a spreadsheet."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ggs.errors import GgsError, counted, quoted
from ggs.files import StrPath
from ggs.rewrite.tags import EXTRA
from ggs.tables import Row, read_table

log = logging.getLogger(__name__)

_REQUIRED = ("file", "record", "field", "line", "column", "action", "before", "after")
_ACTIONS = ("changed", "left")


class Decision(NamedTuple):
    """What is to stand at one place."""

    file: str
    record: int | None
    field: str | None
    line: int
    column: int
    before: str
    after: str | None  # None if it stays
    context: str
    row: str  # its place in the table


def read_decisions(path: StrPath) -> list[Decision]:
    phrases: defaultdict[str, list[Row]] = defaultdict(list)
    for row in read_table(path, _REQUIRED):
        if row["action"].lower() not in _ACTIONS:
            raise GgsError(f"{row.place}: action must be changed or left, not {quoted(row['action'])}.")
        phrases[str(row.count("phrase")) if row["phrase"] else row.place].append(row)
    decisions = [decision for rows in phrases.values() for decision in _decided(rows)]
    unused = sum(
        bool(row["after"] and row["suggestion"])
        for rows in phrases.values()
        if not _is_on(rows)
        for row in rows
    )
    if unused:
        log.warning(f"did not use `after` in {counted(unused, 'row')} whose action is still left.")
    return decisions


def _is_on(rows: list[Row]) -> bool:
    """Where the rows of a phrase differ, one was switched. Only what was left has suggestions."""
    actions = {row["action"].lower() for row in rows}
    return any(row["suggestion"] for row in rows) if len(actions) > 1 else actions == {"changed"}


def _decided(rows: list[Row]) -> Iterator[Decision]:
    is_on, was_left = _is_on(rows), any(row["suggestion"] for row in rows)
    for row in rows:
        after = _wording(row, was_left) if is_on else None
        place = row["file"], row.count("record") if row["record"] else None, row["field"] or None
        words = row.as_written("before"), after, row["context"]
        yield Decision(*place, row.count("line"), row.count("column"), *words, row.place)


def _wording(row: Row, was_left: bool) -> str | None:
    before, after = row.as_written("before"), row.as_written("after" if row["after"] else "suggestion")
    if not after.strip():
        if row["rule"] == EXTRA:
            return ""
        if was_left:  # eine*n Engineer
            return None
        raise GgsError(f"{row.place}: {quoted(before)} is to be changed, but `after` is empty. Fill it in.")
    if not before:
        return f" {after.strip()}"
    # A space beside a word was typed by chance, unless a line break was moved there.
    return after if before != before.strip() else after.strip(" \t\xa0")
