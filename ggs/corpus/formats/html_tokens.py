"""Cutting HTML into text, tags and entities, by the tokenizer of the HTML standard.

Parsers that build a tree lose the spelling and place of what they read, and write-back needs both.
"""

import html
import re
from collections.abc import Iterator
from functools import cache
from html.entities import html5
from typing import NamedTuple

BLOCKS = frozenset(
    """address article aside blockquote body button caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html iframe legend li main menu nav
    ol optgroup option p pre section select summary table tbody td textarea tfoot th thead tr ul""".split()  # noqa: SIM905
)
# Elements in which "<" opens no tag.
_RAW_HIDDEN = ("script", "style", "title", "iframe", "noembed", "noframes")
_RAW_SHOWN = ("textarea", "xmp", "plaintext")

_FLAGS = re.IGNORECASE | re.DOTALL | re.VERBOSE | re.ASCII
_S = r"\t\n\f\r\ "
# Time is linear, since each alternative takes all that it has looked at: what is not closed runs to the end.
_TOKEN = re.compile(
    rf"""<!--(?:-?>|.*?(?:--!?>|\Z))
      | <(?P<slash>/?)(?P<tag>[a-z][^{_S}/>]*+)
        (?:[{_S}]++ | /(?!>)
          | [^{_S}/>][^{_S}/>=]*+ (?:[{_S}]*+=[{_S}]*+(?:"[^"]*+"?|'[^']*+'?|[^{_S}>]*+))?+
        )*+ (?P<empty>/?) >?
      | <(?:[!?]|/(?!\Z))[^>]*+>?
      | &(?:\#[0-9]{{1,99}}|\#x[0-9a-f]{{1,99}}|(?P<entity>[a-z][a-z0-9]{{1,31}}));?""",
    _FLAGS,
)
# Inside <!-- -->, a script may write a script of its own, whose end tag is not the outer one's.
_SCRIPT_END = rf"</script[{_S}/>]"
_INNER_SCRIPT = rf"<script[{_S}/>](?:(?!-->|{_SCRIPT_END}).)*+(?:{_SCRIPT_END})?+"
_SCRIPT = re.compile(
    rf"(?:[^<]++ | <!(?=--)(?:(?!-->|{_SCRIPT_END})(?:{_INNER_SCRIPT}|.))*+ | (?!{_SCRIPT_END})<)*+", _FLAGS
)


class HtmlToken(NamedTuple):
    """What is not shown as it is written. A raw or hidden element is one token up to its end tag."""

    start: int
    end: int
    tag: str = ""  # in lower case
    opens: bool = False
    text: str = ""  # of an entity, or of a raw element that is shown


def tokens(page: str) -> Iterator[HtmlToken]:
    """The tags, comments and entities. Drawings and templates count as one tag, with all that they hold."""
    hidden, depth, may_hold_html = HtmlToken(0, 0), 0, False
    for token in _flat_tokens(page):
        if depth and not may_hold_html and token.tag in BLOCKS:  # this ends a drawing that was left open
            yield hidden._replace(end=token.start)
            depth = 0
        if depth:
            may_hold_html |= token.tag in ("foreignobject", "desc")
            if token.tag == hidden.tag:
                depth += 1 if token.opens else -(page[token.start + 1] == "/")
                yield from [] if depth else [hidden._replace(end=token.end)]
        elif token.opens and token.tag in ("svg", "template"):
            hidden, depth, may_hold_html = token, 1, token.tag == "template"
        else:
            yield token
    if depth:
        yield hidden._replace(end=len(page))


def _flat_tokens(page: str) -> Iterator[HtmlToken]:
    at = 0
    while found := _TOKEN.search(page, at):
        start, at = found.span()
        tag, opens = (found["tag"] or "").lower(), found["slash"] == "" and not found["empty"]
        if page[start] == "&":
            yield from _entity(found)
        elif tag in _RAW_HIDDEN + _RAW_SHOWN and not found["slash"] and (opens or _has_end(page, at, tag)):
            content = _raw_content(tag).match(page, at)
            assert content  # it may be empty
            at, text = content.end(), content[0] if tag in _RAW_SHOWN else ""
            yield HtmlToken(start, at, tag, True, _unescaped(text) if tag == "textarea" else text)
        else:
            yield HtmlToken(start, at, tag, opens)


def _has_end(page: str, at: int, tag: str) -> bool:
    """XHTML's <script/> is empty. HTML ignores the slash, and so it is ignored where the end tag is next."""
    return re.compile(rf"[^<]*+(?:</{tag}|<?[^<>]*+\Z)", _FLAGS).match(page, at) is not None


@cache
def _raw_content(tag: str) -> re.Pattern[str]:
    if tag == "script":
        return _SCRIPT
    return re.compile(".*" if tag == "plaintext" else rf"(?:[^<]++|<(?!/{tag}[{_S}/>]))*+", _FLAGS)


def _entity(found: re.Match[str]) -> Iterator[HtmlToken]:
    """The oldest entities need no semicolon: "B&aumlcker"."""
    written = found[0]
    if found["entity"]:
        written = next((written[:n] for n in range(len(written), 2, -1) if written[1:n] in html5), "")
    if written:
        yield HtmlToken(found.start(), found.start() + len(written), text=html.unescape(written))


def _unescaped(text: str) -> str:
    """`html.unescape` fails at a number of thousands of digits."""
    return re.sub(r"&#?\w{1,99};?", lambda found: html.unescape(found[0]), text)
