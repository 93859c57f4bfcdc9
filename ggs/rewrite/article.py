"""A control for the paper's rewritings that replaces only the determiners: *[ART] Programmiererin*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.german.phrases import Phrase
from ggs.rewrite.find import phrase_once_marked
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
    phrase = mention.phrase if settings.paper else phrase_once_marked(text, mention)
    return _mask(text, phrase, settings.article_token)


def _mask(text: str, phrase: Phrase, article_token: str) -> Iterator[Change]:
    """The paper's `[ART]` for the determiner. A contraction keeps its preposition: *zum* is *zu [ART]*."""
    determiner, word = phrase.determiner, phrase.determiner_word
    if determiner and determiner.paradigm != "alle" and not phrase.before.text.endswith(article_token):
        preposition = in_case_of(word.text, determiner.preposition) + " " if determiner.preposition else ""
        yield from replace(text, word.start, word.end, preposition + article_token, "determiner")
