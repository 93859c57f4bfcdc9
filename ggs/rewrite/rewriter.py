"""A rewriting as a function from texts to their changes: passage, find, judge, style."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from ggs.editing.changes import Change
from ggs.editing.editor import PlainSegment
from ggs.editing.segments import Segment
from ggs.formats.base.options import TITLE_FIELDS
from ggs.formats.records.fields import folded
from ggs.german.tags import find_tags
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.find.finder import find, find_listed
from ggs.mentions.syntax.passage import Passage
from ggs.rewrite import ENDINGS, FIRST, QUOTATIONS, SCOPES
from ggs.rewrite.modes import MODES, check_mode
from ggs.rewrite.modes.mode import Picked, RewriteSettings
from ggs.rewrite.modes.sparing import spared
from ggs.rewrite.styles import STYLE_NAMES, STYLES
from ggs.rewrite.styles.replacing import left
from ggs.rewrite.styles.tags import is_job_title, mended_tags, tags_of
from ggs.support.errors import UsageError, check_choice, quoted

FOREIGN_TEXT = "text is not German"


@dataclass(frozen=True)
class Rewriter(RewriteSettings):
    def __post_init__(self) -> None:
        check_mode(self.mode)
        check_choice("style", self.style, STYLE_NAMES)
        check_choice("fallback", self.fallback, STYLES)
        check_choice("endings", self.endings, ENDINGS)
        check_choice("first", self.first or FIRST[0], FIRST)
        check_choice("scope", self.scope, SCOPES)
        check_choice("quotations", self.quotations or QUOTATIONS[0], QUOTATIONS)
        if self.paper and self.mode not in ("affix", "token", "article", "placebo"):
            raise UsageError(f"--paper goes with --mode affix, token, article or placebo, not {self.mode}.")
        if [tag[:2] for tag in find_tags(f"x {self.tag}") if tag.is_full] != [(2, 2 + len(self.tag))]:
            raise UsageError(f"--tag must be a gender tag for all, such as (w/m/d), not {quoted(self.tag)}.")
        for option, token in ("--article-token", self.article_token), ("--marker-token", self.marker_token):
            if token.split() != [token]:
                raise UsageError(f"{option} must be one word without spaces, not {quoted(token)}.")

    def __call__(self, texts: Sequence[str]) -> list[list[Change]]:
        """The changes of each text and the doubtful places that were left, in order."""
        are_whole = self.whole_documents and not self.paper
        passages = [Passage(text, are_whole, for_readers=self.mode == "inclusive") for text in texts]
        return [changes for _, changes in self._rewritten(passages)]

    def edit(self, segments: Sequence[PlainSegment]) -> list[list[Change]]:
        if self.mode != "inclusive":
            are_whole = self.whole_documents and not self.paper
            passages = [Passage(one.text, are_whole, unit=one.segment.unit) for one in segments]
            return [changes for _, changes in self._rewritten(passages)]
        done = enumerate(self.examine(segments))
        return [self._with_tags(segments, at, *own) if self.mend_tags else own[1] for at, own in done]

    def examine(self, segments: Sequence[PlainSegment]) -> list[tuple[list[Judged], list[Change]]]:
        """The verdicts too."""
        return self._rewritten([self._passage(one.segment, one.text) for one in segments])

    def _passage(self, segment: Segment, text: str) -> Passage:
        is_whole = self.whole_documents or segment.has_own_language
        return Passage(
            text,
            is_whole,
            segment.is_title,
            goes_on=segment.goes_on,
            interface=segment.interface,
            for_readers=True,
        )

    def _is_title_field(self, field: str) -> bool:
        names = [self.title_field] if self.title_field else TITLE_FIELDS
        return any(f".{folded(field)}".endswith(f".{folded(name)}") for name in names)

    def _rewritten(self, passages: list[Passage]) -> list[tuple[list[Judged], list[Change]]]:
        mode = MODES[self.mode]
        finder = find_listed if self.paper else partial(find, unlisted=self.mode == "inclusive")
        every = mode.judge([finder(passage, self.lexicon) for passage in passages], self)
        kinds, batch, others = mode.kinds(self), [], []
        for passage, judged in zip(passages, every, strict=True):
            gendered = [one for one in judged if one.mention.form != "neutral"]
            batch.append(Picked(passage, judged, [one for one in gendered if one.verdict.kind in kinds]))
            others.append([left(one) for one in gendered if one.verdict.kind not in kinds])
        changes = list(map(_in_order, batch, mode.changes(batch, self), others))
        if self.mode == "inclusive":
            changes = [spared(picked, own, self) for picked, own in zip(batch, changes, strict=True)]
        return list(zip(every, changes, strict=True))

    def _with_tags(
        self, segments: Sequence[PlainSegment], at: int, judged: list[Judged], changes: list[Change]
    ) -> list[Change]:
        segment, text = segments[at].segment, segments[at].text
        is_title = segment.is_title or (segment.is_field and self._is_title_field(segment.field or ""))
        is_title = is_title and is_job_title(segments, at, judged)
        tags = tags_of(segments, at, judged, is_title)
        if is_title and not any(tag.genders > 1 for tag in tags):
            # A tag bears on the verdicts, which are to be those of the mended title.
            [(_, changes)] = self._rewritten([self._passage(segment, f"{text.rstrip()} {self.tag}")])
            changes = [change for change in changes if change.end <= len(text.rstrip())]
        mended = mended_tags(text, tags, is_title, self.tag)
        return sorted([*changes, *mended], key=lambda change: (change.start, change.end))


def _in_order(picked: Picked, made: Iterable[Change], others: list[Change]) -> list[Change]:
    """Sorted, and of two that claim the same word only the first."""
    ordered = [Change(0, 0, None, FOREIGN_TEXT)] if picked.passage.is_foreign else []
    done = 0
    for change in sorted([*made, *others], key=lambda one: (one.start, one.replacement is None, -one.end)):
        if change.start >= done:
            ordered.append(change)
            done = change.end
    return ordered
