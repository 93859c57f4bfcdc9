"""Every text value of a JSON object, as in a translation file."""

from collections.abc import Iterator
from functools import partial

from ggs.editing.paragraphs import Escape, Paragraph, runs_of
from ggs.formats.base.source import Source
from ggs.formats.json.parser import Node, escape_string, string_spans
from ggs.formats.records.record import Value
from ggs.formats.strings.document import check_string
from ggs.formats.strings.trees import TreePath, TreeValue, tree_strings

_LONGEST_KEY = 200


def json_strings(root: Node | Value, text: str, escaped: bool, source: Source) -> Iterator[Paragraph]:
    leaves, escape = [], partial(escape_string, escaped)
    for number, (path, value) in enumerate(_values(root, (0,)), 1):
        check_string(number, value.end - value.start, source.name)
        # Flutter's and Chrome's files have notes for translators beside the strings.
        is_note = str(path[1:2]).startswith("('@") or path[2:3] == ("placeholders",)
        paragraph = partial(_paragraph, text, path, value, escape) if value.editable and not is_note else None
        leaves.append(TreeValue(path, value.quoting.unquote(text[value.start : value.end]), paragraph))
    return tree_strings(leaves, source)


def _values(node: Node | Value, path: TreePath) -> Iterator[tuple[TreePath, Value]]:
    if isinstance(node, Value):
        yield path, node
        return
    for index, child in enumerate(node.children):
        yield from _values(child, (*path, index if node.is_list else child.path[-1][:_LONGEST_KEY]))


def _paragraph(text: str, path: TreePath, value: Value, escape: Escape) -> Paragraph:
    runs = runs_of(text, value.start, value.end, string_spans(text, value.start, value.end))
    return Paragraph(runs, [], escape, key=".".join(map(str, path[1:])))
