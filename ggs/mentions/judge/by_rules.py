"""The judge that goes down the table of rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise

from ggs.german.roles import Doubt
from ggs.german.wordings import is_among
from ggs.mentions.judge import table
from ggs.mentions.judge.context import InContext, in_context
from ggs.mentions.judge.document import documents
from ggs.mentions.judge.interface import amended
from ggs.mentions.judge.string_numbers import with_shown_numbers
from ggs.mentions.judge.table import RULES, Rule
from ggs.mentions.judge.terms import with_defined_numbers
from ggs.mentions.judge.verdict import Judged, Verdict
from ggs.mentions.syntax.agreement.parsed import cell_of
from ggs.mentions.syntax.agreement.parsing import parse_wanted, sentences_for
from ggs.mentions.syntax.mention import Found, Mention

_VERDICTS = {
    rule.id: Verdict(rule.kind, rule.id, rule.reason, rule not in (*table.NOUN_RULES, table.FOREIGN))
    for rule in RULES
    if rule.kind
}
_ANYBODY = _VERDICTS[table.ANYBODY.id]
LEFT = "word to leave"
_WEAK = ("thing", "surname")  # these give way in a list with a sure person


def take_all(found: Found) -> list[Judged]:
    """No rule at all, as in the paper."""
    return [Judged(mention, _ANYBODY) for mention in found.mentions]


def judge_nouns(found: Found) -> list[Judged]:
    """Only the head of the table: is the word a role noun at all? Training asks no more."""
    verdicts = list(map(_by_noun_rules, found.mentions))
    starts = [index for index, mention in enumerate(found.mentions) if not mention.partner]
    for start, end in pairwise([*starts, len(verdicts)]):
        if end - start > 1 and _ANYBODY in verdicts[start:end]:  # Lehrer, Richter und Drucker
            for index, mention in enumerate(found.mentions[start:end], start):
                if verdicts[index].rule in _WEAK and (mention.phrase.is_bare or mention.number == "pl"):
                    verdicts[index] = _ANYBODY
    foreign, is_foreign = _VERDICTS[table.FOREIGN.id], table.FOREIGN.test
    return [
        Judged(mention, foreign if verdict is _ANYBODY and is_foreign(mention) else verdict)
        for mention, verdict in zip(found.mentions, verdicts, strict=True)
    ]


def _by_noun_rules(mention: Mention) -> Verdict:
    rules = _noun_rules(mention.reading.doubts, mention.phrase.is_bare)
    for rule in rules if mention.form != "inclusive" else ():
        if rule.test(mention):
            return _VERDICTS[rule.id]
    return _ANYBODY


@cache
def _noun_rules(doubts: frozenset[Doubt], is_bare: bool) -> list[Rule[Mention]]:
    rules = (rule for rule in table.NOUN_RULES if is_bare or not rule.bare)
    return [rule for rule in rules if not rule.doubts or doubts.intersection(rule.doubts)]


@dataclass(frozen=True)
class RuleJudge:
    """The whole table; without `who`, not the rules on who is meant. It gives each generic noun its cell."""

    who: bool = True
    parses: bool = True
    spacy_model: str | None = None
    leave: tuple[str, ...] = ()  # the roles, in lower case, that a house style keeps in one gender

    def __call__(self, batch: Sequence[Found]) -> list[list[Judged]]:
        batch = [with_defined_numbers(with_shown_numbers(found)) for found in batch]
        unparsed = chain.from_iterable(map(self._before_parse, documents(batch)))
        judged = [list(map(self._unless_left, amended(own, self.who))) for own in unparsed]
        # The caller may want more parsed. No rule reads those sentences, so they change no verdict.
        generic = ([one.mention for one in own if self.parses and one.is_generic] for own in judged)
        asked = [set(chain.from_iterable(map(sentences_for, own))) for own in generic]
        for found, numbers in zip(batch, asked, strict=True):
            found.passage.wanted |= numbers
        parse_wanted(batch if self.parses else (), self.spacy_model)
        return list(map(self._by_sentences, batch, judged, asked))

    def _before_parse(self, document: list[Found]) -> list[list[Judged]]:
        return [[self._by_words(one, found) for one in judge_nouns(found)] for found in document]

    def _unless_left(self, judged: Judged) -> Judged:
        mention, verdict = judged
        is_plain = mention.form in ("masculine", "feminine")
        if self.leave and is_plain and verdict.is_role_noun and is_among(mention.role.masculine, self.leave):
            return Judged(mention, Verdict("other", "word-to-leave", LEFT))
        return judged

    def _by_words(self, judged: Judged, found: Found) -> Judged:
        if judged.verdict is not _ANYBODY:
            return judged
        rules = table.DISAGREEMENT, *(table.WORD_RULES if self.who else ())
        return Judged(judged.mention, _first(rules, in_context(judged.mention, found)))

    def _by_sentences(self, found: Found, judged: list[Judged], parsed: set[int]) -> list[Judged]:
        done: list[Judged] = []
        for one in judged:
            mention, verdict = one
            if one.is_generic:
                before = done[-1].verdict if mention.partner else _ANYBODY
                cell = cell_of(mention, before.cell if before.kind == "generic" else None)
                placed = in_context(mention, found, done, cell)
                if verdict is _ANYBODY and self.who:
                    has_parse = mention.sentence_number in parsed
                    rules = (rule for rule in table.SENTENCE_RULES if has_parse or not rule.needs_parse)
                    verdict = _first(rules, placed)
                if verdict.kind == "generic" and table.STRAY.test(placed):
                    verdict = _VERDICTS[table.STRAY.id]
                verdict = verdict._replace(cell=cell)
            done.append(Judged(mention, verdict))
        return done


def _first(rules: Iterable[Rule[InContext]], mention: InContext) -> Verdict:
    rule = next((rule for rule in rules if rule.test(mention)), table.ANYBODY)
    return _VERDICTS[rule.id] if rule.kind else mention.earlier[-1].verdict._replace(rule=rule.id)
