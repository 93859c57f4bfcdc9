"""What one posting shows, by the verdicts that `ggs rewrite` goes by."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ggs.changes import apply_changes
from ggs.german.tags import find_tag
from ggs.mentions.find.finder import find
from ggs.mentions.find.neutral_nouns import find_neutral_nouns
from ggs.mentions.judge.table import ONE_GENDER
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.language import language_of
from ggs.mentions.passage import Passage
from ggs.postings.reading import Posting
from ggs.rewrite.rewriter import Rewriter
from ggs.rewrite.styles.neutral import HouseStyle

FORMS = ("masculine", "feminine", "inclusive", "neutral")


class Finding(NamedTuple):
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


def examine(rewriter: Rewriter, postings: Sequence[Posting]) -> list[tuple[Posting, Finding]]:
    languages = [language_of(f"{posting.title}\n{posting.text}") for posting in postings]
    both = zip(postings, languages, strict=True)
    texts = [text if own == "de" else "" for one, own in both for text in (one.title, one.text)]
    batch = [find(Passage(text, rewriter.whole_documents), rewriter.lexicon, unlisted=True) for text in texts]
    judged = rewriter.judge(batch)
    parts = zip(postings, languages, judged[::2], judged[1::2], strict=True)
    return [(part[0], _finding(*part, rewriter.house_style, rewriter.tag)) for part in parts]


def _finding(
    posting: Posting,
    language: str,
    in_title: list[Judged],
    in_text: list[Judged],
    style: HouseStyle,
    own_tag: str,
) -> Finding:
    title, text = posting.title, posting.text
    judged = in_title + in_text
    counted = [one for one, verdict in judged if verdict.kind == "generic" or verdict.reason in ONE_GENDER]
    forms: Counter[str] = Counter(mention.form for mention in counted)
    if language == "de":
        forms["neutral"] += len([*find_neutral_nouns(title, is_title=True), *find_neutral_nouns(text)])
    pairs = sum(mention.style == "pair" for mention in counted)
    tag, suggestion = find_tag(title), _fair_title(title, in_title, style)
    return Finding(
        posting.record,
        title,
        language,
        **{form: forms[form] for form in FORMS},
        tag=tag or find_tag(text),
        untagged_title=int(bool(suggestion) and not tag),
        suggested_title=f"{suggestion} {own_tag}" if suggestion and not tag else suggestion,
        file=posting.file,
        year=posting.year,
        words=sum(any(map(str.isalnum, word)) for word in f"{title} {text}".split()),
        pair=pairs,
        marked=forms["inclusive"] - pairs,
    )


def _fair_title(title: str, judged: list[Judged], style: HouseStyle) -> str | None:
    """For a title with a generic noun in one gender."""
    chosen = [_as_job(one) for one in judged if one.is_generic]
    if all(one.mention.form == "inclusive" for one in chosen):
        return None
    return apply_changes(title, sorted(style.changes(title, chosen), key=lambda change: change.start))


def _as_job(judged: Judged) -> Judged:
    """The first noun of a title names one person: *Techniker gesucht*."""
    mention, verdict = judged
    names_the_job = mention.phrase.start == 0 and ("nom", "sg") in mention.cells
    return Judged(mention, verdict._replace(cell=("nom", "sg"))) if names_the_job else judged
