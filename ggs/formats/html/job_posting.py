"""A schema.org JobPosting in a page's script, which is what search engines show."""

import json
import logging
import re
from collections.abc import Iterator
from functools import partial

from ggs.editing.paragraphs import Escape, Paragraph
from ggs.editing.views import TextSpan
from ggs.formats.base.source import Source
from ggs.formats.json.parser import Node, parse, string_spans
from ggs.formats.markup.fields import FIELD_MARKUP
from ggs.formats.records.record import Value
from ggs.io.notes import Note

# The others are codes, names, addresses and dates.
_TEXTS = frozenset(
    """title name alternateName description disambiguatingDescription qualifications responsibilities skills
    experienceRequirements educationRequirements eligibilityToWorkRequirement physicalRequirement
    sensoryRequirement securityClearanceRequirement jobBenefits benefits incentiveCompensation incentives
    specialCommitments workHours employerOverview""".split()  # noqa: SIM905
)
_BROKEN = Note("passed over {} whose JSON is broken", "JobPosting", logging.WARNING)
_WRAPPED = re.compile(r"\s*+(?://|/\*)?\s*+(?:<!\[CDATA\[|<!--)[^{\[]*+(.*[}\]])", re.DOTALL)


def job_postings(script: str, offset: int, source: Source) -> Iterator[list[Paragraph]]:
    """The texts of each. `script` stands at `offset` in the page."""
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
        texts = [
            one for one in posting.cells() if _is_text(one, posting) and script[one.start : one.end].strip()
        ]
        first = {one.path[len(posting.path) :]: one for one in reversed(texts)}
        title = first.get(("title",)) or first.get(("name",))
        yield [_field(script[one.start : one.end], offset + one.start, escape, one is title) for one in texts]


def _field(written: str, offset: int, escape: Escape, is_title: bool) -> Paragraph:
    return Paragraph(list(_runs(written, offset)), [], escape, is_title, is_shown=False, markup=FIELD_MARKUP)


def _is_text(value: Value, posting: Node) -> bool:
    """A property may be a string, a list of strings, or a thing with a name and a description."""
    name, *inner = value.path[len(posting.path) :] or ("",)
    return value.editable and name in _TEXTS and inner in ([], ["name"], ["description"], ["@value"])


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
