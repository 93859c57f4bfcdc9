"""A schema.org JobPosting in a page's script, which is what search engines show."""

import json
import logging
import re
from collections.abc import Iterator
from functools import partial

from ggs.editing.paragraphs import Paragraph
from ggs.editing.views import TextSpan
from ggs.formats.base.source import Source
from ggs.formats.json.parser import Node, parse, string_spans
from ggs.formats.records.record import Value
from ggs.io.notes import Note

_BROKEN = Note("passed over {} whose JSON is broken", "JobPosting", logging.WARNING)
_WRAPPED = re.compile(r"\s*+(?://|/\*)?\s*+(?:<!\[CDATA\[|<!--)[^{\[]*+(.*[}\]])", re.DOTALL)


def job_postings(script: str, offset: int, source: Source) -> Iterator[list[Paragraph]]:
    """The title and the description of each. `script` stands at `offset` in the page."""
    if "JobPosting" not in script:
        return
    if wrapped := _WRAPPED.match(script):
        script, offset = wrapped[1], offset + wrapped.start(1)
    try:  # templates put line ends into strings
        root = parse(re.sub(r"[\t\r\n]", " ", script), source.name, escaped=False)
    except json.JSONDecodeError:
        source.unread(_BROKEN, source.name, "the JSON of a JobPosting is broken. Repair it")
        return
    escape = partial(_escaped, "\\u00" in script or not source.encoding.codec.startswith("utf"))
    for posting in _postings(root, script):
        strings = {
            one.path[-1]: one
            for one in posting.children
            if isinstance(one, Value) and one.editable and script[one.start : one.end].strip()
        }
        title, text = strings.get("title") or strings.get("name"), strings.get("description")
        yield [
            Paragraph(list(_runs(script[one.start : one.end], offset + one.start)), [], escape, one is title)
            for one in sorted(filter(None, [title, text]), key=lambda one: one.start)
        ]


def _postings(node: Node | Value, script: str) -> Iterator[Node]:
    if isinstance(node, Node):
        types = (script[one.start : one.end] for one in node.children if one.path == (*node.path, "@type"))
        if any("JobPosting" in one for one in types):
            yield node
        else:
            for child in node.children:
                yield from _postings(child, script)


def _runs(written: str, offset: int) -> Iterator[TextSpan]:
    done = 0
    for start, end, text, _ in [*string_spans(written), TextSpan(len(written), len(written), "")]:
        for found in re.finditer(r"[^\r\n]+|\r\n?|\n", written[done:start]):
            yield TextSpan(offset + done + found.start(), offset + done + found.end(), found[0])
        yield from [TextSpan(offset + start, offset + end, text)] if text else ()
        done = end


def _escaped(is_ascii: bool, text: str) -> str:
    """No new text may end the script."""
    return json.dumps(text, ensure_ascii=is_ascii)[1:-1].replace("<", "\\u003c")
