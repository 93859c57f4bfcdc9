"""New comments in a Word file, and the part that holds them."""

import posixpath
import re
from collections.abc import Mapping

from ggs.formats.base.xml import as_markup, attribute, starts
from ggs.formats.base.zipped import ZippedFile
from ggs.formats.docx.tracking import AUTHOR

_TYPES = "[Content_Types].xml"
_KIND = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_NO_RELATIONS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
# The strict kind of Word file has other addresses.
_STRICT = (
    "http://purl.oclc.org/ooxml/wordprocessingml/main",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)
_USUAL = (
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
)
_ROOT_END = re.compile(r"</[^<>]++>\s*+\Z|<([^\s<>]++)[^<>]*?(/>)\s*+\Z")


def with_comments(file: ZippedFile, main: str, own: list[str], comments: Mapping[str, str]) -> dict[str, str]:
    """The parts that change. The file may have its `own` for comments."""
    is_strict = _STRICT[0] in next(starts(file.events(main))).attributes.values()
    space, relations = _STRICT if is_strict else _USUAL
    new = "".join(
        f'<w:comment xmlns:w="{space}" w:id="{id_}" w:author="{AUTHOR}" w:initials="{AUTHOR}"><w:p><w:r>'
        f'<w:t xml:space="preserve">{as_markup(text)}</w:t></w:r></w:p></w:comment>'
        for id_, text in comments.items()
    )
    if own:
        return {own[0]: _appended(file.text(own[0]), new)}
    part, listing = posixpath.join(posixpath.dirname(main), "comments.xml"), file.listing_of(main)
    relation = f'<Relationship Id="ggsComments" Type="{relations}/comments" Target="comments.xml"/>'
    parts = {
        part: f'<?xml version="1.0" encoding="UTF-8"?>\n<w:comments xmlns:w="{space}">{new}</w:comments>',
        listing: _appended(file.text(listing) if file.has(listing) else _NO_RELATIONS, relation),
    }
    if all(attribute(one, "PartName") != f"/{part}" for one in starts(file.events(_TYPES))):
        parts[_TYPES] = _appended(file.text(_TYPES), f'<Override PartName="/{part}" ContentType="{_KIND}"/>')
    return parts


def _appended(xml: str, children: str) -> str:
    """At the end of the root element, which may be empty."""
    xml = re.sub(r"(?s)(?<=>)(?:\s*+(?:<!--(?>.*?-->)|<\?(?>.*?\?>)))++\s*+\Z", "", xml)
    found = _ROOT_END.search(xml, xml.rindex("<"))
    assert found
    if found[1]:
        return f"{xml[: found.start(2)]}>{children}</{found[1]}>"
    return xml[: found.start()] + children + found[0]
