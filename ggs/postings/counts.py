"""A posting's row in the audit: its forms, its tag, and a better title."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ggs.editing.changes import apply_changes
from ggs.german.tags import find_tag
from ggs.german.unpaired import find_neutral_nouns
from ggs.mentions.judge.table import ONE_GENDER
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.language import language_of
from ggs.postings.check import Checker, Examined, Finding, examine, findings, kind_of, lacks_tag
from ggs.postings.reading import Posting
from ggs.rewrite.review.decided import without
from ggs.rewrite.rewriter import Rewriter
from ggs.rewrite.styles.tags import mended_tags

FORMS = ("masculine", "feminine", "inclusive", "neutral")


class AuditRow(NamedTuple):
    """The columns of `ggs audit`. Those from `file` on come after the user's own."""

    record: int
    title: str
    language: str
    masculine: int
    feminine: int
    inclusive: int
    neutral: int
    tag: str | None
    untagged_title: int
    suggested_title: str | None
    file: str
    year: int | None
    words: int
    pair: int
    marked: int
    findings: int


class Audited(NamedTuple):
    posting: Posting
    counts: AuditRow
    findings: list[Finding]
    kind: str


def audited(checker: Checker, postings: Sequence[Posting]) -> list[Audited]:
    return [_audited(*one, checker) for one in zip(postings, examine(checker, postings), strict=True)]


def _audited(posting: Posting, parts: list[Examined], checker: Checker) -> Audited:
    title, text, found = posting.title, posting.text, findings(posting, parts, checker)
    language, kind = language_of(f"{title}\n{text}"), kind_of(posting, parts)
    parts = [part for part in parts if language == "de" and not part.plain.segment.is_echo]
    judged = (one for part in parts for one in part.judged)
    counted = [one for one, verdict in judged if verdict.kind == "generic" or verdict.reason in ONE_GENDER]
    forms: Counter[str] = Counter(mention.form for mention in counted)
    for part in parts:
        forms["neutral"] += len(list(find_neutral_nouns(part.plain.text, part.plain.segment.is_title)))
    pairs = sum(mention.style == "pair" for mention in counted)
    heading = next((part for part in parts if part.is_job_title), None)
    counts = AuditRow(
        posting.record,
        title,
        language,
        **{form: forms[form] for form in FORMS},
        tag=find_tag(title) or find_tag(text),
        untagged_title=int(bool(heading and lacks_tag(heading))),
        suggested_title=_fair_title(heading, checker.rewriter) if heading else None,
        file=posting.file,
        year=posting.year,
        words=sum(any(map(str.isalnum, word)) for word in f"{title} {text}".split()),
        pair=pairs,
        marked=forms["inclusive"] - pairs,
        findings=len(found),
    )
    return Audited(posting._replace(segments=()), counts, found, kind)


def _fair_title(part: Examined, rewriter: Rewriter) -> str | None:
    """For a title with a generic noun in one gender, or without a full tag that it needs."""
    text, tags = part.plain.text, part.tags
    chosen = [_as_job(one) for one in part.judged if one.is_generic]
    is_gendered = any(one.mention.form != "inclusive" for one in chosen)
    if not (is_gendered or lacks_tag(part) or not all(tag.is_full for tag in tags)):
        return None
    changes = [*rewriter.reworder.changes(text, chosen), *mended_tags(text, tags, True, rewriter.tag)]
    changes = without(sorted(changes, key=lambda change: change.start), part.decided)
    new = apply_changes(text, changes)
    return None if new == text else " ".join(new.split())


def _as_job(judged: Judged) -> Judged:
    """The first noun of a title names one person: *Techniker gesucht*."""
    mention, verdict = judged
    names_the_job = mention.phrase.start == 0 and ("nom", "sg") in mention.cells
    return Judged(mention, verdict._replace(cell=("nom", "sg"))) if names_the_job else judged
