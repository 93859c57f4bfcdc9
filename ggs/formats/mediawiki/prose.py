"""Wiki markup as prose. mwparserfromhell finds the markup, and gives what is never closed as text."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

import mwparserfromhell
from mwparserfromhell.nodes import ExternalLink, Heading, HTMLEntity, Node, Tag, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

from ggs.formats.markup.fields import without_entities
from ggs.formats.markup.html_tokens import BLOCKS
from ggs.io.wordlists import lexicon_rows

_HIDDEN_TAGS = frozenset(
    """categorytree ce chem gallery graph hiero imagemap includeonly indicator inputbox mapframe maplink math
    pre ref references score source syntaxhighlight table td templatedata th timeline tr""".split()  # noqa: SIM905
)
_INLINE_TAGS = frozenset(
    """abbr b big br cite code del em font i ins noinclude nowiki onlyinclude poem s small span strike strong
    sub sup tt u""".split()  # noqa: SIM905
)
_TAGS = "|".join(BLOCKS | _HIDDEN_TAGS | _INLINE_TAGS)

# While lines are joined, these stand for the end of a paragraph, a heading's level and something left out.
# XML cannot hold them.
_END, _LEVEL, _GAP = "\1", "\2", "\3"

# As in MediaWiki, comments go first, and one that is never closed takes the rest.
_COMMENT = re.compile(r"(?<=\n)[ \t]*+<!--(?>.*?-->)[ \t]*+\n|<!--(?:.*?-->|.*)", re.DOTALL)
# Most of an article's markup is in notes and templates. The parser is far quicker without the plain ones.
_NOTE = re.compile(r"<ref\b[^<>]*+(?:(?<=/)>|>(?:[^<]++|<(?!/?ref\b))*+</ref\s*+>)", re.IGNORECASE)
_PLAIN_TEMPLATE = re.compile(r"\{\{(?<!\{\{\{)[^{}<]++\}\}")
_INDENTED_TABLE = re.compile(r"^:++[ \t]*+(?=\{\|)", re.MULTILINE)  # which the parser does not know
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[a-z]+)*|simple")  # [[en:Teacher]]

# Of a table that a template opens, or that nothing closes.
_TABLE_LINE = re.compile(rf"[\s{_GAP}]*+(?:\{{\||[|!])")
_OPENING = rf"\{{\{{|<(?:{'|'.join(_HIDDEN_TAGS)})\b"
_LEFT_OVER = re.compile(
    rf"'{{2,}}|\[\[(?:[^\[\]|]{{1,100}}\|)?|\]\]|\}}\}}|\[?https?://\S++"
    rf"|__[A-ZÄÖÜ_]{{3,40}}__|(?i:</?(?:{_TAGS})\b[^<>]*+>)"
)
# What a template or a formula leaves behind: "Köln (; 1950)", "Köln ()", "die Formel , die".
_GAPS = re.compile(rf"{_GAP}(?:[\s,;/]*+{_GAP})*+")
_EMPTY_BRACKETS = re.compile(rf" ?[(\[„] ?{_GAP}[ ,;:]*+[)\]“]")
_BRACKET_EDGE = re.compile(rf"(?<=[(\[]) ?{_GAP}[ ,;:]*+|[ ,;:]{{0,3}}{_GAP} ?(?=[)\]])")
_BEFORE_MARK = re.compile(rf"[ ,]{{0,2}}{_GAP} ?(?=[,.;:!?](?:\s|{_GAP}|\Z))")


class Prose(NamedTuple):
    lines: list[str]
    has_unclosed_markup: bool


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset(row[1].casefold() for row in lexicon_rows("wiki.tsv") if row[0] == kind)


class Wiki:
    def __init__(self, namespaces: Collection[str]) -> None:
        """A link into one of the `namespaces` shows a picture or sets a category."""
        self._namespaces = _listed("namespace") | {name.casefold() for name in namespaces}
        names = "|".join(map(re.escape, self._namespaces))
        self._unclosed = re.compile(rf"(?:{_OPENING}|\[\[(?:{names}):)[^{_END}]*+", re.IGNORECASE)

    def prose(self, markup: str) -> Prose:
        """A line for each heading, paragraph and item of a list."""
        markup = _INDENTED_TABLE.sub("", _COMMENT.sub("", markup))
        markup = _PLAIN_TEMPLATE.sub(_GAP, _NOTE.sub("", markup))
        # Bold and italics end with their line. The parser would let an open one undo the markup around it.
        text = self._text(mwparserfromhell.parse(markup, skip_style_tags=True))
        lines = text.split("\n")
        whole = [_END if _TABLE_LINE.match(line) else self._unclosed.sub(_GAP, line) for line in lines]
        has_unclosed = self._unclosed.search(text) is not None
        paragraphs = map(_tidy, "".join(map(_with_end, whole)).split(_END))
        return Prose(list(_sections(filter(None, paragraphs))), has_unclosed)

    def _text(self, code: Wikicode | None) -> str:
        return "".join(map(self._node_text, code.nodes)) if code else ""

    def _node_text(self, node: Node) -> str:
        """Entities stay until the end, since what they stand for is never markup."""
        if isinstance(node, Text | HTMLEntity):
            return str(node)
        if isinstance(node, Wikilink):
            return self._link_text(node)
        if isinstance(node, Tag):
            return self._tag_text(node)
        if isinstance(node, Heading):
            return f"{_END}{_LEVEL * node.level}{self._text(node.title)}{_END}"
        if isinstance(node, ExternalLink):
            return self._text(node.title) or _GAP
        return _GAP  # a template

    def _link_text(self, link: Wikilink) -> str:
        target = self._text(link.title).strip()
        prefix, colon, _ = target.partition(":")
        if colon and (prefix.strip().casefold() in self._namespaces):
            return _GAP
        label = self._text(link.text)
        if colon and not label and _LANGUAGE.fullmatch(prefix):
            return _GAP
        return label or target.removeprefix(":")

    def _tag_text(self, tag: Tag) -> str:
        name = str(tag.tag).lower()
        if name in _HIDDEN_TAGS:
            return _END if name in BLOCKS else _GAP
        if name == "nowiki":
            return re.sub(r"[\[\]{}|!<'_]", lambda sign: f"&#{ord(sign[0])};", str(tag.contents))
        text = self._text(tag.contents)
        if name == "poem":
            return _END + text.replace("\n", _END) + _END
        return f"{_END}{text}{_END * bool(text)}" if name in BLOCKS else " " if name == "br" else text


def _with_end(line: str) -> str:
    """A paragraph goes on in the next line. An item of a list does not."""
    return line + (_END if line.startswith(_END) or not line.strip(f" \t{_GAP}") else " ")


def _tidy(paragraph: str) -> str:
    """Without the rest of the markup, and the brackets and commas that were there for what is left out."""
    text = " ".join(_LEFT_OVER.sub("", paragraph).split())
    if _GAP in text:
        text = _GAPS.sub(_GAP, text)
        for pattern in (_EMPTY_BRACKETS, _BRACKET_EDGE, _BEFORE_MARK):
            text = pattern.sub("", text)
    text = without_entities(text.replace(_GAP, ""))
    return text if text.startswith(_LEVEL) or any(map(str.isalnum, text)) else ""


def _sections(lines: Iterable[str]) -> Iterator[str]:
    """Without the lists of sources and links, and without a heading under which nothing is left."""
    headings: dict[int, str] = {}  # by level: those above this line that were not given yet
    appendix = 0  # its level
    for line in lines:
        text = line.lstrip(_LEVEL)
        if level := len(line) - len(text):
            if not appendix or level <= appendix:
                appendix = level * _is_appendix(text, level)
            headings = {own: title for own, title in headings.items() if own < level} | {level: text}
        elif not appendix:
            yield from filter(str.strip, (*headings.values(), text))
            headings = {}


def _is_appendix(heading: str, level: int) -> bool:
    """Also "Literatur und Quellen". Further down, "Literatur" is a town's culture beside "Musik"."""
    parts = re.split(r"\s*(?:[,/]| und | and )\s*", heading.strip().casefold())
    return level <= 2 and _listed("appendix").issuperset(parts)
