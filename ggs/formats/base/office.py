"""What the paragraphs of Word and OpenDocument files share: notes' marks, tracked changes and comments."""

import logging
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import partial
from operator import itemgetter

from ggs.editing.paragraphs import Collector
from ggs.editing.sparing import is_spared_after
from ggs.editing.views import ProtectedSpan
from ggs.formats.base.xml import Located, as_cdata, as_markup, collect_text
from ggs.io.notes import Note

Properties = dict[str, str]

EMBEDDED = Note("passed over {} (a chart, SmartArt or an embedded file)", "object", logging.WARNING)
HIDDEN = Note("passed over the hidden text of {}", "file")

# Raised or lowered, these mark a note or number a sentence: Lehrer¹, ²Der Vorstand. But m² is one word.
_MARK = re.compile(r"[\d\s*†‡.,;()\[\]–-]*+|\(?[a-z]\)?")
_SYMBOL = re.compile(r"(?:\d|(?<![\w*:/·])(?:[cdkm]m|[A-Z][A-Z\d]{0,2}|[a-z]))\Z")
_IN_WORD = re.compile(r"[\w*:·/(-]")
_NOUN = re.compile(r"\s*+([A-ZÄÖÜ])")
_SENTENCE_END = re.compile(r"[.!?:][»«“”\"')]*+(?:\s++|\Z)")
_ENDS_SENTENCE = re.compile(rf"{_SENTENCE_END.pattern}\Z")
_MAX_STYLE_DEPTH = 20
_AS_CDATA = partial(as_cdata, as_markup, "the document")
_BRACES = str.maketrans("«»<>", "{}{}")


def as_placeholder(text: Located) -> Located:
    """«Name» in a form letter reads as {Name}, which no rewriter takes for a word."""
    return text.reading(text.translate(_BRACES))


def lineage(styles: Mapping[str, Properties], name: str) -> Iterator[Properties]:
    """A style, and those that it is based on."""
    for _ in range(_MAX_STYLE_DEPTH):
        if not name or name not in styles:
            return
        yield styles[name]
        name = styles[name].get("basedOn", "")


class OfficeCollector(Collector):
    """For one paragraph. Its text is as it would be with all tracked changes accepted."""

    def __init__(self, is_spared: bool) -> None:
        super().__init__(as_markup)
        self.is_spared = is_spared
        self._resumes = self._ends_word = self._was_raised = False
        self._authors = [(0, "")]  # from which offset on the text is whose insertion, or nobody's
        self._deletions: list[tuple[int, str, str]] = []  # each with the author of the insertion around it

    def text(self, text: Located, author: str, is_frozen: bool = False, is_raised: bool = False) -> None:
        """`author` has inserted it as a tracked change. What `is_frozen` is filled in by the program."""
        if is_raised and _MARK.fullmatch(text) and not (self._was_raised or _SYMBOL.search(self._tail())):
            self.gap(" " * (text != text.strip()))
            self.mark()
            return
        if self._ends_word and text[:1].isalnum() and self._tail()[-1:].isalnum():
            self.gap(" ")
        self._ends_word, self._was_raised = False, is_raised
        if text.is_cdata:
            self.escape = _AS_CDATA
        if author != self._authors[-1][1]:
            self._authors.append((self.size, author))
        if is_frozen:
            self.open()
            collect_text([text], self)
            self.close(is_frozen=True)
        else:
            collect_text([text], self)

    def words(self, start: int, written: str) -> None:
        if self._resumes and (found := _SENTENCE_END.search(written)):
            super().words(start, written[: found.end()])
            self.end()
            start, written = start + found.end(), written[found.end() :]
        super().words(start, written)

    def sign(self, text: str) -> None:
        """An element that stands for a character, which no change can take away."""
        self.open()
        self.gap(text)
        self.close(is_frozen=True)

    def mark(self) -> None:
        """That of a note, or a picture. It ends a word, but not a phrase."""
        self._ends_word = True

    def deleted(self, text: str, author: str) -> None:
        if self._deletions and self._deletions[-1][0] == self.size:
            text = self._deletions.pop()[1][-100:] + text
        self._deletions.append((self.size, text, author))

    def comment(self, text: str) -> None:
        """People set a comment on any word. Lest it cut a phrase, `ggs: on` waits for the sentence's end."""
        if is_spared_after(text, self.is_spared and not self._resumes):
            self._resumes = False
            self.spare(True)
        elif self.is_spared:
            self._resumes = True
            if not self.size or _ENDS_SENTENCE.search(self._tail()):
                self.end()

    def end(self) -> None:
        self._protected += (ProtectedSpan(*span, is_barrier=True) for span in self._barriers())
        super().end()
        self._authors, self._deletions = [(0, self._authors[-1][1])], []
        self.is_spared, self._resumes = self.is_spared and not self._resumes, False

    def _tail(self) -> str:
        return "".join(run.text[-8:] for run in self._runs[-8:])

    def _barriers(self) -> Iterator[tuple[int, int]]:
        """The edges of tracked changes, and the words that a deletion would join if it were rejected."""
        yield from ((at, at) for at, _ in self._authors[1:])
        text = "".join(run.text for run in self._runs) if self._deletions else ""
        for at, deleted, author in self._deletions:
            yield at, at
            if (
                at
                and _IN_WORD.match(deleted)
                and text[at - 1].isalpha()
                and self._author(at - 1)[0] == author
            ):
                yield at - 1, at
            own, end = self._author(at)
            at = at if own == author else end  # past the insertion that replaces it
            if _IN_WORD.match(deleted[-1:]) and text[at : at + 1].isalpha():
                yield at, at + 1
            elif deleted.rstrip()[-1:].isalpha() and (noun := _NOUN.match(text, at)):  # its article, perhaps
                yield from [noun.span(1)] if self._author(noun.start(1))[0] == author else ()

    def _author(self, offset: int) -> tuple[str, int]:
        """Who has inserted this letter, and up to where."""
        index = bisect_right(self._authors, offset, key=itemgetter(0))
        return self._authors[index - 1][1], self._authors[index][0] if index < len(
            self._authors
        ) else self.size
