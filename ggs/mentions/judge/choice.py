"""Which judge a run gets, by the user's options."""

import logging

from ggs.mentions.judge import DEFAULT_CONFIDENCE, JUDGES
from ggs.mentions.judge.by_rules import RuleJudge
from ggs.models.encoder_install import has_encoder
from ggs.models.spacy_model import NO_MODEL, find_model, named_model
from ggs.support.errors import GgsError, UsageError, check_choice

log = logging.getLogger(__name__)


def choose_judge(
    name: str | None = None,
    min_confidence: float | None = None,
    spacy_model: str | None = None,
    needs_parse: bool = False,
    leave: tuple[str, ...] = (),
) -> RuleJudge:
    """The judge, and one line that says which. Only a user who asks for it by name gets a weaker one."""
    if name is not None:
        check_choice("judge", name, JUDGES)
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise UsageError(f"--min-confidence must be from 0 to 1, not {min_confidence}.")
    if name != "rules" and not has_encoder():
        raise GgsError(
            "the model that judges who is meant needs its encoder, which is not installed. "
            "Run `ggs fetch model`, or use --judge rules, which errs far more often."
        )
    parses = _parses(spacy_model, needs_parse)
    if name != "rules":
        from ggs.mentions.judge.by_model import ModelJudge

        least = DEFAULT_CONFIDENCE if min_confidence is None else min_confidence
        log.info("The learned model judges who is meant, from a confidence of %g.", least)
        return ModelJudge(parses=parses, spacy_model=spacy_model, leave=leave, min_confidence=least)
    log.info("The rules judge who is meant.")
    if min_confidence is not None:
        log.warning("--min-confidence has no effect, since rules have no degrees.")
    return RuleJudge(parses=parses, spacy_model=spacy_model, leave=leave)


def _parses(spacy_model: str | None, is_needed: bool) -> bool:
    if named_model(spacy_model) == NO_MODEL and not is_needed:
        log.warning("without a parse, the case is a guess from word order, and some rules are left out.")
        return False
    find_model(spacy_model)
    return True
