"""Does a word's original bias predict its neighbours? (Gonen and Goldberg 2019; Yang and Feng, Table 2)"""

from collections.abc import Iterator

from ggs.measure.evaluation.neighbours import Neighbourhood
from ggs.measure.evaluation.task import Measure, Outcome, Task, correlate
from ggs.measure.evaluation.trial import Trial

# The work grows with the square of the vocabulary. Beyond this size, an even sample of it is scored.
ALL_UP_TO = 30_000
SAMPLE = 5_000


def run(trial: Trial) -> Iterator[Outcome]:
    neighbourhood = Neighbourhood(trial)
    chosen = trial.vocabulary
    note = f"{neighbourhood.size} neighbours"
    if len(chosen) > ALL_UP_TO:
        note += f"; a sample of {len(chosen):,} words"
        chosen = [chosen[step * len(chosen) // SAMPLE] for step in range(SAMPLE)]
    words = trial.present(chosen, "words of the original")
    bias = trial.original_bias(words)
    result = correlate("vocabulary", "pearson", bias, neighbourhood.male_shares(words), len(chosen))
    yield result._replace(note=note) if isinstance(result, Measure) else result


TASK = Task(run)
