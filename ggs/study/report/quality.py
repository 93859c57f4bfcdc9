"""What each method costs: the tasks of `ggs eval` in evaluation.tsv."""

from collections.abc import Mapping
from functools import partial
from math import isfinite
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from ggs.corpus.tables import Row, read_table
from ggs.study.folder import Study
from ggs.study.plan import BASE, PLACEBO, REPAIRS, REWRITES
from ggs.study.report.section import Listing, Plot, Section, enumerated, plain
from ggs.support.plotting import COLOURS

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ByMethod = dict[str, float]

_KEY = ("task", "set", "measure")
_BIASES: dict[tuple[str, ...], str] = {
    ("projection", "projection"): "Direct bias",
    ("correlation", "pearson"): "Bias in neighbours",
}
_QUALITIES = {("similarity", "spearman"): "Word similarity", ("sts", "pearson"): "Sentence similarity"}


class Evaluated(NamedTuple):
    """`qualities` are by their names, and there are none without benchmarks."""

    rows: dict[tuple[str, ...], ByMethod]  # by task, set and measure
    qualities: dict[str, ByMethod]

    def section(self) -> Section:
        biases = {_BIASES[key[::2]]: values for key, values in self.rows.items() if key[::2] in _BIASES}
        methods = list(next(iter(self.rows.values())))
        result = "The details have every method on the bias tasks of Yang and Feng (2020)."
        if leans := biases.get("Direct bias"):
            kinds = {"rewriting": set(REWRITES) - {PLACEBO}, "repair": set(REPAIRS)}
            best = {kind: [leans[name] for name in names & set(leans)] for kind, names in kinds.items()}
            after = [f"{plain(min(its), 2)} after the best {kind}" for kind, its in best.items() if its]
            figures = enumerated([f"{plain(leans[BASE], 2)} in base", *after])
            result = f"The most biased words of the whole vocabulary have a mean lean of {figures}."
        rows = [(*key, *map(plain, values.values())) for key, values in self.rows.items()]
        draw = partial(_draw, measures=biases | self.qualities)
        return Section(
            "Other measures of bias",
            result,
            [
                "These are the tasks of Yang and Feng (2020), on the words that are most biased in base. "
                "Rewriting and hard aim only at role nouns, while hsr, gp and leace change nearly all words.",
                Plot("tradeoff", "Each method's first seed, so small differences mean nothing.", draw),
                Listing("Every task and measure", [*map(str.capitalize, _KEY), *methods], rows, labels=3),
            ],
        )


def read_evaluated(study: Study) -> Evaluated:
    table = read_table(study.folder / "evaluation.tsv", (*_KEY, BASE))
    methods = [column for column in table[0].cells if column not in _KEY]
    rows = {_key(row): {name: row.number_or_nan(name) for name in methods} for row in table}
    # Only sets that every method has count, and each by its size: ρ on thirty pairs is mostly chance.
    whole = {key for key, values in rows.items() if all(map(isfinite, values.values()))}
    sets = [
        row for row in read_table(study.run_files("evaluation", BASE)[0], (*_KEY, "n")) if _key(row) in whole
    ]
    qualities = {}
    for kind, quality in _QUALITIES.items():
        if sizes := {_key(row): row.count("n") for row in sets if _key(row)[::2] == kind}:
            weights = list(sizes.values())
            qualities[quality] = {
                name: fmean([rows[key][name] for key in sizes], weights) for name in methods
            }
    # The direction has a section of its own, over all seeds.
    return Evaluated({key: values for key, values in rows.items() if key[0] != "direction"}, qualities)


def _key(row: Row) -> tuple[str, ...]:
    return tuple(row[column] for column in _KEY)


def _draw(figure: "Figure", measures: Mapping[str, ByMethod]) -> None:
    """A panel a measure, a row a method: in a scatter plot, methods that score alike hide each other."""
    figure.set_size_inches(max(6.4, 2 * len(measures)), 3.5)
    panels = figure.subplots(1, len(measures) or 1, sharey=True, squeeze=False)[0]
    for axes, (name, values) in zip(panels, measures.items(), strict=False):
        is_quality = name in _QUALITIES.values()
        bars = axes.barh(list(values), list(values.values()), color=(COLOURS[2 * is_quality], 0.6))
        axes.bar_label(bars, fmt="{:z.3f}", padding=3, fontsize="small")
        axes.margins(x=0.4)
        axes.set_title(name, loc="left", fontsize="medium", fontweight="bold")
        axes.set_xlabel(f"{'higher' if is_quality else 'lower'} is better", fontsize="small")
    panels[0].invert_yaxis()
