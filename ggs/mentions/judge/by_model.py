"""The learned judge: a student, and where that is unsure a frozen encoder with a small head."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from ggs.german.inflection import CELLS
from ggs.german.roles import Number
from ggs.mentions.judge import DEFAULT_CONFIDENCE, table
from ggs.mentions.judge.bodies import may_be_body
from ggs.mentions.judge.by_rules import RuleJudge
from ggs.mentions.judge.cues import NounQuestion, Window, questions
from ggs.mentions.judge.document import Setting
from ggs.mentions.judge.head import GENERIC, KINDS, ORGANISATION, OTHER, Odds, features_of, load_head, odds_of
from ggs.mentions.judge.senses import Kinds, settled
from ggs.mentions.judge.student import load_student
from ggs.mentions.judge.verdict import MODEL, UNSURE, Judged, Kind, Verdict
from ggs.mentions.syntax.mention import Found, Mention
from ggs.models.encoder import Floats, load_encoder

# The encoder is asked where the student gives a probability within these bounds.
_MAY_BE_GENERIC, _MAY_BE_THING, _MAY_BE_PLURAL = (0.3, 0.98), (0.2, 0.8), (0.1, 0.9)
# It is always asked in a shorter document, where that costs little and no other sentence makes up for a slip.
_SHORT = 500  # characters

_THING_IN_INTERFACE = 0.1  # the factor for its odds
_REASONS: dict[Kind, str] = {
    "generic": "",
    "particular": table.PERSON,
    "organisation": table.FIRM,
    "other": "thing, name or term",
}


@dataclass(frozen=True)
class ModelJudge(RuleJudge):
    """Its verdicts need no parse. That only gives the case, and finds the pronouns."""

    min_confidence: float = DEFAULT_CONFIDENCE

    def __call__(self, batch: Sequence[Found]) -> list[list[Judged]]:
        return [list(map(self._if_confident, own)) for own in super().__call__(batch)]

    def _before_parse(self, document: list[Found]) -> list[list[Judged]]:
        ruled = list(map(by_rules_alone, document))
        setting, every, kinds = Setting(document, ruled), list[Judged](), Kinds()
        is_short = sum(len(found.passage.text) for found in document) < _SHORT
        for found, own in zip(document, ruled, strict=True):
            asked = questions(found, filter(is_asked, own), setting)
            for one in own:
                if is_asked(one) and not _is_job_title(own):
                    odds = (_by_encoder if is_short else _by_student)(next(asked))
                    kinds[len(every)] = _in_its_place(odds.kinds, one.mention)
                    one = one._replace(mention=_with_number(one.mention, odds))
                every.append(one)
        kinds = settled([one.mention for one in every], kinds, setting)
        judged = (self._judged(one, kinds.get(at)) for at, one in enumerate(every))
        return [list(islice(judged, len(own))) for own in ruled]

    def _judged(self, ruled: Judged, kinds: Floats | None) -> Judged:
        mention, verdict = ruled
        if kinds is None:
            is_changed = not self.who and verdict.kind != "other"
            return Judged(mention, Verdict("generic", verdict.rule, "") if is_changed else verdict)
        if not self.who:  # all that is a person's noun changes, but a body is none
            person = 0 if may_be_body(mention) and kinds.argmax() == ORGANISATION else 1 - kinds[OTHER]
            kinds = np.zeros_like(kinds)
            kinds[GENERIC], kinds[OTHER] = person, 1 - person
        best, second = (_verdict(ruled, KINDS[index], kinds[index]) for index in (-kinds).argsort()[:2])
        return Judged(mention, best._replace(runner_up=second))

    def _if_confident(self, judged: Judged) -> Judged:
        mention, verdict = judged
        if verdict.kind != "generic" or verdict.confidence >= self.min_confidence or not verdict.runner_up:
            return judged
        return Judged(mention, verdict.runner_up._replace(rule=UNSURE, is_role_noun=True, runner_up=verdict))


def _in_its_place(kinds: Floats, mention: Mention) -> Floats:
    """The networks know *Verwalter* from manuals as a program. An interface mostly lists people's roles."""
    if not mention.passage.interface:
        return kinds
    kinds = kinds.copy()
    kinds[OTHER] *= _THING_IN_INTERFACE
    kinds /= kinds.sum()
    return kinds


def _with_number(mention: Mention, odds: Odds) -> Mention:
    number: Number = "pl" if odds.plural > 0.5 else "sg"
    return mention.narrowed(CELLS[number])._replace(number=number) if mention.has_open_number else mention


def by_rules_alone(found: Found) -> list[Judged]:
    """What the networks are told."""
    return RuleJudge(parses=False)([found])[0]


def is_asked(ruled: Judged) -> bool:
    """Not about the second line of a signature, since the encoder would not see the name."""
    mention, verdict = ruled
    is_signed = verdict.rule == "after-name" and mention.phrase.before.wrapped
    return mention.form in ("masculine", "feminine") and verdict.rule not in table.FINAL and not is_signed


def _is_job_title(ruled: list[Judged]) -> bool:
    """A field that is just *Koch* or *Leiterin Einkauf* names the job. The encoder cannot see the field."""
    if len(ruled) != 1 or not ruled[0].is_generic:
        return False
    mention = ruled[0].mention
    is_field = mention.passage.is_one_line_field and not mention.passage.interface
    return is_field and mention.phrase.start == 0 and mention.is_title


def is_unsure(odds: Odds, has_open_number: bool) -> bool:
    """Whether a noun that stays is a particular person or a firm changes no word, so that is left open."""
    chances = [(odds.kinds[GENERIC], _MAY_BE_GENERIC), (odds.kinds[OTHER], _MAY_BE_THING)]
    if has_open_number and odds.kinds[OTHER] < 0.5:
        chances.append((odds.plural, _MAY_BE_PLURAL))
    return any(low < chance < high for chance, (low, high) in chances)


def _by_student(question: NounQuestion) -> Odds:
    guess = load_student().guess(question.window, question.cues)
    return _by_encoder(question) if is_unsure(guess, question.has_open_number) else guess


def _by_encoder(question: NounQuestion) -> Odds:
    return odds_of(load_head().scores(question.cues, _projected(question.window)))


@lru_cache(maxsize=8192)  # for boilerplate
def _projected(window: Window) -> Floats:
    return load_head().project(features_of(load_encoder().vectors(window.words), window))


def _verdict(ruled: Judged, kind: Kind, probability: float) -> Verdict:
    confidence = round(float(probability), 2)
    if kind == ruled.verdict.kind:  # then the rule knows more about why
        return ruled.verdict._replace(rule=MODEL, confidence=confidence, cell=None)
    is_woman = kind == "particular" and ruled.mention.form == "feminine"
    return Verdict(kind, MODEL, table.WOMEN if is_woman else _REASONS[kind], kind != "other", confidence)
