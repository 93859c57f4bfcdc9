"""gettext's PO files: each msgstr, as one text across its lines. No msgid and no comment changes."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NoReturn

from ggs.editing.chunks import count_line_ends
from ggs.editing.interface import InterfaceString
from ggs.editing.paragraphs import Escape, Paragraph, runs_of
from ggs.editing.sparing import is_spared_after
from ggs.editing.views import TextSpan
from ggs.formats.base.source import Source
from ggs.formats.markup.fields import FIELD_MARKUP
from ggs.formats.strings.document import check_string, strings_format
from ggs.formats.strings.languages import FOREIGN_STRINGS, is_german, named_language
from ggs.formats.strings.prose import is_prose
from ggs.support.errors import GgsError, quoted

_SUFFIXES = (".po", ".pot")
_START = re.compile(r'(?:\s*+#[^\r\n]*+)*+\s*+(?:msgctxt|msgid)\s*+"')
_STRING = re.compile(r'"((?:[^"\\\r\n\0]++|\\[^\r\n\0])*+)"')
_TOKEN = re.compile(
    r"\s*+(?:(?P<comment>#[^\r\n]*+)|(?P<keyword>domain|msgctxt|msgid(?:_plural)?|msgstr(?:\[\d{1,3}\])?)"
    rf"(?P<strings>(?:\s*+{_STRING.pattern})++)|(?P<fault>\S[^\r\n]*+)|\Z)"
)
_ESCAPE = re.compile(r"(?P<bytes>(?:\\(?:[0-7]{1,3}|x[0-9a-fA-F]{1,2}))++)|\\(.)")
_ESCAPED = dict(zip("ntrabfv", "\n\t\r\a\b\f\v", strict=True))
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"})
# What may stand before each keyword. An entry ends with its msgstr.
_AFTER = {
    "domain": ("", "msgstr", "domain"),
    "msgctxt": ("", "msgstr", "domain"),
    "msgid": ("", "msgstr", "domain", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid", "msgid_plural", "msgstr"),
}


@dataclass(slots=True)
class _Entry:
    places: dict[str, tuple[int, int]] = field(default_factory=dict)  # of each keyword's strings
    is_spared: bool = False


def _recognise(source: Source) -> bool:
    return source.suffix in _SUFFIXES or _START.match(source.head) is not None


def _entries(text: str, file: str) -> Iterator[_Entry]:
    entry, last, is_spared, number = _Entry(), "", False, 0
    for token in _TOKEN.finditer(text):
        if token["fault"]:
            _refuse(file, text, token.start("fault"), quoted(token["fault"]) + " is no keyword with a string")
        elif token["comment"]:
            is_spared = is_spared_after(token["comment"], is_spared)
        elif token["keyword"]:
            keyword, number = (
                token["keyword"].partition("[")[0],
                number + token["keyword"].startswith("msgstr"),
            )
            if last not in _AFTER[keyword]:
                _refuse(file, text, token.start("keyword"), f"{keyword} cannot follow {last or 'the start'}")
            check_string(number, token.end() - token.start("strings"), file)
            if last == "msgstr" != keyword:
                yield entry
                entry = _Entry()
            if token["keyword"] in entry.places and keyword != "domain":
                _refuse(file, text, token.start("keyword"), f"a second {token['keyword']} has no msgid")
            entry.places[token["keyword"]], entry.is_spared, last = token.span("strings"), is_spared, keyword
    if last not in _AFTER["msgctxt"]:
        _refuse(file, text, len(text.rstrip()), "the last entry has no msgstr")
    yield entry


def _refuse(file: str, text: str, at: int, fault: str) -> NoReturn:
    line = count_line_ends(text[:at]) + 1
    raise GgsError(f"{file}, line {line}: broken gettext ({fault}). Repair it there.")


def _strings(source: Source, text: str) -> Iterator[Paragraph]:
    entries, codec = list(_entries(text, source.name)), source.encoding.codec

    def runs(entry: _Entry, keyword: str) -> list[TextSpan]:
        lines = (one.span(1) for one in _STRING.finditer(text, *entry.places.get(keyword, (0, 0))))
        return [run for span in lines for run in runs_of(text, *span, _escapes(text, *span, codec))]

    def value(entry: _Entry, keyword: str) -> str:
        return "".join(run.text for run in runs(entry, keyword))

    is_header = [not (value(entry, "msgid") or "msgctxt" in entry.places) for entry in entries]
    header = value(entries[is_header.index(True)], "msgstr") if any(is_header) else ""
    strings = [
        (entry, keyword)
        for entry, own in zip(entries, is_header, strict=True)
        for keyword in entry.places
        if keyword.startswith("msgstr") and not own
    ]
    declared = re.search(r"(?m)^Language:[ \t]*+([a-z]{2,3})(?![a-z])", header)
    code = declared[1] if declared else named_language(source)
    if not is_german(code, (value(*one) for one in strings)):
        source.notes.add(FOREIGN_STRINGS, source.name, len(strings))
        return
    escape = _escape_for(header, text, source.name)
    for entry, keyword in strings:
        if is_prose(value(entry, keyword)):
            number = None if re.search(r"nplurals\s*=\s*1\b", header) else _variant(keyword)
            original = value(entry, "msgid_plural" if number == "pl" else "msgid")
            facts = InterfaceString(tuple(filter(None, [value(entry, "msgctxt")])), original, number)
            yield Paragraph(
                runs(entry, keyword),
                [],
                escape,
                markup=_MARKUP,
                is_spared=entry.is_spared,
                key=keyword,
                interface=facts,
            )


def _reads_as(text: str, value: str, old_value: str) -> bool:
    """msgfmt refuses a string whose first or last line break is not its source's."""
    has_edges = all((value[at] == "\n") == (old_value[at] == "\n") for at in (0, -1) if value)
    return has_edges and FIELD_MARKUP.reads_as(text, value, old_value)


