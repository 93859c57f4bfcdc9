"""The runs of a study, with all that an experiment may ask of one. Each thing is worked out once."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby
from math import log2
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ggs.corpus.tables import Row, read_table
from ggs.german.lexicon import Lexicon, load_lexicon
from ggs.io.tables import Table
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.control import Control, control_grammatical_gender
from ggs.measure.direction.carry import rotation
from ggs.measure.direction.check import GOOD
from ggs.measure.direction.fit import Direction, Recipe, fit_direction
from ggs.measure.evaluate import evaluate
from ggs.measure.evaluation.trial import Trial
from ggs.measure.ripa import read_counts
from ggs.measure.selection import Selection
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.table import RowNumbers, Vector, Vectors, unit_rows
from ggs.study.checks import words_table
from ggs.study.folder import Study
from ggs.study.plan import BASE, CONDITIONS, REPAIRS, REWRITES
from ggs.support.errors import GgsError, UsageError, counted, listed, quoted

log = logging.getLogger(__name__)

COVERED = 0.5  # the share of a word's occurrences that must have a vector
FEWEST_MENTIONS = 30  # in the singular, for a role's share of women to count

Moves = Mapping[str, Mapping[str, int]]
"""For each word that was rewritten, how often it became each token."""


class Share(NamedTuple):
    """A row of shares.tsv: how often the original text names a role in the singular, in each gender."""

    masculine: str
    feminine: str
    masculine_count: int
    feminine_count: int


class Followed(NamedTuple):
    """The `rows` of the tokens that stand where a word stood, the commonest first, and their `shares`."""

    rows: RowNumbers
    shares: Vector


@dataclass(frozen=True)
class StudyRun:
    """One condition with one seed. `origin` is that seed's base run, unless this is it."""

    study: Study
    recipe: Recipe
    lexicon: Lexicon
    surveyed: Sequence[Row]  # words.tsv
    other_nouns: Sequence[Row]  # other-nouns.tsv
    seed: int
    condition: str = BASE
    origin: "StudyRun | None" = None

    def file(self, folder: str, ending: str = "tsv") -> Path:
        return self.study.folder / folder / f"{self.condition}-{self.seed}.{ending}"

    @cached_property
    def vectors(self) -> Vectors:
        return read_vectors(self.file("vectors", "bin"))

    @property
    def base(self) -> Vectors:
        return (self.origin or self).vectors

    @property
    def trained(self) -> "StudyRun":
        """A repair would mark its own work, so its direction and its answers' scores are those of base."""
        return self.origin if self.origin and self.condition in REPAIRS else self

    @cached_property
    def counts(self) -> Mapping[str, int]:
        """Of the tokens that are scored."""
        if self.trained is not self:
            return self.trained.counts
        words = [row["word"] for row in (*self.surveyed, *self.other_nouns)]
        words += (token for tokens in self.moves.values() for token in tokens)
        tokens = {self.vectors.words[row] for row in map(self.vectors.find, words) if row is not None}
        return read_counts(self.file("vectors", "counts"), None if self.study.plan.follows_paper else tokens)

    @cached_property
    def direction(self) -> Direction:
        if self.trained is not self:
            return self.trained.direction
        if self.origin and self.carries_direction:
            matrix = self.origin.direction.matrix @ rotation(self.base, self.vectors)
            return replace(self.origin.direction, vectors=self.vectors, matrix=matrix)
        return self._refitted

    @cached_property
    def _refitted(self) -> Direction:
        return fit_direction(self.vectors, replace(self.recipe, source=self.base))

    @property
    def carries_direction(self) -> bool:
        """Where names have their gender from titles and roles alone, as in protocols, swapping takes it.

        A direction that was fitted to them would find no stereotype, however much of it is left.
        """
        return self.condition == "swap" and not self._refitted.check.names.value >= GOOD

    @cached_property
    def control(self) -> Control:
        return control_grammatical_gender(self.direction, unit=True)

    @cached_property
    def cosines(self) -> Vector:
        """The score of each row of the vectors."""
        return self._cosines(self.direction)

    @cached_property
    def controlled_cosines(self) -> Vector:
        """The same without grammatical gender."""
        return self._cosines(self.control.direction)

    def _cosines(self, direction: Direction) -> Vector:
        """No token is scored on a direction that was fitted to it, or to what it replaced."""
        unit = unit_rows(
            self.vectors.matrix.astype(np.float64)
        )  # float32's last digits depend on the threads
        scores: Vector = unit @ direction.vector
        for word, weight in zip(direction.words, direction.weights, strict=True):
            if weight:
                tokens = (word.text, *self.moves.get(word.text, ()))
                rows = [row for row in map(self.vectors.find, tokens) if row is not None]
                scores[rows] = unit[rows] @ direction.without(word.group)
        return scores

    @property
    def selection(self) -> Selection:
        return Selection(self.lexicon, forms=CONDITIONS[self.condition].forms)

    @cached_property
    def moves(self) -> Moves:
        """From the table of `ggs rewrite --tokens`."""
        moves: dict[str, dict[str, int]] = defaultdict(dict)
        if self.condition in REWRITES:
            path = self.study.text_file(self.condition, self.seed).with_suffix(".tokens")
            for row in read_table(path, ("before", "after", "count")):
                moves[row["before"]][row["after"]] = row.count("count")
        return dict(moves)

    @cached_property
    def left_out(self) -> set[tuple[str, str]]:
        return {(row["word"], row["gender"]) for row in self.surveyed if row["left_out"]}

    @cached_property
    def followed(self) -> dict[tuple[str, str], Followed]:
        """The role nouns that are scored, by word and gender. Every condition scores the same occurrences."""
        words = {
            (row["word"], row["gender"]): follow(row["word"], row.count("count"), self.moves, self.vectors)
            for row in self.surveyed
            if not row["left_out"]
        }
        if not any(words.values()):
            raise GgsError(f"no role noun of words.tsv has a vector in {self.vectors.name}. Run make again.")
        if lost := [word for (word, _), found in words.items() if not found]:
            log.info(
                f"Left out {len(lost):,} of {counted(len(words), 'role noun')}, whose tokens are too rare "
                f"for a vector in {self.vectors.name}: {listed(lost, 5)}."
            )
        return {word: found for word, found in words.items() if found}

    def count(self, found: Followed) -> int:
        """The geometric mean, as peers are sought by the ratio of counts."""
        counts = [self.counts[self.vectors.words[row]] for row in found.rows]
        return round(float(np.exp(found.shares @ np.log(counts))))

    @cached_property
    def nouns(self) -> dict[int, Row]:
        """The other nouns, by their row in the vectors."""
        return {
            row: noun for noun in self.other_nouns if (row := self.vectors.find(noun["word"])) is not None
        }

    def noun_table(self, rows: Sequence[int], scores: Vector) -> Table:
        words, nouns = self.vectors.words, map(self.nouns.__getitem__, rows)
        cells = [
            (noun["word"], self.counts[words[row]], score, noun["grammatical_gender"], noun["peer"])
            for row, noun, score in zip(rows, nouns, scores.tolist(), strict=True)
        ]
        return Table(("word", "count", "ripa", "grammatical_gender", "peer"), cells)

    def direction_table(self) -> Table:
        return words_table(self.direction, None if self.study.plan.follows_paper else self.control.direction)

    def evaluation(self, data: Sequence[DataFile]) -> Table:
        """What `ggs eval all` gives, with the seed's base as the original. direction/ has the check."""
        words, recipe = self.selection, self.recipe
        trial = Trial(
            self.vectors, self.base, "de", words.forms, words.roles, recipe.pairs, data, method=recipe.method
        )
        columns, rows = evaluate(trial)
        return Table(columns, [row for row in rows if row[0] != "direction"])


