"""The plain values inside nested Arrow columns, and the same columns with some texts replaced.

All else stays in Arrow's own buffers, since Python's types would lose nanoseconds and the like.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ggs.formats.records.fields import FieldPath

_LISTS = (pa.ListType, pa.LargeListType, pa.FixedSizeListType, pa.ListViewType, pa.LargeListViewType)
_STRINGS = (pa.string(), pa.large_string(), pa.string_view())
# Impala and old versions of Spark store their texts as bytes.
_BYTES = (pa.binary(), pa.large_binary(), pa.binary_view())


class Leaf(NamedTuple):
    path: FieldPath  # as in JSON: the names of the column and the structs that lead to it
    steps: tuple[int, ...]  # the number of its column, and of the child at each level
    type: pa.DataType
    is_key: bool = False  # of a map

    @property
    def column(self) -> int:
        return self.steps[0]

    @property
    def is_dictionary(self) -> bool:
        return isinstance(self.type, pa.DictionaryType)

    @property
    def is_text(self) -> bool:
        return (self.type.value_type if self.is_dictionary else self.type) in (*_STRINGS, *_BYTES)


def leaves_of(schema: pa.Schema) -> Iterator[Leaf]:
    for number, column in enumerate(schema):
        yield from _below(Leaf((column.name,), (number,), column.type))


def _below(node: Leaf) -> Iterator[Leaf]:
    path, steps, kind, is_key = node
    if isinstance(kind, pa.MapType):  # a list of structs
        yield from _below(Leaf(path, (*steps, 0, 0), kind.key_type, True))
        yield from _below(Leaf(path, (*steps, 0, 1), kind.item_type, is_key))
    elif isinstance(kind, _LISTS):
        yield from _below(Leaf(path, (*steps, 0), kind.value_type, is_key))
    elif isinstance(kind, pa.StructType):
        for number, child in enumerate(kind):
            yield from _below(Leaf((*path, child.name), (*steps, number), child.type, is_key))
    else:
        yield node


def values_of(column: pa.Array, leaf: Leaf) -> tuple[pa.Array, list[NDArray[np.intp]]]:
    """All of a leaf's values, and the way to each: its row, its column, and at each level a child or item."""
    array, way = _compact(column), [np.arange(len(column)), np.full(len(column), leaf.column)]
    for step in leaf.steps[1:]:
        if isinstance(array.type, pa.StructType):
            array = array.flatten()[step]  # which is null where the struct is
            way.append(np.full(len(array), step))
        else:
            lengths, array = _lengths(array), array.values
            way = [*(np.repeat(level, lengths) for level in way), np.arange(len(array))]
    return array, way


def _lengths(lists: pa.Array) -> NDArray[np.integer] | int:
    if isinstance(lists.type, pa.FixedSizeListType):
        return int(lists.type.list_size)
    if isinstance(lists.type, pa.ListViewType | pa.LargeListViewType):
        return np.array(lists.sizes.to_pylist(), np.intp)
    offsets = np.array(lists.offsets.to_pylist(), np.intp)
    return offsets[1:] - offsets[:-1]


def with_texts(column: pa.Array, leaf: Leaf, texts: Mapping[int, str]) -> pa.Array:
    """The `column` with new `texts` at these places among the leaf's `values_of`."""
    return _replaced(_compact(column), leaf.steps[1:], leaf, texts)


def _replaced(array: pa.Array, steps: tuple[int, ...], leaf: Leaf, texts: Mapping[int, str]) -> pa.Array:
    """An inner function that calls itself would be a cycle, and hold the `texts` until the collector runs."""
    if not steps:
        return _dictionary_with(array, texts) if leaf.is_dictionary else _plain_with(array, texts)
    is_struct = isinstance(array.type, pa.StructType)
    children = list(map(array.field, range(array.type.num_fields))) if is_struct else [array.values]
    children[steps[0]] = _replaced(children[steps[0]], steps[1:], leaf, texts)
    buffers = array.buffers()[: array.type.num_buffers]
    return pa.Array.from_buffers(array.type, len(array), buffers, children=children)


def _compact(array: pa.Array) -> pa.Array:
    """A batch may be a slice, whose children hold more than its own rows. Those of a copy do not."""
    return pa.concat_arrays([array]) if array.type.num_fields else array


def as_bytes(texts: pa.Array) -> pa.Array:
    """A string that is not UTF-8 is then the fault of one record, and not of its batch."""
    return texts.view(_BYTES[_STRINGS.index(texts.type)]) if texts.type in _STRINGS else texts


def _plain_with(array: pa.Array, texts: Mapping[int, str]) -> pa.Array:
    old = as_bytes(array)
    values = old.to_pylist()
    for place, text in texts.items():
        values[place] = text.encode()
    return pa.array(values, old.type).view(array.type)


def _dictionary_with(array: pa.Array, texts: Mapping[int, str]) -> pa.Array:
    """A new text takes the old one's place in the dictionary, so that categories keep their order."""
    old = as_bytes(array.dictionary)
    entries, values = old.to_pylist(), []
    successors: dict[int | None, dict[bytes | None, None]] = defaultdict(dict)
    for place, index in enumerate(array.indices.to_pylist()):
        values.append(None if index is None else texts[place].encode() if place in texts else entries[index])
        successors[index][values[-1]] = None
    new = dict.fromkeys(text for index, entry in enumerate(entries) for text in successors[index] or [entry])
    numbers = {text: number for number, text in enumerate(new)}
    indices = pa.array(map(numbers.get, values), array.type.index_type)
    dictionary = pa.array(new, old.type).view(array.type.value_type)
    return pa.DictionaryArray.from_arrays(indices, dictionary, ordered=array.type.ordered)
