"""What one posting shows. It needs no parser, so a large batch takes minutes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import regex

from ggs.changes import Change, apply_changes
from ggs.german.language import language_of
from ggs.german.lexicon import Lexicon, LexiconChoice
from ggs.german.roles import Cell
from ggs.german.tags import find_tag
from ggs.rewrite.cells import likely_cell
from ggs.rewrite.find import find_mentions
from ggs.rewrite.inclusive.render import render_all
from ggs.rewrite.mentions import Mention
from ggs.study.audit.postings import Posting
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
    in_title = list(find_mentions(title, lexicon))
    forms: Counter[str] = Counter(mention.form for mention in (*in_title, *find_mentions(text, lexicon)))
    forms["neutral"] += _count_neutral(title, is_title=True) + _count_neutral(text, is_title=False)
    is_gendered = any(mention.form in GENDERED for mention in in_title)
    suggestion = apply_changes(title, rough_changes(title, in_title, style)) if is_gendered else None
    return finding._replace(
        masculine=forms["masculine"],
        feminine=forms["feminine"],
        inclusive=forms["inclusive"],
        neutral=forms["neutral"],
        untagged_title=int(is_gendered and not title_tag),
        suggested_title=f"{suggestion} {USUAL_TAG}" if suggestion and not title_tag else suggestion,
    )


def rough_changes(text: str, mentions: Iterable[Mention], style: str) -> list[Change]:
    """The nouns and their phrases in `style`, without the pronouns that only a parser would find."""
    cells = [(mention, _cell(text, mention)) for mention in mentions if mention.form != "neutral"]
    return sorted(render_all(text, cells, (), (), style), key=lambda change: change.start)


def _cell(text: str, mention: Mention) -> Cell:
    """The first noun of a title names one person: *Techniker gesucht*."""
    names_the_job = mention.phrase.start == 0 and ("nom", "sg") in mention.cells
    return ("nom", "sg") if names_the_job else likely_cell(text, mention)


def _count_neutral(text: str, is_title: bool) -> int:
    heads = _neutral_heads(is_title)
    return sum(noun.lower().endswith(heads) for noun in _NOUN.findall(text))


@cache
def _neutral_heads(in_titles: bool) -> tuple[str, ...]:
    rows = (row for row in lexicon_rows("neutral-persons.tsv") if in_titles or "title" not in row)
    return tuple(word.lower() for singular, plural, *_ in rows for word in (singular, plural, plural + "n"))
