"""The marker token (Wagner and Zarrieß 2022): *Der Programmierer* becomes *[ART] Programmierx \\*in*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.rewrite.article import mask_determiner
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.render import each_mention, in_case_of, noun_rule, replace
from ggs.rewrite.rewriter import Rewriter


def token(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    lexicon = settings.selection.lexicon()

    def render(text: str, mention: Mention) -> Iterator[Change]:
        noun = in_case_of(text[mention.start : mention.end], lexicon.token(mention.role, "female", "token"))
        yield from mask_determiner(text, mention, settings)
        yield from replace(
            text, mention.start, mention.end, f"{noun} {settings.marker_token}", noun_rule(mention)
        )

    return each_mention(texts, render)
