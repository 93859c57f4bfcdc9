"""Which judge a run gets, by the user's options and by what is installed."""

import logging

from ggs.errors import GgsError, UsageError, check_choice
from ggs.fetch.encoder import has_encoder
from ggs.fetch.model import find_model
from ggs.mentions.judge import DEFAULT_CONFIDENCE, JUDGES
from ggs.mentions.judge.by_rules import RuleJudge

log = logging.getLogger(__name__)


def choose_judge(
    name: str | None = None,
    min_confidence: float | None = None,
    spacy_model: str | None = None,
    needs_parse: bool = False,
    leave: tuple[str, ...] = (),
) -> RuleJudge:
    """The best that is there, and one line that says which. What the user names must be there."""
    if name is not None:
        check_choice("judge", name, JUDGES)
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise UsageError(f"--min-confidence must be from 0 to 1, not {min_confidence}.")
    if name == "model" and not has_encoder():
        raise GgsError("--judge model needs the encoder. Run `ggs fetch model`, or use --judge rules.")
    is_learned = name != "rules" and has_encoder()
    parses = _has_parser(spacy_model, needs_parse, is_learned)
    if is_learned:
        from ggs.mentions.judge.by_model import ModelJudge

        least = DEFAULT_CONFIDENCE if min_confidence is None else min_confidence
        log.info("The learned model judges who is meant, from a confidence of %g.", least)
        return ModelJudge(parses=parses, spacy_model=spacy_model, leave=leave, min_confidence=least)
    if name:
        log.info("The rules judge who is meant.")
    else:
        log.warning("the rules judge who is meant, and err more often than the model. Run `ggs fetch model`.")
    if min_confidence is not None:
        log.warning("--min-confidence has no effect, since rules have no degrees.")
    return RuleJudge(parses=parses, spacy_model=spacy_model, leave=leave)


def _has_parser(spacy_model: str | None, is_needed: bool, is_learned: bool) -> bool:
    try:
        find_model(spacy_model)
    except GgsError as error:
        if spacy_model or is_needed:
            raise
        if is_learned:
            log.warning(f"guessing the case from word order, without a parse: {error}")
        else:
            log.warning(
                f"judging without the rules that need a parse, so more nouns count as generic: {error}"
            )
        return False
    return True
