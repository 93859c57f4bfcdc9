"""A file of strings as a document, in which each string is a paragraph that is edited on its own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ggs.editing.paragraphs import Paragraph
from ggs.editing.placeholders import placeholder_view
from ggs.editing.source_map import TextBuffer
from ggs.editing.sparing import is_spared_after
from ggs.editing.write_back import Body, EditableFile
from ggs.formats.base.format import Document, MarkupFormat
from ggs.formats.base.options import EVERY_FIELD
from ggs.formats.base.source import Source
from ggs.formats.markup.fields import FIELD_MARKUP
from ggs.formats.records.fields import no_such_field, reach
from ggs.io import limits

# Gives the strings in the whole text of a file.
FindStrings = Callable[[Source, str], Iterable[Paragraph]]

_LONGEST_KEY = 200


def strings_format(
    title: str, endings: tuple[str, ...], recognise: Callable[[Source], bool], find: FindStrings
) -> MarkupFormat:
    editable, text = partial(_editable, find), partial(_running_text, find)
    return MarkupFormat(title, endings, recognise, editable, text, always_comes_back=True, has_keys=True)


def _editable(find: FindStrings, source: Source) -> EditableFile:
    buffer, blocks = TextBuffer(), []
    for block in source.blocks():
        blocks.append(buffer.add(block))
        limits.check(buffer.end, limits.STRINGS_CHARACTERS, source.name, "it has more than {} characters")
    strings = (
        one._replace(markup=one.markup or FIELD_MARKUP, key=(one.key or "")[-_LONGEST_KEY:])
        for one in within_limit(find(source, "".join(blocks)), source.name)
        if one.runs
    )
    return EditableFile(buffer, [Body(_chosen(strings, source), has_title=False)])


def _chosen(strings: Iterable[Paragraph], source: Source) -> Iterator[Paragraph]:
    """Those at or below a key that --field names."""
    fields = source.options.fields
    if not fields or EVERY_FIELD in fields:
        yield from strings
        return
    missing, keys = dict.fromkeys(fields), dict[str, None]()
    for string in strings:
        path = tuple(key for key in (string.key or "").split(".") if not key.isdigit())
        keys[".".join(path)] = None
        if own := [field for field in fields if reach(field, path)]:
            missing = {field: None for field in missing if field not in own}
            yield string
    if missing and keys:
        raise no_such_field(source.name, next(iter(missing)), "key", keys)


def _running_text(find: FindStrings, source: Source) -> Iterator[Document]:
    return (Document(map(_shown, body.paragraphs)) for body in _editable(find, source).bodies)


def _shown(string: Paragraph) -> str:
    views = string.markup.views(string.text) if string.markup else []
    text = views[-1].text if views else string.text
    view = placeholder_view(text, string.interface is not None)
    lines = (" ".join(line.split()) for line in (view.text if view else text).splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def check_string(number: int, size: int, file: str) -> None:
    """For each string of a file in turn, before it is taken apart."""
    limits.check(number, limits.STRINGS, file, "it has more than {} values")
    limits.check(size, limits.STRING_CHARACTERS, file, "a value has more than {} characters", "Shorten it.")


def within_limit(strings: Iterable[Paragraph], file: str) -> Iterator[Paragraph]:
    """Each escape takes far more memory than a letter."""
    pieces = 0
    for string in strings:
        pieces += len(string.runs) // 2
        limits.check(
            pieces, limits.STRINGS_ESCAPES, file, "its values have more than {} escapes and line breaks"
        )
        yield string


def spared_after(comments: Iterable[str], was_spared: bool) -> bool:
    for comment in comments:
        was_spared = is_spared_after(comment, was_spared)
    return was_spared
