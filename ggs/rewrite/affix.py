"""Affixation (Wagner and Zarrieß 2022): *Der Programmierer* becomes *[ART] Programmierer\\*in*."""

from collections.abc import Iterator, Sequence

from ggs.changes import Change
from ggs.rewrite.article import mask_determiner
from ggs.rewrite.mentions import Mention, Text
from ggs.rewrite.render import each_mention, in_case_of, noun_rule, replace
from ggs.rewrite.rewriter import Rewriter
from ggs.rewrite.styles import marked_noun


def affix(texts: Sequence[Text], settings: Rewriter) -> list[list[Change]]:
    lexicon = settings.selection.lexicon()

    def render(text: str, mention: Mention) -> Iterator[Change]:
        if mention.number == "sg":
            new = lexicon.token(mention.role, "female", "affix")
        else:
            new = marked_noun(mention.role, ("nom", "pl"), "strong", "star")
        yield from mask_determiner(text, mention, settings)
        new = in_case_of(text[mention.start : mention.end], new)
        yield from replace(text, mention.start, mention.end, new, noun_rule(mention))

    return each_mention(texts, render)
