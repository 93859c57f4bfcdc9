"""The prose of HTML, as paragraphs: what is shown, and attributes such as `alt`."""

import re
from collections.abc import Iterator
from functools import partial

from ggs.editing.paragraphs import Collector, Escape, Paragraph
from ggs.formats.markup.html_tokens import BLOCKS, CodeTracker, HtmlToken, tokens
from ggs.formats.markup.masks import collect_masked

_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
_NAME = re.compile(r"<[^\s/>]*+")
_ATTRIBUTE = re.compile(r"""[\s/]*+([^\s/>][^\s/>=]*+)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s>]*+)))?""")
_UNQUOTED = 4  # its group
_PROSE_ATTRIBUTES = frozenset({"alt", "title", "aria-label", "placeholder"})
_PROSE_META = re.compile(r"(?:og:|twitter:)?(?:title|description)", re.IGNORECASE)
_UNSHOWN = frozenset({"link", "style", "script"})  # whose `title` is a name


class HtmlReader:
    """Hands the text of HTML to a collector. Code is left out, as it is in fields.

    With an `escape` for new text, it also gathers the `attributes` that are prose.
    """

    def __init__(self, collector: Collector, escape: Escape | None = None) -> None:
        self._collector, self._in_link, self.code = collector, False, CodeTracker()
        self._escapes = escape and {signs: partial(_escaped, escape, signs) for signs in ("\"'|", "\"'| \t")}
        self.attributes: list[Paragraph] = []

    def read(self, html: str, offset: int = 0) -> list[tuple[HtmlToken, bool]]:
        """`html` stands at `offset` in the file. Gives its scripts and titles, and if each is spared."""
        done, hidden = 0, []
        for token in tokens(html):
            self.words(offset + done, html[done : token.start])
            done = token.end
            if html.startswith("<!--", token.start):
                self._collector.comment(html[token.start : token.end])
            elif html[token.start] != "&":
                self._tag(token, offset)
                if token.opens and token.tag in ("script", "title"):
                    hidden.append((token, self._collector.is_spared))
                if token.tag and token.tag not in _UNSHOWN and not self.code.is_open:
                    self._attributes(html, token, offset)
            elif not self.code.is_open:
                _entity(self._collector, token, offset)
        self.words(offset + done, html[done:])
        return hidden

    def words(self, start: int, written: str) -> None:
        collect_masked(self._collector, start, written, self.code.is_open)

    def end_paragraph(self) -> None:
        """For one of Markdown's."""
        self._in_link = False
        self.code.end_paragraph()

    def _tag(self, token: HtmlToken, offset: int) -> None:
        collector, tag, was_code = self._collector, token.tag, self.code.is_open
        self.code.take(token)
        if tag in BLOCKS:
            collector.end()
            self._in_link = False
            # A heading may hold a <div>, and one that is never closed ends at the next paragraph.
            is_inside = collector.is_heading and tag == "div"
            collector.is_heading = is_inside or (token.opens and tag in _HEADINGS)
        elif self.code.is_open:
            return
        elif was_code:  # its last sign stands for it, so that new text comes after all of it
            collector.code(offset + token.end - 1, offset + token.end)
        elif token.text:
            collector.gap("\n\n")
        elif tag in ("br", "sup"):
            collector.gap("\n" if tag == "br" else " ")
        elif tag == "a":
            if self._in_link:
                collector.close()
            if token.opens:
                collector.open()
            self._in_link = token.opens

    def _attributes(self, html: str, token: HtmlToken, offset: int) -> None:
        if not self._escapes:
            return
        for found in _prose_attributes(html, token):
            group = found.lastindex or 0
            start, value, done = offset + found.start(group), found[group], 0
            own = Collector(self._escapes["\"'| \t" if group == _UNQUOTED else "\"'|"])
            own.spare(self._collector.is_spared)
            for entity in tokens(value.replace("<", " ")):
                collect_masked(own, start + done, value[done : entity.start])
                _entity(own, entity, start)
                done = entity.end
            collect_masked(own, start + done, value[done:])
            own.end()
            self.attributes += own.taken()


def in_page(escape: Escape, text: str) -> str:
    """New text must start neither a template's tag nor what Markdown takes for a link's target."""
    return escape(text).replace("{", "&#123;").replace("](", "]&#40;")


def _prose_attributes(html: str, token: HtmlToken) -> Iterator[re.Match[str]]:
    found, last = [], _NAME.match(html, token.start, token.end)
    while last := last and _ATTRIBUTE.match(html, last.end(), token.end):
        found += [last] if last.lastindex != 1 else []
    names = (one[one.lastindex or 0] for one in found if one[1].lower() in ("name", "property"))
    is_summary = token.tag == "meta" and any(map(_PROSE_META.fullmatch, names))
    return (one for one in found if one[1].lower() in (("content",) if is_summary else _PROSE_ATTRIBUTES))


def _entity(collector: Collector, token: HtmlToken, offset: int) -> None:
    text = " " if token.text in ("\r", "\n", "\t") else token.text
    collector.unit(offset + token.start, offset + token.end, text)


def _escaped(escape: Escape, signs: str, text: str) -> str:
    """The `signs` would end the attribute, or the cell of a Markdown table."""
    return escape(text).translate({ord(sign): f"&#{ord(sign)};" for sign in signs})
