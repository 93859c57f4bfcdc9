"""The words around a place in a text, without tokenizing the rest of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ggs.german.grammar import word_class
from ggs.german.inflection import read_determiner, sure_adjective

REACH = 200
"""How many characters to look left or right. It keeps the work linear in a line of any length."""

OPENERS = "\"'„“”‚‘»«›‹`("

# A line may be wrapped, but a tab parts two texts, and so does a blank line unless a phrase is still open.
_NEXT_WORD = re.compile(r"[^\S\n\t]*+(\n[^\S\t]*+)?(\S++)")
_BLANK_LINE = re.compile(r"\n\s*\n")
_CLAUSE_END = re.compile(r"[,;:!?()\n\t–—.](?!(?<=\.)\w)")  # one class of signs lets the search skip ahead
_UP_TO_CLAUSE = re.compile(rf"(?s:.*){_CLAUSE_END.pattern}")
_PASSAGE_FINAL = tuple(".!?…\"'“”»«)")


@dataclass(slots=True)  # a tuple is slower to make and to read
class Word:
    """What stands between two spaces, with its punctuation."""

    start: int
    end: int
    text: str
    wrapped: bool = False  # a line break lies on the way to it


NO_WORD = Word(0, 0, "")


def words_before(text: str, position: int) -> Iterator[Word]:
    """The words that end at or before `position`, the nearest first."""
    limit = position - REACH if position > REACH else 0
    while spaced := _between_spaces(text, limit, position):
        yield spaced
        position = spaced.start
    backwards = text[limit:position][::-1]
    done, wrapped = 0, False
    while match := _NEXT_WORD.match(backwards, done):
        word, done = match[2][::-1], match.end()
        is_apart = match[1] and (word.endswith(_PASSAGE_FINAL) or match[1].count("\n") > 1 or word == "ein")
        if is_apart and not leaves_phrase_open(text, position - done, word):
            return
        wrapped = wrapped or bool(match[1])
        yield Word(position - done, position - done + len(word), word, wrapped)


def leaves_phrase_open(text: str, start: int, word: str) -> bool:
    """Whether the last word of a line needs a noun: *einen*, *erfahrene(n)*; but *Wir stellen ein*."""
    if word == "ein":
        clause = clause_before(text, start)
        return not any(one.lower().startswith(("stell", "lad", "bring", "setz")) for one in clause)
    plain = word.strip("*_")
    if not plain[:1].islower() or plain in word_class("personal_pronouns"):
        return False
    return plain == "als" or bool(read_determiner(plain) or sure_adjective(plain))


def has_blank_line(text: str, start: int, end: int) -> bool:
    return _BLANK_LINE.search(text, start, end) is not None


def word_before(text: str, position: int) -> Word:
    spaced = _between_spaces(text, position - REACH if position > REACH else 0, position)
    return spaced or next(words_before(text, position), NO_WORD)


def _between_spaces(text: str, limit: int, position: int) -> Word | None:
    """The word before `position` in the usual case, which needs no regex."""
    end = position - 1
    start = text.rfind(" ", limit, end) + 1 if position and text[end] == " " else 0
    word = text[start:end] if start else ""
    return Word(start, end, word) if word and word.isprintable() else None


def words_after(text: str, position: int) -> list[str]:
    """The next words of the line, with their punctuation. There are none if a sign follows at once."""
    rest = line_after(text, position)
    return rest.split(maxsplit=6)[:6] if rest[:1].isspace() and "\t" not in rest[:2] else []


def line_before(text: str, position: int) -> str:
    return text[max(0, position - REACH) : position].rpartition("\n")[2]


def line_after(text: str, position: int) -> str:
    return text[position : position + REACH].partition("\n")[0]


def clause_before(text: str, position: int) -> list[str]:
    """The words between the last punctuation mark and `position`."""
    start = max(0, position - REACH)
    last = _UP_TO_CLAUSE.match(text, start, position)
    return text[last.end() if last else start : position].split()


def clause_after(text: str, position: int) -> list[str]:
    """The words between `position` and the next punctuation mark."""
    end = _CLAUSE_END.search(text, position, position + REACH)
    return text[position : end.start() if end else position + REACH].split()


def unquoted(word: Word) -> Word:
    """`word` without opening quotation marks and brackets."""
    written = word.text.lstrip(OPENERS)
    return Word(word.end - len(written), word.end, written)


def bare(word: str) -> str:
    """`word` without the punctuation around it."""
    return word.strip(OPENERS + ").,;:!?…[]*")


def bare_words(words: Iterable[str]) -> list[str]:
    return list(filter(None, map(bare, words)))
