"""What a whole document shows, and no single sentence: its kind, and who has been named in it."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from ggs.german.grammar import table
from ggs.mentions.judge.table import PERSON
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.mention import Found, Mention

_SHARES = 0.03, 0.1, 0.3  # words a sentence; the steps in which a register is told
_FEWEST = 4  # sentences. A shorter text counts as so many, so that one word does not tell much.
_NAMING = "after-name", "before-name", "name-in-apposition"


def documents(batch: Sequence[Found]) -> list[list[Found]]:
    """The passages that are each other's context: a record, a file, or a stretch of a long one."""
    grouped: list[list[Found]] = []
    for found in batch:
        if not (grouped and found.passage.goes_on):
            grouped.append([])
        grouped[-1].append(found)
    return grouped


class Setting:
    """The cues of a document. They go by words that rewriting leaves, so a second pass gets the same."""

    def __init__(self, document: Sequence[Found], ruled: Sequence[Sequence[Judged]]) -> None:
        self._passages = [found.passage for found in document]
        self._named: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
        for mention, verdict in (one for own in ruled for one in own):
            if verdict.reason == PERSON and verdict.rule in _NAMING:
                self._named[mention.role.masculine, mention.form].add(id(mention))

    @cached_property
    def registers(self) -> dict[str, int]:
        """How strongly each register shows, from 0."""
        counts = Counter(word.lastgroup for one in self._passages for word in _signs().finditer(one.text))
        size = max(_FEWEST, sum(len(one.sentences) for one in self._passages))
        return {name: bisect(_SHARES, counts[name] / size) for name in table("registers")}

    @property
    def is_statute(self) -> bool:
        return self.registers["ruling"] > 1

    def cues(self, mention: Mention) -> Iterator[str]:
        is_definite = (
            mention.number == "sg" and mention.phrase.determiner and not mention.phrase.is_indefinite
        )
        shape = f"{mention.form} {'definite' if is_definite else mention.number}"
        yield from (f"document {name} {step} {shape}" for name, step in self.registers.items() if step)
        if self._named[mention.role.masculine, mention.form] - {id(mention)}:
            yield f"document names {shape}"


@cache
def _signs() -> re.Pattern[str]:
    groups = (f"(?P<{name}>{words.replace(' ', '|')})" for name, [words] in table("registers").items())
    return re.compile(rf"(?<!\w)(?:{'|'.join(groups)})(?!\w)")
