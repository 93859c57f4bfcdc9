"""The tags and entities of HTML, with their places, which a tree would have lost."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ggs.io import limits

BLOCKS = frozenset(
    """address article aside blockquote body button caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html iframe legend li main menu nav
    ol optgroup option p pre search section select summary table tbody td textarea tfoot th thead tr
    ul""".split()  # noqa: SIM905
)
CODE = frozenset({"code", "kbd", "math", "pre", "samp", "tt", "var"})
# Elements in which "<" opens no tag.
_RAW_HIDDEN = ("script", "style", "title", "iframe", "noembed", "noframes", "noscript")
_RAW_SHOWN = ("textarea", "xmp", "plaintext")
_CDATA = "<![CDATA["
_WHOLE = frozenset({*_RAW_HIDDEN, *_RAW_SHOWN, "svg", "template"})
# By the standard, these end a drawing that was left open.
_AFTER_DRAWING = frozenset(
    """b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing
    menu meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var""".split()  # noqa: SIM905
)

# XHTML's <title/> is empty, where HTML's runs on. Under another name it is an element like any other.
_EMPTY_RAW = re.compile(
    rf"<(?=(?:{'|'.join(_RAW_HIDDEN + _RAW_SHOWN)})(?=[\s/])[^<>]*+(?<=/)>).", re.IGNORECASE | re.ASCII
)


class HtmlToken(NamedTuple):
    """What is not shown as it is written."""

    start: int
    end: int
    tag: str = ""  # in lower case
    opens: bool = False
    text: str = ""  # of an entity, or of a raw element that is shown
    is_cut: bool = False  # a tag that the page ends in


def tokens(page: str) -> Iterator[HtmlToken]:
    """The tags, comments and entities. A raw element, drawing or template is one, with all that it holds."""
    whole, depth, may_hold_html = HtmlToken(0, 0), 0, False
    for token in _flat_tokens(page):
        if depth and whole.tag == "svg" and not may_hold_html and token.tag in _AFTER_DRAWING:
            yield whole._replace(end=token.start)
            depth = 0
        if depth:
            may_hold_html |= token.tag in ("foreignobject", "desc")
            if token.tag == whole.tag:
                depth += 1 if token.opens else -(page[token.start + 1] == "/")
                yield from [] if depth else [_closed(whole, page[whole.end : token.start], token.end)]
        elif token.opens and token.tag in _WHOLE:
            whole, depth, may_hold_html = token, 1, False
        else:
            yield token
    if depth:
        yield _closed(whole, page[whole.end :], len(page))


def _closed(element: HtmlToken, content: str, end: int) -> HtmlToken:
    from turbohtml import unescape

    text = content if element.tag in _RAW_SHOWN else ""
    return element._replace(end=end, text=unescape(text) if element.tag == "textarea" else text)


def _flat_tokens(page: str) -> Iterator[HtmlToken]:
    from turbohtml import TokenType, tokenize

    # On one line a column is an offset. "</>" would vanish without a token, so it becomes a comment.
    line = _EMPTY_RAW.sub("<x", page.replace("\r", " ").replace("\n", " ")).replace("</>", "<!>")
    line = line.replace(f"{_CDATA}]]>", "<!xCDATA[]]>")  # likewise
    end = 0
    for token in tokenize(line, resolve_references=False, capture_source=True, capture_attributes=False):
        start, written = token.col, token.source or token.data or ""
        # Only drawings and formulas know CDATA, and its column is that of its content.
        is_cdata = written.startswith(_CDATA) and line.endswith(_CDATA, end, start)
        start -= len(_CDATA) * is_cdata
        end = start + len(written)
        if is_cdata:
            yield HtmlToken(start, end)
        elif token.type is TokenType.CHARACTER_REFERENCE:
            yield _entity(start, written, token.data or "")
        elif token.type is not TokenType.TEXT:
            is_empty = token.self_closing and token.tag not in _RAW_HIDDEN + _RAW_SHOWN
            yield HtmlToken(start, end, token.tag or "", token.type is TokenType.START_TAG and not is_empty)
    if end < len(page):
        yield HtmlToken(end, len(page), is_cut=True)


def _entity(start: int, written: str, text: str) -> HtmlToken:
    """The oldest entities need no semicolon, and the token of "B&aumlcker" has the letters after it, too."""
    after = len(text) - 1 if len(text) > 1 and written.endswith(text[1:]) else 0
    return HtmlToken(start, start + len(written) - after, text=text[: len(text) - after])


class CodeTracker:
    """Whether the text at hand is code. Inline code that is never closed ends at the next block."""

    def __init__(self) -> None:
        self._open: list[str] = []

    @property
    def is_open(self) -> bool:
        return bool(self._open)

    def take(self, token: HtmlToken) -> None:
        if token.tag in BLOCKS:
            self.end_paragraph()
        if token.tag in CODE and token.opens:
            self._open += [token.tag] if len(self._open) < limits.NESTING else []
        elif token.tag in self._open:
            while self._open.pop() != token.tag:
                pass

    def end_paragraph(self) -> None:
        self._open = self._open if self._open[:1] == ["pre"] else []
