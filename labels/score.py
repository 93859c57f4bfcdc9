"""`python -m labels.score DATA` prints the figures of docs/judge.md, on the labels that are held out."""

import sys
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from ggs.mentions.judge import DEFAULT_CONFIDENCE
from ggs.mentions.judge.by_model import ModelJudge, is_unsure
from ggs.mentions.judge.by_rules import RuleJudge
from ggs.mentions.judge.student import load_student
from ggs.mentions.syntax.mention import Found
from labels.documents import KINDS
from labels.examples import (
    Labelled,
    labelled_questions,
    own_sentences,
    passages_of,
    real_documents,
)

RUNNING_TEXT = ("postings", "speeches", "news")


class Trial(NamedTuple):
    """A masculine noun on whose label editors would agree."""

    kind: str  # of text
    is_generic: bool
    confidence: float  # that it is generic; 0 where another verdict is likelier
    has_right_number: bool | None  # None unless it is generic, and the forms leave the number open


def trials(documents: Iterable[Labelled], judge: RuleJudge) -> Iterator[Trial]:
    for labelled in (one for one in documents if one.document.is_held_out):
        for found, labels in passages_of(labelled):
            found = _bearing_on(found, labels)
            for as_found, one in zip(found.mentions, judge([found])[0], strict=True):
                label = labels.get(as_found.start)
                if label and label.label != "either" and as_found.form == "masculine":
                    is_open = as_found.has_open_number and one.is_generic and label.label == "generic"
                    is_right = one.number == label.number if is_open else None
                    confidence = one.verdict.confidence * one.is_generic
                    yield Trial(labelled.document.kind, label.label == "generic", confidence, is_right)


def _bearing_on(found: Found, starts: Collection[int]) -> Found:
    """Only the sentences with a role that has a label, which spares the judge most of a long sitting."""
    roles = {one.role for one in found.mentions if one.start in starts}
    numbers = {one.sentence_number for one in found.mentions if one.role in roles}
    return found._replace(mentions=[one for one in found.mentions if one.sentence_number in numbers])


def encoder_share(documents: Iterable[Labelled]) -> float:
    """The share of the labelled nouns for which the student is unsure."""
    return fmean(
        is_unsure(load_student().guess(question.window, question.cues), question.has_open_number)
        for labelled in documents
        if labelled.document.is_held_out
        for question, _ in labelled_questions(labelled)
    )


def precision_and_recall(tried: list[Trial], least: float = DEFAULT_CONFIDENCE) -> tuple[float, float]:
    changed = [one.is_generic for one in tried if one.confidence >= least]
    return fmean(changed), sum(changed) / sum(one.is_generic for one in tried)


def number_accuracy(tried: list[Trial]) -> float:
    return fmean(one.has_right_number for one in tried if one.has_right_number is not None)


def of_kinds(tried: list[Trial], *kinds: str) -> list[Trial]:
    return [one for one in tried if one.kind in kinds]


def main(data: Path) -> None:
    documents = list(chain(real_documents(data), own_sentences()))
    for name, judge in ("rules", RuleJudge()), ("model", ModelJudge(parses=False, min_confidence=0)):
        tried = list(trials(documents, judge))
        for kinds in (*zip(KINDS), RUNNING_TEXT, ("own",)):
            own = of_kinds(tried, *kinds)
            print(name, *kinds, f"({len(own)}): {_figures(own)}, number {number_accuracy(own):.3f}")
    for kind in KINDS:
        share = encoder_share(one for one in documents if one.document.kind == kind)
        print(f"The encoder is asked for {share:.0%} of the nouns of {kind}.")
    running = of_kinds(tried, *RUNNING_TEXT)
    for least, most in pairwise((0.5, 0.7, 0.8, 0.9, 0.97, 2)):
        band = [one for one in running if least <= one.confidence < most]
        said, right = fmean(one.confidence for one in band), fmean(one.is_generic for one in band)
        print(f"from {least}: {_figures(running, least)}; {len(band)} near {said:.2f}, right {right:.2f}")


def _figures(tried: list[Trial], least: float = DEFAULT_CONFIDENCE) -> str:
    return "precision {:.3f}, recall {:.3f}".format(*precision_and_recall(tried, least))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
