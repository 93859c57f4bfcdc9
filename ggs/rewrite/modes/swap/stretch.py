"""A stretch of text that is being swapped: its words, and the changes so far."""

import re
from bisect import bisect_left
from collections.abc import Container
from functools import cache, lru_cache
from itertools import accumulate, compress, count

from ggs.editing.changes import Change
from ggs.german.grammar import closed_words, function_words, word_class
from ggs.german.inflection import read_determiner
from ggs.mentions.syntax.find.technical import is_technical
from ggs.mentions.syntax.passage import Passage
from ggs.rewrite.styles.replacing import in_case_of, replace

QUOTES = frozenset('"„“”»«‚‘›‹')
SENTENCE_ENDS = frozenset(".!?…\n\t")
SIGNS = SENTENCE_ENDS | QUOTES | frozenset(",;:–—-()[]|")

# "er/sie" and "seine*ihre" are one word, and so stay. A line that is only wrapped leaves no trace.
_WORD = re.compile(r"(\w++(?:[-*:/]\w++)*+|[^\s*]|\t|\n(?:(?<![\w,]\n)|(?=[ ]*+\n)))")
_MARGIN = ["\n"] * 4
_NEAR = 4  # words


class Stretch:
    """`words` has punctuation too, and line ends beyond either end, so that a neighbour is always there."""

    def __init__(self, passage: Passage, start: int, end: int, taken: Container[int]) -> None:
        parts = _WORD.split(passage.text[start:end])
        self.passage = passage
        self.words: list[str] = parts[1::2] + _MARGIN
        self.small = list(map(str.lower, self.words))
        self.starts = list(accumulate(map(len, parts), initial=start))[1:-1:2]
        self.changes: dict[int, Change] = {}  # by the number of the word
        self._taken = taken

    def number_at(self, position: int) -> int:
        """Of the first word that starts there or later."""
        return bisect_left(self.starts, position)

    def places_of(self, words: frozenset[str]) -> list[int]:
        """Where these stand, in any case."""
        return list(compress(count(), map(words.__contains__, self.small)))

    def opens_sentence(self, at: int) -> bool:
        """Then a capital says nothing."""
        return not self.words[at - 1][0].isalnum() and self.words[at - 1] not in (",", ";")

    def is_noun(self, at: int) -> bool:
        """Or a name."""
        return self.words[at][0].isupper() and not is_closed(self.small[at])

    def is_taken(self, at: int) -> bool:
        """Whether the affix changes this word."""
        return self.starts[at] in self._taken

    def is_prose(self, at: int) -> bool:
        """German, and neither an address nor code."""
        start = self.starts[at]
        if is_technical(self.passage.text, start, start + len(self.words[at])):
            return False
        is_german = not _only_german().isdisjoint(self.small[max(0, at - _NEAR) : at + _NEAR])
        return is_german or not self.passage.is_foreign_at(start)

    def now(self, at: int) -> str:
        """The word as it has been changed so far."""
        return (self.changes[at].replacement if at in self.changes else None) or self.words[at]

    def put(self, at: int, new: str, rule: str, origin: int | None = None, last: int | None = None) -> None:
        """Put `new` for a word, or for those up to `last`. It changes together with the word `origin`."""
        last = at if last is None else last
        start, end = self.starts[at], self.starts[last] + len(self.words[last])
        together = self.starts[at if origin is None else origin]
        if earlier := self.changes.pop(at, None):
            rule = earlier.rule if rule == "adjective" else rule  # männlicher, weibliche
            together = earlier.origin if origin is None and earlier.origin is not None else together
        if not self.is_taken(at):
            for change in replace(self.passage.text, start, end, in_case_of(self.words[at], new), rule):
                self.changes[at] = Change(*change[:4], origin=together)

    def leave(self, at: int, reason: str) -> None:
        self.changes[at] = Change(self.starts[at], self.starts[at] + len(self.words[at]), None, reason)


@lru_cache(maxsize=1 << 15)
def is_closed(small: str) -> bool:
    """Whether the word is a determiner, a pronoun or another function word."""
    return small in function_words("personal_pronouns", "clause_openers") or bool(read_determiner(small))


@cache
def _only_german() -> frozenset[str]:
    words = closed_words("relative_pronouns", "speech_verbs") | {
        "ein",
        "eine",
        "sein",
        "seine",
        "ihr",
        "ihre",
    }
    return frozenset(filter(str.isalpha, words)) - word_class("false_friends")
