"""The vertical text of the Corpus Workbench and Sketch Engine: a token with its columns a line, or a tag."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from ggs.editing.chunks import LINE_END
from ggs.editing.plain import paragraphs
from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import Source
from ggs.formats.base.spacing import Spacing
from ggs.formats.base.years import years_of
from ggs.formats.markup.fields import without_entities
from ggs.io import limits
from ggs.support.errors import quoted

_SUFFIXES = (".vrt", ".vert")
_TEXTS = ("text", "doc")
_SENTENCES = ("s", "sentence")
_BLOCKS = ("p", "paragraph", "div", "head", "title", "l", "u", "sp", "speech", "speaker", "item", "article")
_LINES = (*_TEXTS, *_SENTENCES, *_BLOCKS)

_NAME = r"<(?P<slash>/?)(?P<name>[A-Za-z_][\w.:-]*+)"
_TAG = re.compile(rf"""{_NAME}(?P<rest>\s(?:[^<>"']++|"[^"]*+"|'[^']*+')*+|/|)> *+""")
# A comment, or a tag with stray marks in its values. A tab after the name would start a token's columns.
_LOOSE_TAG = re.compile(rf"<[!?].*>|{_NAME}(?P<rest> .*)>")
_ROW = re.compile(r"\S[^\t]{0,80}+\t.*")
_COLUMN_NAMES = re.compile(r"<!-- #vrt positional-attributes: (.*?)\bword\b")
_ATTRIBUTE = re.compile(r"""\s([\w.:-]++)\s*+=\s*+(?:"([^"]*+)|'([^']*+)|(\S++))""")
_DATE = re.compile(
    r"(?:(?:text|doc|protocol|speech|pub|publication)_?)?(?:year|jahr|date|datum|datefrom)", re.IGNORECASE
)


def _tags(line: str) -> list[re.Match[str]]:
    """The tags that a line consists of; none if it is a token."""
    line = line.strip()
    tags: list[re.Match[str]] = []
    at = 0
    while len(tags) < limits.NESTING and (tag := _TAG.match(line, at)):
        tags.append(tag)
        at = tag.end()
    if at == len(line):
        return tags
    loose = _LOOSE_TAG.fullmatch(line)
    return [loose] if loose else []


def _first_lines(source: Source) -> tuple[set[str], list[str]]:
    """The names of the tags in the file's start, and its other lines."""
    lines = list(filter(None, map(str.rstrip, LINE_END.split(source.head, 1000)[:-1])))
    tags = list(map(_tags, lines))
    rows = [line for line, own in zip(lines, tags, strict=True) if not own or "</" in own[0][0][1:]]
    return {tag["name"] for own in tags for tag in own if tag["name"]}, rows


def _recognise(source: Source) -> bool:
    if source.suffix in _SUFFIXES:
        return True
    if not source.head.lstrip().startswith("<"):
        return False
    names, rows = _first_lines(source)
    tokens = sum(bool(_ROW.fullmatch(row)) and row.partition("\t")[0].count(" ") < 3 for row in rows)
    if names & set(_SENTENCES):  # then the words alone will do
        tokens += sum(len(row.split()) == 1 and "</" not in row for row in rows)
    return bool(names & {"corpus", *_LINES}) and "html" not in names and tokens > 0.9 * len(rows)


def _word_column(source: Source) -> int:
    """The first, unless the tokens are numbered. A text may start with 1 and 2, too."""
    firsts = [row.partition("\t")[0] for row in _first_lines(source)[1] if "\t" in row]
    return int(len(firsts) > 1 and sum(first[:1].isdigit() for first in firsts) > 0.9 * len(firsts))


def _documents(source: Source) -> Iterator[Document]:
    for (_, year), pieces in groupby(_pieces(source), itemgetter(0, 1)):
        yield Document(paragraphs(map(itemgetter(2), pieces)), year)


def _pieces(source: Source) -> Iterator[tuple[int, int | None, str]]:
    """Each token with the space before it, after the number and the year of its text."""
    column, spacing = _word_column(source), Spacing()
    opened: dict[str, int | None] = {}  # the texts, sentences and dated elements, with their years
    text, year, line_end = 0, None, ""
    for number, line in source.lines():
        tags = _tags(line) if "<" in line else []
        for tag in tags:
            if names := _COLUMN_NAMES.match(tag[0]):
                column = len(names[1].split())
            name = tag["name"] or ""
            opened.pop(name, None)
            if name and not tag["slash"] and not tag["rest"].endswith("/"):
                text += name in _TEXTS
                # Inside a sentence, a date is one that is spoken of.
                own = None if opened.keys() & _SENTENCES else _year(name, tag["rest"])
                if own or name in _TEXTS or name in _SENTENCES:
                    opened[name] = own
                    limits.check_nesting(len(opened), source.place(number))
            year = next(filter(None, reversed(opened.values())), None)
            line_end = "\n" if name in _LINES else line_end
            spacing = Spacing() if name in _LINES and name not in _SENTENCES else spacing
            spacing.joins_next |= name == "g"
        if not line.strip():
            line_end = line_end if opened.keys() & _SENTENCES else "\n"
        elif not tags and (token := _token(line, column, source, number)):
            yield text, year, line_end + spacing.before(token) + token
            line_end = ""
    if opened.keys() & {*_TEXTS, *_SENTENCES}:
        source.bad_record(
            number, f"<{next(iter(opened))}> is never closed", "Check whether the file is cut off"
        )


def _year(name: str, rest: str) -> int | None:
    """From year="1900" and date="19000501", or as cwb-decode writes them, <text_year 1900>."""
    attributes = [(key, "".join(value)) for key, *value in _ATTRIBUTE.findall(rest)] or [(name, rest.strip())]
    dates = (date for key, date in attributes if _DATE.fullmatch(key))
    years = (year for date in dates for year in years_of(date[:4] if date.isdigit() else date))
    return min(years, default=None)


def _token(line: str, column: int, source: Source, number: int) -> str:
    cells = line.rstrip("\r\n").split("\t", column + 1)
    token = cells[column].strip() if column < len(cells) else ""
    if not token or (len(cells) == 1 and " " in token):
        fault = f"expected a tag, or a token and its columns, found {quoted(line.strip())}"
        source.bad_record(number, fault, "Put each on a line, with tabs between the columns")
        return ""
    return without_entities(token)


VRT = TextFormat("VRT", (*_SUFFIXES, ".xml"), _recognise, _documents)
