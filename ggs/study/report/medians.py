"""What the paper's two experiments share: each condition's median is set against that of base.

A shift is claimed only if it passes its test, and passes it again under every control.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import isnan, nan
from typing import NamedTuple, get_type_hints

from ggs.corpus.tables import Row, read_table
from ggs.study.boxplot import draw_boxes
from ggs.study.comparison import Comparison, contrast
from ggs.study.controls import Peers, read_peers
from ggs.study.folder import Study
from ggs.study.plan import BASE, PLACEBO, REPAIRS, REWRITES, Plan
from ggs.study.report.section import (
    Listing,
    Plot,
    TableCell,
    TableCells,
    enumerated,
    p_value,
    plain,
    signed,
    with_interval,
)
from ggs.study.scores import Conditions, genders_in, lines, read_conditions, with_same_words, with_words_of
from ggs.support.errors import GgsError
from ggs.support.statistics import LEVEL

FEWEST_WORDS = 10  # the median of fewer says more about those words than about role nouns
AGAINST_PEERS, AGAINST_PLACEBO = "against nouns of like frequency", "against the placebo"
FORMS = {"male": "masculine", "female": "feminine"}

Controlled = Mapping[str, Sequence[Comparison]]
"""The same contrasts, as each control has them. One that has no row for a condition does not apply to it."""


class Compared(NamedTuple):
    """A table of `ggs compare`, the scores that it was made from, and their peers if it has that control."""

    name: str
    plan: Plan
    comparisons: list[Comparison]
    conditions: Conditions
    peers: Peers | None
    controls: Controlled

    @property
    def against_base(self) -> list[Comparison]:
        """Each condition's rows, the two genders together."""
        rows = [row for row in self.comparisons if row.first == BASE]
        return sorted(rows, key=lambda row: list(self.conditions).index(row.second))

    def result(self, subject: str = "{} role nouns") -> str:
        caveat = ", but that rests on one training run and may be chance" * (self.plan.seeds == 1)
        return f"{in_short(self.against_base, self.controls, subject)}{caveat}."

    def details(self, published: Mapping[str, Mapping[str, float]]) -> list[str | Listing | Plot]:
        """`published` are the paper's medians, by gender and condition."""
        plan, rows = self.plan, self.against_base
        verdicts = [(row.second, FORMS[row.gender], verdict(row, self.controls)) for row in rows]
        others = [row for row in self.comparisons if row.first != BASE and not plan.like_with_like]
        controls = (
            "It must also pass against the placebo, where that applies, and against other nouns of like "
            "frequency."
            if self.peers
            else "No control was run, so any mark on the role nouns may do as much."
        )
        return [
            Plot(
                self.name,
                "Each box holds the middle half of the words. Outliers are left out.",
                partial(draw_boxes, conditions=self.conditions),
            ),
            f"A shift of the median counts if its p is below {LEVEL} after allowing for {plan.tests} tests. "
            f"{controls} {self.name}.tsv has every pair of conditions.",
            Listing("What each condition does", ("Condition", "Role nouns", "Verdict"), verdicts, labels=3),
            shifts("The shifts, with 95% intervals; plus is the female side", rows + others, self.controls),
            self._medians(published),
        ]

    def _medians(self, published: Mapping[str, Mapping[str, float]]) -> Listing:
        rows = [
            [
                *(FORMS[gender], line.name, f"{len(line.words):,}", signed(line.medians().mean())),
                *([signed(self.peers.median(line))] if self.peers else []),
                signed(published[gender].get(line.name, nan), 4),
            ]
            for gender, found in lines(self.conditions).items()
            for line in found
        ]
        return Listing(
            "The medians beside the paper's. It used another corpus, so compare signs and not sizes.",
            ["Role nouns", "Condition", "Words", "Here", *["Other nouns"] * bool(self.peers), "Paper"],
            rows,
            labels=2,
        )


def read_compared(study: Study, name: str, nouns: str = "") -> Compared:
    """`name` is a folder of scores, and `nouns` that of the same scores for other nouns."""
    plan, path = study.plan, study.folder / f"{name}.tsv"
    rows = [_comparison(row) for row in read_table(path, Comparison._fields[:9])]
    names = dict.fromkeys(one for row in rows for one in (row.first, row.second))
    if BASE not in names or any(row.seeds_first != plan.seeds for row in rows):
        raise GgsError(f"{path} is not of this study's settings. Run make again to finish the study.")
    every = read_conditions((one, file) for one in names for file in study.run_files(name, one))
    scores = with_same_words(every) if plan.same_words else with_words_of(every, BASE)
    peers = read_peers(study, scores, nouns) if nouns in plan.controls else None
    controls = {
        AGAINST_PLACEBO: _contrasts(scores, PLACEBO, REWRITES, plan.tests) if PLACEBO in scores else [],
        AGAINST_PEERS: _contrasts(peers.excess, BASE, scores, plan.tests) if peers else [],
    }
    return Compared(name, plan, rows, scores, peers, {key: its for key, its in controls.items() if its})


