"""A binary table of one column. Like Parquet, it is read from its end."""

import os
import zlib
from contextlib import contextmanager

from ggs.editing.segments import BARE
from ggs.formats.records.header import table_fields
from ggs.formats.records.record import Record, RecordFormat, Value

MAGIC = b"PAK1\x15"


def pack(texts):
    data = zlib.compress("\0".join(texts).encode())
    return MAGIC + data + len(data).to_bytes(4)


def _scan(source):
    source.stream.seek(-4, os.SEEK_END)
    size = int.from_bytes(source.stream.read())
    source.stream.seek(-4 - size, os.SEEK_END)
    fields = table_fields(source, ["text"])
    for text in zlib.decompress(source.stream.read(size)).decode().split("\0"):
        cells = [Value(("text",), 0, len(text), BARE)]
        yield Record(text, cells, dict.fromkeys(fields, cells), fields)


@contextmanager
def _writer(source, out):
    texts = []
    yield lambda segment, edited: segment.is_field and texts.append(edited)
    out.write(pack(texts))


PACKED = RecordFormat(
    "Packed",
    (".packed",),
    lambda source: source.magic.startswith(MAGIC),
    _scan,
    _writer,
    binary="a packed table",
)
