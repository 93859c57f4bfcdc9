"""What the learned judge is shown of a mention: the words around it, and what grammar and the rules know."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ggs.mentions.judge.document import Setting
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.parsing import unmarked_words
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.words import Word, bare

BEFORE, AFTER = 22, 14  # words and signs around a noun. They bound its cost, however long its sentence is.
_SHORT = 9  # words. Such a sentence shows little, and its noun is generic unless it shows otherwise.
_LINK = re.compile(r"\[([^][]+)\]\([^\s()]+\)")  # of Markdown, as postings have them in a plain field
_LISTS = ("offices", "firm_roles", "client_roles", "forms_of_address")


class Window(NamedTuple):
    """The words that the networks read, and which of them are the noun."""

    words: tuple[str, ...]
    first: int
    end: int


class NounQuestion(NamedTuple):
    """All that they are shown of a noun."""

    window: Window
    cues: tuple[str, ...]
    has_open_number: bool


def questions(found: Found, asked: Iterable[Judged], setting: Setting) -> Iterator[NounQuestion]:
    """`asked` have the rules' verdicts."""
    for number, judged in groupby(asked, lambda one: one.mention.sentence_number):
        sentence = _words(found, number)
        for one in judged:
            window = _window(one.mention, sentence)
            yield NounQuestion(window, tuple(_cues(one, window, setting)), one.mention.has_open_number)


def _words(found: Found, number: int) -> list[Word]:
    """Of a link, only its text."""
    words = list(unmarked_words(found, number))
    for link in _LINK.finditer(found.passage.text, *found.passage.sentences[number]):
        words = [
            one for one in words if not (one.start == link.start() or link.end(1) <= one.start < link.end())
        ]
    return words


def _window(mention: Mention, sentence: Sequence[Word]) -> Window:
    first = bisect_right(sentence, mention.start, key=lambda word: word.end)
    end = max(first + 1, bisect_left(sentence, mention.end, key=lambda word: word.start))
    start = max(0, first - BEFORE)
    # The encoder knows LEHRER only letter by letter.
    texts = (word.text for word in sentence[start : end + AFTER])
    words = (text.title() if len(text) > 4 and text.isupper() else text for text in texts)
    return Window(tuple(words), first - start, end - start)


def _cues(judged: Judged, window: Window, setting: Setting) -> Iterator[str]:
    mention, verdict = judged
    phrase, lemma, number = mention.phrase, mention.role.masculine.lower(), judged.number
    article = f"{phrase.determiner.stem}-{phrase.determiner.preposition}" if phrase.determiner else "none"
    shape = f"{mention.form} {number}{' open' * mention.has_open_number}"
    head = f"{lemma[-7:]} {mention.form}"
    yield from (f"rule {verdict.rule}", f"rule {verdict.rule} {shape}", f"source {mention.role.source}")
    yield from (f"shape {shape}", f"article {article} {shape}", f"lemma {lemma}", f"lemma {lemma} {number}")
    yield from (f"head {head}", f"head {head} {number}", f"head {head} {article}", f"ending {lemma[-4:]}")
    yield from (f"doubt {doubt}" for doubt in sorted(mention.reading.doubts))
    yield from (f"adjective {adjective.stem}" for _, adjective in phrase.adjectives[-2:])
    yield from (f"list {name} {number}" for name in _LISTS if mention.ends_in(name))
    before, after = window.words[: window.first], window.words[window.end :]
    previous, following = "".join(before[-1:]), "".join(after[:1])
    yield f"before {bare(phrase.after) if before else ''} {number}"
    yield f"after {following.lower()} {number}"
    yield f"capitals {previous[:1].isupper()} {following[:1].isupper()}"
    yield from (f"near {word.lower()} {number}" for word in before[-5:] + after[:4])
    facts = {"tag": mention.has_tag, "title": mention.is_title, "listed": mention.partner}
    facts["short"] = len(window.words) <= _SHORT
    yield from (f"{fact} {shape}" for fact, holds in facts.items() if holds)
    yield from setting.cues(mention)
