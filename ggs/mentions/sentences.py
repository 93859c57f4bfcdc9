"""Cutting text into sentences by punctuation, so that only those that matter are parsed."""

import re
from collections.abc import Iterator

from ggs.german.grammar import function_words, word_class
from ggs.german.inflection import read_determiner

Span = tuple[int, int]

LONGEST_SENTENCE = 600
"""In characters. A longer one is parsed in parts."""

_END = re.compile(r"""[.!?…][»«“”"’')]{0,3}+(?=\s)|[\n\t]""")
_NEXT = re.compile(r"""[ ]{0,80}+[»«„“"'(–—-]{0,3} ?(.?)""")


def sentence_spans(text: str) -> list[Span]:
    spans: list[Span] = []
    start = 0
    for match in _END.finditer(text):
        if _ends_sentence(text, match):
            spans.extend(_parts(text, start, match.end()))
            start = match.end()
    return [*spans, *_parts(text, start, len(text))]


def _ends_sentence(text: str, match: re.Match[str]) -> bool:
    following = _NEXT.match(text, match.end())
    goes_on = bool(following and following[1].islower())
    line = text[max(0, match.start() - 30) : match.start()].rpartition("\n")[2]
    last = line.rstrip().rpartition(" ")[2]
    if match[0] == "\n":  # a wrapped line, unless its last word could end a heading or an item
        is_open = last.endswith(",") or last in function_words() or read_determiner(last)
        return not last or last.endswith(tuple(".!?…")) or not (goes_on or is_open)
    is_abbreviation = (
        len(last) == 1 or (last.isdigit() and len(last) < 3) or last in word_class("abbreviations")
    )
    return not (goes_on or (match[0] == "." and is_abbreviation))


def _parts(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        cuts = (text.rfind(sign, start + LONGEST_SENTENCE // 2, limit) for sign in ("; ", ", ", "  ", " "))
        cut = next((cut + 1 for cut in cuts if cut > 0), limit)
        yield start, cut
        start = cut
    if start < end and not text[start:end].isspace():
        yield start, end
