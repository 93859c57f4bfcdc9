"""A control for the paper's rewritings that replaces only the determiners: *[ART] Programmiererin*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.german.inflection import CELLS, read_adjective, read_determiner
from ggs.german.phrases import Head, Phrase
from ggs.rewrite.find import phrase_of
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.render import each_mention, in_case_of, replace
from ggs.rewrite.rewriter import Rewriter


def article(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    def render(text: str, mention: Mention) -> Iterator[Change]:
        yield from mask_determiner(text, mention, settings)
        if mention.second:
            yield from _mask(text, mention.second, settings.article_token)

    return each_mention(texts, render)


def mask_determiner(text: str, mention: Mention, settings: Rewriter) -> Iterator[Change]:
    phrase = mention.phrase if settings.paper else _phrase_once_marked(text, mention)
    return _mask(text, phrase, settings.article_token)


def _phrase_once_marked(text: str, mention: Mention) -> Phrase:
    """The phrase as it reads once the noun shows neither gender nor case.

    *dem Graf* does not agree, but *dem Gräf\\*in* does. It is masked now, or a second pass would do it.
    """
    phrase = mention.phrase
    before = phrase.after
    if phrase.determiner or not (
        (phrase.adjectives and before.isalpha()) or read_determiner(before) or read_adjective(before)
    ):
        return phrase
    return phrase_of(Head(text, mention.start, "both", CELLS[mention.number]), mention.end)


def _mask(text: str, phrase: Phrase, article_token: str) -> Iterator[Change]:
    """The paper's `[ART]` for the determiner. A contraction keeps its preposition: *zum* is *zu [ART]*."""
    determiner, word = phrase.determiner, phrase.determiner_word
    if determiner and determiner.paradigm != "alle" and not phrase.before.text.endswith(article_token):
        preposition = in_case_of(word.text, determiner.preposition) + " " if determiner.preposition else ""
        yield from replace(text, word.start, word.end, preposition + article_token, "determiner")
