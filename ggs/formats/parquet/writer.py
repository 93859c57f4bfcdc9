"""Writing a Parquet file again, stored as it was, with new texts in some cells."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from ggs.editing.segments import Segment
from ggs.editing.write_back import Write
from ggs.formats.base.source import Source
from ggs.formats.parquet.leaves import Leaf, values_of, with_texts
from ggs.formats.parquet.table import ARROW_SCHEMA, ParquetTable, chunks_of
from ggs.io.notes import Note
from ggs.support.errors import GgsError, quoted

GROUP_BYTES = 8 << 20  # A row group is held until it is written, so a larger one becomes several.

_RETYPED = Note("stored {} under another type, which pyarrow can write", "column", logging.WARNING)


@contextmanager
def writer(source: Source, out: BinaryIO) -> Iterator[Write]:
    """The file is read a second time, with all its columns, a little behind the records."""
    table, written = ParquetTable(source), list[pq.FileMetaData]()
    with pq.ParquetWriter(out, table.schema, metadata_collector=written, **_storage(table)) as file:
        copy = _Copy(table, file, source.name)
        yield copy.write
        copy.finish()
        file.add_key_value_metadata({key: note for key, note in table.notes.items() if key != ARROW_SCHEMA})
    for old, new in zip(table.metadata.schema, written[0].schema, strict=True):
        if _stored_type(old) != _stored_type(new):
            change = f"from {_stored_type(old)} to {_stored_type(new)}"
            source.notes.add(_RETYPED, f"{source.name}, {quoted(old.path)} ({change})")


def _storage(table: ParquetTable) -> dict[str, Any]:
    """The options with which the file was written, as far as it tells them."""
    chunks = list(chunks_of(table.groups[0])) if table.groups else []
    codecs = {one.path_in_schema: one.compression.replace("UNCOMPRESSED", "NONE") for one in chunks}
    types = {(column.physical_type, column.logical_type.type) for column in table.metadata.schema}
    return {
        # Old layouts of lists get another path, so one codec for all columns is not given by path.
        "compression": codecs if len(set(codecs.values())) > 1 else next(iter(codecs.values()), "NONE"),
        "store_schema": ARROW_SCHEMA in table.notes,
        "use_compliant_nested_type": False,  # A list's items keep their name.
        "use_deprecated_int96_timestamps": ("INT96", "NONE") in types,
        "store_decimal_as_integer": bool(types & {("INT32", "DECIMAL"), ("INT64", "DECIMAL")}),
        "write_time_adjusted_to_utc": "TIME in UTC" in map(_stored_type, table.metadata.schema),
        "write_page_index": any(one.has_offset_index for one in chunks),
        "data_page_version": "1.0",  # which every reader knows
    }


def _stored_type(column: pq.ColumnSchema) -> str:
    """A plain integer may say that it is signed or not say so, and means the same."""
    logical = column.logical_type
    if logical.type == "NONE" or column.converted_type in ("INT_32", "INT_64"):
        return str(column.physical_type)
    name = column.converted_type if logical.type == "UNKNOWN" else logical.type
    return f"{name} in UTC" if "isAdjustedToUTC=true" in str(logical) else str(name)


class _Copy:
    """Edits each batch as soon as a text of a later one shows that it has all its changes."""

    def __init__(self, table: ParquetTable, file: pq.ParquetWriter, name: str) -> None:
        self._table, self._file, self._name = table, file, name
        self._batches, self._serial = table.batches(), 0
        self._texts: dict[int, dict[int, str]] = defaultdict(dict)  # for the next batch, by leaf and place
        # The row group that is being gathered. Its batches share their dictionaries, which are edited last.
        self._held: list[pa.RecordBatch] = []
        self._categories: dict[int, dict[int, str]] = defaultdict(dict)
        self._group = self._size = 0

    def write(self, segment: Segment, text: str) -> None:
        if segment.address:
            part, place = segment.address
            serial, leaf = map(int, part.split())
            while self._serial < serial:
                self._hold(*next(self._batches))
            if text != segment.raw:
                self._texts[leaf][place] = text

    def finish(self) -> None:
        for group, batch in self._batches:
            self._hold(group, batch)
        self._write_group()

    def _hold(self, group: int, batch: pa.RecordBatch) -> None:
        if group != self._group or self._size >= GROUP_BYTES:
            self._write_group()
        columns = batch.columns
        for number, texts in self._texts.items():
            leaf = self._table.leaves[number]
            if leaf.is_dictionary:
                start = sum(len(values_of(one.column(leaf.column), leaf)[0]) for one in self._held)
                self._categories[number].update({start + place: text for place, text in texts.items()})
            else:
                columns[leaf.column] = with_texts(columns[leaf.column], leaf, texts)
        self._held.append(pa.RecordBatch.from_arrays(columns, schema=self._table.schema))
        self._group, self._serial, self._size = group, self._serial + 1, self._size + batch.nbytes
        self._texts.clear()
        pa.default_memory_pool().release_unused()  # by itself it keeps what was freed, and grows

    def _write_group(self) -> None:
        if self._held:
            columns = pa.Table.from_batches(self._held).columns
            for number, texts in self._categories.items():
                leaf = self._table.leaves[number]
                columns[leaf.column] = self._with_categories(columns[leaf.column], leaf, texts)
            rows = pa.Table.from_arrays(columns, schema=self._table.schema)
            self._file.write_table(rows, row_group_size=len(rows))
        self._held, self._size = [], 0
        self._categories.clear()

    def _with_categories(self, column: pa.ChunkedArray, leaf: Leaf, texts: dict[int, str]) -> pa.ChunkedArray:
        try:
            return pa.chunked_array([with_texts(pa.concat_arrays(column.chunks), leaf, texts)])
        except (OverflowError, pa.ArrowInvalid):
            raise GgsError(
                f"{self._name}: rewritten, the column {quoted('.'.join(leaf.path))} has more categories than "
                "its type can hold. Save it as plain strings first."
            ) from None
