"""The paragraphs of HTML, for writing it back: a page, or what a Markdown file has of it."""

import re

from ggs.editing.paragraphs import Collector
from ggs.formats.html_tokens import BLOCKS, CODE, HtmlToken, tokens

_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
_LINES = re.compile(r"([^\r\n]*+)(\r\n?|\n|)")


class HtmlReader:
    """Hands the text of HTML to a collector. Code is left out, as it is in fields."""

    def __init__(self, collector: Collector) -> None:
        self._collector = collector
        self._in_pre = self._in_link = self.in_code = False

    def read(self, html: str, offset: int = 0) -> list[HtmlToken]:
        """`html` stands at `offset` in the file. The scripts and titles in it are given back."""
        done, hidden = 0, []
        for token in tokens(html):
            self._words(offset + done, html[done : token.start])
            done = token.end
            if html[token.start] != "&":
                self._tag(token)
                hidden += [token] if token.opens and token.tag in ("script", "title") else []
            elif not self.in_code:
                text = " " if token.text in ("\r", "\n", "\t") else token.text
                self._collector.unit(offset + token.start, offset + token.end, text)
        self._words(offset + done, html[done:])
        return hidden

    def _words(self, start: int, written: str) -> None:
        if self.in_code:
            return
        if not self._in_pre:
            self._collector.words(start, written)
            return
        for line in _LINES.finditer(written):
            self._collector.words(start + line.start(), line[1])
            self._collector.gap("\n" if line[2] else "")

    def _tag(self, token: HtmlToken) -> None:
        collector, tag = self._collector, token.tag
        if tag in BLOCKS:
            collector.end()
            self.in_code = self._in_link = False
            self._in_pre = token.opens if tag == "pre" else self._in_pre
            # A heading may hold a <div>, and one that is never closed ends at the next paragraph.
            is_inside = collector.is_heading and tag == "div"
            collector.is_heading = is_inside or (token.opens and tag in _HEADINGS)
        elif tag in CODE or token.text:
            self.in_code = tag in CODE and token.opens
            collector.gap("\n\n")
        elif tag == "br":
            collector.gap("\n")
        elif tag == "a":
            if self._in_link:
                collector.close()
            if token.opens:
                collector.open()
            self._in_link = token.opens
