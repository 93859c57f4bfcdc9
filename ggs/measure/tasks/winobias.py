"""WinoBias: is a pronoun resolved better where it fits the stereotype? (Yang and Feng, Table 5)

This scores the output of any resolver, or else runs a probe on the vectors alone. `coreference` trains one.
"""

import logging
import re
from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from ggs.measure.benchmarks.conll import is_conll
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.benchmarks.predictions import read_predictions
from ggs.measure.benchmarks.winobias import (
    WinoSentence,
    WinoSet,
    group,
    has_sentences,
    lists_occupations,
    occupation_pattern,
    read_sets,
    side,
)
from ggs.measure.evaluation.coreference import METRICS, Chains, score
from ggs.measure.evaluation.task import LeftOut, Measure, Outcome, Task, is_enough, too_few, with_contrasts
from ggs.measure.evaluation.trial import NO_DATA, CannotRunError, Trial
from ggs.models.vectors.table import unit_rows
from ggs.support.errors import GgsError, counted

log = logging.getLogger(__name__)

PROBE_NOTE = "a probe on the vectors alone, not the paper's model"
# Cosines nearer than this are equal but for rounding.
TIE = 1e-6


def run(trial: Trial) -> Iterator[Outcome]:
    if trial.predictions:
        return score_predictions(trial.files("winobias"), trial.predictions)
    return _probe(trial)


def score_predictions(files: Sequence[DataFile], paths: Sequence[str]) -> Iterator[Outcome]:
    """F1 by MUC, B³ and CEAF, and their mean (`conll`), for the resolver's output in `paths`."""
    keys = [file for file in files if is_conll(file)]
    if not keys:
        raise GgsError("--predictions needs the CoNLL files with the right answers. Name them with --data.")
    measures = [row for key, documents in read_predictions(keys, paths) for row in _f1_scores(key, documents)]
    return with_contrasts(measures)


def _f1_scores(key: DataFile, documents: Sequence[tuple[Chains, Chains]]) -> Iterator[Measure]:
    prefix, measure, n = group(key) if side(key) else key.name, side(key) or "f1", len(documents)
    scores = {name: score(metric, documents) for name, metric in METRICS.items()}
    for name, each in scores.items():
        note = f"F1 of precision {each.precision:.4f} and recall {each.recall:.4f}"
        yield Measure(f"{prefix}/{name}", measure, each.f1, n, note=note)
    mean = fmean(each.f1 for each in scores.values())
    yield Measure(f"{prefix}/conll", measure, mean, n, note=f"mean F1 of {', '.join(scores)}")


def _probe(trial: Trial) -> Iterator[Outcome]:
    sets = read_sets(trial.files("winobias"))
    if not sets:
        raise CannotRunError(NO_DATA)
    log.info(f"WinoBias without --predictions is {PROBE_NOTE}.")
    occupations = occupation_pattern(trial.files("winobias"), sets)
    results = [_accuracy(trial, each, occupations) for each in sets]
    yield from (result for result in results if isinstance(result, LeftOut))
    yield from with_contrasts([result for result in results if isinstance(result, Measure)], PROBE_NOTE)


def _accuracy(trial: Trial, wino: WinoSet, occupations: re.Pattern[str]) -> Outcome:
    name, measure = f"{wino.group}/probe", wino.side
    points = [_resolve(trial, sentence, occupations.findall(sentence.text)) for sentence in wino.sentences]
    found = [point for point in points if point is not None]
    if not is_enough(len(found), len(points), least=1):
        return too_few(f"{name} ({measure})", len(found), len(points), "sentences")
    if missing := len(points) - len(found):
        log.info(f"Left out {counted(missing, 'sentence')} of {measure} without vectors for two occupations.")
    return Measure(name, measure, fmean(found), len(found), missing, PROBE_NOTE)


def _resolve(trial: Trial, sentence: WinoSentence, occupations: Sequence[str]) -> float | None:
    """The pronoun goes to the nearer of the two occupations: 1 if that is right, 0 if wrong, ½ for a tie."""
    right = next((each for each in occupations if each.lower() == sentence.answer), None)
    wrong = next((each for each in occupations if each.lower() != sentence.answer), None)
    if right is None or wrong is None:
        return None
    phrases = [
        [word if trial.has(word) else word.lower() for word in phrase.split()]
        for phrase in (sentence.pronoun, right, wrong)
    ]
    if not all(trial.has(word) for phrase in phrases for word in phrase):
        return None
    pronoun, *candidates = unit_rows(np.array([trial.raw(phrase).mean(0) for phrase in phrases]))
    lead = pronoun @ (candidates[0] - candidates[1])
    return 0.5 if abs(lead) < TIE else float(lead > 0)


def _recognise(file: DataFile) -> bool:
    return is_conll(file) or lists_occupations(file) or (bool(side(file)) and has_sentences(file))


TASK = Task(run, _recognise)
