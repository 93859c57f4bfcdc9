"""What the learned judge is shown of a mention: the words around it, and what grammar and the rules know."""

from collections.abc import Iterator
from typing import NamedTuple

from ggs.mentions.judge.document import Setting
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.parsing import unmarked_words
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.words import Word, bare

_BEFORE, _AFTER = 22, 14  # words and signs around the mentions of a sentence
_LONGEST = 44  # words, which bounds the time for a noun in text without sentence ends
_SHORT = 9  # words. Such a sentence shows little, and its noun is generic unless it shows otherwise.
_LISTS = ("offices", "firm_roles", "client_roles", "forms_of_address")


class Window(NamedTuple):
    """The words for the encoder, which all mentions of a sentence share, and which of them are the noun."""

    words: tuple[str, ...]
    first: int
    end: int


def window_of(mention: Mention, found: Found) -> Window:
    sentence = list(unmarked_words(found, mention.sentence_number))
    mentions = found.in_sentence(mention.sentence_number)
    words = _around(sentence, mentions[0].start, mentions[-1].end)
    if len(words) > _LONGEST:
        words = _around(sentence, mention.start, mention.end)[:_LONGEST]
    first, end = _place(words, mention.start, mention.end)
    # The encoder knows LEHRER only letter by letter.
    texts = (word.text.title() if len(word.text) > 4 and word.text.isupper() else word.text for word in words)
    return Window(tuple(texts), first, max(first + 1, end))


def _place(words: list[Word], start: int, end: int) -> tuple[int, int]:
    return sum(word.end <= start for word in words), sum(word.start < end for word in words)


def _around(words: list[Word], start: int, end: int) -> list[Word]:
    first, last = _place(words, start, end)
    return words[max(0, first - _BEFORE) : last + _AFTER]


def cues_of(judged: Judged, window: Window, setting: Setting) -> Iterator[str]:
    """`judged` has the rules' verdict."""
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
