"""What else could explain a difference: the seed, a word's frequency, and grammatical gender."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import nan
from typing import NamedTuple

import numpy as np
import scipy

from ggs.corpus.tables import read_table
from ggs.io.files import StrPath
from ggs.study.folder import Study
from ggs.study.scores import ComparedCondition, Conditions, Run, Score, lines
from ggs.support.errors import GgsError
from ggs.support.statistics import LEVEL, Estimate, Values, correlation_estimate, mean_estimate, wilcoxon

# A role noun is set against at least this many other nouns, those nearest to it in frequency.
PEERS = 50


class Nouns(NamedTuple):
    """The nouns of one run that are no role nouns: the table of `ggs ripa --nouns`, by column."""

    ripa: Values
    frequency: Values
    grammatical_gender: np.ndarray
    is_peer: np.ndarray  # some things are there for the control alone

    def things(self, gender: str) -> Values:
        return self.ripa[np.flatnonzero(self.grammatical_gender == gender)]

    def peers(self, frequency: float) -> Values:
        """The RIPA of the nouns of most like frequency. Equally frequent nouns are in or out together."""
        distance = np.where(self.is_peer, np.abs(np.log(self.frequency / frequency)), np.inf)
        last = min(PEERS, self.is_peer.sum()) - 1
        return self.ripa[np.flatnonzero(distance <= np.partition(distance, last)[last])]


class Peers(NamedTuple):
    """For each role noun, the `usual` score of other nouns of like frequency, and its own less that."""

    nouns: Mapping[str, Sequence[Nouns]]
    usual: Conditions
    excess: Conditions

    def median(self, line: ComparedCondition) -> float:
        return float(line._replace(runs=self.usual[line.name]).medians().mean())


class FrequencyRow(NamedTuple):
    """The role nouns of one condition and gender beside their peers. Each figure is a mean over seeds."""

    condition: str
    gender: str
    frequency: float  # median
    correlation: Estimate  # Spearman's, of |RIPA| with frequency; its interval is over words
    strength: float  # median |RIPA|
    peer_strength: float
    excess: Estimate  # strength − peer_strength


class ThingsRow(NamedTuple):
    """The median RIPA of masculine and feminine things. Each figure is a mean over seeds."""

    n: int
    masculine: float
    feminine: float
    gap: Estimate


def read_nouns(path: StrPath) -> Nouns:
    rows = read_table(path, ("ripa", "count", "grammatical_gender"))
    return Nouns(
        np.array([row.number("ripa") for row in rows]),
        np.array([row.number_or_nan("count") for row in rows]),
        np.array([row["grammatical_gender"] for row in rows], str),
        np.array([row["peer"] != "no" for row in rows], bool),
    )


def read_peers(study: Study, conditions: Conditions, table: str) -> Peers:
    nouns = {name: list(map(read_nouns, study.run_files(table, name))) for name in conditions}
    counts = [score.frequency or 0 for runs in conditions.values() for run in runs for score in run.values()]
    counts += [min(run.frequency, default=0) for runs in nouns.values() for run in runs]
    if not all(count > 0 for count in counts):
        raise GgsError(f"{study.folder} lacks word counts in its scores. Delete {table}/ and run make again.")
    usual = peer_medians(conditions, nouns)
    return Peers(nouns, usual, less(conditions, usual))


def seed_against_seed(conditions: Conditions) -> tuple[int, int]:
    """How often the paper's test calls two seeds of one condition different, and out of how many pairs."""
    p_values = [
        wilcoxon(a, b)
        for found in lines(conditions).values()
        for line in {line.name: line for line in found}.values()
        for a, b in combinations(line.values(), 2)
    ]
    return sum(p < LEVEL for p in p_values), len(p_values)


def things_row(runs: Sequence[Nouns]) -> ThingsRow | None:
    """None if the vocabulary has no things of one of the genders."""
    things = [(run.things("masculine"), run.things("feminine")) for run in runs]
    if not all(masculine.size and feminine.size for masculine, feminine in things):
        return None
    masculine, feminine = np.array([(np.median(a), np.median(b)) for a, b in things]).T
    gap = mean_estimate(feminine - masculine)
    if len(runs) == 1:
        # Both groups come from the same run, so here a test over words is sound.
        gap = gap._replace(p=float(scipy.stats.mannwhitneyu(*things[0]).pvalue))
    return ThingsRow(sum(map(len, things[0])), masculine.mean(), feminine.mean(), gap)


def peer_medians(conditions: Conditions, nouns: Mapping[str, Sequence[Nouns]]) -> Conditions:
    """For each role noun, the median RIPA of other nouns of like frequency in the same run."""

    def usual(run: Run, others: Nouns) -> Run:
        frequencies = {score.frequency for score in run.values() if score.frequency}
        medians = {frequency: float(np.median(others.peers(frequency))) for frequency in frequencies}
        return {word: Score(medians[score.frequency]) for word, score in run.items() if score.frequency}

    return {name: list(map(usual, runs, nouns[name])) for name, runs in conditions.items()}


def less(conditions: Conditions, usual: Conditions) -> Conditions:
    """Each word's RIPA with what is `usual` for it taken off."""

    def excess(run: Run, others: Run) -> Run:
        return {word: Score(run[word].ripa - score.ripa) for word, score in others.items()}

    return {name: list(map(excess, runs, usual[name])) for name, runs in conditions.items()}


def frequency_rows(conditions: Conditions, nouns: Mapping[str, Sequence[Nouns]]) -> list[FrequencyRow]:
    """A row for each gender and condition, on the words that the first condition has too."""
    rows = []
    for gender, found in lines(conditions).items():
        for name, runs, words in found:
            scores = [[run[word] for word in words] for run in runs]
            frequency, correlation, own, peers = np.array(list(map(_figures, scores, nouns[name]))).T
            rows.append(
                FrequencyRow(
                    name,
                    gender,
                    frequency.mean(),
                    correlation_estimate(correlation.mean(), len(words)),
                    own.mean(),
                    peers.mean(),
                    mean_estimate(own - peers),
                )
            )
    return rows


def _figures(scores: Sequence[Score], others: Nouns) -> tuple[float, float, float, float]:
    frequency = np.array([score.frequency for score in scores], float)
    strength = np.abs([score.ripa for score in scores])
    usual = {count: np.median(np.abs(others.peers(count))) for count in set(frequency)}
    varies = np.ptp(frequency) > 0 and np.ptp(strength) > 0
    return (
        float(np.median(frequency)),
        float(scipy.stats.spearmanr(frequency, strength).statistic) if varies else nan,
        float(np.median(strength)),
        float(np.median([usual[count] for count in frequency])),
    )
