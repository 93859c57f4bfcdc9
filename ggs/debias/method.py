"""What a debiasing method is, and what it is given to work with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ggs.measure.direction import Pair
from ggs.measure.direction.fit import Direction, Recipe, fit_direction
from ggs.measure.selection import Selection
from ggs.models.vectors.table import Matrix, RowNumbers, Vector, Vectors, blocks
from ggs.support.errors import GgsError
from ggs.support.progress import progress


@dataclass(frozen=True)
class DebiasSettings:
    """The options of `ggs debias`. `None` leaves the choice to the method and the language."""

    method: str
    selection: Selection = field(default_factory=Selection)
    all_words: bool = False
    keep: Sequence[str] | None = None
    pairs: Sequence[Pair] | None = None
    definitions: Sequence[str] | None = None
    equalize: Sequence[Pair] | None = None
    alpha: float | Literal["auto"] | None = None
    unit: bool = False
    direction: str | None = None

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.direction, self.pairs, self.selection.language)


@dataclass(frozen=True)
class WorkingCopy:
    """A copy of the vectors, whose `rows` a method is to change in place."""

    vectors: Vectors
    rows: RowNumbers
    definition_rows: RowNumbers
    settings: DebiasSettings

    @cached_property
    def _direction(self) -> Direction:
        direction = fit_direction(self.vectors, self.settings.recipe)
        direction.verify()
        return direction

    @property
    def pair_rows(self) -> RowNumbers:
        return self._direction.pair_rows

    def direction(self) -> Vector:
        """The gender direction. Ask for it before changing any word."""
        return self._direction.vector

    def definitions(self) -> Matrix:
        """The definition words' vectors, for a method that cannot do without them."""
        if not len(self.definition_rows):
            raise GgsError(
                f"no definition word is in {self.vectors.name}. "
                "Name some with --definitions, or choose another --language."
            )
        return self.vectors.matrix[self.definition_rows].astype(np.float64)

    def blocks(self) -> Iterator[Matrix]:
        """The vectors to change, a few at a time and in double precision."""
        matrix = self.vectors.matrix
        for block in blocks(len(self.rows), matrix.shape[1]):
            yield matrix[self.rows[block]].astype(np.float64)

    def apply(self, change: Callable[[Matrix], Matrix]) -> None:
        """Replace the vectors to change by what `change` makes of them."""
        done = 0
        with progress("Debiasing", len(self.rows)) as advance:
            for block in self.blocks():
                self.vectors.matrix[self.rows[done : done + len(block)]] = change(block)
                done += len(block)
                advance(len(block))


class Method(NamedTuple):
    """`options` names the settings that only some methods have.

    A `selective` method changes the role nouns unless it is told otherwise, and scales them to length 1.
    """

    run: Callable[[WorkingCopy], None]
    options: tuple[str, ...] = ()
    selective: bool = False
