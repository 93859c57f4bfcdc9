"""CoNLL-U treebanks: a sentence a line, as it was written ("im", not "in dem")."""

import re
from collections.abc import Iterator

from ggs.formats.base.format import Document, TextFormat
from ggs.formats.base.source import Source
from ggs.support.errors import counted

COLUMNS = 10

_START = re.compile(r"(?:#[^\r\n]*+|\s++)*+(?:1|1-\d++|0\.1)(?:\t[^\t\r\n]++){9}(?:[\r\n]|\Z)")
_TEXT = re.compile(r"#\s*text\s*=(.*)")
_ID = re.compile(r"(\d{1,9})(?:-(\d{1,9})|(\.\d+))?")


def _sentences(source: Source) -> Iterator[str]:
    """The `# text` line of a sentence that has one, or else its tokens."""
    has_text = False
    space = ""  # what is due before the next token
    last = 0  # the number of the last word
    covered = 0  # the last word of a contraction, which has been given as a whole
    for number, line in source.lines():
        cells = line.rstrip("\r\n").split("\t")
        id_ = _ID.fullmatch(cells[0]) if len(cells) == COLUMNS else None
        word = int(id_[1]) if id_ and not id_[3] else None
        text = _TEXT.match(line)
        # Files that were joined may lack the blank line between two sentences.
        if not line.strip() or (text and (has_text or last)) or (word is not None and word <= last):
            yield "\n" if has_text or covered else ""
            has_text, space, last, covered = False, "", 0, 0
        if text:
            has_text = bool(text[1].strip())
            yield text[1].strip()
        elif id_ and word is not None:
            if not has_text and word > covered:
                yield space + cells[1]
                space = "" if "SpaceAfter=No" in cells[9].strip().split("|") else " "
                covered = int(id_[2] or word)
            last = word - bool(id_[2])
        elif not id_ and line.strip() and not line.startswith("#"):
            fault = f"expected a number and {COLUMNS - 1} more columns, found {counted(len(cells), 'column')}"
            source.bad_record(number, fault, "Separate them by tabs")


def _recognise(source: Source) -> bool:
    return _START.match(source.head) is not None


CONLLU = TextFormat("CoNLL-U", (".conllu", ".conll"), _recognise, lambda one: [Document(_sentences(one))])
