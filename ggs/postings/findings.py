"""What one posting shows. It needs no parser, so a large batch takes minutes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import regex

from ggs.changes import Change, apply_changes
from ggs.german.lexicon import Lexicon, LexiconChoice
from ggs.german.tags import find_tag
from ggs.mentions.find.finder import find
from ggs.mentions.judge.by_rules import judge_nouns
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.language import language_of
from ggs.mentions.passage import Passage
from ggs.postings.reading import Posting
from ggs.rewrite.styles import STYLES
from ggs.wordlists import lexicon_rows

FORMS = ("masculine", "feminine", "inclusive", "neutral")
GENDERED = ("masculine", "feminine")
USUAL_TAG = "(m/w/d)"

_NOUN = regex.compile(r"\b\p{Lu}\p{L}{6,}+(?!-)")


class Finding(NamedTuple):
    """The first columns of `ggs audit`."""

    record: int
    title: str
    language: str
    masculine: int = 0
    feminine: int = 0
    inclusive: int = 0
    neutral: int = 0
    tag: str | None = None
    untagged_title: int = 0
    suggested_title: str | None = None


def examine(
    postings: Sequence[Posting], selection: LexiconChoice, style: str
) -> list[tuple[Posting, Finding]]:
    lexicon = selection.lexicon()
    return [(posting, _finding(posting, lexicon, style)) for posting in postings]


def _finding(posting: Posting, lexicon: Lexicon, style: str) -> Finding:
    title, text = posting.title, posting.text
    title_tag = find_tag(title)
    finding = Finding(posting.record, title, language_of(f"{title}\n{text}"), tag=title_tag or find_tag(text))
    if finding.language != "de":
        return finding
    in_title = role_nouns(title, lexicon)
    forms: Counter[str] = Counter(one.mention.form for one in (*in_title, *role_nouns(text, lexicon)))
    forms["neutral"] += _count_neutral(title, is_title=True) + _count_neutral(text, is_title=False)
    is_gendered = any(one.mention.form in GENDERED for one in in_title)
    suggestion = apply_changes(title, rough_changes(title, in_title, style)) if is_gendered else None
    return finding._replace(
        masculine=forms["masculine"],
        feminine=forms["feminine"],
        inclusive=forms["inclusive"],
        neutral=forms["neutral"],
        untagged_title=int(is_gendered and not title_tag),
        suggested_title=f"{suggestion} {USUAL_TAG}" if suggestion and not title_tag else suggestion,
    )


def role_nouns(text: str, lexicon: Lexicon) -> list[Judged]:
    return [one for one in judge_nouns(find(Passage(text), lexicon)) if one.verdict.is_role_noun]


def rough_changes(text: str, judged: Iterable[Judged], style: str) -> list[Change]:
    """The nouns and their phrases in `style`, without the pronouns that only a parser would find."""
    chosen = [_as_job(one) for one in judged if one.mention.form != "neutral"]
    return sorted(STYLES[style].changes(text, chosen), key=lambda change: change.start)


def _as_job(judged: Judged) -> Judged:
    """The first noun of a title names one person: *Techniker gesucht*."""
    mention, verdict = judged
    names_the_job = mention.phrase.start == 0 and ("nom", "sg") in mention.cells
    return Judged(mention, verdict._replace(cell=("nom", "sg"))) if names_the_job else judged


def _count_neutral(text: str, is_title: bool) -> int:
    heads = _neutral_heads(is_title)
    return sum(noun.lower().endswith(heads) for noun in _NOUN.findall(text))


@cache
def _neutral_heads(in_titles: bool) -> tuple[str, ...]:
    rows = (row for row in lexicon_rows("neutral-persons.tsv") if in_titles or "title" not in row)
    return tuple(word.lower() for singular, plural, *_ in rows for word in (singular, plural, plural + "n"))
