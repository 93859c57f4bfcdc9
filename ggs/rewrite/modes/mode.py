"""What a mode provides, and what those for training share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ggs.editing.changes import Change
from ggs.german.lexicon import Lexicon, LexiconChoice
from ggs.german.tags import USUAL_TAG
from ggs.german.wordings import Glossary, neutral_wordings, titles_of_women
from ggs.mentions.judge.by_rules import RuleJudge, judge_nouns, take_all
from ggs.mentions.judge.verdict import PERSONS, Judged, Kind
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.passage import Passage
from ggs.rewrite.styles import NEUTRAL, STYLES, replacing
from ggs.rewrite.styles.neutral import Reworder


@dataclass(frozen=True)
class RewriteSettings:
    """The options of `ggs rewrite`. They can be sent to a worker, which loads lexicon and model once."""

    mode: str = "affix"
    style: str = "star"
    scope: str = "generic"
    quotations: str | None = None  # or "change" just where the scope is "all"
    selection: LexiconChoice = field(default_factory=LexiconChoice)
    paper: bool = False
    seed: int = 1
    article_token: str = "[ART]"
    marker_token: str = "*in"
    judge: RuleJudge = field(default_factory=RuleJudge)  # of inclusive mode
    whole_documents: bool = False  # each text is one, such as a posting, and has a language of its own
    fallback: str = "pair"
    endings: str = "short"
    first: str | None = None  # or as is usual in the style
    glossary: Glossary = field(default_factory=Glossary)
    tag: str = USUAL_TAG  # for a job title that has none
    mend_tags: bool = False
    title_field: str | None = None  # or one of the usual names
    suggests: bool = False  # what the nouns that are left would become

    @cached_property
    def lexicon(self) -> Lexicon:
        """Only those who rewrite may ask, or it would be sent to the workers with every passage."""
        return self.selection.lexicon()

    @property
    def reworder(self) -> Reworder:
        is_neutral = self.style == NEUTRAL
        style = STYLES[self.fallback if is_neutral else self.style]
        style = replace(
            style, has_whole_endings=self.endings == "whole", marks_first_parts=self.scope == "all"
        )
        if self.first:
            style = replace(style, first="male" if self.first == "masculine" else "female")
        return Reworder(style, (self.glossary, neutral_wordings() if is_neutral else titles_of_women()))


class Picked(NamedTuple):
    """A passage, all its mentions, and those of the kinds that the mode changes."""

    passage: Passage
    every: list[Judged]
    chosen: list[Judged]


def _role_nouns(batch: Sequence[Found], settings: RewriteSettings) -> list[list[Judged]]:
    return list(map(take_all if settings.paper else judge_nouns, batch))


class Mode(NamedTuple):
    changes: Callable[[Sequence[Picked], RewriteSettings], Iterable[Iterable[Change]]]  # each in any order
    judge: Callable[[Sequence[Found], RewriteSettings], list[list[Judged]]] = _role_nouns
    kinds: Callable[[RewriteSettings], frozenset[Kind]] = lambda settings: PERSONS


NewWords = tuple[int, int, str, str]
"""Their start and end in the old text, the words, and which part of the phrase they are."""


def mention_by_mention(render: Callable[[Mention, RewriteSettings], Iterable[NewWords]]) -> Mode:
    def changes(picked: Picked, settings: RewriteSettings) -> list[Change]:
        text, made = picked.passage.text, []
        for mention, verdict in picked.chosen:
            for start, end, new, part in render(mention, settings):
                made += replacing.replace(
                    text, start, end, new, part, verdict.rule, verdict.confidence, None, mention.start
                )
        return made

    return Mode(lambda batch, settings: [changes(picked, settings) for picked in batch])
