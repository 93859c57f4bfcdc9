"""Everything that a study's report shows, worked out from its folder."""

from math import nan
from statistics import fmean
from typing import NamedTuple

from ggs.errors import GgsError
from ggs.study import controls, findings
from ggs.study.comparison import Comparison, compare
from ggs.study.controls import FrequencyRow, Nouns, ThingsRow
from ggs.study.findings import Finding
from ggs.study.folder import BASE, Experiment, Study
from ggs.study.scores import Word
from ggs.study.tradeoff import Tradeoff, read_tradeoff


class Controls(NamedTuple):
    nouns: dict[str, list[Nouns]]  # by condition
    nouns_without_grammar: list[Nouns]  # of the base condition
    things: ThingsRow | None
    things_without_grammar: ThingsRow | None
    without_grammar: Experiment
    frequency: list[FrequencyRow]
    beside_peers: Experiment


class RoleRow(NamedTuple):
    """A role noun, with each condition's mean RIPA over the seeds and its first seed's answers."""

    word: Word
    frequency: float | None
    ripa: dict[str, float]
    answers: dict[str, str]


class Results(NamedTuple):
    study: Study
    first: Experiment
    second: Experiment
    controls: Controls | None
    tradeoff: Tradeoff | None

    def in_short(self) -> dict[str, list[str]]:
        """The answer to the study's question, by what was measured."""
        experiments = {
            "The role nouns themselves": self.first,
            "The same without grammatical gender": self.controls and self.controls.without_grammar,
            "The answers to analogies": self.second,
        }
        return {name: findings.in_short(found.against_base()) for name, found in experiments.items() if found}

    def findings(self) -> dict[str, list[Finding]]:
        """The sentences under their headings."""
        checks: dict[str, list[Comparison]] = {}
        doubts = [
            findings.seed_noise(len(self.study.seeds), *controls.seed_against_seed(self.first.conditions))
        ]
        if found := self.controls:
            checks["Without grammatical gender"] = found.without_grammar.comparisons
            checks["Against nouns of like frequency"] = found.beside_peers.comparisons
            if found.things and found.things_without_grammar:
                doubts.append(findings.grammatical_gender(found.things, found.things_without_grammar))
            doubts += [findings.frequency(row) for row in found.frequency if row.condition == BASE]
        return {
            "Experiment 1: the role nouns themselves": [
                findings.effect(row, f"{row.gender} role nouns", checks) for row in self.first.against_base()
            ],
            "Experiment 2: the answers to analogies": [
                findings.effect(row, f"the answers for {row.gender} role nouns", {})
                for row in self.second.against_base()
            ],
            "How far the measure can be trusted": doubts,
        }

    def roles(self) -> list[RoleRow]:
        """The most frequent first."""
        rows = [
            RoleRow(
                word,
                score.frequency,
                {
                    name: fmean(run[word].ripa if word in run else nan for run in runs)
                    for name, runs in self.first.conditions.items()
                },
                {
                    name: runs[0][word].answers
                    for name, runs in self.second.conditions.items()
                    if word in runs[0]
                },
            )
            for word, score in self.first.conditions[BASE][0].items()
        ]
        return sorted(rows, key=lambda row: (-(row.frequency or 0), row.word))


def read_results(study: Study) -> Results:
    first, second = study.experiment("experiment1"), study.experiment("experiment2")
    if study.follows_paper:
        return Results(study, first, second, None, None)
    return Results(study, first, second, _read_controls(study, first), read_tradeoff(study))


def _read_controls(study: Study, first: Experiment) -> Controls:
    nouns = {
        name: list(map(controls.read_nouns, study.run_files("nouns", name))) for name in first.conditions
    }
    without_grammar = list(map(controls.read_nouns, study.run_files("nouns-controlled", BASE)))
    counts = [
        score.frequency or 0 for runs in first.conditions.values() for run in runs for score in run.values()
    ]
    counts += [min(run.frequency, default=0) for runs in nouns.values() for run in runs]
    if not all(count > 0 for count in counts):
        raise GgsError(
            f"{study.folder} lacks word counts in experiment1/ or nouns/. Delete both and run make again."
        )
    adjusted = controls.beside_peers(first.conditions, nouns)
    paired = {name for row in first.comparisons if row.test == "paired" for name in (row.first, row.second)}
    return Controls(
        nouns,
        without_grammar,
        controls.things_row(nouns[BASE]),
        controls.things_row(without_grammar),
        study.experiment("experiment1-controlled"),
        controls.frequency_rows(first.conditions, nouns),
        Experiment(compare(adjusted, paired, study.tests), adjusted),
    )
