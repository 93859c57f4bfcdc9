"""Controlling for grammatical gender, which *Tisch* and *Lampe* have as much as *Mann* and *Frau*."""

import logging
from typing import NamedTuple

import numpy as np

from ggs.errors import GgsError
from ggs.german.nouns import inanimate_nouns
from ggs.measure.direction import differences, first_component
from ggs.vectors.table import Matrix, Rows, Vector, Vectors, lengths, unit_rows

log = logging.getLogger(__name__)

FEW_THINGS = 100
COLLAPSED_SHARE = 0.25


class Gap(NamedTuple):
    """Mean RIPA of the feminine words minus that of the masculine ones."""

    before: float
    after: float

    def __str__(self) -> str:
        share = f" ({self.after / self.before:.0%})" if self.before else ""
        return f"{self.before:.4f} to {self.after:.4f}{share}"


class Control(NamedTuple):
    """The controlled gender direction, and the gaps of the pairs and of things that it was not fitted to."""

    direction: Vector
    fitted_rows: Rows
    things: Gap
    pairs: Gap


def control_grammatical_gender(vectors: Vectors, pair_rows: Rows) -> Control:
    """Find grammatical gender in every other noun for a thing, project it out, and test on the rest.

    Gonen et al. (2019) remove a classifier's direction again and again until it is at chance. Removing the
    difference of the two means gets there in one step, since no linear classifier beats chance on classes
    with the same mean (Belrose et al. 2023). The direction of the projected pairs has no part along that
    difference, so a raw vector scores on it as its projection would.
    """
    feminine, masculine = _things(vectors, "f", pair_rows), _things(vectors, "m", pair_rows)
    grammatical = unit_rows(_mean_difference(vectors, feminine[::2], masculine[::2]))
    gaps = differences(vectors, pair_rows)
    projected = gaps - np.outer(gaps @ grammatical, grammatical)
    if lengths(projected).sum() < 1e-6 * lengths(gaps).sum():
        raise GgsError(
            f"the defining pairs in {vectors.name} differ in grammatical gender alone. Drop --control."
        )
    before, after = first_component(gaps), first_component(projected)

    def gap(difference: Vector) -> Gap:
        return Gap(float(difference @ before), float(difference @ after))

    held_out = _mean_difference(vectors, feminine[1::2], masculine[1::2])
    control = Control(
        after, np.concatenate([feminine[::2], masculine[::2]]), gap(held_out), gap(gaps.mean(axis=0))
    )
    _report(control, len(feminine) + len(masculine) - len(control.fitted_rows), projected @ after)
    return control


def _things(vectors: Vectors, gender: str, pair_rows: Rows) -> Rows:
    """The nouns for things of one grammatical gender, in the vocabulary's order, which is by frequency."""
    rows = {
        vectors.find_nonzero(noun) for noun, its_gender in inanimate_nouns().items() if its_gender == gender
    }
    things = np.setdiff1d([row for row in rows if row is not None], pair_rows).astype(np.intp)
    kind = "feminine" if gender == "f" else "masculine"
    if len(things) < 2:
        raise GgsError(
            f"{vectors.name} has too few {kind} nouns for things to find grammatical gender: {len(things)}. "
            "Use German vectors with a larger vocabulary, or drop --control."
        )
    if len(things) < FEW_THINGS:
        log.warning(
            f"{vectors.name} has only {len(things)} {kind} nouns for things, so the control is rough."
        )
    return things


def _mean_difference(vectors: Vectors, feminine: Rows, masculine: Rows) -> Vector:
    means: Matrix = np.array(
        [vectors.matrix[rows].mean(axis=0, dtype=np.float64) for rows in (feminine, masculine)]
    )
    difference: Vector = means[0] - means[1]
    return difference


def _report(control: Control, held_out: int, pair_gaps: Vector) -> None:
    log.info(
        f"Projected out grammatical gender, as found in {len(control.fitted_rows):,} nouns for things. "
        f"On {held_out:,} others, the gap between feminine and masculine goes from {control.things}. "
        f"That of the defining pairs goes from {control.pairs}, and {(pair_gaps > 0).sum()} of "
        f"{len(pair_gaps)} keep their order."
    )
    if control.pairs.after < COLLAPSED_SHARE * control.pairs.before:
        log.warning("the defining pairs hardly differ without grammatical gender, so the scores say little.")
