"""The study's own experiment: how much of the stereotype in the roles' vectors each condition removes."""

from functools import partial
from math import isnan

from ggs.study.experiments import Experiment
from ggs.study.folder import Study
from ggs.study.plan import BASE, CONDITIONS, PLACEBO, REPAIRS
from ggs.study.report.scatter import Dot, Panel, Scatter
from ggs.study.report.section import (
    Front,
    Listing,
    Section,
    TableCell,
    TableCells,
    enumerated,
    percent,
    plain,
    signed,
    with_interval,
)
from ggs.study.stereotype.answer import answer, remarks
from ggs.study.stereotype.leans import lean_table
from ggs.study.stereotype.results import NAME, Stereotype, read_stereotype
from ggs.support.statistics import Estimate

_TITLE = "The stereotype"
_AFTER = {
    "affix": "After writing “Lehrer*in”",
    "token": "After writing “Lehrx *in”",
    "swap": "After swapping names too",
}
_slope = partial(plain, digits=2)


def _report(study: Study) -> Section:
    found = read_stereotype(study)
    tables = {"stereotype.tsv": found.table, "stereotype-differences.tsv": found.difference_table}
    if not found.effects:
        front = Front([*answer(found), "The paper's two experiments are below."])
        return Section(_TITLE, "This corpus does not allow us to measure it.", (), tables, front=front)
    # The figure and the answer speak of the first rewriting, or else the first repair, and of swap.
    others = found.remedies
    shown = list(dict.fromkeys([BASE, *others[:1], *["swap"] * ("swap" in others)]))
    rhos = [
        f"{_slope(found.effects[name].rho)} {'in the original text' if name == BASE else f'after {name}'}"
        for name in shown
    ]
    return Section(
        _TITLE,
        f"The rank correlation between a role's lean and its share of women is {enumerated(rhos)}.",
        [
            "A role's share of women is that of feminine forms among its singular mentions in the original "
            "text. Its lean is the cosine of its vector with the gender direction. We fit a line that holds "
            "frequency constant, and its interval covers the choice of both roles and seeds.",
            *remarks(found).values(),
            _other_measures(found),
        ],
        tables,
        front=Front(answer(found), _figure(found, shown), *_effects(found), _roles(found)),
    )


def _figure(found: Stereotype, conditions: list[str]) -> Scatter:
    panels = []
    for name in conditions:
        title = "Before: the original text" if name == BASE else _AFTER.get(name, f"After {name}")
        slope, leans = found.effects[name].slope.value, [role.leans[name] for role in found.roles]
        panels.append(Panel(title, f"{name}: slope {_slope(slope)}", leans, slope))
    roles = [
        Dot(
            one.feminine if one.share > 0.5 else one.masculine,
            f"{one.masculine}/{one.feminine}: {percent(one.share)} women in {one.mentions:,} mentions",
            one.share,
            one.mentions,
        )
        for one in found.roles
    ]
    caption = (
        f"Each dot is one of {len(roles):,} roles; point at it to see its name. Further right, the text "
        "names more women in that role. Higher up, its vector leans more female. The flatter the line, the "
        "weaker the stereotype."
    )
    caption += " The dashed line repeats the one from before." * (len(panels) > 1)
    caption += " The placebo adds a meaningless token to each role noun." * (PLACEBO in found.effects)
    return Scatter(NAME, caption, roles, panels)


def _effects(found: Stereotype) -> tuple[dict[str, dict[str, TableCell]], str]:
    def share(estimate: Estimate) -> TableCell:
        return with_interval(estimate, percent)._replace(share=estimate)

    effects = found.effects
    columns = {
        "Slope": {name: with_interval(one.slope, _slope) for name, one in effects.items()},
        "Removed": {name: share(one.removed) for name, one in effects.items() if name != BASE},
    }
    note = "The slope is the stereotype's strength, and “removed” is the share of base's slope that is gone."
    beyond = {name: one.beyond for name, one in effects.items() if name != PLACEBO}
    if known := {name: share(one) for name, one in beyond.items() if not isnan(one.value)}:
        columns["Beyond the placebo"] = known
        note += (
            " Any mark on the role nouns can lower the slope, so a rewriting may claim only what it removes "
            "of the placebo's."
        )
    if any(CONDITIONS[name].is_repair for name in effects):
        note += " A repair aims at the very direction that we measure, which flatters it."
    return columns, f"{note} Under each number is its 95% interval."


def _roles(found: Stereotype) -> Listing:
    names = sorted(found.effects, key=REPAIRS.__contains__)
    rows = [
        [
            *(f"{one.masculine} / {one.feminine}", f"{one.mentions:,}", percent(one.share)),
            *(signed(one.leans[name], 2) for name in names),
        ]
        for one in found.roles
    ]
    caption = (
        "Each condition's column has the role's lean, from male (−) to female (+), as the mean of the seeds."
    )
    return Listing(caption, ["Role", "Mentions", "Share of women", *names], rows)


def _other_measures(found: Stereotype) -> Listing:
    rows: TableCells = [
        [
            *(name, with_interval(one.slope, _slope), _slope(one.rho), with_interval(one.controlled, _slope)),
            "–" if name == BASE else with_interval(one.ripa_removed, percent),
        ]
        for name, one in found.effects.items()
    ]
    columns = (
        "Condition",
        "Slope",
        "Rank correlation",
        "Slope without grammatical gender",
        "Removed, by dot products",
    )
    return Listing("The stereotype by other measures, with 95% intervals", columns, rows)


EXPERIMENT = Experiment(
    lean_table, _report, tables=("stereotype.tsv", "stereotype-differences.tsv"), figures=(NAME,)
)
