"""The rows of a Parquet file as records. Only the columns of the fields are read."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import pyarrow as pa

from ggs.editing.segments import BARE
from ggs.formats.base.options import TITLE_FIELDS
from ggs.formats.base.source import Source
from ggs.formats.parquet.leaves import Leaf, as_bytes, values_of
from ggs.formats.parquet.table import ParquetTable
from ggs.formats.records.fields import (
    FieldPath,
    FilePlaces,
    meant_places,
    no_such_field,
    places_of,
    text_fields,
)
from ggs.formats.records.record import Record, Value, cells_under, note_empty_fields
from ggs.io import limits
from ggs.io.notes import NoCorpusError
from ggs.support.errors import quoted
from ggs.support.progress import progress


class _Cell(NamedTuple):
    way: tuple[int, ...]
    data: bytes
    path: FieldPath
    is_text: bool
    address: tuple[str, int]  # the numbers of its batch and its leaf, and its place among their values


def records(source: Source) -> Iterator[Record]:
    table = ParquetTable(source)
    paths = dict.fromkeys(leaf.path for leaf in table.leaves if not leaf.is_key)
    texts, file_places = text_fields(source, paths, "column"), FilePlaces(paths)
    places = {field: _place(field, paths, source) for field in (*source.options.other_fields, *texts)}
    _check_is_text(_leaves_under([places[field] for field in texts], table).values(), source)
    titles = (place for field in TITLE_FIELDS for place in file_places[field])
    leaves = _leaves_under([*places.values(), *titles], table)
    for number, cells in enumerate(_all_rows(table, leaves, source), 1):
        try:
            record = _record(cells, places)
        except UnicodeDecodeError:
            source.bad_record(number, "a field is not text in UTF-8", "Choose others with --field", "row")
            continue
        record.text_fields, record.places = texts, file_places
        note_empty_fields(record, source)
        yield record


def _place(field: str, paths: Collection[FieldPath], source: Source) -> FieldPath:
    if not (places := places_of(field, paths, source)):
        raise no_such_field(source.name, field, "column", [".".join(path) for path in paths])
    return meant_places(field, sorted(places), source)[0]


def _leaves_under(places: Collection[FieldPath], table: ParquetTable) -> dict[int, Leaf]:
    """By their numbers."""
    return {
        number: leaf
        for number, leaf in enumerate(table.leaves)
        if not leaf.is_key and any(leaf.path[: len(place)] == place for place in places)
    }


def _check_is_text(leaves: Iterable[Leaf], source: Source) -> None:
    """The keys in a column of JSON must neither become text nor be rewritten."""
    for leaf in leaves:
        if isinstance(leaf.type, pa.BaseExtensionType):
            raise NoCorpusError(
                f"{source.name}: the column {quoted('.'.join(leaf.path))} holds no text, but "
                f"{quoted(leaf.type.extension_name)}. Choose another with --field."
            )


def _all_rows(table: ParquetTable, leaves: dict[int, Leaf], source: Source) -> Iterator[list[_Cell]]:
    columns = list(dict.fromkeys(leaf.path[0] for leaf in leaves.values()))
    if twice := [name for name in columns if table.schema.names.count(name) > 1]:
        raise NoCorpusError(f"{source.name} has the column {quoted(twice[0])} twice. Rename one.")
    number = total = 0
    with progress(source.name, table.metadata.num_rows) as advance:
        for serial, (_, batch) in enumerate(table.batches(columns)):
            for cells in _rows(batch, serial, leaves):
                number, size = number + 1, sum(len(cell.data) for cell in cells)
                table.check_size(total := total + size)
                what = "a record has more than {} bytes"
                limits.check(
                    size, limits.RECORD_CHARACTERS, f"{source.name}, row {number}", what, "Split it."
                )
                yield cells
            advance(len(batch))


def _rows(batch: pa.RecordBatch, serial: int, leaves: dict[int, Leaf]) -> list[list[_Cell]]:
    """The cells that are not null, in the order of JSON: a list of structs goes item by item."""
    rows: list[list[_Cell]] = [[] for _ in range(len(batch))]
    for number, leaf in leaves.items():
        array, levels = values_of(batch.column(leaf.path[0]), leaf)
        ways = zip(*(level.tolist() for level in levels), strict=True)
        part, is_text = f"{serial} {number}", leaf.is_text
        for place, (way, value) in enumerate(zip(ways, _values(array, leaf), strict=True)):
            if value is not None:
                rows[way[0]].append(_Cell(way, value, leaf.path, is_text, (part, place)))
    return list(map(sorted, rows))


def _values(array: pa.Array, leaf: Leaf) -> list[bytes | None]:
    if isinstance(leaf.type, pa.BaseExtensionType | pa.FixedSizeBinaryType):  # such as a UUID
        return [None if value is None else str(value).encode() for value in array.to_pylist()]
    if not leaf.is_text:  # a number or a date
        return list(as_bytes(array.cast(pa.string())).to_pylist())
    if not leaf.is_dictionary:
        return list(as_bytes(array).to_pylist())
    indices, dictionary = array.indices.to_pylist(), as_bytes(array.dictionary)
    entries = {index: dictionary[index].as_py() for index in set(indices) - {None}}
    return list(map(entries.get, indices))


def _record(cells: list[_Cell], places: dict[str, FieldPath]) -> Record:
    texts, values, start = [], [], 0
    for _, data, path, is_text, address in cells:
        texts.append(text := data.decode())
        values.append(Value(path, start, start + len(text), BARE, is_text, address))
        start += len(text) + 1
    chosen = {field: cells_under([place], values) for field, place in places.items()}
    return Record("\t".join(texts), values, chosen)
