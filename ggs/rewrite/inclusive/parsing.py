"""Choosing the few sentences that inclusive mode needs parsed, and parsing them in one batch."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from ggs.german.inflection import CELLS, inflect, read_adjective, read_determiner
from ggs.german.marks import starred
from ggs.german.neighbours import Word
from ggs.german.roles import CASES
from ggs.german.sentences import sentence_spans
from ggs.german.syntax import Sentence, parse
from ggs.rewrite.mentions import Mention, Text

_SHORT_SENTENCE = 40  # characters
_TOKEN = re.compile(r"\w++(?:(?:[-‑*:'’]|/-?(?=[a-z]))\w++)*+-?|\S")


class Document:
    """A text cut into sentences, of which those in `wanted` get parsed."""

    def __init__(self, text: Text) -> None:
        self.text, self.mentions, self.is_foreign = text
        self.gendered = [mention for mention in self.mentions if mention.form != "neutral"]
        self.spans = sentence_spans(self.text)
        self.wanted: set[int] = set()
        self.parsed: dict[int, Sentence] = {}
        self._starts = [start for start, _ in self.spans]
        self._mention_starts = [mention.start for mention in self.mentions]

    def number_at(self, position: int) -> int:
        """Which sentence holds `position`."""
        return max(0, bisect_right(self._starts, position) - 1)

    def sentence_at(self, position: int) -> Sentence | None:
        return self.parsed.get(self.number_at(position))

    def text_of(self, number: int) -> str:
        start, end = self.spans[number]
        return self.text[start:end]

    def mentions_in(self, number: int) -> list[Mention]:
        start, end = (bisect_left(self._mention_starts, position) for position in self.spans[number])
        return self.mentions[start:end]

    def mentions_around(self, mention: Mention) -> list[Mention]:
        """Those of its sentence, and of a short one before it: *Liebe Hörerinnen! Liebe Hörer!*"""
        number = self.number_at(mention.start)
        is_short = self.continues(number) and len(self.text_of(number - 1)) < _SHORT_SENTENCE
        return self.mentions_in(number) + (self.mentions_in(number - 1) if is_short else [])

    def is_near(self, earlier: Mention | None, mention: Mention, sentences: int) -> bool:
        """Whether `earlier` is in the same paragraph, at most so many sentences back."""
        if earlier is None:
            return False
        first, last = self.number_at(earlier.start), self.number_at(mention.start)
        return last - first <= sentences and all(map(self.continues, range(first + 1, last + 1)))

    def continues(self, number: int) -> bool:
        """Whether sentence `number` is in one paragraph with the sentence before it."""
        if not 0 < number < len(self.spans):
            return False
        end, (start, stop) = self.spans[number - 1][1], self.spans[number]
        return "\n" not in self.text[end - 1 : start] and self.text[start:stop].lstrip(" ")[:1] != "\n"


def parse_wanted(documents: Sequence[Document], model_name: str | None) -> None:
    places = [(document, number) for document in documents for number in sorted(document.wanted)]
    sentences = parse([list(_words(document, number)) for document, number in places], model_name)
    for (document, number), sentence in zip(places, sentences, strict=True):
        document.parsed[number] = sentence


def _words(document: Document, number: int) -> Iterator[Word]:
    """The words with all gender marks taken out.

    The model has never seen a mark. And so a rewritten sentence parses as its source did, which keeps a
    second pass from deciding otherwise.
    """
    start, end = document.spans[number]
    for mention in document.mentions_in(number):
        if mention.form == "inclusive":
            yield from _plain_words(_TOKEN.finditer(document.text, start, mention.start))
            cells = mention.cells & CELLS[mention.number]
            cell = min(cells, key=lambda cell: CASES.index(cell[0]), default=("nom", mention.number))
            yield Word(
                mention.start, mention.end, mention.role.form("male", *cell, mention.phrase.declension)
            )
            start = mention.end
    yield from _plain_words(_TOKEN.finditer(document.text, start, end))


def _plain_words(matches: Iterable[re.Match[str]]) -> Iterator[Word]:
    for match in matches:
        word = match[0]
        yield Word(*match.span(), word if word.isalpha() and word[-1].islower() else _masculine(word))


def _masculine(word: str) -> str:
    first, mark, _ = starred(word).partition("*")
    if not (mark and first.isalpha()):
        return word
    determiner, adjective = read_determiner(word), read_adjective(word)
    if determiner and determiner.doubled and not determiner.preposition:
        plain = inflect(determiner.stem, determiner.paradigm, "male", min(determiner.cells["male"]))
        return plain.capitalize() if word[0].isupper() else plain
    return first + adjective.ending[-1] if adjective and adjective.ending[:2] == "e*" else first
