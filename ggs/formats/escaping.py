"""Writing new text into HTML and XML."""

import re
from functools import partial

from ggs.editing.paragraphs import Escape
from ggs.formats.source import Source

_ASCII_ONLY = re.compile(
    r"""(?i:(?:charset|encoding)\s*=["'\s]*(?:us-)?ascii)|&(?:[aou]uml|#2(?:28|46|52));"""
)


def markup_escape(source: Source) -> Escape:
    """A letter becomes a reference where the encoding lacks it, or where the file spells its umlauts so."""
    codec = source.encoding.codec
    if source.head.isascii() and _ASCII_ONLY.search(source.head):
        codec = "ascii"
    return partial(as_markup, codec="latin-1" if codec == "cp1252" else codec)  # which it may be declared as


def as_markup(text: str, codec: str = "utf-8") -> str:
    text = re.sub(r"\r\n?|\n", " ", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.encode(codec, "xmlcharrefreplace").decode(codec)
