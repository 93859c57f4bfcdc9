"""Controlling for grammatical gender, which *Tisch* and *Lampe* have as much as *Mann* and *Frau*."""

import logging
from typing import NamedTuple

import numpy as np

from ggs.german.nouns import inanimate_nouns
from ggs.measure.direction.fit import Direction
from ggs.measure.direction.words import places
from ggs.models.vectors.table import RowNumbers, Vector, lengths, unit_rows
from ggs.support.errors import GgsError

log = logging.getLogger(__name__)

FEW_THINGS = 100
COLLAPSED_SHARE = 0.25
GAP_LEFT = 1 / 3  # the control has worked if it leaves less than this share of the gap between things


class Gap(NamedTuple):
    """Mean RIPA of the feminine words minus that of the masculine ones."""

    before: float
    after: float

    def __str__(self) -> str:
        share = f" ({self.after / self.before:.0%})" if self.before else ""
        return f"{self.before:.4f} to {self.after:.4f}{share}"


class Control(NamedTuple):
    """The controlled direction, and the gaps of the pairs and of the things that it was not `fitted` to."""

    direction: Direction
    fitted: list[str]
    tested: int
    things: Gap
    pairs: Gap
    pair_gaps: Vector

    def report(self) -> None:
        log.info(
            f"Projected out grammatical gender, as found in {len(self.fitted):,} nouns for things. "
            f"On {self.tested:,} others, the gap between feminine and masculine goes from {self.things}. "
            f"That of the defining pairs goes from {self.pairs}, and {(self.pair_gaps > 0).sum()} of "
            f"{len(self.pair_gaps)} keep their order."
        )
        if abs(self.things.after) > GAP_LEFT * abs(self.things.before):
            log.warning(f"the control failed: the gap between things went from {self.things}.")
        if self.pairs.after < COLLAPSED_SHARE * self.pairs.before:
            log.warning(
                "the defining pairs hardly differ without grammatical gender, so the scores say little."
            )


def control_grammatical_gender(direction: Direction, unit: bool = False) -> Control:
    """Find grammatical gender in every other noun for a thing, project it out, and test on the rest.

    Gonen et al. (2019) remove a classifier's direction again and again until it is at chance. Removing the
    difference of the two means gets there in one step, since no linear classifier beats chance on classes
    with the same mean (Belrose et al. 2023). The direction of the projected words has no part along that
    difference, so a raw vector scores on it as its projection would. With `unit`, this holds for cosines.
    """
    vectors = direction.vectors

    def mean_difference(*genders: RowNumbers) -> Vector:
        things = (vectors.matrix[rows].astype(np.float64) for rows in genders)
        difference: Vector = np.subtract(*((unit_rows(x) if unit else x).mean(axis=0) for x in things))
        return difference

    feminine, masculine = _things(direction, "f"), _things(direction, "m")
    controlled = direction.apart_from(unit_rows(mean_difference(feminine[::2], masculine[::2])))
    pairs = np.intersect1d(places(direction.words, "definition", "role"), np.flatnonzero(direction.weights))
    gaps, projected = (one.matrix[pairs[::2]] - one.matrix[pairs[1::2]] for one in (direction, controlled))
    if lengths(projected).sum() <= 1e-6 * lengths(gaps).sum():
        raise GgsError(
            f"the defining pairs in {vectors.name} differ in grammatical gender alone. Drop --control."
        )

    def gap(difference: Vector) -> Gap:
        return Gap(float(difference @ direction.vector), float(difference @ controlled.vector))

    return Control(
        controlled,
        [vectors.words[row] for row in (*feminine[::2], *masculine[::2])],
        len(feminine) // 2 + len(masculine) // 2,
        gap(mean_difference(feminine[1::2], masculine[1::2])),
        gap(gaps.mean(axis=0)),
        projected @ controlled.vector,
    )


def _things(direction: Direction, gender: str) -> RowNumbers:
    """The nouns for things of one grammatical gender, in the vocabulary's order, which is by frequency."""
    vectors = direction.vectors
    rows = {
        vectors.find_nonzero(noun) for noun, its_gender in inanimate_nouns().items() if its_gender == gender
    }
    rows -= {vectors.find(word.text) for word in direction.words if word.kind == "definition"}
    things = np.array(sorted(row for row in rows if row is not None), np.intp)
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