def open_runs(study: Study, names: Sequence[str], recipe: Recipe) -> Iterator[StudyRun]:
    """The runs with these names, such as affix-3."""
    parts = [name.partition("-")[::2] for name in names]
    for name, (condition, seed) in zip(names, parts, strict=True):
        if condition not in CONDITIONS or not seed.isdecimal():
            raise UsageError(f"{quoted(name)} is no run. Name a condition and a seed, such as affix-3.")
    lexicon = load_lexicon(study.folder / "roles.tsv")
    surveyed = study.table("words.tsv", ("word", "gender", "count", "left_out"))
    nouns = study.table("other-nouns.tsv", ("word", "count", "grammatical_gender", "peer"))
    base_of = lru_cache(maxsize=1)(lambda seed: StudyRun(study, recipe, lexicon, surveyed, nouns, seed))
    for condition, seed in parts:
        base = base_of(int(seed))
        yield base if condition == BASE else replace(base, condition=condition, origin=base)


def follow(word: str, count: int, moves: Moves, vectors: Vectors) -> Followed | None:
    """*Bürger* may be `Bürger*in` in 10 places, `Bürger*innen` in 85, and still *Bürger* in 5."""
    tokens = Counter(moves.get(word, {}))
    tokens[word] += max(0, count - tokens.total())
    found = [(row, n) for token, n in tokens.most_common() if n and (row := vectors.find(token)) is not None]
    covered = sum(n for _, n in found)
    if covered < COVERED * tokens.total():
        return None
    return Followed(np.array([row for row, _ in found]), np.array([n / covered for _, n in found]))


def spread_by_frequency(counts: Mapping[int, int], most: int) -> list[int]:
    """An even sample of the keys, which come by frequency: at `most` so many of each half of a doubling."""
    bands = (list(band) for _, band in groupby(counts, lambda key: int(2 * log2(counts[key]))))
    return [key for band in bands for key in band[:: -(-len(band) // most)]]
