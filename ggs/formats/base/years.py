"""Selecting documents by their year."""

import logging
import re
from collections.abc import Iterator
from itertools import chain, groupby, islice

from ggs.editing.chunks import whole_lines
from ggs.formats.base.source import Source
from ggs.formats.base.xml import Event, Start, inside, skip
from ggs.io.notes import Note

_YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
_YEAR_IN_NAME = re.compile(rf"({_YEAR.pattern})\)?(?:\.[A-Za-z][\w-]*+)*+$")  # marx_manifest_1848.TEI-P5.xml
_MAX_EDITION_EVENTS = 1000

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


def years_of(text: str) -> list[int]:
    return list(map(int, _YEAR.findall(text)))


def years_inside(stream: Iterator[Event]) -> set[int]:
    """The years in the text of the element that has just started."""
    years: set[int] = set()
    for is_text, parts in groupby(inside(stream), lambda event: isinstance(event, str)):
        if is_text:
            years.update(year for chunk in whole_lines(map(str, parts)) for year in years_of(chunk))
    return years


def source_year(header: Iterator[Event]) -> int | None:
    """The earliest date that a header gives for the source: the first edition, not a reprint.

    GermaParl, known by its own elements, has the download there, and the sitting as the publication.
    """
    source: set[int] = set()
    publication: set[int] = set()
    is_germaparl = False
    for event in header:
        name = event.name if isinstance(event, Start) else ""
        if name == "publicationStmt":
            publication.update(_dates(inside(header)))
        elif name in ("sourceDesc", "titleStmt"):
            for part in (description := inside(header)):
                if isinstance(part, Start):
                    is_germaparl |= part.name in ("filetype", "legislativePeriod")
                    if name == "sourceDesc":
                        source.update(_dates(chain([part], inside(description))))
        elif name == "creatDate":  # I5's date of writing
            source.update(years_inside(header))
    return min(publication if is_germaparl else source, default=None)


def _dates(description: Iterator[Event]) -> Iterator[int]:
    for event in description:
        if not isinstance(event, Start):
            continue
        kind = event.attributes.get("type")
        if kind == "digitalSource":
            skip(inside(description))
        elif kind == "firstEdition":  # in ELTeC its year is not always marked as a date
            edition = list(islice(inside(description), _MAX_EDITION_EVENTS))
            yield from list(_dates(iter(edition))) or years_inside(iter(edition))
        elif event.name in ("date", "origDate", "pubDate"):
            yield from years_of(
                " ".join(event.attributes.get(at, "") for at in ("when", "from", "notBefore"))
            )
            yield from years_inside(description)
