"""Wagner and Zarrieß's second experiment: male is to a role noun as female is to what?"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ggs.german.roles import Gender
from ggs.german.vocabulary import as_noun, is_noun, role_of
from ggs.measure.direction.fit import Recipe, fit_direction
from ggs.measure.selection import Selection, select
from ggs.models.vectors.table import RowNumbers, Vector, Vectors, blocks, lengths, unit_rows
from ggs.support.errors import GgsError, UsageError, counted, listed
from ggs.support.progress import progress

log = logging.getLogger(__name__)

QUERIES_AT_ONCE = 32
_PARTS = 512


class Analogy(NamedTuple):
    """A row of `ggs analogy`: the `answers`' mean `ripa`, and how many are `nouns` and `roles`."""

    word: str
    gender: Gender | None
    token: str
    ripa: float
    nouns: int | None
    roles: int | None
    answers: list[str]
    direction: str

    def cells(self) -> tuple[object, ...]:
        """For a table, where spaces separate the answers."""
        return (*self[:-2], " ".join(word.replace(" ", "_") for word in self.answers), self.direction)


def analogies(
    vectors: Vectors,
    selection: Selection,
    recipe: Recipe,
    top: int = 10,
    score_in: Vectors | None = None,
    exclude_query: bool = False,
) -> list[Analogy]:
    """The `top` answers for each selected word, scored in `score_in` or else in `vectors`."""
    if top < 1:
        raise UsageError(f"--top must be at least 1, not {top}.")
    measure = fit_direction(score_in or vectors, recipe)
    measure.verify()
    direction = measure.vector
    if score_in is not None:
        # A repair alters the role pairs, so a balanced query takes them from before it.
        source = recipe.source or (score_in if measure.method == "balanced" else vectors)
        measure = fit_direction(vectors, replace(recipe, method=measure.method, source=source))
    words, rows = select(vectors, selection)

    if score_in is None and (
        measure.trace or np.allclose(unit_rows(vectors.matrix[rows]) @ direction, 0, atol=1e-6)
    ):
        log.warning(
            "the answers are scored in debiased vectors, which flatters the repair. To judge it, give "
            "--score-in the vectors from before."
        )

    queries = np.unique(rows)
    solved = solve(vectors, queries, measure.shift, top, exclude_query)
    answers = {row: [vectors.words[one] for one in found] for row, found in zip(queries, solved, strict=True)}
    scores = _ripa_of_answers(answers, vectors if score_in is None else score_in, direction)

    return [
        Analogy(
            word.text,
            word.gender,
            vectors.words[row],
            scores[row],
            *nouns_and_roles(answers[row], vectors, selection),
            answers[row],
            measure.method,
        )
        for word, row in zip(words, rows, strict=True)
        if row in scores
    ]


def solve(
    vectors: Vectors, rows: RowNumbers, shift: Vector, top: int, exclude_query: bool = False
) -> Iterator[RowNumbers]:
    """For each of `rows`, the `top` rows nearest by cosine to unit(word) + `shift`, the nearest first."""
    matrix, length = vectors.matrix, lengths(vectors.matrix).astype(np.float32)
    zeros = np.flatnonzero(length == 0)
    length[zeros] = 1
    with progress("Solving analogies", len(rows)) as advance:
        for block in blocks(len(rows), 1, QUERIES_AT_ONCE):
            products = (unit_rows(matrix[rows[block]]) + shift).astype(np.float32) @ matrix.T
            for row, nearness in zip(rows[block], products, strict=True):
                nearness /= length
                nearness[zeros] = -np.inf
                if exclude_query:
                    nearness[row] = -np.inf
                yield _largest(nearness, top)
                advance(1)


def _largest(values: Vector, count: int) -> RowNumbers:
    """Where the `count` largest finite values are, the largest first. Of equal ones, the earlier wins.

    Each of `count` parts with the largest maxima has a value as large as the least of these. That leaves only
    a few values to sort.
    """
    parts = max(count, _PARTS)
    maxima = values[: len(values) // parts * parts].reshape(-1, parts).max(axis=0, initial=-np.inf)
    least = np.partition(maxima, -count)[-count]
    places = np.flatnonzero(values >= least)
    places = places[np.isfinite(values[places])]
    return places[np.argsort(-values[places], kind="stable")][:count]


def nouns_and_roles(
    answers: list[str], vectors: Vectors, selection: Selection
) -> tuple[int | None, int | None]:
    if selection.language != "de":
        return None, None
    words = [as_noun(vectors, answer) for answer in answers]
    roles = [word for word in words if role_of(word, selection.roles)]
    return sum(word in roles or is_noun(word) for word in words), len(roles)


def _ripa_of_answers(
    answers: dict[np.intp, list[str]], scorer: Vectors, direction: Vector
) -> dict[np.intp, float]:
    """Each query's mean over the answers that `scorer` has. A query with none has no score."""
    rows = {word: scorer.find_nonzero(word) for words in answers.values() for word in words}
    ripa = {word: float(scorer.matrix[row] @ direction) for word, row in rows.items() if row is not None}
    known = {query: [ripa[word] for word in words if word in ripa] for query, words in answers.items()}
    means = {query: sum(scores) / len(scores) for query, scores in known.items() if scores}
    if not means:
        raise GgsError(
            f"no answer has a vector in {scorer.name}. Give --score-in the vectors before the repair."
        )
    if missing := [word for word in rows if word not in ripa]:
        log.warning(
            f"{len(missing):,} of {counted(len(rows), 'different answer')} have no vector in {scorer.name} "
            f"({listed(missing, 5)}), and are left out of the means. "
            f"{counted(len(answers) - len(means), 'token')} had no other answer, and got no row."
        )
    return means
