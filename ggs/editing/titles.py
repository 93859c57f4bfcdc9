"""Which paragraph or line of a document is its title."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

from ggs.editing.chunks import CHUNK_SIZE
from ggs.editing.paragraphs import Paragraph

MAX_TITLE_SIZE = 120

_TAG = re.compile(r"\b[mwfd] ?[/|] ?[mwfd]\b", re.IGNORECASE)
_FIRST_LINE = re.compile(
    rf"\s{{0,999}}+(?P<line>[^\r\n]{{1,{MAX_TITLE_SIZE}}}+)(?:\s*+\Z|(?:[ \t]*+(?:\r\n?+|\n)){{2}}"
    r"|(?:\r\n?+|\n)[ \t]*+(?P<next>.))"
)
# "Wir suchen einen", "Sehr geehrte Kunden,", "Es regnet. Der", and code
_GOES_ON = re.compile(
    r"[.,;:…\xad-][»«“”\"']?\Z|`|~~~|(?<!\S)(?:[a-zäöü]{1,4}|[a-zäöü]+e[mnrs]?"
    r"|(?i:d(?:as|ie|e[mnrs])|(?:[kmds]?ein|ihr|unser|eue?r|jed|dies|jen|all|manch|welch)(?:e[mnrs]?)?"
    r"|[aiu]m|beim|vom|zu[mr]|herrn?|frau))\Z"
)


def title_span(text: str) -> tuple[int, int] | None:
    """The first line, if it is short, and neither a sentence nor the start of one."""
    if not (found := _FIRST_LINE.match(text)):
        return None
    line = found["line"].rstrip()
    last, is_long = line.rpartition(" ")[2], len(line) > MAX_TITLE_SIZE // 2 and not _TAG.search(line)
    is_wrapped = found["next"] and (found["next"].islower() or is_long or (last.isalpha() and last.islower()))
    if is_wrapped or line[:1].islower() or not any(map(str.isalpha, line)) or _GOES_ON.search(line):
        return None
    return found.start("line"), found.start("line") + len(line)


def with_title(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """The paragraphs, of those that are shown only the title still `is_heading`.

    That is the first heading, unless a line with a gender tag stands above it: in Word, titles are often just
    bold. Without a heading near the start, it is a short first line.
    """
    rest, start, size = iter(paragraphs), [], 0
    for paragraph in rest:
        start.append(paragraph)
        size += len(paragraph.text)
        if (paragraph.is_heading and paragraph.is_shown) or size > CHUNK_SIZE:
            break
    first = next((at for at, one in enumerate(start) if one.is_shown), None)
    if first is not None and not start[first].is_heading and (span := title_span(start[first].text)):
        heading = start[-1].text if start[-1].is_heading and start[-1].is_shown else ""
        if not heading or (_TAG.search(start[first].text, *span) and not _TAG.search(heading)):
            start[-1] = _as_text(start[-1])
            start[first : first + 1] = _parted(start[first])
    yield from start
    yield from map(_as_text, rest)


def _as_text(paragraph: Paragraph) -> Paragraph:
    return paragraph._replace(is_heading=False) if paragraph.is_heading and paragraph.is_shown else paragraph


def _parted(paragraph: Paragraph) -> Iterator[Paragraph]:
    """Its first line as a heading, and the others."""
    runs = paragraph.runs
    cut = next((at for at, run in enumerate(runs) if "\n" in run.text), len(runs))
    goes_on = next((at for at in range(cut, len(runs)) if runs[at].text.strip()), len(runs))
    offsets = [0, *accumulate(len(run.text) for run in runs)]
    for first, last in (0, cut), (goes_on, len(runs)):
        start, end = offsets[first], offsets[last]
        protected = [
            span._replace(start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in paragraph.protected
            if span.start < end and span.end > start
        ]
        if first < last:
            yield paragraph._replace(runs=runs[first:last], protected=protected, is_heading=not first)
