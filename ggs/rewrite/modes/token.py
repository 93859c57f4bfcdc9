"""The marker token (Wagner and Zarrieß 2022): *Der Programmierer* becomes *[ART] Programmierx \\*in*."""

from ggs.editing.changes import Change
from ggs.mentions.syntax.mention import Mention
from ggs.rewrite.modes.article import mask_determiner
from ggs.rewrite.modes.mode import RewriteSettings, mention_by_mention
from ggs.rewrite.styles.replacing import in_case_of, replace_noun


def _token(mention: Mention, settings: RewriteSettings) -> list[Change]:
    noun = in_case_of(mention.written, settings.lexicon.token(mention.role, "female", "token"))
    return mask_determiner(mention, settings) + replace_noun(mention, f"{noun} {settings.marker_token}")


MODE = mention_by_mention(_token)
