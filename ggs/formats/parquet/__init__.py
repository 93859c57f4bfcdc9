"""Parquet tables. The other modules here import pyarrow, which is slow to load and may not be installed."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from importlib.util import find_spec
from typing import BinaryIO

from ggs.editing.write_back import Write
from ggs.formats.base.source import Source
from ggs.formats.records.record import Record, RecordFormat
from ggs.support.errors import GgsError


def _recognise(source: Source) -> bool:
    """A page or the footer follows the letters, and both start with this byte."""
    return source.magic.startswith(b"PAR1\x15")


def _scan(source: Source) -> Iterator[Record]:
    _check_installed(source)
    from ggs.formats.parquet.records import records

    return records(source)


def _writer(source: Source, out: BinaryIO) -> AbstractContextManager[Write]:
    _check_installed(source)
    from ggs.formats.parquet.writer import writer

    return writer(source, out)


def _check_installed(source: Source) -> None:
    if not find_spec("pyarrow"):
        raise GgsError(f"{source.name} is Parquet, which needs pyarrow. Install it with: pip install pyarrow")


PARQUET = RecordFormat(
    "Parquet", (".parquet", ".parq", ".pq"), _recognise, _scan, _writer, binary="a Parquet file"
)
