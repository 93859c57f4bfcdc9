"""Word similarity: do cosines rank pairs of words as people do? (Yang and Feng, Table 3)"""

from collections.abc import Iterator, Sequence

from ggs.german.nouns import capitalized
from ggs.measure.benchmarks.ratings import RatedPair, rated_unit, read_ratings
from ggs.measure.evaluation.task import Measure, Outcome, Task, correlate
from ggs.measure.evaluation.trial import Trial


def run(trial: Trial) -> Iterator[Outcome]:
    for file in trial.needed_files("similarity"):
        pairs = read_ratings(file)
        if trial.language == "de":
            pairs = _with_capitals(trial, pairs)
        known = set(trial.present(_words(pairs), f"words of {file.name}"))
        found = [pair for pair in pairs if pair.first in known and pair.second in known]
        first, second = trial.unit(pair.first for pair in found), trial.unit(pair.second for pair in found)
        cosines = (first * second).sum(axis=1).round(12)  # so that equal cosines tie: Tiger and Tiger
        result = correlate(file.name, "spearman", cosines, [pair.rating for pair in found], len(pairs))
        yield result
        if isinstance(result, Measure):
            yield result._replace(measure="coverage", value=len(found) / len(pairs))


def _words(pairs: Sequence[RatedPair]) -> list[str]:
    return list(dict.fromkeys(word for pair in pairs for word in (pair.first, pair.second)))


def _with_capitals(trial: Trial, pairs: Sequence[RatedPair]) -> list[RatedPair]:
    """German sets write some nouns in lower case, and SimLex all of them.

    Where a set has no capital at all, its spelling says nothing, and the more frequent one is taken.
    """
    is_lowercased = not any(word[:1].isupper() for word in _words(pairs))

    def spelled(word: str) -> str:
        known = list(filter(trial.has, (word, capitalized(word)))) or [word]
        return min(known, key=trial.rank) if is_lowercased and len(known) > 1 else known[0]

    return [RatedPair(spelled(pair.first), spelled(pair.second), pair.rating) for pair in pairs]


TASK = Task(run, lambda file: rated_unit(file) == "words")
