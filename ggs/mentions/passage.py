"""A text that is cut into words and sentences once, and parsed on demand."""

from bisect import bisect_right
from functools import cache, cached_property, partial
from operator import itemgetter

from ggs.mentions import titles, words
from ggs.mentions.language import is_foreign_at, is_german
from ggs.mentions.sentences import Span, sentence_spans
from ggs.mentions.syntax import Sentence


class Passage:
    """A stretch is cut when a rule first asks for it, since few words stand near a role noun.

    A whole document, such as a field of a posting, has a language of its own. Its sentences that show no
    language go by that.
    """

    def __init__(self, text: str, is_whole_document: bool = False) -> None:
        self.text = text
        self.is_foreign = is_whole_document and not is_german(text)
        self.words_after = cache(partial(words.words_after, text))
        self.clause_before = cache(partial(words.clause_before, text))
        self.clause_after = cache(partial(words.clause_after, text))
        self.has_tag = cache(partial(titles.has_tag, text))
        self.wanted: set[int] = set()  # the numbers of the sentences to parse
        self.parsed: dict[int, Sentence] = {}

    @cached_property
    def sentences(self) -> list[Span]:
        return sentence_spans(self.text)

    def number_at(self, position: int) -> int:
        """Which sentence holds `position`."""
        return max(0, bisect_right(self.sentences, position, key=itemgetter(0)) - 1)

    def text_of(self, number: int) -> str:
        return self.text[slice(*self.sentences[number])]

    def continues(self, number: int) -> bool:
        """Whether sentence `number` is in one paragraph with the sentence before it."""
        if not 0 < number < len(self.sentences):
            return False
        end, (start, stop) = self.sentences[number - 1][1], self.sentences[number]
        return "\n" not in self.text[end - 1 : start] and self.text[start:stop].lstrip(" ")[:1] != "\n"

    def is_foreign_at(self, position: int) -> bool:
        return is_foreign_at(self.text, position, self.is_foreign)
