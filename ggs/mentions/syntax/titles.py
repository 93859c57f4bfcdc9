"""Whether a noun stands in a job title."""

import re
from itertools import pairwise

from ggs.german.grammar import function_words, table, word_class
from ggs.german.inflection import read_determiner, sure_adjective
from ggs.german.tags import TAG
from ggs.mentions.syntax.words import OPENERS, bare, line_after, line_before

_LONGEST_TITLE = 150
TAG_REACH = 90
_PART_END = re.compile(r"[:|•\t]|\s[-–—]\s|\s\s|\bals\s")
_NUMBERED = re.compile(
    r"[\s#*_]*(?:§|[IVX]+\.\s|\d+(?:\.\d+)+\.?\s"
    r"|(?:\d+\.|[A-Z]\w+te[rs]) ([A-Z]\w+)|([A-Z]\w+)\.? (?:\d|[IVX]+\b))"
)
_SENTENCE_END = re.compile(r"[a-zß-ÿ]{3}[.!?;]\s")


def has_tag(text: str, end: int) -> bool:
    """Whether a gender tag belongs to the noun that ends at `end`: *Leiterin Einkauf (m/w/d)*."""
    rest = line_after(text, end)[:TAG_REACH]
    tag = TAG.search("x" + rest) if "(" in rest or "/" in rest or "gender" in rest or "[" in rest else None
    if not tag:
        return False
    between = rest[: tag.start() - 1]
    return not _SENTENCE_END.search(between) and _has_no_verb(between + " X")


def is_title(text: str, start: int, end: int) -> bool:
    """Whether the phrase there heads a short line without a verb: *Technischer Leiter für den Einkauf*."""
    before, after = line_before(text, start), line_after(text, end).rstrip()
    if len(before) + len(after) > _LONGEST_TITLE or after.endswith((".", "!", "?", ",", ";", "“", "«")):
        return False
    if is_section(before):
        return False
    lead = _PART_END.split(before)[-1].lower().split()
    if any(word in table("prepositions") or read_determiner(word) for word in lead):
        return False
    return _has_no_verb(f"{before.rpartition(':')[2]} X {TAG.sub('', after)}")


def is_section(line: str) -> bool:
    """Whether a line starts with the number of a section: *§ 6*, *Artikel 2*, *Dritter Teil*, *3.1*."""
    if not (found := _NUMBERED.match(line)):
        return False
    return not found.lastindex or found[found.lastindex].capitalize() in word_class("sections")


def opens_sentence(text: str, start: int) -> bool:
    """Or a line, or a part of a title. A word there has a capital, whatever it is."""
    before = line_before(text, start).rstrip(" *_#" + OPENERS)
    return not any(map(str.isalpha, before)) or before.endswith((*".!?:|•\t", " -", " –"))


def _has_no_verb(part: str) -> bool:
    words = [bare(word) for word in part.split()]
    return all(
        not (word.isalpha() and word.islower()) or _belongs_in_title(word, following)
        for word, following in pairwise([*words, ""])
    )


def _belongs_in_title(word: str, following: str) -> bool:
    if word in function_words("title_words") or read_determiner(word):
        return word not in word_class("subjunctions")
    return bool(following and sure_adjective(word))
