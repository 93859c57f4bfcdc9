"""Links to headings, which may lead from one file to another."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

_LINK = re.compile(
    r"""\[\[[^\[\]#|\r\n]*+(?P<wiki>#[^\[\]|\r\n]++)"""
    r"""|(?:\]\(|\]:[ \t]*+|["'<=])[^\s#"'<>()=]*+#(?P<fragment>[^\s#"'<>()]++)"""
)


class HeadingLink(NamedTuple):
    fragment: str
    is_wiki: bool  # it names the heading's words, and no anchor


def heading_links(text: str) -> Iterator[HeadingLink]:
    """To any page: each site has its own way to name one, and an anchor too many does no harm."""
    for found in _LINK.finditer(text):
        if found["wiki"]:
            yield from (HeadingLink(part, True) for part in found["wiki"].split("#")[1:])
        else:
            yield HeadingLink(unquote(found["fragment"]), False)
