"""The runs of a study, each with its vectors and its direction. What they share is read once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from ggs.german.lexicon import Lexicon, load_lexicon
from ggs.german.roles import Forms
from ggs.io.tables import Row, read_table
from ggs.io.wordlists import read_pairs
from ggs.measure.direction.fit import Direction, Recipe, fit_direction
from ggs.measure.ripa import read_counts
from ggs.measure.selection import Selection
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.table import Vectors
from ggs.study.folder import BASE, REPAIRS, REWRITES, Study
from ggs.study.occurrences import Moves, read_moves
from ggs.support.errors import UsageError, quoted

_FORMS: dict[str, Forms] = {"affix": "affix", "token": "token"}


@dataclass(frozen=True)
class StudyRun:
    """One condition with one seed. `origin` is that seed's base run, unless this is it."""

    study: Study
    recipe: Recipe
    lexicon: Lexicon
    surveyed: Sequence[Row]
    other_nouns: Sequence[Row]
    seed: int
    condition: str = BASE
    origin: "StudyRun | None" = None

    def file(self, step: str, ending: str) -> Path:
        return self.study.folder / step / f"{self.condition}-{self.seed}.{ending}"

    @cached_property
    def vectors(self) -> Vectors:
        return read_vectors(self.file("vectors", "bin"))

    @property
    def base(self) -> Vectors:
        return (self.origin or self).vectors

    @property
    def _training(self) -> "StudyRun":
        return self.origin if self.origin and self.condition in REPAIRS else self

    @property
    def trained(self) -> Vectors:
        """A repair would mark its own work, so its direction and its answers' scores are those of base."""
        return self._training.vectors

    @cached_property
    def counts(self) -> Mapping[str, int]:
        """Of the tokens that are scored."""
        if self._training is not self:
            return self._training.counts
        words = [row["word"] for row in (*self.surveyed, *self.other_nouns)]
        words += (token for tokens in self.moves.values() for token in tokens)
        tokens = {self.vectors.words[row] for row in map(self.vectors.find, words) if row is not None}
        return read_counts(self.file("vectors", "counts"), None if self.study.follows_paper else tokens)

    @cached_property
    def direction(self) -> Direction:
        if self._training is not self:
            return self._training.direction
        return fit_direction(self.vectors, replace(self.recipe, source=self.base))

    @property
    def selection(self) -> Selection:
        return Selection(self.lexicon, forms=_FORMS.get(self.condition, "base"))

    @cached_property
    def moves(self) -> Moves:
        if self.condition not in REWRITES:
            return {}
        return read_moves(self.study.text_file(self.condition, self.seed).with_suffix(".tokens"))


def recipe_of(direction: str | None, pairs: str | None) -> Recipe:
    """The method is always named, since a study judges its direction itself, over all seeds."""
    return Recipe(direction or ("paper" if pairs else "balanced"), read_pairs(pairs) if pairs else None)


def open_runs(study: Study, names: Sequence[str], recipe: Recipe) -> Iterator[StudyRun]:
    """The runs with these names, such as affix-3."""
    parts = [name.partition("-")[::2] for name in names]
    for name, (condition, seed) in zip(names, parts, strict=True):
        if condition not in (BASE, *REWRITES, *REPAIRS) or not seed.isdecimal():
            raise UsageError(f"{quoted(name)} is no run. Name a condition and a seed, such as affix-3.")
    lexicon = load_lexicon(study.folder / "roles.tsv")
    surveyed = read_table(study.folder / "words.tsv", ("word", "gender", "count", "left_out"))
    nouns = read_table(study.folder / "other-nouns.tsv", ("word", "count", "grammatical_gender", "peer"))
    base_of = lru_cache(maxsize=1)(lambda seed: StudyRun(study, recipe, lexicon, surveyed, nouns, seed))
    for condition, seed in parts:
        base = base_of(int(seed))
        yield base if condition == BASE else replace(base, condition=condition, origin=base)
