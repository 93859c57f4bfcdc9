"""Records in notations that no format reads. As plain text, their keys and addresses would be words."""

import re

from ggs.formats.base.source import Source
from ggs.io.notes import NoCorpusError

_LINE = r"[^\r\n]*+[\r\n]++"
_STRING = r"""[bu]?(?:'(?:[^'\\\r\n]|\\.)*+'|"(?:[^"\\\r\n]|\\.)*+")"""
_VALUE = rf"(?:{_STRING}|-?[\d.]++|None|True|False)"
_KEY_AND_VALUE = rf"\{{\s*+{_STRING}\s*+:"
_TO_JSON = "Convert it to JSON Lines"

# What such a file holds, what to do about it, and how it starts.
_KINDS = (
    (
        "Python's dicts",
        f"{_TO_JSON} with ast.literal_eval and json.dumps",
        rf"[\[(\s]*+\{{\s*+(?=[bu]?'){_STRING}\s*+:",
    ),
    (
        "values as Python prints them",
        _TO_JSON,
        rf"[\[(]++(?=[^\r\n]*'){_VALUE}(?:, {_VALUE})++[\])]|(?:(?=b['\"]){_STRING}[\r\n]++){{2}}"
        rf"|\[?[A-Z]\w*+\((?:\w++={_VALUE}[,)]|\[\({_STRING},|{_KEY_AND_VALUE})",
    ),
    (
        "objects of JavaScript or Ruby",
        _TO_JSON,
        rf"[\[\s]*+\{{\s*+(?:[a-z_]\w*+:\s*+{_VALUE}\s*+[,}}]|(?::\w++|{_STRING})\s*+=>)",
    ),
    (
        "JSON after an id or a separator",
        "Remove what stands before each object",
        rf"(?:(?:\x1e|[^\s{{\[]++[\t ])(?={_KEY_AND_VALUE})[^\r\n]*\}}(?:[\r\n]++|\Z)){{2}}",
    ),
    (
        "the records of a web archive (WARC, WET or ARC)",
        f"{_TO_JSON}, for example with warcio",
        r"WARC/\d\.\d++[\r\n]|filedesc://",
    ),
    (
        "a database dump in SQL",
        "Load it, and export the table as CSV",
        rf"(?:(?:--|/\*){_LINE})*?(?:-- (?:MySQL|MariaDB|PostgreSQL database|phpMyAdmin SQL) [Dd]ump"
        r"|(?:INSERT INTO|CREATE TABLE|DROP TABLE|BEGIN TRANSACTION|PRAGMA)\b[^;]*+(?:;|\Z))",
    ),
    (
        "RDF triples",
        "Extract the texts first",
        rf"(?:#{_LINE})*+(?:<\w++:[^\s<>]++> <\w++:[^\s<>]++> |@(?:prefix|base) [^\r\n<]*+<)",
    ),
    ("a mailbox", "Extract the messages' texts first", r"From \S++ ++\w{3} \w{3} [ \d]\d \d\d:\d\d"),
    (
        "a bibliography in BibTeX or RIS",
        "Export it as CSV",
        rf"(?:%{_LINE})*+@[A-Za-z]++\{{[^\s,]*+,\s*+\w++\s*+=|TY  - [A-Z]++[\r\n]",
    ),
    ("fastText's labelled lines", "Remove the labels first", r"__label__\S"),
    (
        "the index of a Wikipedia dump",
        "Name the dump itself",
        rf"(?:(\d{{3,}}+):\d++:{_LINE})(?:\1:\d++:{_LINE}){{2}}",
    ),
)


def refuse_unread_records(source: Source) -> None:
    head = source.head.lstrip(" \t\r\n")
    for content, fix, start in _KINDS:
        if re.match(start, head):
            raise NoCorpusError(
                f"{source.name} holds {content}, and not all of that is text. {fix}, "
                "or read it as it is written with --format text."
            )