def _variant(keyword: str) -> Literal["sg", "pl"] | None:
    return None if keyword == "msgstr" else "sg" if keyword == "msgstr[0]" else "pl"


def _escapes(text: str, start: int, end: int, codec: str) -> Iterator[TextSpan]:
    for found in _ESCAPE.finditer(text, start, end):
        if not found["bytes"]:
            yield TextSpan(*found.span(), _ESCAPED.get(found[2], found[2]))
            continue
        numbers = (int(one[1:], 16) if one[0] == "x" else int(one, 8) for one in found[0].split("\\")[1:])
        data = bytes(number & 0xFF for number in numbers)
        yield TextSpan(*found.span(), data.decode(codec, "ignore") or data.decode("latin-1"))


def _escape_for(header: str, text: str, file: str) -> Escape:
    """A file that is all ASCII shows only by its header how a new umlaut is to be written."""
    declared = re.search(r"charset=([\w-]{1,40})", header) if text.isascii() else None
    try:
        codec = codecs.lookup(declared[1]).name if declared else "utf-8"
    except LookupError:  # a template says CHARSET
        codec = "utf-8"
    return partial(_escape, codec, file)


def _escape(codec: str, file: str, new: str) -> str:
    new = new.translate(_ESCAPES)
    if codec == "utf-8" or new.isascii():
        return new
    try:
        return "".join(chr(byte) if byte < 128 else f"\\{byte:o}" for byte in new.encode(codec))
    except (UnicodeError, LookupError):
        raise GgsError(
            f"{file} declares the charset {codec}, which cannot hold {quoted(new)}. "
            "Convert it with msgconv -t UTF-8."
        ) from None


_MARKUP = FIELD_MARKUP._replace(reads_as=_reads_as)
GETTEXT = strings_format("gettext", _SUFFIXES, _recognise, _strings)