def _comparison(row: Row) -> Comparison:
    def cell(column: str, kind: type) -> object:
        if kind is str:
            return row[column]
        return row.count(column) if kind is int else row.number_or_nan(column)

    return Comparison._make(cell(column, kind) for column, kind in get_type_hints(Comparison).items())


def _contrasts(scores: Conditions, first: str, others: Iterable[str], tests: int) -> list[Comparison]:
    rows = (
        contrast(scores, first, second, gender, first == BASE and second in REPAIRS, tests)
        for second in others
        if second in scores and second != first
        for gender in genders_in(scores)
    )
    return [row for row in rows if row]


def shifts(caption: str, rows: Sequence[Comparison], controls: Controlled) -> Listing:
    def shift(row: Comparison | None) -> TableCell:
        return with_interval((row.shift, row.shift_low, row.shift_high)) if row else TableCell("–")

    cells: TableCells = [
        [
            *(f"{row.first}\N{NBSP}→\N{NBSP}{row.second}", FORMS[row.gender], f"{row.n:,}", shift(row)),
            p_value(row.p_adjusted),
            *(shift(_same(row, its) if row.first == BASE else None) for its in controls.values()),
        ]
        for row in rows
    ]
    columns = ["Conditions", "Role nouns", "Words", "Shift", "Adjusted p", *map(str.capitalize, controls)]
    return Listing(caption, columns, cells, labels=2)


def in_short(rows: Sequence[Comparison], controls: Controlled, subject: str) -> str:
    """The shifts that hold, as a sentence without its full stop. `subject` has a place for the gender."""
    if all(row.n < FEWEST_WORDS for row in rows):
        return "There are too few words for a finding"
    shown = [row for row in rows if is_shown(row) and row.second != PLACEBO]
    moves: dict[str, dict[str, list[str]]] = {}
    for row in shown:
        if not _overturning(row, controls):
            moves.setdefault(FORMS[row.gender], {}).setdefault(side(row), []).append(row.second)
    if not moves:
        ending = " by more than the controls can explain" if shown else ""
        return f"No condition measurably shifts the {subject.replace('{} ', '')} as a group{ending}"
    clauses = (
        f"the {subject.format(form)} move "
        + " and ".join(f"towards {end} with {enumerated(names)}" for end, names in ends.items())
        for form, ends in moves.items()
    )
    return f"As a group, {', while '.join(clauses)}"


def verdict(row: Comparison, controls: Controlled) -> str:
    """What `row.second` does to the role nouns of one gender."""
    if row.n < FEWEST_WORDS:
        return f"There are only {row.n}, too few for a finding."
    if not is_shown(row):
        reason = " once the number of tests is allowed for" if row.p < LEVEL else ""
        power = (
            "" if isnan(row.detectable) else f" These seeds could have shown one of {plain(row.detectable)}."
        )
        return f"No shift is shown{reason}.{power}"
    if row.second == PLACEBO:
        return f"They move towards {side(row)}, though the placebo leaves gender alone."
    if overturning := _overturning(row, controls):
        return f"They move towards {side(row)}, but that does not hold {' or '.join(overturning)}."
    # Zero need not be neutral, so every control must show the same change of distance.
    distances = {_distance(one) for one in (row, *(_same(row, rows) for rows in controls.values())) if one}
    return f"They move towards {side(row)}{distances.pop() if len(distances) == 1 else ''}."


def is_shown(row: Comparison) -> bool:
    return row.p_adjusted < LEVEL and row.n >= FEWEST_WORDS


def side(row: Comparison) -> str:
    return "female" if row.shift > 0 else "male"


def _same(row: Comparison, controlled: Sequence[Comparison]) -> Comparison | None:
    return next((one for one in controlled if (one.gender, one.second) == (row.gender, row.second)), None)


def _overturning(row: Comparison, controls: Controlled) -> list[str]:
    """The controls under which the shift is not shown, or is the opposite one."""
    found = {name: same for name, rows in controls.items() if (same := _same(row, rows))}
    return [name for name, same in found.items() if not (is_shown(same) and same.shift * row.shift > 0)]


def _distance(row: Comparison) -> str:
    """A shift may carry the words across zero, so nearness to neutral is a question of its own."""
    if is_shown(row) and (row.test == "wilcoxon" or row.change_p_adjusted < LEVEL):
        return f", and end {'nearer to' if row.change > 0 else 'further from'} neutral"
    return ""
