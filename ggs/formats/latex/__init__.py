"""LaTeX: the text that is printed, without commands, keys, formulas, code and comments."""

import re

from ggs.editing.source_map import TextBuffer
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import MarkupFormat, documents_of
from ggs.formats.base.source import Source
from ggs.formats.latex.definitions import Definitions
from ggs.formats.latex.notation import NO_WORD, notation_of
from ggs.formats.latex.parser import LatexReader
from ggs.formats.latex.scanner import LatexScanner
from ggs.io import limits

_SUFFIXES = (".tex", ".ltx", ".latex")
_START = re.compile(
    r"(?:\s++|%[^\r\n]*+)*+\\(?:documentclass|RequirePackage|PassOptionsToPackage|usepackage|input|newcommand"
    r"|begin|part|chapter|(?:sub)*section)\*?\s*+[{\[]"
)


def _recognise(source: Source) -> bool:
    return source.suffix in _SUFFIXES or _START.match(source.head) is not None


def _editable(source: Source, no_word: str = NO_WORD) -> EditableFile:
    buffer = TextBuffer()
    text = buffer.add(source.start(limits.LATEX_CHARACTERS + 1))
    limits.check(len(text), limits.LATEX_CHARACTERS, source.name, "it has more than {} characters")
    scanner = LatexScanner(text, source.name)
    reader = LatexReader(scanner, Definitions(), notation_of(text, no_word))
    paragraphs = reader.paragraphs()
    longest = max((len(one.text) for one in paragraphs), default=0)
    limits.check(longest, limits.LATEX_PARAGRAPH, source.name, "a paragraph has more than {} characters")
    return EditableFile(buffer, [Body(paragraphs)], structure_at=lambda _: _copied_references)


def _copied_references(stretches: list[str]) -> int:
    """A pair form repeats its phrase, but cannot repeat a reference or a formula in it."""
    return sum(stretch.count(NO_WORD) for stretch in stretches)


LATEX = MarkupFormat(
    "LaTeX",
    _SUFFIXES,
    _recognise,
    _editable,
    lambda source: documents_of(_editable(source, no_word="")),
    always_comes_back=True,
)
