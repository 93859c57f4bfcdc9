"""Addresses and code, where a word is not prose and must stay as it is."""

import re
from functools import lru_cache

from ggs.mentions.syntax.words import REACH, line_after, line_before

_IN_TOKEN = re.compile(
    r"://|www\.|\w@\w|\\|=|\w\.[a-z]{2,4}\b|[a-z]\(\)|^[(\"']?(?:[#@$%]|~?/\w+/|\.{1,2}/)|[{}]|^</?\w|::|->"
)
_GLUED_BEFORE = re.compile(r"(?:[a-z0-9]_|(?<![\w.])[a-z_]{2,20}\.|\w\[[\"']?)$")
_GLUED_AFTER = re.compile(r"_\w|\.[a-z_]{2}|\([a-z_\"']\w*[,.=\"')]|\[[\w\"']| ?(?:==?|:=|\+=|\{)\s|>")
_KEYWORDS = tuple(
    f"{word} " for word in ("class", "new", "struct", "extends", "FROM", "JOIN", "INTO", "TABLE", "UPDATE")
)
_SPACE = re.compile(r"\s")
_FENCE = re.compile(r"^ {0,3}(?:```|~~~)", re.MULTILINE)
_PROSE_AFTER = re.compile(r"[,.;:!?»«“”\"']{0,3}(?:\s(?![={:+])|$)")


def is_technical(text: str, start: int, end: int) -> bool:
    """Whether the word is part of a URL, an e-mail address, a path or code."""
    if _has_code_marks(text) and (_in_backticks(text, start, end) or _in_fence(text, start)):
        return True
    if text[start - 1 : start] in ("", " ", "\n") and _PROSE_AFTER.match(text, end):
        return text.endswith(_KEYWORDS, 0, start)
    if text.startswith("](", end):  # the text of a Markdown link
        return False
    if text.startswith(" = ", end) and text.endswith(("*innen", ":innen"), 0, end):  # no name has these
        return False
    before, after = line_before(text, start), line_after(text, end)
    token = _SPACE.split(before[::-1], 1)[0][::-1] + text[start:end] + _SPACE.split(after, 1)[0]
    return bool(_IN_TOKEN.search(token) or _GLUED_BEFORE.search(before[-24:]) or _GLUED_AFTER.match(after))


@lru_cache(maxsize=1)
def _has_code_marks(text: str) -> bool:
    return "`" in text or ("~" in text and "~~~" in text)  # one sign is found far sooner


def _in_backticks(text: str, start: int, end: int) -> bool:
    return line_before(text, start).count("`") % 2 == 1 and "`" in line_after(text, end)


def _in_fence(text: str, start: int) -> bool:
    """Fences count within a block of lines only, since a chunk may begin at any blank line."""
    reach = max(0, start - 10 * REACH)
    block = text[reach:start].rpartition("\n\n")[2]
    return len(_FENCE.findall(block)) % 2 == 1
