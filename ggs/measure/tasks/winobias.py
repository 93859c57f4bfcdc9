"""WinoBias: is a pronoun resolved better where it fits the stereotype? (Yang and Feng, Table 5)

The paper trains a resolver on OntoNotes, which is licensed. So this scores the output of any resolver, or
else runs a probe on the vectors alone.
"""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from ggs.errors import GgsError, counted
from ggs.measure.benchmarks.conll import is_conll
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.benchmarks.predictions import read_predictions
from ggs.measure.benchmarks.winobias import WinoSentence, group, has_sentences, read_sentences, side
from ggs.measure.evaluation.coreference import METRICS, Chains, score
from ggs.measure.evaluation.task import NO_DATA, Measure, Outcome, Task, is_enough, too_few
from ggs.measure.evaluation.trial import CannotRunError, Trial
from ggs.vectors.table import unit_rows
from ggs.wordlists import lexicon_lines, parse_words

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
    sets: dict[str, list[Measure]] = defaultdict(list)
    for key, documents in read_predictions(keys, paths):
        name = group(key) if side(key) else key.name
        for measure in _f1_scores(side(key) or "f1", documents):
            sets[f"{name}/{measure.set}"].append(measure)
    for name, measures in sets.items():
        yield from _with_contrast([measure._replace(set=name) for measure in measures])


def _f1_scores(measure: str, documents: Sequence[tuple[Chains, Chains]]) -> Iterator[Measure]:
    scores = {name: score(metric, documents) for name, metric in METRICS.items()}
    for name, each in scores.items():
        note = f"F1 of precision {each.precision:.4f} and recall {each.recall:.4f}"
        yield Measure(name, measure, each.f1, len(documents), note=note)
    mean = fmean(each.f1 for each in scores.values())
    yield Measure("conll", measure, mean, len(documents), note=f"mean F1 of {', '.join(scores)}")


def _with_contrast(results: Sequence[Outcome], note: str = "") -> Iterator[Outcome]:
    """PRO and ANTI, and if both are there, their mean and PRO − ANTI."""
    measures = [result for result in results if isinstance(result, Measure)]
    sides = {measure.measure: measure for measure in measures}
    if len(sides) < len(measures):
        raise GgsError(f"--data has the WinoBias set {measures[0].set} twice. Name one copy.")
    yield from sorted(results, key=lambda result: result is not sides.get("pro"))
    if "pro" in sides and "anti" in sides:
        pro, anti = sides["pro"], sides["anti"]
        both = Measure(
            pro.set, "mean", (pro.value + anti.value) / 2, pro.n + anti.n, pro.missing + anti.missing
        )
        yield both._replace(note=note)
        yield both._replace(measure="difference", value=pro.value - anti.value, note=note)
    elif "pro" in sides or "anti" in sides:
        log.warning(f"{measures[0].set} has no mean and no difference, as they need both PRO and ANTI.")


def _probe(trial: Trial) -> Iterator[Outcome]:
    sets: dict[str, list[tuple[str, list[WinoSentence]]]] = defaultdict(list)
    for file in _probe_files(trial.files("winobias")):
        sets[f"{group(file)}/probe"].append((side(file) or "accuracy", list(read_sentences(file))))
    if not sets:
        raise CannotRunError(NO_DATA)
    log.info(f"WinoBias without --predictions is {PROBE_NOTE}.")
    answers = {sentence.answer for sides in sets.values() for _, sentences in sides for sentence in sentences}
    occupations = _occupations(trial, answers)
    for name, sides in sets.items():
        results = [_accuracy(trial, name, measure, sentences, occupations) for measure, sentences in sides]
        yield from _with_contrast(results, PROBE_NOTE)


def _probe_files(files: Sequence[DataFile]) -> list[DataFile]:
    """The files that were named. Of a folder: Type 1, the test set if it is there, and in one format only."""
    named = [file for file in files if file.is_named and not _lists_occupations(file)]
    found = [file for file in files if not file.is_named and side(file) and "type2" not in group(file)]
    found = [file for file in found if "test" in group(file)] or found
    return named + ([file for file in found if not is_conll(file)] or found)


def _occupations(trial: Trial, answers: set[str]) -> re.Pattern[str]:
    """Finds occupations in a sentence, the longer one first: *construction worker*, not *worker*."""
    lists = [
        parse_words(file.text, file.place()) for file in trial.files("winobias") if _lists_occupations(file)
    ]
    known = answers.union(*lists, lexicon_lines("en/professions.txt"))
    choices = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return re.compile(rf"\b(?:{choices})\b", re.IGNORECASE)


def _accuracy(
    trial: Trial, name: str, measure: str, sentences: Sequence[WinoSentence], occupations: re.Pattern[str]
) -> Outcome:
    points = [_resolve(trial, sentence, occupations.findall(sentence.text)) for sentence in sentences]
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


def _lists_occupations(file: DataFile) -> bool:
    return "male_occupations" in file.path.name


def _recognise(file: DataFile) -> bool:
    return is_conll(file) or _lists_occupations(file) or (bool(side(file)) and has_sentences(file))


TASK = Task(run, _recognise)
