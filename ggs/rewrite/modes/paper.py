"""The two rewritings of Wagner and Zarrieß (2022), and two controls for them."""

from ggs.mentions.syntax.find.finder import phrase_once_marked
from ggs.mentions.syntax.mention import Mention, Phrase
from ggs.rewrite.modes.mode import NewWords, RewriteSettings, mention_by_mention
from ggs.rewrite.styles.marks import STAR
from ggs.rewrite.styles.replacing import in_case_of, noun_part

_PLACEBO = " [PLACEBO]"


def _affix(mention: Mention, settings: RewriteSettings) -> list[NewWords]:
    """*Der Programmierer* becomes *[ART] Programmierer\\*in*."""
    role, is_singular = mention.role, mention.number == "sg"
    if role.kind == "suffix":
        new = role.stem + ("*in" if is_singular else "*innen")
    else:
        new = "*".join(role.around_mark) if is_singular else STAR.noun(role, ("nom", "pl"), "strong").noun
    return _mask_determiner(mention, settings) + _as_noun(mention, in_case_of(mention.written, new))


def _token(mention: Mention, settings: RewriteSettings) -> list[NewWords]:
    """*Der Programmierer* becomes *[ART] Programmierx \\*in*."""
    noun = in_case_of(mention.written, settings.lexicon.token(mention.role, "female", "token"))
    return _mask_determiner(mention, settings) + _as_noun(mention, f"{noun} {settings.marker_token}")


def _placebo(mention: Mention, _: RewriteSettings) -> list[NewWords]:
    """A control that leaves gender alone, and adds a token that means nothing: *Lehrer [PLACEBO]*."""
    is_done = mention.passage.text.startswith(_PLACEBO, mention.end)
    return [] if is_done else _as_noun(mention, mention.written + _PLACEBO)


def _article(mention: Mention, settings: RewriteSettings) -> list[NewWords]:
    """A control that replaces only the determiners: *[ART] Programmiererin*."""
    second = _mask(mention.second, settings.article_token) if mention.second else []
    return _mask_determiner(mention, settings) + second


def _as_noun(mention: Mention, new: str) -> list[NewWords]:
    return [(mention.start, mention.end, new, noun_part(mention))]


def _mask_determiner(mention: Mention, settings: RewriteSettings) -> list[NewWords]:
    phrase = mention.phrase if settings.paper else phrase_once_marked(mention)
    return _mask(phrase, settings.article_token)


def _mask(phrase: Phrase, article_token: str) -> list[NewWords]:
    """The paper's `[ART]` for the determiner. A contraction keeps its preposition: *zum* is *zu [ART]*."""
    determiner, word = phrase.determiner, phrase.determiner_word
    if not determiner or determiner.paradigm == "alle" or phrase.before.text.endswith(article_token):
        return []
    preposition = in_case_of(word.text, determiner.preposition) + " " if determiner.preposition else ""
    return [(word.start, word.end, preposition + article_token, "determiner")]


AFFIX, TOKEN, PLACEBO, ARTICLE = map(mention_by_mention, (_affix, _token, _placebo, _article))
