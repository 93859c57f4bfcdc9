"""Old print in today's letters and lines. The spelling stays: "Thür" and "seyn" are words of their time."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from ggs.editing.chunks import LINE_END, SENTENCE_LINE_END, cut
from ggs.editing.plain import PRINT_BREAK
from ggs.io.wordlists import lexicon_rows

# [0040] and [12/0040] anywhere. "[1848]" in a sentence is a year, so other numbers only on a line alone.
_PAGE_MARK = r"\[(?:0\d{3}|\w{1,8}/\d{4})\]"
_BLANK_LINE = r"\n[ \t]*+(?=\n)"
_PAGE_MARK_LINE = re.compile(
    rf"(?:{_BLANK_LINE}){{0,9}}\n[ \t]*+(?:{_PAGE_MARK}|\[\d{{1,4}}\])[ \t]*+(?:{_BLANK_LINE})*+(?=\n)"
)
_PRINT_BREAK = re.compile(rf"{PRINT_BREAK}(?:(?<!\S.)[ {PRINT_BREAK}]*+)?")  # one space is enough
# Blackletter has one capital for I and J: "Jch", "Jnspektor". But "Jh." is short for "Jahrhundert".
_J_FOR_I = re.compile(r"J(?<!\wJ)(?=[b-df-hj-np-tv-xz])(?![a-z]{1,3}\.)")
_OLD_LETTER = re.compile("[ſ\u0364]")
_SECOND_HALF = re.compile(r"[-‐¬⸗\xad](?<=[a-zäöüß].)[ \t]*+[\r\n]{1,2}[ \t]*+([a-zäöü]{2,}+)")
_BREAK_MARKS = "¬⸗=\xad"


def modernize(text: Iterable[str], wrapped: bool) -> Iterator[str]:
    """Today's letters, no page marks, and broken words made whole. `wrapped` lines are joined, too."""
    for chunk in cut(text, [SENTENCE_LINE_END, LINE_END]):
        chunk = _without_page_marks(_modern_letters(chunk))
        chunk = _PRINT_BREAK.sub("", _broken_word(wrapped).sub(_whole_word, chunk))
        yield _unwrapped(chunk) if wrapped else chunk


def looks_old(text: str) -> bool:
    """Whether the text has an old letter, or a word that is broken at the end of a line."""
    rests = _SECOND_HALF.findall(text)
    return _OLD_LETTER.search(text) is not None or any(rest not in _table("conjunction") for rest in rests)


@cache
def _table(kind: str) -> dict[str, str]:
    return {row[1]: row[2] for row in lexicon_rows("old-print.tsv") if row[0] == kind}


def _modern_letters(text: str) -> str:
    for old, new in sorted(_table("letter").items(), reverse=True):  # "ꝛc." before "ꝛ"
        text = text.replace(old, new)
    return _J_FOR_I.sub("I", text)


def _without_page_marks(text: str) -> str:
    text = _PAGE_MARK_LINE.sub("", "\n" + text.replace("\f", ""))[1:]
    return re.sub(_PAGE_MARK, PRINT_BREAK, text)


@cache
def _broken_word(wrapped: bool) -> re.Pattern[str]:
    """A hyphen at the end of a printed line, with a look at the word that follows."""
    space = rf"[ \t{PRINT_BREAK}]*+"
    gap = rf"[ \t]*+[\n{PRINT_BREAK}]{space}\n?{space}" if wrapped else rf" ?{PRINT_BREAK}{space}"
    return re.compile(rf"([-‐{_BREAK_MARKS}])(?<=\w.){gap}(?=(\w{{1,30}}\.?|&))")


def _whole_word(found: re.Match[str]) -> str:
    mark, after = found.groups()
    before = re.split(r"\W", found.string[max(0, found.start() - 30) : found.start()])[-1]
    if mark == "=" and not (len(before) > 1 and before.isalpha() and after[0].isalpha()):
        return found[0]  # an equation
    conjunctions = _table("conjunction")
    word = after if after in conjunctions else after.rstrip(".")
    if word in conjunctions and before.lower() not in conjunctions[word].split():
        return "- "  # Ein- und Ausgang
    if (after[0].islower() and before[-1].isalpha()) or (mark in "¬\xad" and before.isupper()):
        return ""  # Wirt-schaft
    return "-"  # Frauen-Wahlrecht, 70-jährig


def _unwrapped(text: str) -> str:
    return re.sub(r"\n(?=[^\n])", _line_end_or_space, text)


def _line_end_or_space(found: re.Match[str]) -> str:
    """A space where the sentence clearly goes on. After a heading, the next line starts with a capital."""
    text, at = found.string, found.start()
    before = text[max(0, at - 40) : at].rpartition("\n")[2]
    words = before.split()
    if not words or SENTENCE_LINE_END.search(f"{before}\n"):
        return "\n"
    last = words[-1]
    if text[at + 1].islower() or last[-1] in ",;" or (last.isalpha() and last.islower()):
        return "" if before.endswith(" ") else " "
    return "\n"
