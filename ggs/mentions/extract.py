"""The roles file of a corpus: which role nouns it has, and how often."""

import logging
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ggs.corpus.text.chunks import passages
from ggs.errors import counted
from ggs.parallel import SERIAL, Executor
from ggs.registry import Registry

log = logging.getLogger(__name__)


class RoleCount(NamedTuple):
    """A row of the roles file."""

    masculine: str
    feminine: str
    masculine_count: int
    feminine_count: int
    source: str


Extraction = Callable[[Iterable[str], Executor, str | None], list[RoleCount]]
"""Takes the passages of a corpus, an executor and the name of a spaCy model."""

METHODS: Registry[Extraction] = Registry(
    "method", "ggs.mentions", {"lexicon": "extract_lexicon:by_lexicon", "paper": "extract_paper:by_paper"}
)


def count_roles(
    text: Iterable[str],
    method: str = "lexicon",
    min_count: int = 1,
    exclude: Iterable[str] = (),
    spacy_model: str | None = None,
    executor: Executor = SERIAL,
) -> list[RoleCount]:
    """The roles of `text`, the most frequent first. `min_count` applies to the sum of the two counts."""
    found = METHODS[method](passages(text), executor, spacy_model)
    wanted = _without(found, exclude)
    frequent = [row for row in wanted if _total(row) >= min_count]
    log.info("Found %s.", counted(len(found), "role"))
    if len(wanted) < len(found):
        log.info("Left out %s as excluded.", f"{len(found) - len(wanted):,}")
    if len(frequent) < len(wanted):
        log.info("Left out %s with a count below %s.", f"{len(wanted) - len(frequent):,}", min_count)
    if not frequent:
        log.warning("the list of roles is empty.")
    return sorted(frequent, key=lambda row: (-_total(row), row))


def _total(row: RoleCount) -> int:
    return row.masculine_count + row.feminine_count


def _without(rows: list[RoleCount], exclude: Iterable[str]) -> list[RoleCount]:
    """Either word of a pair excludes its row, in any inflection and in upper or lower case."""
    from ggs.german.lexicon import load_lexicon

    words = {word.casefold() for word in exclude}
    words |= {one.role.masculine.casefold() for word in words for one in load_lexicon().lookup(word.title())}
    return [row for row in rows if words.isdisjoint((row.masculine.casefold(), row.feminine.casefold()))]
