"""YAML: its values that are German prose. Keys, comments, anchors and the layout stay."""

import re
from collections.abc import Iterator
from functools import partial

from ggs.editing.paragraphs import Paragraph
from ggs.formats.base.source import Source
from ggs.formats.markup.yaml_scalars import Scalar, yaml_paragraph, yaml_scalars
from ggs.formats.strings.document import check_string, spared_after, strings_format
from ggs.formats.strings.languages import GERMAN
from ggs.formats.strings.trees import TreeValue, leaf_languages, tree_strings

_SUFFIXES = (".yml", ".yaml")
_SKIPPED = r"(?:[ \t]*+(?:#[^\r\n]*+)?[\r\n]++)*+"
_KEY = r"""["']?[a-z][\w./-]*+["']?:"""
# A key below a key, or three keys that are no words. "Aufgaben:" and "von: …" open text.
_START = re.compile(
    rf"{_SKIPPED}(?:%YAML \d|(?:---[ \t]*+[\r\n]{_SKIPPED})?"
    rf"(?:{_KEY}(?: &\w++)?[ \t]*+[\r\n]{_SKIPPED} ++[^\s:]++:\s"
    rf"|(?:(?=\w*[a-z][_.][a-z]){_KEY} [^\r\n]++[\r\n]{_SKIPPED}){{3}}))"
)
_FRONT_MATTER = re.compile(r"---\s(?s:.*?)[\r\n]---\s++(?![a-z][\w-]*+:\s)\S")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*+")
_NO_TEXT = re.compile(r"(?i)true|false|null|yes|no|on|off")


def _recognise(source: Source) -> bool:
    head = source.head
    return source.suffix in _SUFFIXES or bool(_START.match(head) and not _FRONT_MATTER.match(head))


def _strings(source: Source, text: str) -> Iterator[Paragraph]:
    scalars, leaves, done, is_spared = [], [], 0, False
    for number, scalar in enumerate(yaml_scalars(text, source.name), 1):
        check_string(number, scalar.end - scalar.start, source.name)
        # A block's header may have a comment.
        start = text.find("\n", scalar.start, scalar.end) if scalar.style in ("|", ">") else scalar.start
        is_spared, done = spared_after(_COMMENT.findall(text, done, start), is_spared), scalar.end
        is_text = scalar.is_text and (scalar.style or not _NO_TEXT.fullmatch(scalar.value))
        paragraph = partial(_paragraph, text, scalar, source.encoding.codec, is_spared)
        scalars.append(scalar)
        leaves.append(TreeValue(scalar.path, scalar.value, paragraph if is_text else None))
    if shared := _shared_anchors(scalars, leaves):
        pairs = zip(scalars, leaves, strict=True)
        leaves = [leaf._replace(paragraph=None) if one.anchor in shared else leaf for one, leaf in pairs]
    return tree_strings(leaves, source)


def _paragraph(text: str, scalar: Scalar, codec: str, is_spared: bool) -> Paragraph:
    return yaml_paragraph(text, scalar, codec)._replace(is_spared=is_spared)


def _shared_anchors(scalars: list[Scalar], leaves: list[TreeValue]) -> set[str]:
    """Those of values that an alias also makes a key, or a part of another language's tree."""
    if not any(scalar.anchor for scalar in scalars):
        return set()
    languages = zip(scalars, leaf_languages(leaves), strict=True)
    return {
        one.anchor
        for one, (code, _) in languages
        if one.anchor and (code not in ("", GERMAN) or not one.path)
    }


YAML = strings_format("YAML", _SUFFIXES, _recognise, _strings)
