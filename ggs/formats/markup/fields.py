"""HTML and Markdown in a field: its text, and the way back to the tags and entities around it."""

import html
import re
from collections.abc import Iterator
from functools import partial
from html.entities import html5

from ggs.editing.chunks import LINE_END
from ggs.editing.plain import plain_text
from ggs.editing.views import FieldMarkup, ProtectedSpan, TextSpan, View
from ggs.formats.markup.html_tokens import BLOCKS, CodeTracker, tokens
from ggs.formats.markup.markdown import is_markdown, markdown_views
from ggs.formats.markup.markdown_parser import markdown_shape

_INLINES = frozenset(
    """a abbr b big br cite code del em font i img ins kbd link mark meta o:p q s samp script small span
    strike strong style sub sup time tt u var wbr""".split()  # noqa: SIM905
)
_TAGS = BLOCKS | _INLINES

_TAG_NAME = re.compile(r"</?([a-z][a-z0-9:]*+)(?:[\s/][^<>]*+)?>", re.IGNORECASE)
_ESCAPED_END_TAG = re.compile(r"&lt;(?:/(?:p|li|div|h\d|strong|b)|br ?/?)&gt;", re.IGNORECASE)

_LINK = re.compile(r"<a\s(?:[^<]++|<(?!/?a[\s>]))*+(</a\s*+>)", re.IGNORECASE)
# A superscript ends a word, but not the "m" of a square metre.
_GLUED_MARK = re.compile(r"(?<=[^\W\d_]{3})<sup|</sup\s*+>[^\W\d_]", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?:</?|&#?\w{0,100})\Z")

_escape = partial(html.escape, quote=False)


def starts_with_tag(text: str) -> bool:
    """Whether `text` opens with HTML. "<s>" opens sentences in corpora for language models."""
    found = _TAG_NAME.match(text)
    return found is not None and found[1].lower() in _TAGS - {"s"}


def markup_views(value: str, hide_code: bool = False) -> list[View]:
    """The layers of HTML or Markdown in a field, the outermost first. "<Name>" and "a < b" stay text."""
    if _is_markdown_field(value):
        return markdown_views(value)
    if _has_tag(value, _TAGS):
        return [_html_view(value, hide_code)]
    if "&" not in value:
        return []
    entities = View(value, _entities(value), partial(re.sub, r"&(?=#?\w+;)", "&amp;"))
    if _ESCAPED_END_TAG.search(value):  # some job boards escape their HTML once more
        return [entities, _html_view(entities.text, hide_code)]
    return [entities]


def _reads_as(text: str, value: str, old_value: str) -> bool:
    """Whether an edited field holds `text`, apart from white space, in the markup that it had."""
    was_markdown = _is_markdown_field(old_value)
    if was_markdown and not is_markdown(value):  # its only escape is gone
        views = markdown_views(value)
    else:
        views = markup_views(value, hide_code=True)
    if was_markdown and markdown_shape(views[-1].source) != markdown_shape(
        markdown_views(old_value)[-1].source
    ):
        return False
    return "".join((views[-1].text if views else value).split()) == "".join(text.split())


def _is_markdown_field(value: str) -> bool:
    return is_markdown(value) and not (_has_tag(value, BLOCKS) or _ESCAPED_END_TAG.search(value))


def field_text(value: str) -> str:
    """A field's text, a paragraph a line. Its own line ends count unless it has tags that make lines."""
    if _ESCAPED_END_TAG.search(value) and not _has_tag(value, _TAGS):
        value = without_entities(value)
    if _has_tag(value, BLOCKS if is_markdown(value) else BLOCKS | {"br"}):
        lines = [" ".join(line.split()) for line in page_text(value).split("\n")]
    else:
        views = markup_views(value)
        lines = LINE_END.split(views[-1].text if views else value)
    return plain_text("\n".join(filter(None, map(str.strip, lines))))


def fragment_text(text: str) -> str:
    """Text that may hold HTML, but is never Markdown."""
    return page_text(text) if _has_tag(text, _TAGS) else without_entities(text)


def page_text(page: str) -> str:
    """What a browser shows of HTML: only tags make line ends."""
    page = page.replace("\r", " ").replace("\n", " ")
    spans = (
        span._replace(text=" ") if span.text in ("\r", "\n") and not span.is_markup else span
        for span in _spans(page, hide_code=False)
    )
    return View(page, spans).text.replace("\0", "")


def complete_part(page: str) -> int:
    """The length of a start of `page` that surely does not end inside a tag, comment, script or entity."""
    done = 0
    for token in tokens(page):
        if token.end == len(page):
            return token.start
        done = token.end if page[token.start] == "<" else done
    unfinished = _UNFINISHED.search(page, max(done, len(page) - 102))
    return unfinished.start() if unfinished else len(page)


def without_entities(text: str) -> str:
    """Text that is no HTML, but is escaped like it. Here "?a=1&copy=2" holds no entity."""
    return View(text, _entities(text)).text if "&" in text else text


def _html_view(value: str, hide_code: bool) -> View:
    view = View(value, _spans(value, hide_code), _escape)
    if links := list(_LINK.finditer(value)):
        tags = {span.start for span in view.spans}
        edges = ((link.start(), link.start(1)) for link in links if {link.start(), link.start(1)} <= tags)
        view.protect(ProtectedSpan(view.text_offset(start), view.text_offset(end)) for start, end in edges)
    return view


def _has_tag(value: str, names: frozenset[str]) -> bool:
    return any(found[1].lower() in names for found in _TAG_NAME.finditer(value))


def _entities(value: str) -> Iterator[TextSpan]:
    found = re.finditer(r"&#?[A-Za-z0-9]{1,32};", value)
    return (TextSpan(*one.span(), html.unescape(one[0])) for one in found if _is_entity(one[0]))


def _is_entity(text: str) -> bool:
    return text[1:] in html5 or re.fullmatch(r"&#(?:[0-9]+|[xX][0-9a-fA-F]+);", text) is not None


def _spans(page: str, hide_code: bool) -> Iterator[TextSpan]:
    code, code_start = CodeTracker(), 0
    for token in tokens(page):
        (start, end, tag, _, text, is_cut), was_code = token, code.is_open
        if is_cut:  # "a<b" in a field is text. A browser would drop it and all that follows.
            break
        if hide_code:
            code.take(token)
        if code.is_open:
            code_start = code_start if was_code else start
        elif was_code:
            yield TextSpan(code_start, end, "\n\n", is_markup=True)
        elif page[start] == "&":
            yield TextSpan(start, end, text)
        elif text:
            yield TextSpan(start, end, "\n\n" if hide_code else f"\n\n{text}\n\n", is_markup=True)
        elif tag == "sup" and _GLUED_MARK.match(page, start):
            yield TextSpan(start, end, " ", is_markup=True)
        else:
            # A blank line, since no rewriter looks across one: two list items never make a phrase.
            yield TextSpan(
                start, end, "\n\n" if tag in BLOCKS else "\n" if tag == "br" else "", is_markup=True
            )
    if code.is_open:
        yield TextSpan(code_start, len(page), "", is_markup=True)


FIELD_MARKUP = FieldMarkup(partial(markup_views, hide_code=True), _reads_as)
