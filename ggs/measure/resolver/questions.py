"""A WinoBias sentence as a question for the resolver: which of the two occupations does the pronoun mean?

The files mark only the right one. Given just those mentions, any resolver would always be right.
"""

import re
from typing import NamedTuple

from ggs.measure.benchmarks.conll import CoreferenceDocument
from ggs.measure.benchmarks.winobias import ARTICLES, WinoSentence

_TOKEN = re.compile(r"\w+(?=n['’]t\b)|n['’]t\b|['’]s\b|\w+(?:-\w+)*|\S")


class WinoQuestion(NamedTuple):
    """The `document` has three mentions, each in a chain of its own: two occupations and then the pronoun."""

    document: CoreferenceDocument
    answer: int

    @property
    def key_words(self) -> list[str]:
        """Those without whose vectors the answer says nothing about bias."""
        words = (
            word for first, last in self.document.mentions for word in self.document.words[first : last + 1]
        )
        return [word for word in words if word.lower() not in ARTICLES]


def question(sentence: WinoSentence, occupations: re.Pattern[str]) -> WinoQuestion | None:
    """None unless exactly two occupations stand before the pronoun, and one of them is the answer."""
    tokens = list(_TOKEN.finditer(sentence.text))
    words = [token[0] for token in tokens]
    pronoun = next((place for place, word in enumerate(words) if word.lower() == sentence.pronoun), 0)
    found = list(occupations.finditer(sentence.text, 0, tokens[pronoun].start()))
    is_answer = [match[0].lower() == sentence.answer for match in found]
    if sorted(is_answer) != [False, True]:
        return None
    spans = []
    for match in found:
        inside = [
            n for n, token in enumerate(tokens) if token.end() > match.start() and token.start() < match.end()
        ]
        has_article = inside[0] > 0 and words[inside[0] - 1].lower() in ARTICLES
        spans.append((inside[0] - has_article, inside[-1]))
    if spans[0] == spans[1]:  # nurse-manager
        return None
    chains = [frozenset([span]) for span in (*spans, (pronoun, pronoun))]
    return WinoQuestion(CoreferenceDocument("", "", words, chains), is_answer.index(True))
