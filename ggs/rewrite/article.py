"""A control for the paper's rewritings that replaces only the determiners: *[ART] Programmiererin*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.render import each_mention, mask_determiner
from ggs.rewrite.rewriter import Rewriter


def article(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    def render(text: str, mention: Mention) -> Iterator[Change]:
        for phrase in filter(None, (mention.phrase, mention.second)):
            yield from mask_determiner(text, phrase, settings.article_token)

    return each_mention(texts, render)
