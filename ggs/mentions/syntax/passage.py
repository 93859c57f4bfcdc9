"""A text that is cut into words and sentences once, and parsed on demand."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, partial
from operator import itemgetter

from ggs.editing.interface import InterfaceString
from ggs.german.grammar import function_words, word_class
from ggs.german.inflection import read_determiner
from ggs.mentions.syntax import titles, words
from ggs.mentions.syntax.language import is_foreign_at, language_of
from ggs.mentions.syntax.modifiers import is_short_adjective
from ggs.mentions.syntax.tree import Sentence
from ggs.mentions.syntax.wrapping import unwrapped
from ggs.support.memo import Memo

Span = tuple[int, int]

LONGEST_SENTENCE = 600
"""In characters. A longer one is parsed in parts."""

_END = re.compile(r"""[.!?…][»«“”"’')]{0,3}+(?=\s)|[\n\t]""")
_ITEM = re.compile(r"\s*(?:\(\d{1,2}[a-z]?\)|\d{1,2}[.)]|[a-z]\)|[-•–*]) ")
_OPENING_PRONOUN = re.compile(r"\s*(?:Er|Ih[nm]|(?:\w+ s|S)ein(?:e[mnrs]?)?) ")
_NEXT = re.compile(r"""[ ]{0,80}+[»«„“"'(–—-]{0,3} ?(.?)""")


class Passage:
    """A stretch is cut when a rule first asks for it, since few words stand near a role noun.

    A whole document, such as a field of a posting, has a language of its own. Its sentences that show no
    language go by that. Text `for_readers` is read without the line ends that only wrap it.
    """

    def __init__(
        self,
        text: str,
        is_whole_document: bool = False,
        is_title: bool = False,
        unit: int | None = None,
        goes_on: bool = False,
        interface: InterfaceString | None = None,
        for_readers: bool = False,
    ) -> None:
        self.written = text
        self.text = text = unwrapped(text) if for_readers else text
        self.unit = unit  # what it shares with the other passages of its record or document
        self.goes_on = goes_on  # the document of the passage before it, in the same batch
        self.interface = interface  # if it is a string of a translation file
        self.is_foreign = is_whole_document and language_of(text) != "de"
        self.is_one_line_field = (is_whole_document or is_title) and "\n" not in text.strip()
        self.words_after = Memo(partial(words.words_after, text)).__getitem__
        self.clause_before = Memo(partial(words.clause_before, text)).__getitem__
        self.clause_after = Memo(partial(words.clause_after, text)).__getitem__
        self.has_tag = Memo(partial(titles.has_tag, text)).__getitem__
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

    def may_refer_back(self, number: int) -> bool:
        """Whether its pronouns may mean a noun of the sentence before."""
        if not 0 < number < len(self.sentences):
            return False
        return self.is_joined(number) or _OPENING_PRONOUN.match(self.text_of(number)) is not None

    def is_joined(self, number: int) -> bool:
        """Whether it goes on with its paragraph, or is the next item of a list."""
        return self.continues(number) or (number > 0 and _ITEM.match(self.text_of(number)) is not None)

    def is_foreign_at(self, position: int) -> bool:
        return is_foreign_at(self.text, position, self.is_foreign)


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
        before = text[max(0, match.start() - words.REACH) : match.start()].rstrip()
        word = "".join(before.split()[-1:])
        if words.leaves_phrase_open(before, len(before) - len(word), word) and read_determiner(word):
            return False
        is_open = last.endswith(",") or last in function_words() or read_determiner(last)
        return not last or last.endswith(tuple(".!?…")) or not (goes_on or is_open)
    is_abbreviation = (
        len(last) == 1
        or (last.isdigit() and len(last) < 3)
        or last in word_class("abbreviations")
        or is_short_adjective(last + ".")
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
