"""Finding a reviewed row's words in the text. A spreadsheet may trim cells, and lose rare letters."""

import re
from collections.abc import Sequence
from heapq import nsmallest

from ggs.editing.changes import Change
from ggs.editing.chunks import count_line_ends, line_starts
from ggs.editing.editor import CONTEXT_SIZE, context_of
from ggs.formats.base.source import HEAD_SIZE, Source
from ggs.german.marks import MARKED_ENDINGS
from ggs.rewrite.review.sheet import Decision

# How a word goes on once it is rewritten: Lehrer*innen, LehrerInnen, eineN.
_GROWN = re.compile(MARKED_ENDINGS), re.compile(r"[iI]nnen|(?:[iI]n|[eE][nmr]?|[NMR])\b")
# The same, but the old text may have had it too: Lehrerschaft, der/die, Lehrer und Lehrerinnen.
_MAYBE_GROWN = (
    re.compile(r"[^\W\d_]{1,5}"),
    re.compile(r"[*:_·/][^\W\d_]{1,5}"),
    re.compile(r"\s+(?:und|oder|bzw\.)\s+(?:die|sie|ihre?|eine|[\w-]+(?:in|innen|frau|frauen))\b"),
)
_COMPARED = 20  # letters after the words
_TRIED = 9  # rows


def is_placed_in(decisions: Sequence[Decision], source: Source) -> bool:
    """Whether the rows count their lines in the file as it is written, and not in its plain text."""
    first = nsmallest(_TRIED, decisions, key=lambda one: (one.line, one.column))
    size, text = HEAD_SIZE, source.head
    while first and len(text) == size and count_line_ends(text) <= first[-1].line:
        text = source.start(size := 4 * size)
    starts, found = line_starts(text), 0
    for one in (one for one in first if 0 < one.line <= len(starts)):
        letters = (
            rf"(?:<[^>]*>|&shy;)*(?:{re.escape(letter)}|&#?\w+;|.?[^ -~])" for letter in one.before[:4]
        )
        pattern = re.compile("".join(letters) or r"(?<=[^\s>])\s*<")  # a tag is added where an element ends
        found += bool(pattern.match(text, starts[one.line - 1] + one.column - 1))
    return 2 * found >= len(first)


def words_at(text: str, start: int, decision: Decision) -> tuple[int, int] | None:
    """The span of the row's words, without the spaces around them. An added tag is known by its context."""
    if not (words := decision.before.split()):
        letters = iter(decision.context)
        own = re.findall("[A-Za-z0-9]", context_of(text, start, start))
        return (start, start) if not decision.context or all(one in letters for one in own) else None
    pattern = r"\s+".join(map(re.escape, words))
    found = re.compile(rf" *({pattern})").match(text, start)
    return found.span(1) if found else None


def is_rewritten(text: str, start: int, end: int, decision: Decision) -> bool:
    """Whether the words go on as rewritten ones do, and did not when the row was written."""
    rest = text[end : end + 2 * CONTEXT_SIZE]
    if start == end:  # a tag is added at the end of a title
        return bool(start and rest.strip())
    old_rest = _old_rest(text, start, decision)
    patterns = _GROWN if old_rest is None else (*_GROWN, *_MAYBE_GROWN)
    tails = [found[0] for pattern in patterns if (found := pattern.match(rest))]
    before, offered = _tight(decision.before), _tight(decision.offered)
    if offered.startswith(before) and (added := offered.removeprefix(before)[:_COMPARED]):
        tails += re.findall(f"^(?:{re.escape(added)})+", _tight(rest))
    return not all(_starts_with(old_rest or "", _tight(tail)[:_COMPARED]) for tail in tails)


def spaced_change(text: str, start: int, end: int, after: str, is_one_line: bool) -> Change:
    """White space around `after` was typed by chance, unless a line break was moved there from the words."""
    new = after.strip()
    if after.count("\n") > text.count("\n", start, end):
        after = new = re.sub(r"\s*\n\s*", " ", new) if is_one_line else new
    if start == end:
        return Change(start, end, f" {new}", "reviewed")
    lead, tail = (margin.count("\n") for margin in after.split(new, 1)) if new else (0, 0)
    if not new or (text[start:end], new) == ("und", ","):  # a tag goes, or a list grows
        start = len(text[:start].rstrip(" "))
    start -= bool(lead) and text[start - 1 : start] == " "
    end += bool(tail) and text[end : end + 1] == " "
    return Change(start, end, "\n" * lead + new + "\n" * tail, "reviewed")


def _old_rest(text: str, start: int, decision: Decision) -> str | None:
    """What the context has after the words, which may be in it more than once."""
    context, before = _tight(decision.context), _tight(decision.before)
    expected = len(_tight(text[max(0, start - CONTEXT_SIZE) : start]))
    places = [found.start() for found in re.finditer(f"(?={re.escape(before)})", context)]
    return context[min(places, key=lambda at: abs(at - expected)) + len(before) :] if places else None


def _starts_with(context: str, text: str) -> bool:
    """Saved in a narrow encoding, a context has question marks, or plain letters for rare ones."""
    signs = ("." if one.isalpha() and ord(one) > 0xFF else f"[?{re.escape(one)}]" for one in text)
    return re.match("".join(signs), context) is not None


def _tight(text: str) -> str:
    return "".join(text.split())
