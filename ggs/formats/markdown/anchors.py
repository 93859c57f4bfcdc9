"""A heading's anchor is made of its words. Where a link leads to it, the old anchor outlives a change.

It is written beside the new words, so that no link has to change, whichever file it is in.
"""

import html
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from ggs.editing.changes import Change
from ggs.editing.paragraphs import Paragraph
from ggs.editing.views import ProtectedSpan
from ggs.formats.base.links import HeadingLink

_OWN_ANCHOR = re.compile(r"""(?:\b(?:id|name)=["']?|\{:? *+#)([^\s"'<>{}]++)""")


class Anchors:
    """Those of one file."""

    def __init__(self, text: str, find_links: Callable[[], Iterable[HeadingLink]]) -> None:
        self._text, self._find_links = text, find_links
        self._places: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)  # of the headings of a name
        self._linked: list[tuple[list[tuple[int, int]], list[str]]] = []

    def heading(self, paragraph: Paragraph, end: int) -> Paragraph:
        """Takes each in turn, with the `end` of what is written. One that a wiki link names has to stay."""
        key = _key(paragraph.text)
        slug = f"{key}{len(self._places[key]) or ''}"  # the second of a name ends in "-1" or "_1"
        self._places[key].append((paragraph.runs[0].start, end))
        links = self._links[slug] | self._links[slug.lstrip("0123456789") or slug]  # as Pandoc has it
        if key and any(link.is_wiki for link in links):
            return paragraph._replace(protected=[ProtectedSpan(0, len(paragraph.text), is_frozen=True)])
        if key and links:
            self._linked.append((self._places[key].copy(), sorted(link.fragment for link in links)))
        return paragraph

    def kept(self, changes: list[Change]) -> Iterable[Change]:
        """The changes to the file, and an anchor for each heading whose words or number they change."""
        yield from changes
        for places, fragments in self._linked:
            if any(
                bisect_left(changes, (start,)) < bisect_left(changes, (end + 1,)) for start, end in places
            ):
                end = places[-1][1]
                anchors = "".join(f'<a id="{html.escape(one)}"></a>' for one in fragments)
                yield Change(end, end, " " * self._text.endswith("\\", 0, end) + anchors)

    @cached_property
    def _links(self) -> defaultdict[str, set[HeadingLink]]:
        """By their keys. An anchor that the file spells out does not change with its heading."""
        links, written = defaultdict(set), set(_OWN_ANCHOR.findall(self._text))
        for link in self._find_links():
            if link.is_wiki or link.fragment not in written:
                links[_key(link.fragment)].add(link)
        return links


def _key(words: str) -> str:
    """What a heading has in common with its anchors: "für" is also written as "fur" and "fuer"."""
    letters = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", words.lower()))
    return re.sub("(?<=[aou])e++", "", letters.replace("ss", ""))
