"""Which parts of a JSON tree are the postings, and which of their values are the fields."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, compress

from ggs.formats.base.options import DEFAULT_FIELD, EVERY_FIELD, TEXT_FIELDS, TITLE_FIELDS
from ggs.formats.base.source import Source
from ggs.formats.json.parser import Node
from ggs.formats.records.fields import (
    FieldPath,
    FilePlaces,
    folded,
    meant_places,
    no_such_field,
    places_of,
    reach,
    text_fields,
    usual_fields,
)
from ggs.formats.records.record import Record, Value, cells_under, note_empty_fields
from ggs.formats.strings.languages import GERMAN
from ggs.formats.strings.prose import is_prose
from ggs.formats.strings.trees import TreeValue, leaf_languages
from ggs.io.notes import Note

_OUTSIDE = Note("left a field's key outside the list of records in {}", "file", logging.WARNING)
_COLUMNS = Note("read {} as one record, since it holds columns and not records", "file", logging.WARNING)
_OTHER_TYPE = Note("passed over {} of another @type beside a JobPosting", "object")


def cells_of(value: Node | Value) -> list[Value]:
    """A string in a plain list has no key, and is the default field."""
    cells = value.cells() if isinstance(value, Node) else [value]
    return [cell if cell.path else cell._replace(path=(DEFAULT_FIELD,)) for cell in cells]


def without_other_types(value: Node | Value, text: str, source: Source) -> Node | Value:
    """schema.org lists a page's site and breadcrumbs beside its JobPosting, with their own descriptions."""
    if isinstance(value, Value):
        return value
    children = value.children
    types = [_types(child, text) for child in children] if value.is_list else []
    if any("JobPosting" in own for own in types):
        children = [
            child for child, own in zip(children, types, strict=True) if "JobPosting" in own or not own
        ]
        if others := len(value.children) - len(children):
            source.notes.add(_OTHER_TYPE, source.name, others)
    return value._replace(children=[without_other_types(child, text, source) for child in children])


def _types(item: Node | Value, text: str) -> str:
    cells = item.cells() if isinstance(item, Node) else []
    return " ".join(text[cell.start : cell.end] for cell in cells if cell.path == (*item.path, "@type"))


def record_nodes(root: Node | Value, source: Source) -> list[Node | Value]:
    """The items of the lists that hold the postings, however they are wrapped; or the one posting."""
    if isinstance(root, Value) or root.is_list:
        return root.children if isinstance(root, Node) else [root]
    if root.children and all(isinstance(child, Node) and _is_column(child) for child in root.children):
        source.unread(
            _COLUMNS, source.name, 'it holds columns and not records. Save it with orient="records"'
        )
    lists = list(_collections(root))
    fields = source.options.named_fields
    if not source.options.fields:  # the default ones count if most of their text is in lists
        defaults = source.options.default_fields
        if 2 * sum(within := _sizes(lists, defaults)) > sum(_sizes([root], defaults)):
            fields = (*fields, *compress(defaults, within))
    whole = _sizes([root], fields)
    if not any(whole):  # no field to go by
        usual = (*TITLE_FIELDS, *TEXT_FIELDS)
        if any(within := _sizes(lists, usual)) and within == _sizes([root], usual):
            telling = TEXT_FIELDS if any(within[len(TITLE_FIELDS) :]) else TITLE_FIELDS
            return [child for node in lists if any(_sizes([node], telling)) for child in node.children]
        largest = max(lists, key=lambda node: node.end - node.start, default=None)
        if largest and 2 * (largest.end - largest.start) > root.end - root.start:
            return largest.children
        return [root] if any(root.cells()) else []
    lists = [node for node in lists if any(_sizes([node], fields))]
    within = _sizes(lists, fields)
    if 2 * sum(within) <= sum(whole) or list(map(bool, within)) != list(map(bool, whole)):
        return [root]
    if within != whole:
        source.notes.add(_OUTSIDE, source.name)
    return [child for node in lists for child in node.children]


