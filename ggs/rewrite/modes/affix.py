"""Affixation (Wagner and Zarrieß 2022): *Der Programmierer* becomes *[ART] Programmierer\\*in*."""

from ggs.editing.changes import Change
from ggs.german.lexicon import affixed
from ggs.mentions.syntax.mention import Mention
from ggs.rewrite.modes.article import mask_determiner
from ggs.rewrite.modes.mode import RewriteSettings, mention_by_mention
from ggs.rewrite.styles.marks import STAR
from ggs.rewrite.styles.replacing import in_case_of, replace_noun


def _affix(mention: Mention, settings: RewriteSettings) -> list[Change]:
    role = mention.role
    new = affixed(role) if mention.number == "sg" else STAR.noun(role, ("nom", "pl"), "strong").noun
    return mask_determiner(mention, settings) + replace_noun(mention, in_case_of(mention.written, new))


MODE = mention_by_mention(_affix)
