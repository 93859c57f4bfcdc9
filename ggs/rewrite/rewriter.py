"""A rewriting as a function from texts to their changes: passage, find, judge, style."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from ggs.changes import Change
from ggs.corpus.writeback.plain_piece import PlainPiece
from ggs.errors import UsageError, check_choice, quoted
from ggs.german.tags import TAG
from ggs.mentions.find.finder import find
from ggs.mentions.find.listed import find_listed
from ggs.mentions.judge.verdict import Verdict
from ggs.mentions.mention import Mention
from ggs.mentions.passage import Passage
from ggs.rewrite import SCOPES
from ggs.rewrite.modes import MODES
from ggs.rewrite.modes.mode import Picked, RewriteSettings
from ggs.rewrite.styles import STYLE_NAMES, STYLES

FOREIGN_TEXT = "text is not German"


@dataclass(frozen=True)
class Rewriter(RewriteSettings):
    def __post_init__(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_choice("style", self.style, STYLE_NAMES)
        check_choice("fallback", self.fallback, STYLES)
        check_choice("scope", self.scope, SCOPES)
        if self.paper and self.mode not in ("affix", "token", "article", "placebo"):
            raise UsageError(f"--paper goes with --mode affix, token, article or placebo, not {self.mode}.")
        if not TAG.fullmatch(f"x {self.tag}", 2):
            raise UsageError(
                f"--tag must be a gender tag, such as (w/m/d) or (all genders), not {quoted(self.tag)}."
            )
        for option, token in ("--article-token", self.article_token), ("--marker-token", self.marker_token):
            if token.split() != [token]:
                raise UsageError(f"{option} must be one word without spaces, not {quoted(token)}.")

    def edit(self, pieces: Sequence[PlainPiece]) -> list[list[Change]]:
        return self([one.text for one in pieces])

    def __call__(self, texts: Sequence[str]) -> list[list[Change]]:
        """The changes of each text and the doubtful places that were left, in order."""
        mode, finder = (
            MODES[self.mode],
            find_listed if self.paper else partial(find, unlisted=self.mode == "inclusive"),
        )
        are_whole = self.whole_documents and not self.paper
        found = [finder(Passage(text, are_whole), self.lexicon) for text in texts]
        kinds, batch, left = mode.kinds(self), [], []
        for (passage, _), judged in zip(found, mode.judge(found, self), strict=True):
            gendered = [one for one in judged if one.mention.form != "neutral"]
            batch.append(Picked(passage, judged, [one for one in gendered if one.verdict.kind in kinds]))
            left.append([_left(*one) for one in gendered if one.verdict.kind not in kinds])
        return list(map(_in_order, batch, mode.changes(batch, self), left))


def _left(mention: Mention, verdict: Verdict) -> Change:
    return Change(mention.start, mention.end, None, verdict.reason, verdict.rule, verdict.confidence)


def _in_order(picked: Picked, made: Iterable[Change], left: list[Change]) -> list[Change]:
    """Sorted, and of two that claim the same word only the first."""
    ordered = [Change(0, 0, None, FOREIGN_TEXT)] if picked.passage.is_foreign else []
    done = 0
    for change in sorted([*made, *left], key=lambda one: (one.start, one.replacement is None, -one.end)):
        if change.start >= done:
            ordered.append(change)
            done = change.end
    return ordered
