"""Selecting documents by their year."""

import logging
import re
from collections.abc import Iterator

from ggs.corpus.formats.xml_parser import Event, Start, inside, skip, text_inside
from ggs.corpus.notes import Note
from ggs.corpus.sources.source import Source

_YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
_YEAR_IN_NAME = re.compile(rf"({_YEAR.pattern})\)?(?:\.[A-Za-z][\w-]*+)*+$")  # marx_manifest_1848.TEI-P5.xml

_UNDATED = Note("left out {} with no year in metadata or name", "undated document", logging.WARNING)
_OUTSIDE = Note("left out {} from other years", "document")


def year_in_name(source: Source) -> int | None:
    found = _YEAR_IN_NAME.search(source.name[-255:])
    return int(found[1]) if found else None


def is_selected(source: Source, year: int | None) -> bool:
    """Whether a document is within --from-year and --to-year. Without a `year`, its file's name counts."""
    first, last = source.options.from_year, source.options.to_year
    if first is None and last is None:
        return True
    if (year := year or year_in_name(source)) is None:
        source.notes.add(_UNDATED, source.name)
        return False
    if (first is not None and year < first) or (last is not None and year > last):
        source.notes.add(_OUTSIDE, f"{source.name} ({year})")
        return False
    return True


def source_year(header: Iterator[Event]) -> int | None:
    """The earliest date that a TEI header's source description gives: the first edition, not a reprint."""
    years: list[str] = []
    for event in header:
        if isinstance(event, Start) and event.name == "sourceDesc":
            years += _dates(inside(header))
    return min(map(int, years), default=None)


def _dates(description: Iterator[Event]) -> Iterator[str]:
    for event in description:
        if not isinstance(event, Start):
            continue
        kind = event.attributes.get("type")
        if kind == "digitalSource":
            skip(inside(description))
        elif kind == "firstEdition":  # in ELTeC its year is not always marked as a date
            edition = list(inside(description))
            words = " ".join(part for part in edition if isinstance(part, str))
            yield from list(_dates(iter(edition))) or _YEAR.findall(words)
        elif event.name in ("date", "origDate"):
            stated = [event.attributes.get(name, "") for name in ("when", "from", "notBefore")]
            yield from _YEAR.findall(" ".join([*stated, text_inside(description)]))
