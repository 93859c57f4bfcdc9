"""The year of a document, as its metadata gives it."""

from collections.abc import Iterator
from itertools import chain, groupby, islice

from ggs.editing.chunks import whole_lines
from ggs.formats.base.source import YEAR
from ggs.formats.base.xml import Event, inside, skip, starts

_MAX_EDITION_EVENTS = 1000


def years_of(text: str) -> list[int]:
    return list(map(int, YEAR.findall(text)))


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
    for name, _, _ in starts(header):
        if name == "publicationStmt":
            publication.update(_dates(inside(header)))
        elif name in ("sourceDesc", "titleStmt"):
            for part in starts(description := inside(header)):
                is_germaparl |= part.name in ("filetype", "legislativePeriod")
                if name == "sourceDesc":
                    source.update(_dates(chain([part], inside(description))))
        elif name == "creatDate":  # I5's date of writing
            source.update(years_inside(header))
    return min(publication if is_germaparl else source, default=None)


def _dates(description: Iterator[Event]) -> Iterator[int]:
    for event in starts(description):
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
