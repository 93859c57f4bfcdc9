"""A Parquet file as batches of rows, each small enough to hold."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from ggs.formats.base.source import Source
from ggs.formats.parquet.leaves import leaves_of
from ggs.io.files import BUFFER_SIZE, check_expansion, most_unpacked
from ggs.support.errors import GgsError, reason_of

BATCH_BYTES = 1 << 20
BATCH_ROWS = 4096
ARROW_SCHEMA = b"ARROW:schema"  # the key under which Arrow notes its own, finer types


class RowBatch(NamedTuple):
    group: int  # the number of its row group
    rows: pa.RecordBatch


class ParquetTable:
    def __init__(self, source: Source) -> None:
        self._name, self._size = source.name, source.stream.seek(0, os.SEEK_END)
        with self._faults():
            self.metadata = pq.read_metadata(source.stream)
            self.notes = dict(self.metadata.metadata or {})
            self._file = pq.ParquetFile(
                source.stream,
                metadata=self.metadata,
                # Otherwise a whole row group is read at once, and it may be the whole file.
                buffer_size=BUFFER_SIZE,
                pre_buffer=False,
                page_checksum_verification=True,
                # Spark's timestamps have microseconds. As nanoseconds, its year 9999 would overflow.
                coerce_int96_timestamp_unit="ns" if ARROW_SCHEMA in self.notes else "us",
            )
            self.schema = self._file.schema_arrow
            self.leaves = list(leaves_of(self.schema))
            # These columns are read as numbers and a dictionary, so their repeated values do not grow.
            self._categorical = {leaf.path[0] for leaf in self.leaves if leaf.is_dictionary}
            self.groups = list(map(self.metadata.row_group, range(self.metadata.num_row_groups)))
            self.check_size(sum(max(_unpacked(group), _values(group)) for group in self.groups))

    def check_size(self, unpacked: int) -> None:
        check_expansion(self._name, self._size, unpacked)

    def batches(self, columns: Sequence[str] | None = None) -> Iterator[RowBatch]:
        """They have the same rows whichever `columns` are read."""
        unpacked = 0
        for number, group in enumerate(self.groups):
            with self._faults():
                rows = self._batch_rows(group)
                for batch in self._file.iter_batches(rows, [number], columns, use_threads=False):
                    named = zip(batch.schema.names, batch.columns, strict=True)
                    unpacked += sum(column.nbytes for name, column in named if name not in self._categorical)
                    self.check_size(unpacked)
                    yield RowBatch(number, batch)

    def _batch_rows(self, group: pq.RowGroupMetaData) -> int:
        """The file stores a repeated value once, so at worst each row is as large as its whole group."""
        growing = (one for one in chunks_of(group) if one.path_in_schema not in self._categorical)
        safe = most_unpacked(self._size) // max(1, sum(one.total_uncompressed_size for one in growing))
        usual = BATCH_BYTES * group.num_rows // max(1, _unpacked(group))
        return int(max(1, min(BATCH_ROWS, usual, safe)))

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
            reason = reason_of(error)
            raise GgsError(
                f"{self._name}: the Parquet file is cut off or damaged: {reason}. Get the file again."
            ) from None


def chunks_of(group: pq.RowGroupMetaData) -> Iterator[pq.ColumnChunkMetaData]:
    return map(group.column, range(group.num_columns))


def _unpacked(group: pq.RowGroupMetaData) -> int:
    return sum(chunk.total_uncompressed_size for chunk in chunks_of(group))


def _values(group: pq.RowGroupMetaData) -> int:
    """A run of equal values takes no room in the file, but at least a byte each once it is read."""
    return sum(chunk.num_values for chunk in chunks_of(group))
