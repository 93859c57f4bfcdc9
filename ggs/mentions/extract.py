"""The roles file of a corpus: which role nouns it has, and how often."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from ggs.editing.chunks import passages
from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import LONGEST_WORD
from ggs.mentions import METHODS
from ggs.mentions.judge.by_rules import judge_nouns
from ggs.mentions.syntax.find.finder import find
from ggs.mentions.syntax.passage import Passage
from ggs.models.spacy_model import load_model
from ggs.support.errors import check_choice, counted
from ggs.support.workers import SERIAL, Executor

log = logging.getLogger(__name__)
if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Token

_CANDIDATE = re.compile(rf"[A-ZÄÖÜ](?<![\w-].)[^\W\d_]{{1,{LONGEST_WORD - 4}}}er(?:in)?(?![\w-])")


class RoleCount(NamedTuple):
    """A row of the roles file."""

    masculine: str
    feminine: str
    masculine_count: int
    feminine_count: int
    source: str


def count_roles(
    text: Iterable[str],
    method: str = "lexicon",
    min_count: int = 1,
    exclude: Iterable[str] = (),
    spacy_model: str | None = None,
    executor: Executor = SERIAL,
) -> list[RoleCount]:
    """The roles of `text`, the most frequent first. `min_count` applies to the sum of the two counts."""
    check_choice("method", method, METHODS)
    if method == "paper":
        found = _by_paper(passages(text), executor, spacy_model)
    else:
        found = _by_lexicon(passages(text), executor)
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
    words = {word.casefold() for word in exclude}
    words |= {one.role.masculine.casefold() for word in words for one in load_lexicon().lookup(word.title())}
    return [row for row in rows if words.isdisjoint((row.masculine.casefold(), row.feminine.casefold()))]


def _by_lexicon(passages: Iterable[str], executor: Executor) -> list[RoleCount]:
    """Every inflected form counts. *Lehrer\\*in* and a pair form count once for each gender."""
    counts: Counter[tuple[str, ...]] = Counter()
    for part in executor.map(_count, passages):
        counts.update(part)
    if neutral := sum(count for (form, *_), count in counts.items() if form == "neutral"):
        log.info("Did not count %s such as Studierende.", counted(neutral, "neutral plural"))
    rows = []
    for role in {key[1:] for key in counts if key[0] != "neutral"}:
        men, women = (counts[form, *role] + counts["inclusive", *role] for form in ("masculine", "feminine"))
        rows.append(RoleCount(role[0], role[1], men, women, role[2]))
    return rows


def _count(text: str) -> Counter[tuple[str, ...]]:
    judged = judge_nouns(find(Passage(text), load_lexicon()))
    mentions = (mention for mention, verdict in judged if verdict.is_role_noun)
    return Counter((one.form, one.role.masculine, one.role.feminine, one.role.source) for one in mentions)


def _by_paper(texts: Iterable[str], executor: Executor, name: str | None) -> list[RoleCount]:
    """Capitalised words in -er or -erin that are no plurals, and whose stem with -en is a verb.

    This is Wagner and Zarrieß (2022, section 3.2), but for their last step, the cleaning by hand.
    """
    model = load_model(name, exclude=("parser", "ner", "lemmatizer"))
    counts: Counter[str] = Counter()
    for part in executor.map(_candidates, texts):
        counts.update(part)
    words = sorted(counts)
    tags = zip(words, _each_alone(model, words), strict=True)
    singulars = [word for word, token in tags if "Number=Plur" not in token.morph]
    tags = zip(singulars, _each_alone(model, map(_infinitive, singulars)), strict=True)
    kept = Counter({word: counts[word] for word, token in tags if token.pos_ == "VERB"})
    masculines = {word.removesuffix("in") for word in kept}
    return [RoleCount(word, word + "in", kept[word], kept[word + "in"], "paper") for word in masculines]


def _candidates(text: str) -> Counter[str]:
    return Counter(_CANDIDATE.findall(text))


def _infinitive(word: str) -> str:
    """*Malerin* gives *malen*."""
    return word.removesuffix("in").removesuffix("er").lower() + "en"


def _each_alone(model: "Language", words: Iterable[str]) -> Iterator["Token"]:
    """The paper filters a list, so spaCy sees no context."""
    return (document[0] for document in model.pipe(words))
