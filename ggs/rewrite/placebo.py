"""A control that leaves gender alone, and adds a token that means nothing: *Der Programmierer [PLACEBO]*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.render import each_mention, noun_rule, replace
from ggs.rewrite.rewriter import Rewriter

_MARK = " [PLACEBO]"


def placebo(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    def render(text: str, mention: Mention) -> Iterator[Change]:
        if not text.startswith(_MARK, mention.end):
            noun = text[mention.start : mention.end]
            yield from replace(text, mention.start, mention.end, noun + _MARK, noun_rule(mention))

    return each_mention(texts, render)
