"""HTML, in a field or as a page: which characters are text, and which are tags and entities.

Parsers that build a tree lose the spelling and place of what they read, and write-back needs both.
"""

import html
import re
from collections.abc import Iterator
from functools import partial
from html.entities import html5

from ggs.corpus.text.chunks import LINE_END
from ggs.corpus.text.plain import plain_text
from ggs.corpus.text.views import Swap, View

_BLOCKS = frozenset(
    """address article aside blockquote body button caption center dd details div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 head header hr html iframe legend li main nav ol option p pre
    section select summary table tbody td textarea tfoot th thead tr ul""".split()  # noqa: SIM905
)
_INLINES = frozenset(
    """a abbr b big br cite code del em font i img ins kbd link mark meta o:p q s samp script small span
    strike strong style sub sup time tt u wbr""".split()  # noqa: SIM905
)
_TAGS = _BLOCKS | _INLINES
_CODE = frozenset({"code", "kbd", "samp"})

# Time is linear: each alternative stops at the next "<" outside quotes, or takes all that it has looked at.
_NOTATION = re.compile(
    r"""<(?P<hidden>script|style|title|template|svg)(?=[\s>])(?![^<>]*/>).*?(?:</(?P=hidden)\s*+>|\Z)
      | <!--.*?(?:-->|\Z)
      | <[!?][^<>]*+>
      | <(?P<slash>/?)(?P<tag>[a-z][a-z0-9:-]*+)(?=[\s/>])(?:(?:[^<>"']++|"[^"]*+"|'[^']*+')*+|[^<>]*+)>
      | (?P<entity>&(?:\#[0-9]{1,7}|\#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,31});)""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE | re.ASCII,
)
_TAG_NAME = re.compile(r"</?([a-z][a-z0-9:]*+)(?:[\s/][^<>]*+)?>", re.IGNORECASE)
_ESCAPED_END_TAG = re.compile(r"&lt;(?:/(?:p|li|div|h\d|strong|b)|br ?/?)&gt;", re.IGNORECASE)

_TAG_START = re.compile(r"<[a-zA-Z/!?]")
_DOUBTFUL_TAIL = 4096  # what looks like a tag here may be part of an attribute that is not yet closed

_escape = partial(html.escape, quote=False)


def starts_with_tag(text: str) -> bool:
    """Whether `text` opens with HTML. "<s>" opens sentences in corpora for language models."""
    found = _TAG_NAME.match(text)
    return found is not None and found[1].lower() in _TAGS - {"s"}


def markup_views(value: str, hide_code: bool = False) -> list[View]:
    """The layers of HTML in a field, the outermost first. "<Name>" and "a < b" in plain text stay text."""
    if _has_tag(value, _TAGS):
        return [View(value, _swaps(value, hide_code), _escape)]
    if "&" not in value:
        return []
    entities = View(value, _entities(value), partial(re.sub, r"&(?=#?\w+;)", "&amp;"))
    if _ESCAPED_END_TAG.search(value):  # some job boards escape their HTML once more
        return [entities, View(entities.text, _swaps(entities.text, hide_code), _escape)]
    return [entities]


def field_text(value: str) -> str:
    """A field's text, a paragraph a line. Its own line ends count unless it has tags that make lines."""
    if _ESCAPED_END_TAG.search(value) and not _has_tag(value, _TAGS):
        value = View(value, _entities(value)).text
    if _has_tag(value, _BLOCKS | {"br"}):
        lines = [" ".join(line.split()) for line in page_text(value).split("\n")]
    else:
        views = markup_views(value)
        lines = LINE_END.split(views[-1].text if views else value)
    return plain_text("\n".join(filter(None, map(str.strip, lines))))


def page_text(page: str) -> str:
    """What a browser shows of HTML: only tags make line ends."""
    page = page.replace("\r", " ").replace("\n", " ")
    return View(page, _swaps(page, hide_code=False)).text


def complete_part(page: str) -> int:
    """The length of a start of `page` that surely does not end inside a tag, comment, script or entity."""
    sure = max(0, len(page) - _DOUBTFUL_TAIL)
    done = max((found.end() for found in _NOTATION.finditer(page) if found.end() <= sure), default=0)
    if tag := _TAG_START.search(page, done, sure + 1):
        return tag.start()
    entity = page.find("&", max(done, sure - 40), sure)
    return sure if entity < 0 else entity


def _has_tag(value: str, names: frozenset[str]) -> bool:
    return any(found[1].lower() in names for found in _TAG_NAME.finditer(value))


def _entities(value: str) -> Iterator[Swap]:
    return (_entity(found) for found in re.finditer(r"&#?[A-Za-z0-9]{1,32};", value) if _is_entity(found[0]))


def _is_entity(text: str) -> bool:
    return text[1:] in html5 or re.fullmatch(r"&#(?:[0-9]+|[xX][0-9a-fA-F]+);", text) is not None


def _entity(found: re.Match[str]) -> Swap:
    return Swap(*found.span(), html.unescape(found[0]))


def _swaps(page: str, hide_code: bool) -> Iterator[Swap]:
    code_start = None
    for found in _NOTATION.finditer(page):
        tag = (found["tag"] or "").lower()
        if hide_code and tag in _CODE and not found["slash"] and code_start is None:
            code_start = found.start()
        elif code_start is not None:
            if tag in _CODE or tag in _BLOCKS:
                yield Swap(code_start, found.end(), "\n\n", fixed=True)
                code_start = None
        elif not found["entity"]:
            # A blank line, since no rewriter looks across one: two list items never make a phrase.
            yield Swap(*found.span(), "\n\n" if tag in _BLOCKS else "\n" if tag == "br" else "", fixed=True)
        elif _is_entity(found[0]):
            yield _entity(found)
    if code_start is not None:
        yield Swap(code_start, len(page), "", fixed=True)
