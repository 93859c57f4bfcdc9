"""A control for the paper's rewritings that replaces only the determiners: *[ART] Programmiererin*."""

from ggs.editing.changes import Change
from ggs.mentions.syntax.find.finder import phrase_once_marked
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.phrase import Phrase
from ggs.rewrite.modes.mode import RewriteSettings, mention_by_mention
from ggs.rewrite.styles.replacing import in_case_of, replace


def _article(mention: Mention, settings: RewriteSettings) -> list[Change]:
    second = _mask(mention.passage.text, mention.second, settings.article_token) if mention.second else []
    return mask_determiner(mention, settings) + second


def mask_determiner(mention: Mention, settings: RewriteSettings) -> list[Change]:
    phrase = mention.phrase if settings.paper else phrase_once_marked(mention)
    return _mask(mention.passage.text, phrase, settings.article_token)


def _mask(text: str, phrase: Phrase, article_token: str) -> list[Change]:
    """The paper's `[ART]` for the determiner. A contraction keeps its preposition: *zum* is *zu [ART]*."""
    determiner, word = phrase.determiner, phrase.determiner_word
    if not determiner or determiner.paradigm == "alle" or phrase.before.text.endswith(article_token):
        return []
    preposition = in_case_of(word.text, determiner.preposition) + " " if determiner.preposition else ""
    return replace(text, word.start, word.end, preposition + article_token, "determiner")


MODE = mention_by_mention(_article)
