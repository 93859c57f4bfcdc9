"""Word similarity: do cosines rank pairs of words as people do? (Yang and Feng, Table 3)"""

from collections.abc import Iterator

from ggs.measure.benchmarks.ratings import rated_unit, read_ratings
from ggs.measure.evaluation.task import NO_DATA, CannotRunError, Measure, Result, Task, correlate
from ggs.measure.evaluation.trial import Trial


def run(trial: Trial) -> Iterator[Result]:
    if not trial.files("similarity"):
        raise CannotRunError(NO_DATA)
    for file in trial.files("similarity"):
        pairs = read_ratings(file)
        words = dict.fromkeys(word for pair in pairs for word in (pair.first, pair.second))
        known = set(trial.present(list(words), f"words of {file.name}"))
        found = [pair for pair in pairs if pair.first in known and pair.second in known]
        cosines = (trial.unit(pair.first for pair in found) * trial.unit(pair.second for pair in found)).sum(
            1
        )
        # Rounding lets equal cosines tie, such as those of Tiger and Tiger.
        result = correlate(
            file.name, "spearman", cosines.round(12), [pair.rating for pair in found], len(pairs)
        )
        yield result
        if isinstance(result, Measure):
            yield result._replace(measure="coverage", value=len(found) / len(pairs))


TASK = Task(run, lambda file: rated_unit(file) == "words")
