"""Word's fields. Each has a code, such as MERGEFIELD Name, and shows a text that Word makes from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ggs.editing.paragraphs import Collector
from ggs.formats.base.xml import Event, Start, attribute, text_inside
from ggs.io import limits

# Their text is the author's own, or is made from headings, which are rewritten too.
_PROSE = re.compile(r"\s*+(?:HYPERLINK|TOC|FORMTEXT)\b", re.IGNORECASE)


@dataclass
class _WordField:
    code: str = ""
    is_shown: bool = False  # its code has ended, and its text begun


class OpenFields:
    """Those around the text at hand. One may span paragraphs."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._open: list[_WordField] = []

    @property
    def is_in_code(self) -> bool:
        return not all(one.is_shown for one in self._open)

    @property
    def is_filled_in(self) -> bool:
        """Then Word would put the old word back."""
        return not all(_PROSE.match(one.code) for one in self._open)

    @property
    def is_merged(self) -> bool:
        return any("MERGEFIELD" in one.code.upper() for one in self._open)

    def within(self, code: str) -> "OpenFields":
        """For the content of a field that is one element."""
        inner = OpenFields(self._file)
        inner._open = [*self._open, _WordField(code, is_shown=True)]
        return inner

    def read(self, element: Start, stream: Iterator[Event], collector: Collector) -> None:
        """Most are written as three marks, with the code after the first and the text after the second."""
        kind, fields = attribute(element, "fldCharType"), self._open
        if kind == "begin":
            fields.append(_WordField())
            limits.check_nesting(len(fields), self._file)
        elif fields and element.name == "instrText":
            fields[-1].code = (fields[-1].code + text_inside(stream)).lstrip()[:100]
        elif fields and kind == "separate":
            fields[-1].is_shown = True
            collector.open()
        elif fields and fields.pop().is_shown:
            collector.close()
