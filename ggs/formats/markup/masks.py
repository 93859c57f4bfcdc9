"""Template tags, which are filled in before a page's HTML or Markdown is read.

So a tag may stand anywhere: in a link's target, in an attribute, or with a `|` in a table. Before the page
is parsed, each tag is masked by as many fillers, which mean nothing to a parser and keep every place.
"""

import re
from enum import StrEnum

from ggs.editing.paragraphs import Collector
from ggs.editing.sparing import is_spared_after


class Filler(StrEnum):
    """What a mask stands for. Unicode keeps these code points free for such uses."""

    NOTHING = "\ufdd0"
    VALUE = "\ufdd1"  # words that we do not know
    BREAK = "\ufdd2"  # no sentence goes on across it
    OPEN = "\ufdd3"  # as of a link or of emphasis
    CLOSE = "\ufdd4"
    CONDITION = "\ufdd5"  # what stands on its two sides is not always shown together
    OFF = "\ufdd6"
    ON = "\ufdd7"


MASK = re.compile(rf"([{''.join(Filler)}])\1*+")


def until(start: str, end: str) -> str:
    """A pattern from `start` to `end`. It gives up at another `start`, which keeps a search linear."""
    return rf"{start}(?:(?!{start}|{end}).)*+{end}"


# Jinja, Liquid, Django, Twig, Handlebars, Go and Hugo, ERB and PHP. What these blocks hold is no prose.
_BLOCKS = "highlight|code(?:block)?|mermaid|katex|math|(?:block)?trans(?:late)?"
_COMMENTS = (
    until(r"\{%-?\s*+comment\s*+-?%\}", r"\{%-?\s*+endcomment\s*+-?%\}"),
    until(r"\{#", r"#\}"),
    until(r"\{\{!?--", r"--\}\}"),
    until(r"\{\{-?\s*+/\*", r"\*/\s*+-?\}\}"),
    until(r"\{\{!", r"\}\}"),
)
_TAGS = (
    until(rf"\{{%-?\s*+(?:{_BLOCKS})\b", rf"\{{%-?\s*+end(?:{_BLOCKS})\s*+-?%\}}"),
    until(rf"\{{\{{<\s*+(?:{_BLOCKS})\b", rf"\{{\{{<\s*+/(?:{_BLOCKS})\s*+>\}}\}}"),
    r"\{\{\{?+(?:(?!\{\{|\}\}|\n\s*\n).)*+\}\}++",
    until(r"\{%", r"%\}"),
    until("<%", "%>"),
    until(r"<\?", r"\?>"),
    r"\$\{[^{}\n]*+\}",
)
TEMPLATES = f"(?P<comment>{'|'.join(_COMMENTS)})|(?P<template>{'|'.join(_TAGS)})"

_CONDITION = re.compile(r"\W++(?:php\s++)?(?:end)?(?:if|unless)\b")
_STATEMENT = re.compile(r"\W++(?:php\s++)?(?:el(?:se|s?e?if)|end\w*|when|case|for\w*|range|with|block)\b")
_VALUE = re.compile(r"\{\{(?![<%#/^>])|\$|<[%?]=|<\?php\s++echo\b")
# The mark of a note or the number of a sentence, unless it is all that parts two words.
_MARK = r"<sup\b[^<>]*+>\s*+(?:<a\b[^<>]*+>)?[\[(]?(?:[\d, ]{1,9}+|[a-z]|[*†‡®™]++)[\])]?(?:</a>)?\s*+</sup>"
NOTE_MARK = rf"(?<![^\s>]){_MARK}|{_MARK}(?!\w)"
_IN_HTML = re.compile(
    rf"(?=[<{{$])(?:{TEMPLATES}|(?P<mark>{NOTE_MARK})|{until('<!--', '-->')}"
    r"|(?i:<(?P<raw>script|style)\b[^<>]*+(?<!/)>.*?(?:</(?P=raw)|\Z)))",
    re.DOTALL,
)


def masked_page(page: str) -> str:
    """Comments, scripts and styles are passed over, since braces mean something else there."""
    return _IN_HTML.sub(_masked_in_page, page)


def _masked_in_page(found: re.Match[str]) -> str:
    if found["mark"]:
        return masked(found[0], Filler.NOTHING)
    return masked_template(found) if found["template"] or found["comment"] else found[0]


def masked_template(found: re.Match[str]) -> str:
    """For a match of `TEMPLATES`."""
    tag = found[0]
    if found["comment"] or tag.startswith("<%#"):
        return masked_comment(tag)
    if _CONDITION.match(tag):
        return masked(tag, Filler.CONDITION)
    is_value = not _STATEMENT.match(tag) and (_VALUE.match(tag) or stands_among_words(found))
    return masked(tag, Filler.VALUE if is_value else Filler.BREAK)


def masked_comment(comment: str) -> str:
    said = comment.replace("comment", "", 1)
    if is_spared_after(said, False):
        return masked(comment, Filler.OFF)
    return masked(comment, Filler.NOTHING if is_spared_after(said, True) else Filler.ON)


def masked(written: str, filler: Filler) -> str:
    return re.sub(r"[^\r\n\0]", filler, written)


def stands_among_words(found: re.Match[str]) -> bool:
    """After a word of its line, and not glued to the next one."""
    before, after = (
        found.string[max(0, found.start() - 2) : found.start()],
        found.string[found.end() : found.end() + 1],
    )
    return before[:1].isalpha() and before[1:] == " " and not after.isalpha()


def collect_masked(collector: Collector, start: int, written: str, is_code: bool = False) -> None:
    """`collector.words`, for text that may hold masks. In code only `ggs: off` and `ggs: on` count."""
    done = 0
    for found in MASK.finditer(written):
        collector.words(start + done, "" if is_code else written[done : found.start()])
        done, filler = found.end(), found[1]
        if filler in (Filler.OFF, Filler.ON):
            collector.spare(filler == Filler.OFF)
        elif not is_code:
            _collect(collector, start + found.start(), start + done, filler)
    collector.words(start + done, "" if is_code else written[done:])


def _collect(collector: Collector, start: int, end: int, filler: str) -> None:
    match filler:
        case Filler.VALUE:
            collector.code(start, end)
        case Filler.BREAK:
            collector.gap("\n\n")
        case Filler.OPEN:
            collector.open()
        case Filler.CLOSE:
            collector.close()
        case Filler.CONDITION:
            collector.barrier()
