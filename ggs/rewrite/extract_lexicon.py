"""Counting role nouns with the rewriter's own finder, so that the two agree."""

import logging
from collections import Counter
from collections.abc import Iterable

from ggs.errors import counted
from ggs.german.lexicon import load_lexicon
from ggs.parallel import Executor
from ggs.rewrite.extract import RoleCount
from ggs.rewrite.find import find_mentions

Pair = tuple[str, str, str]
"""A role's masculine, feminine and source."""

log = logging.getLogger(__name__)


def by_lexicon(passages: Iterable[str], executor: Executor, _spacy_model: str | None) -> list[RoleCount]:
    """Every inflected form counts. *Lehrer\\*in* and a pair form count once for each gender."""
    counts: Counter[tuple[Pair, str]] = Counter()
    for part in executor.map(_count, passages):
        counts.update(part)
    if neutral := sum(count for (_, form), count in counts.items() if form == "neutral"):
        log.info("Did not count %s such as Studierende.", counted(neutral, "neutral plural"))

    def count(pair: Pair, form: str) -> int:
        return counts[pair, form] + counts[pair, "inclusive"]

    pairs = {pair for pair, form in counts if form != "neutral"}
    return [
        RoleCount(*pair[:2], count(pair, "masculine"), count(pair, "feminine"), pair[2]) for pair in pairs
    ]


def _count(text: str) -> Counter[tuple[Pair, str]]:
    mentions = find_mentions(text, load_lexicon())
    return Counter(((one.role.masculine, one.role.feminine, one.role.source), one.form) for one in mentions)
