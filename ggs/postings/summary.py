"""The totals of a batch, gathered as it streams by, and the page that shows them."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ggs.changes import Change
from ggs.pages import render_page
from ggs.postings.findings import FORMS, Finding
from ggs.postings.reading import Posting
from ggs.rewrite.rewriter import Rewriter

SHOWN_POSTINGS = 25
SHOWN_GROUPS = 15
SHOWN_CHARACTERS = 20_000
CONTEXT = 70

MarkedLine = list[tuple[str, str | None]]
"""Pieces of text, each with its replacement if it has one."""


@dataclass
class Summary:
    """Each `Counter` holds the numbers of `postings`, of role nouns by form, and of kinds of title."""

    kept_columns: Sequence[str]
    languages: Counter[str] = field(default_factory=Counter)
    total: Counter[str] = field(default_factory=Counter)
    groups: defaultdict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    neediest: list[tuple[int, int, int, Posting, Finding]] = field(default_factory=list)

    def add(self, posting: Posting, finding: Finding) -> None:
        self.languages[finding.language] += 1
        if finding.language != "de":
            return
        counts = {form: getattr(finding, form) for form in FORMS} | {"postings": 1, _title_kind(finding): 1}
        self.total.update(counts)
        for column, value in zip(self.kept_columns, posting.kept, strict=True):
            self.groups[column, " ".join(value[:80].split())].update(counts)
        if gendered := finding.masculine + finding.feminine:
            insort(self.neediest, (-finding.untagged_title, -gendered, finding.record, posting, finding))
            del self.neediest[SHOWN_POSTINGS:]

    def largest_groups(self, column: str) -> list[tuple[str, Counter[str]]]:
        groups = [(key[1] or "(empty)", counts) for key, counts in self.groups.items() if key[0] == column]
        groups.sort(key=lambda group: (-group[1]["postings"], group[0]))
        if len(rest := groups[SHOWN_GROUPS:]) > 1:
            groups[SHOWN_GROUPS:] = [(f"({len(rest):,} others)", sum((c for _, c in rest), Counter()))]
        return groups


def _title_kind(finding: Finding) -> str:
    if finding.untagged_title:
        return "untagged"
    if finding.suggested_title:
        return "tagged"
    return "fair" if finding.title else "untitled"


def summary_page(summary: Summary, rewriter: Rewriter) -> bytes:
    worst = [entry[-2:] for entry in summary.neediest]
    texts = [posting.text[:SHOWN_CHARACTERS] for posting, _ in worst]
    return render_page(
        "audit.html",
        summary=summary,
        forms=FORMS,
        only=lambda counts, keys: {key: counts[key] for key in keys},
        is_parsed=rewriter.judge.parses,
        postings=[
            (posting, finding, list(_excerpts(text, own)), text != posting.text)
            for (posting, finding), text, own in zip(worst, texts, rewriter(texts), strict=True)
        ],
    )


def _excerpts(text: str, changes: list[Change]) -> Iterator[MarkedLine]:
    """The changes amid their neighbouring words; those that lie close together share an excerpt."""
    excerpt: MarkedLine = []
    done = 0
    for start, end, replacement, *_ in changes:
        if replacement is None:
            continue
        between = text[done:start]
        if excerpt and ("\n" in between or len(between) > 2 * CONTEXT):
            yield [*excerpt, (_words_after(between), None)]
            excerpt = []
        excerpt += [(between if excerpt else _words_before(between), None), (text[start:end], replacement)]
        done = end
    if excerpt:
        yield [*excerpt, (_words_after(text[done:]), None)]


def _words_before(text: str) -> str:
    line = text.rpartition("\n")[2]
    return line if len(line) <= CONTEXT else "… " + line[-CONTEXT:].partition(" ")[2]


def _words_after(text: str) -> str:
    line = text.partition("\n")[0]
    return line if len(line) <= CONTEXT else line[:CONTEXT].rpartition(" ")[0] + " …"
