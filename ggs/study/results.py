"""Everything that a study's report shows, worked out from its folder."""

from collections.abc import Mapping, Sequence
from math import nan
from statistics import fmean
from typing import NamedTuple

from ggs.study import controls, findings
from ggs.study.checks import Checks, read_checks
from ggs.study.controls import FrequencyRow, Nouns, ThingsRow
from ggs.study.coverage import Coverage, read_coverage
from ggs.study.experiment import Experiment, experiment_of, read_experiment
from ggs.study.findings import AGAINST_PLACEBO, PEERS, Claim
from ggs.study.folder import BASE, Study
from ggs.study.scores import ComparedCondition, Conditions, ScoredWord
from ggs.study.tradeoff import Tradeoff, read_tradeoff
from ggs.study.warnings import gathered_warnings
from ggs.support.errors import GgsError

# The words of Table 5 of Wagner and Zarrieß (2022).
_SAMPLE_WORDS = (ScoredWord("Erzieherin", "female"), ScoredWord("Maler", "male"))


class Peers(NamedTuple):
    """For each role noun, the median score of other nouns of like frequency, and its own less that."""

    nouns: Mapping[str, Sequence[Nouns]]
    usual: Conditions
    excess: Experiment

    def median(self, line: ComparedCondition) -> float:
        return float(line._replace(runs=self.usual[line.name]).medians().mean())


class Controls(NamedTuple):
    peers: Peers
    peers_in_analogies: Peers | None
    frequency: list[FrequencyRow]
    nouns_without_grammar: list[Nouns]  # of the base condition
    things: ThingsRow | None
    things_without_grammar: ThingsRow | None
    without_grammar: Experiment
    failure: str  # of the control for grammatical gender


class RoleRow(NamedTuple):
    """A role noun, with each condition's mean RIPA over the seeds and its first seed's answers."""

    word: ScoredWord
    frequency: float | None
    ripa: dict[str, float]
    answers: dict[str, str]


class Results(NamedTuple):
    study: Study
    checks: Checks
    coverage: Coverage | None
    first: Experiment
    second: Experiment
    controls: Controls | None
    tradeoff: Tradeoff | None
    warnings: list[str]

    @property
    def has_findings(self) -> bool:
        return self.checks.verdict != "failed"

    def peers_of(self, experiment: Experiment) -> Peers | None:
        if not self.controls or experiment is self.controls.without_grammar:
            return None
        return self.controls.peers if experiment is self.first else self.controls.peers_in_analogies

    def controls_of(self, experiment: Experiment) -> findings.ControlContrasts:
        """What a shift has to survive."""
        found = {AGAINST_PLACEBO: experiment.against_placebo(self.study.tests)}
        if peers := self.peers_of(experiment):
            found[PEERS] = peers.excess.comparisons
        return {name: rows for name, rows in found.items() if rows}

    def in_short(self) -> dict[str, list[str]]:
        """The answer to the study's question, by what was measured."""

        def answer(experiment: Experiment) -> list[str]:
            return findings.in_short(experiment.against_base(), self.controls_of(experiment))

        answers = {"The role nouns themselves": answer(self.first)}
        if found := self.controls:
            failed = [f"The control failed: {found.failure}."]
            answers["The same without grammatical gender"] = (
                failed if found.failure else answer(found.without_grammar)
            )
        answers["The answers to analogies"] = answer(self.second)
        if not self.peers_of(self.second):
            answers["The answers to analogies"].append(
                "No control was run: any mark on the role nouns may do as much."
            )
        return answers

    def findings(self) -> dict[str, list[Claim]]:
        """The sentences under their headings."""
        further = {}
        doubts = [
            findings.seed_noise(len(self.study.seeds), *controls.seed_against_seed(self.first.conditions))
        ]
        if found := self.controls:
            further["without grammatical gender"] = (
                None if found.failure else found.without_grammar.against_base()
            )
            if found.things and found.things_without_grammar:
                doubts.append(
                    findings.grammatical_gender(found.things, found.things_without_grammar, found.failure)
                )
            doubts += map(
                findings.frequency,
                {row.gender: row for row in found.frequency if row.condition == BASE}.values(),
            )
        first, second = self.controls_of(self.first), self.controls_of(self.second)
        return {
            "Experiment 1: the role nouns themselves": [
                findings.effect(row, f"{row.gender} role nouns", first, further)
                for row in self.first.against_base()
            ],
            "Experiment 2: the answers to analogies": [
                findings.effect(row, f"the answers for {row.gender} role nouns", second, {})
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

    def samples(self) -> list[RoleRow]:
        """The paper's two words, or in the place of one the most frequent of its gender."""
        roles = self.roles()
        choices = (
            sorted((row for row in roles if row.word.gender == word.gender), key=lambda row: row.word != word)
            for word in _SAMPLE_WORDS
        )
        return [rows[0] for rows in choices if rows]


def read_results(study: Study) -> Results:
    first, second = read_experiment(study, "experiment1"), read_experiment(study, "experiment2")
    checks = read_checks(study, second.conditions)
    return Results(
        study,
        checks,
        read_coverage(study, first) if study.is_surveyed else None,
        first,
        second,
        None if study.follows_paper else _read_controls(study, first, second, checks),
        None if study.follows_paper else read_tradeoff(study),
        gathered_warnings(study),
    )


def _read_controls(study: Study, first: Experiment, second: Experiment, checks: Checks) -> Controls:
    peers = _read_peers(study, first, "nouns")
    without_grammar = list(map(controls.read_nouns, study.run_files("nouns-controlled", BASE)))
    things, controlled = controls.things_row(peers.nouns[BASE]), controls.things_row(without_grammar)
    return Controls(
        peers,
        _read_peers(study, second, "experiment2-nouns") if study.is_surveyed else None,
        controls.frequency_rows(first.conditions, peers.nouns),
        without_grammar,
        things,
        controlled,
        read_experiment(study, "experiment1-controlled"),
        findings.why_control_failed(things, controlled, checks.controlled),
    )


def _read_peers(study: Study, experiment: Experiment, step: str) -> Peers:
    conditions = experiment.conditions
    nouns = {name: list(map(controls.read_nouns, study.run_files(step, name))) for name in conditions}
    counts = [score.frequency or 0 for runs in conditions.values() for run in runs for score in run.values()]
    counts += [min(run.frequency, default=0) for runs in nouns.values() for run in runs]
    if not all(count > 0 for count in counts):
        raise GgsError(f"{study.folder} lacks word counts in its scores. Delete {step}/ and run make again.")
    usual = controls.peer_medians(conditions, nouns)
    return Peers(nouns, usual, experiment_of(controls.less(conditions, usual), study.tests))
