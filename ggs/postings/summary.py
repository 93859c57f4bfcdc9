"""The totals of a batch, gathered as it streams by."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ggs.postings.counts import FORMS, Audited
from ggs.postings.rules import CHECKS

SHOWN_POSTINGS = 25
SHOWN_GROUPS = 15


@dataclass
class Summary:
    """A `Counter` counts `postings`, those that are `clean` or break each rule, and nouns by form."""

    kept_columns: Sequence[str]
    rules: Sequence[str]
    languages: Counter[str] = field(default_factory=Counter)
    total: Counter[str] = field(default_factory=Counter)
    groups: defaultdict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    neediest: list[tuple[int, int, int, Audited]] = field(default_factory=list)

    def add(self, audited: Audited) -> None:
        posting, row, findings = audited
        self.languages[row.language] += 1
        broken = {finding.rule for finding in findings}
        counts = {form: getattr(row, form) for form in FORMS} | dict.fromkeys(broken, 1)
        counts |= {"postings": 1, "clean": not broken, "untagged": row.untagged_title}
        self.total.update(counts)
        for column, value in zip(self.kept_columns, posting.kept, strict=True):
            self.groups[column, " ".join(value[:80].split())].update(counts)
        if broken:
            entry = min(map(CHECKS.index, broken)), -len(findings), self.total["postings"], audited
            insort(self.neediest, entry)
            del self.neediest[SHOWN_POSTINGS:]

    def largest_groups(self, column: str) -> tuple[list[tuple[str, Counter[str]]], int, Counter[str]]:
        """And how many others there are, with their sum."""
        groups = [(key[1], counts) for key, counts in self.groups.items() if key[0] == column]
        groups.sort(key=lambda group: (-group[1]["postings"], group[0]))
        rest = groups[SHOWN_GROUPS:] if len(groups) > SHOWN_GROUPS + 1 else []
        return groups[: len(groups) - len(rest)], len(rest), sum((counts for _, counts in rest), Counter())
