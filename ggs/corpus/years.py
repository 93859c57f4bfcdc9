"""Selecting documents by their year."""

import logging
import re

from ggs.corpus.notes import Note
from ggs.corpus.source import Source

YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
_YEAR_IN_NAME = re.compile(rf"({YEAR.pattern})\)?(?:\.[A-Za-z][\w-]*+)*+$")  # marx_manifest_1848.TEI-P5.xml

_UNDATED = Note("left out {} with no year in metadata or name", "undated document", logging.WARNING)
_OUTSIDE = Note("left out {} from other years", "document")


def is_selected(source: Source, year: int | None) -> bool:
    """Whether a document is within --from-year and --to-year. Without a `year`, its file's name counts."""
    first, last = source.options.from_year, source.options.to_year
    if first is None and last is None:
        return True
    if year is None and (found := _YEAR_IN_NAME.search(source.name[-255:])):
        year = int(found[1])
    if year is None:
        source.notes.add(_UNDATED, source.name)
        return False
    if (first is not None and year < first) or (last is not None and year > last):
        source.notes.add(_OUTSIDE, f"{source.name} ({year})")
        return False
    return True
