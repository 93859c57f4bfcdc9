"""What a judge says of a mention."""

from typing import Literal, NamedTuple

from ggs.german.roles import Cell, Number
from ggs.mentions.syntax.mention import Mention

Kind = Literal["generic", "particular", "organisation", "other"]
"""Anybody; known people, or those of one gender; a firm or body; a thing, name, term or foreign word."""

PERSONS: frozenset[Kind] = frozenset({"generic", "particular", "organisation"})
MODEL, UNSURE = "model", "unsure"  # what the learned judge gives for a rule's id


class Verdict(NamedTuple):
    kind: Kind
    rule: str  # the id of the rule that decided
    reason: str  # in a few words, as `--changes` gives it for what was left
    is_role_noun: bool = True  # if only in a term, or for a firm
    confidence: float = 1.0  # rules have no degrees
    cell: Cell | None = None  # case and number, where the judge had to settle them
    runner_up: "Verdict | None" = None  # under the rule `unsure`, the generic verdict that fell short


class Judged(NamedTuple):
    mention: Mention
    verdict: Verdict

    @property
    def is_generic(self) -> bool:
        """Then inclusive mode changes it, unless it shows no gender."""
        return self.verdict.kind == "generic" and self.mention.form != "neutral"

    @property
    def number(self) -> Number:
        return self.verdict.cell[1] if self.verdict.cell else self.mention.number
