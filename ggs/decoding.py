"""Bytes to text, in the encodings that people save German in."""

import codecs
import io
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, TextIO

from ggs.errors import GgsError
from ggs.files import StrPath, display_name, open_input

MAX_SMALL_FILE_BYTES = 256 << 20

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@contextmanager
def open_text(path: StrPath) -> Iterator[TextIO]:
    """A list or table, loaded whole, as composed text with `\\n` line ends. Corpora are streamed instead."""
    with open_input(path) as stream:
        text = _decode_whole(stream, display_name(path))
    yield io.StringIO(unicodedata.normalize("NFC", text), newline=None)


def _decode_whole(stream: BinaryIO, name: str) -> str:
    data = b""
    while block := stream.read(1 << 24):
        data += block
        if len(data) > MAX_SMALL_FILE_BYTES:
            raise GgsError(f"{name} is too large for a list or table. Check that you named the right file.")
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise GgsError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp1252"]