def with_fields(
    ahead: list[Record | str], rest: Iterable[Record | str] | None, source: Source
) -> Iterator[Record | str]:
    """Choose the cells of each record. Those `ahead` settle what a field means, or the first to have it."""
    options = source.options
    if EVERY_FIELD in options.fields:
        yield from map(_with_every_text, chain(ahead, rest or []))
        return
    paths = dict.fromkeys(cell.path for item in ahead if isinstance(item, Record) for cell in item.cells)
    texts = options.fields or usual_fields(options.default_fields, paths)
    places = {field: places_of(field, paths, source) for field in (*options.other_fields, *texts)}
    if rest is None:
        _check_found(places, paths, source)
    file_places = FilePlaces(paths)
    for item in chain(ahead, rest or []):
        if isinstance(item, Record):
            own = [cell.path for cell in item.cells]
            if not options.fields and (new := _new_usual(own, paths, texts, source)):
                texts, paths = [*texts, *new], paths | dict.fromkeys(own)
            fields = (*options.other_fields, *texts)
            for field in fields:
                places[field] = places.get(field) or places_of(field, own, source)
            item.places, item.text_fields = file_places, texts
            item.chosen = {field: _chosen(field, places[field], item, source) for field in fields}
            note_empty_fields(item, source)
        yield item
    if rest is not None:
        _check_found(places, paths, source)


def _with_every_text(item: Record | str) -> Record | str:
    """Each value that is prose, unless its key names another language."""
    if isinstance(item, Record):
        leaves = [TreeValue((0, *cell.path), item.unquoted(cell), None) for cell in item.cells]
        cells = [
            cell
            for cell, leaf, (code, _) in zip(item.cells, leaves, leaf_languages(leaves), strict=True)
            if cell.editable and code in ("", GERMAN) and is_prose(leaf.text, cell.path, is_translation=False)
        ]
        item.text_fields, item.chosen = [EVERY_FIELD], {EVERY_FIELD: cells}
    return item


def _new_usual(
    own: list[FieldPath], paths: Collection[FieldPath], texts: Sequence[str], source: Source
) -> list[str]:
    """The default fields that a later record is the first to have."""
    defaults = source.options.default_fields
    if not any(
        folded(key) in defaults or key in defaults for path in own if path not in paths for key in path
    ):
        return []
    return [field for field in usual_fields(defaults, [*paths, *own]) if field not in texts]


def _sizes(nodes: Iterable[Node], fields: Sequence[str]) -> list[int]:
    """How much text each field has in the nodes."""
    sizes: Counter[FieldPath] = Counter()
    for node in nodes:
        for cell in node.cells():
            sizes[cell.path] += cell.end - cell.start + 1
    return [sum(size for path, size in sizes.items() if reach(field, path)) for field in fields]


def _collections(node: Node) -> Iterator[Node]:
    """The outermost lists of objects. An object whose keys are ids, such as "4711", is such a list too."""
    items = [child for child in node.children if isinstance(child, Node)]
    if node.is_list:
        if any(not item.is_list for item in items):
            yield node
    elif items == node.children and items and all(re.search(r"\d", item.path[-1]) for item in items):
        yield node._replace(children=[_without_id(item, len(node.path)) for item in items])
    else:
        for item in items:
            yield from _collections(item)


def _is_column(node: Node) -> bool:
    """pandas writes {"title": {"0": …, "1": …}} unless it is told orient="records"."""
    keys = [child.path[-1] if isinstance(child, Value) else "" for child in node.children]
    return not node.is_list and bool(keys) and all(map(str.isdigit, keys))


def _without_id(record: Node, depth: int) -> Node:
    cells = [cell._replace(path=cell.path[:depth] + cell.path[depth + 1 :]) for cell in record.cells()]
    return record._replace(children=list(cells))


def _chosen(field: str, places: Collection[FieldPath], record: Record, source: Source) -> list[Value]:
    cells = cells_under(places, record.cells)
    if len(places) > 1:
        depth = len(next(iter(places)))
        present = list(dict.fromkeys(cell.path[:depth] for cell in cells))
        cells = cells_under(meant_places(field, present, source), cells)
    return cells


def _check_found(places: dict[str, set[FieldPath]], paths: Collection[FieldPath], source: Source) -> None:
    if paths:
        text_fields(source, paths, "key")
        if missing := [field for field, found in places.items() if not found]:
            raise no_such_field(source.name, missing[0], "key", [".".join(path) for path in paths])
