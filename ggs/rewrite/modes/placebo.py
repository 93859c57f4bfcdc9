"""A control that leaves gender alone, and adds a token that means nothing: *Der Programmierer [PLACEBO]*."""

from ggs.editing.changes import Change
from ggs.mentions.syntax.mention import Mention
from ggs.rewrite.modes.mode import RewriteSettings, mention_by_mention
from ggs.rewrite.styles.replacing import replace_noun

_MARK = " [PLACEBO]"


def _placebo(mention: Mention, _: RewriteSettings) -> list[Change]:
    is_done = mention.passage.text.startswith(_MARK, mention.end)
    return [] if is_done else replace_noun(mention, mention.written + _MARK)


MODE = mention_by_mention(_placebo)
