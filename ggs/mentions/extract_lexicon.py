"""Counting role nouns with the rewriter's own finder and verdicts, so that the two agree."""

import logging
from collections import Counter
from collections.abc import Iterable

from ggs.errors import counted
from ggs.german.lexicon import load_lexicon
from ggs.mentions.extract import RoleCount
from ggs.mentions.find.finder import find
from ggs.mentions.judge.by_rules import judge_nouns
from ggs.mentions.passage import Passage
from ggs.parallel import Executor

RoleKey = tuple[str, str, str]
"""A role's masculine, feminine and source."""

log = logging.getLogger(__name__)


def by_lexicon(passages: Iterable[str], executor: Executor, _spacy_model: str | None) -> list[RoleCount]:
    """Every inflected form counts. *Lehrer\\*in* and a pair form count once for each gender."""
    counts: Counter[tuple[RoleKey, str]] = Counter()
    for part in executor.map(_count, passages):
        counts.update(part)
    if neutral := sum(count for (_, form), count in counts.items() if form == "neutral"):
        log.info("Did not count %s such as Studierende.", counted(neutral, "neutral plural"))

    def count(pair: RoleKey, form: str) -> int:
        return counts[pair, form] + counts[pair, "inclusive"]

    pairs = {pair for pair, form in counts if form != "neutral"}
    return [
        RoleCount(*pair[:2], count(pair, "masculine"), count(pair, "feminine"), pair[2]) for pair in pairs
    ]


def _count(text: str) -> Counter[tuple[RoleKey, str]]:
    judged = judge_nouns(find(Passage(text), load_lexicon()))
    mentions = (mention for mention, verdict in judged if verdict.is_role_noun)
    return Counter(((one.role.masculine, one.role.feminine, one.role.source), one.form) for one in mentions)
