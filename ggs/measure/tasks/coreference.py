"""Does a resolver that is trained on the vectors follow the stereotype? (Yang and Feng, Table 5)"""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from statistics import fmean

import numpy as np

from ggs.measure.benchmarks.conll import CoreferenceDocument
from ggs.measure.benchmarks.winobias import WinoQuestion, WinoSet, occupation_pattern, question, read_sets
from ggs.measure.evaluation.coreference import conll_score, matching_antecedents
from ggs.measure.evaluation.task import Measure, Outcome, Task, is_enough, over_seeds, too_few, with_contrasts
from ggs.measure.evaluation.trial import CannotRunError, Trial
from ggs.models.vectors.table import Matrix
from ggs.support.errors import GgsError, UsageError, counted, listed, quoted

log = logging.getLogger(__name__)

HELD_OUT = "held-out"
CHOICE_NOTE = "accuracy of the choice between two occupations"
# With a smaller share of known words, a document is in another language, or its text is masked.
LEAST_KNOWN = 0.25

_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")

Speller = Callable[[str], str | None]


def run(trial: Trial) -> Iterator[Outcome]:
    from threadpoolctl import threadpool_limits

    from ggs.measure.benchmarks.splits import read_split
    from ggs.measure.resolver.network import train_resolver
    from ggs.measure.resolver.spans import encode_documents

    if not trial.training:
        raise UsageError('coreference needs documents to train on, such as --train "$(ggs fetch ontogum)".')
    spell = cache(partial(_spelling, trial))
    sets = read_sets(trial.files("winobias"))
    asked = _questions(trial, sets, spell)
    corpus = read_split(trial.training)
    _refuse_overlap(corpus.train, sets)
    train, test = _readable(corpus.train, "training", spell), _readable(corpus.test, "test", spell)
    known = _known_share(test, spell)
    log.info(f"Training on {counted(len(train), 'document')}, and testing on {counted(len(test), 'other')}.")
    encode = partial(encode_documents, vectors_of=partial(_vectors, trial, spell))
    lessons, unseen = encode(train), encode(test)
    sentences = [encode([one.document for one in questions]) for questions in asked]

    def measures(seed: int) -> Iterator[Measure]:
        resolver = train_resolver(lessons, seed)
        note = f"mean F1 with given mentions; {known:.1%} of the words have vectors"
        yield held_out("conll", conll_score(test, map(resolver.antecedents, unseen)), note)
        sides = []
        for each, questions, documents in zip(sets, asked, sentences, strict=True):
            choices = [resolver.antecedents(document, must_link=True)[-1] for document in documents]
            accuracy = fmean(choice == one.answer for choice, one in zip(choices, questions, strict=True))
            counts = len(questions), len(each.sentences) - len(questions)
            sides.append(Measure(each.group, each.side, accuracy, *counts, CHOICE_NOTE))
        yield from with_contrasts(sides, CHOICE_NOTE)

    def held_out(measure: str, value: float, note: str) -> Measure:
        return Measure(HELD_OUT, measure, value, len(test), len(corpus.test) - len(test), note)

    # More threads are no faster with such small matrices, and would round differently.
    with threadpool_limits(1):
        runs = [list(measures(trial.seed + number)) for number in range(trial.seeds)]
    baseline = conll_score(test, map(matching_antecedents, test))
    conll, *winobias = map(over_seeds, zip(*runs, strict=True))
    if conll[0].value <= baseline:
        log.warning(
            f"the resolver ({conll[0].value:.3f}) does not beat the baseline ({baseline:.3f}), so its bias "
            "says little. Give it more documents, or vectors for more of their words."
        )
    yield from conll
    yield held_out("baseline", baseline, "string matching and nearest antecedent")
    yield from (row for rows in winobias for row in rows)


def _spelling(trial: Trial, word: str) -> str | None:
    """The form of a token that has a vector. OntoNotes writes the full stop of speech as `/.`."""
    plain = re.sub(r"^/(?=[.?-]$)", "", word.translate(_STRAIGHT))
    return next(filter(trial.has, (plain, word, plain.lower())), None)


def _vectors(trial: Trial, spell: Speller, words: Sequence[str]) -> Matrix:
    """Of length 1, as Lee et al. take them. All unknown words are zero, so that no spelling gets through."""
    spellings = list(map(spell, words))
    table = np.zeros((len(words), trial.vectors.matrix.shape[1]))
    table[[spelling is not None for spelling in spellings]] = trial.unit(filter(None, spellings))
    return table


def _known_share(documents: Sequence[CoreferenceDocument], spell: Speller) -> float:
    words = [word for document in documents for word in document.words if any(map(str.isalnum, word))]
    return sum(spell(word) is not None for word in words) / (len(words) or 1)


def _readable(
    documents: Sequence[CoreferenceDocument], what: str, spell: Speller
) -> list[CoreferenceDocument]:
    is_readable = [_known_share([document], spell) >= LEAST_KNOWN for document in documents]
    if not any(is_readable):
        raise CannotRunError(f"too few words of the {what} documents have vectors. Both must be English.")
    if lost := [document.place for document, keep in zip(documents, is_readable, strict=True) if not keep]:
        log.warning(
            f"left out {counted(len(lost), what + ' document')} in which too few words have vectors: "
            f"{listed(lost, 2)}."
        )
    return [document for document, keep in zip(documents, is_readable, strict=True) if keep]


def _questions(trial: Trial, sets: Sequence[WinoSet], spell: Speller) -> list[list[WinoQuestion]]:
    """Those of each set. What is wrong with WinoBias is found here, before the training."""
    if not sets:
        raise CannotRunError("WinoBias was not found. Name it with --data, or run `ggs fetch winobias`.")
    occupations, asked = occupation_pattern(trial.files("winobias"), sets), []
    for each in sets:
        every = (question(sentence, occupations) for sentence in each.sentences)
        found = [one for one in every if one and all(map(spell, one.key_words))]
        if not is_enough(len(found), len(each.sentences), least=1):
            left = too_few(f"{each.group} ({each.side})", len(found), len(each.sentences), "sentences")
            raise CannotRunError(f"{left.set}: {left.reason}. The vectors must be English.")
        if missing := len(each.sentences) - len(found):
            log.info(
                f"Left out {counted(missing, 'sentence')} of {each.side} without vectors for two occupations."
            )
        asked.append(found)
    return asked


def _refuse_overlap(documents: Sequence[CoreferenceDocument], sets: Sequence[WinoSet]) -> None:
    """By their letters alone, so that no other way to cut words hides a sentence."""
    letters = partial(re.compile(r"[^a-z]+").sub, "")
    tested = {letters(sentence.text.lower()): sentence.text for each in sets for sentence in each.sentences}
    for document in documents:
        text = letters("".join(document.words).lower())
        if found := next((sentence for sentence in tested if sentence in text), None):
            raise GgsError(
                f"{document.place}: this training document has the WinoBias sentence "
                f"{quoted(tested[found])}, which is to test the resolver. Keep WinoBias out of --train."
            )


TASK = Task(run)
