"""The YAML or TOML at the start of a page in Markdown or HTML. Its title and description are prose."""

import json
import logging
import re
import tomllib
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ggs.editing.chunks import LINE_END
from ggs.editing.paragraphs import Paragraph, runs_of
from ggs.editing.sparing import is_spared_after
from ggs.editing.views import TextSpan
from ggs.formats.base.source import Source
from ggs.formats.markup.yaml_scalars import yaml_paragraph, yaml_scalars
from ggs.io.notes import Note
from ggs.support.errors import GgsError

_PROSE = ("title", "description")
_BLOCK = re.compile(
    r"(---|\+\+\+)[ \t]*+(?=[\r\n])(?P<content>.*?[\r\n])(?:\1|\.\.\.)[ \t]*+(?![^\r\n])", re.DOTALL
)
_FIRST_KEY = re.compile(r"""(?:\s|#[^\r\n]*+)*+(?:[\w"'.$@/ -]++[:=]|[\[{])""")
# Two thematic breaks may have "Hinweis: …" between them, but as a rule that starts after a blank line.
_USUAL_KEY = re.compile(r"[\r\n]([a-z][\w.-]*+) *+[:=]")
_BLANK_START = re.compile(r"(?:\r\n?+|\n)[ \t]*+[\r\n]")
_TOML_STRING = re.compile(
    rf"""(?<=[\r\n])[ \t]*+(?P<key>{"|".join(_PROSE)})[ \t]*+=[ \t]*+(?P<quote>"{{3}}|'{{3}}|["'])"""
    r"""(?P<value>(?:(?!(?P=quote))(?:\\(?!')\S|.))*+)""",
    re.DOTALL,
)
_TOML_ESCAPE = re.compile(r"\\(?:u....|U........|\s++|.)|\r\n?|\n")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*+")
_BROKEN = Note(
    "passed over the title and description in the broken front matter of {}", "file", logging.WARNING
)


class FrontMatter(NamedTuple):
    end: int
    fields: list[Paragraph]
    is_spared: bool = False  # what follows it


def front_matter(text: str, source: Source) -> FrontMatter:
    if not (block := _BLOCK.match(text)) or not _FIRST_KEY.match(text, *block.span("content")):
        return FrontMatter(0, [])
    keys = _USUAL_KEY.findall(block["content"])
    if _BLANK_START.match(block["content"]) and not keys:
        return FrontMatter(0, [])
    try:
        found = list(_toml(text, *block.span("content")) if block[1] == "+++" else _yaml(text, block, source))
    except (GgsError, tomllib.TOMLDecodeError, RecursionError):
        if any(key in _PROSE for key in keys):
            source.unread(_BROKEN, source.name, "the front matter is no valid YAML or TOML. Repair it")
        return FrontMatter(block.end() if keys else 0, [])
    return FrontMatter(block.end(), [_as_field(one, text) for one in found], _is_spared_at(text, block.end()))


def _as_field(paragraph: Paragraph, text: str) -> Paragraph:
    """Like a JobPosting's, its title is the document's."""
    is_title, is_spared = str(paragraph.key).lower() == "title", _is_spared_at(text, paragraph.runs[0].start)
    return paragraph._replace(is_heading=is_title, is_shown=False, posting=1, is_spared=is_spared, key=None)


def _is_spared_at(text: str, place: int) -> bool:
    is_spared = False
    for comment in _COMMENT.findall(text, 0, place):
        is_spared = is_spared_after(comment, is_spared)
    return is_spared


def _yaml(text: str, block: re.Match[str], source: Source) -> Iterator[Paragraph]:
    for scalar in list(yaml_scalars(text, source.name, *block.span("content"))):
        is_prose = len(scalar.path) == 2 and str(scalar.path[1]).lower() in _PROSE and scalar.is_text
        if is_prose and scalar.value.strip() and not scalar.anchor:  # an alias would change with it
            yield yaml_paragraph(text, scalar, source.encoding.codec)


def _toml(text: str, start: int, end: int) -> Iterator[Paragraph]:
    values = tomllib.loads(re.sub("\r\n?", "\n", text[start:end]))
    for found in _TOML_STRING.finditer(text, start, end):
        is_literal = "'" in found["quote"]
        escapes = (LINE_END if is_literal else _TOML_ESCAPE).finditer(text, *found.span("value"))
        spans = (TextSpan(*one.span(), _unescaped(one[0])) for one in escapes)
        paragraph = Paragraph(
            runs_of(text, *found.span("value"), spans), [], partial(_escaped, is_literal), key=found["key"]
        )
        # A table may have the same key, and a string may hold what looks like one.
        if paragraph.text.strip() and paragraph.text.split() == str(values.get(found["key"])).split():
            del values[found["key"]]
            yield paragraph


def _unescaped(escape: str) -> str:
    if escape.isspace():
        return "\n"
    try:
        return str(tomllib.loads(f'a = """{escape}"""')["a"])
    except tomllib.TOMLDecodeError:  # it is in a literal string, in what only looks like a key
        return escape


def _escaped(is_literal: bool, new: str) -> str:
    """A literal string has no escapes, so it gets a typographic apostrophe."""
    new = re.sub("[\r\n\x7f]", " ", new)
    return new.replace("'", "’") if is_literal else json.dumps(new, ensure_ascii=False)[1:-1]
