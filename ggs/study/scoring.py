"""All scores of a study's runs, for both experiments and their controls."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ggs.io.tables import Row, Table, save_table
from ggs.measure.analogy import Analogy, analogies, nouns_and_roles, solve
from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.control import control_grammatical_gender
from ggs.measure.direction.fit import Direction
from ggs.measure.evaluate import evaluate
from ggs.measure.evaluation.trial import Trial
from ggs.measure.ripa import RipaRow, ripa
from ggs.models.vectors.table import Vector, Vectors, unit_rows
from ggs.study.checks import words_table
from ggs.study.folder import REPAIRS
from ggs.study.occurrences import Followed, follow
from ggs.study.runs import StudyRun
from ggs.study.survey import spread_by_frequency
from ggs.support.errors import GgsError, counted, listed

log = logging.getLogger(__name__)

ANSWERS = 10
QUERIES_A_BAND = 100  # other nouns, in each band of frequency

_NOUN_COLUMNS = ("word", "count", "ripa", "grammatical_gender", "peer")

FollowedWords = Mapping[tuple[str, str], Followed]  # by word and gender


def score_run(run: StudyRun) -> None:
    """Write the run's tables, each into its step's folder."""
    tables = dict(_as_in_the_paper(run) if run.study.follows_paper else _like_with_like(run))
    for step, table in tables.items():
        save_table(table, run.file(step, "tsv"))


def evaluate_run(run: StudyRun, data: Sequence[DataFile]) -> None:
    """Write what `ggs eval all` gives, with the seed's base as the original. direction/ has the check."""
    recipe, selection = run.recipe, run.selection
    trial = Trial(
        run.vectors,
        run.base,
        "de",
        selection.forms,
        selection.roles,
        recipe.pairs,
        data,
        method=recipe.method,
    )
    columns, rows = evaluate(trial)
    save_table(Table(columns, [row for row in rows if row[0] != "direction"]), run.file("evaluation", "tsv"))


def _as_in_the_paper(run: StudyRun) -> Iterator[tuple[str, Table]]:
    """What `ggs ripa` and `ggs analogy` give, but for the words that a background supplies."""
    recipe = replace(run.recipe, source=run.base)
    left_out = {(row["word"], row["gender"]) for row in run.surveyed if row["left_out"]}
    if run.condition != "hard":
        scores = ripa(run.vectors, run.selection, recipe, run.counts)
        yield "experiment1", Table(RipaRow._fields, [row for row in scores if row[:2] not in left_out])
    scorer = run.base if run.condition in REPAIRS else None
    solved = analogies(run.vectors, run.selection, recipe, ANSWERS, scorer)
    rows = [row.cells() for row in solved if row[:2] not in left_out]
    yield "experiment2", Table(Analogy._fields, rows)
    yield "direction", words_table(run.direction, None)


def _like_with_like(run: StudyRun) -> Iterator[tuple[str, Table]]:
    """A word's score is the mean over its occurrences, and a cosine, since merging lengthens vectors."""
    vectors, words = run.vectors, _followed(run)
    nouns = {row: noun for noun in run.other_nouns if (row := vectors.find(noun["word"])) is not None}
    control = control_grammatical_gender(run.direction, unit=True)
    yield "direction", words_table(run.direction, control.direction)
    as_trained = _cosines(run, run.trained, run.direction)
    if run.condition != "hard":  # which sets the role nouns to zero
        scores = as_trained if vectors is run.trained else _cosines(run, vectors, run.direction)
        controlled = _cosines(run, vectors, control.direction)
        fitted = set(map(vectors.find, control.fitted))
        things = {
            row: noun for row, noun in nouns.items() if noun["grammatical_gender"] and row not in fitted
        }
        yield "experiment1", _role_table(run, words, scores)
        yield "experiment1-controlled", _role_table(run, words, controlled)
        yield "nouns", _noun_table(run, nouns, scores[list(nouns)])
        yield "nouns-controlled", _noun_table(run, things, controlled[list(things)])

    yield "experiment2", _analogy_table(run, words, as_trained)
    counts = {row: noun.count("count") for row, noun in nouns.items() if noun["peer"] == "yes"}
    peers = {row: nouns[row] for row in spread_by_frequency(counts, QUERIES_A_BAND)}
    answers = solve(vectors, np.array(list(peers)), run.direction.shift, ANSWERS)
    yield (
        "experiment2-nouns",
        _noun_table(run, peers, np.array([as_trained[rows].mean() for rows in answers])),
    )


def _role_table(run: StudyRun, words: FollowedWords, scores: Vector) -> Table:
    rows = [
        (
            *word,
            run.vectors.words[found.rows[0]],
            _count(run, found),
            *[float(found.shares @ scores[found.rows])] * 2,  # the study's RIPA is the cosine
            run.direction.method,
        )
        for word, found in words.items()
    ]
    return Table(RipaRow._fields, rows)


def _noun_table(run: StudyRun, nouns: Mapping[int, Row], scores: Vector) -> Table:
    counts, tokens = run.counts, run.vectors.words
    rows = [
        (noun["word"], counts[tokens[row]], score, noun["grammatical_gender"], noun["peer"])
        for (row, noun), score in zip(nouns.items(), scores.tolist(), strict=True)
    ]
    return Table(_NOUN_COLUMNS, rows)


def _analogy_table(run: StudyRun, words: FollowedWords, scores: Vector) -> Table:
    """Each of a word's tokens is a query. The answers that are listed are those of the commonest."""
    vectors = run.vectors
    asked = np.unique(np.concatenate([found.rows for found in words.values()]))
    answers, figures = {}, {}
    for row, found in zip(asked, solve(vectors, asked, run.direction.shift, ANSWERS), strict=True):
        answers[row] = [vectors.words[answer] for answer in found]
        figures[row] = scores[found].mean(), *nouns_and_roles(answers[row], vectors, run.selection)
    rows = [
        (
            *word,
            vectors.words[found.rows[0]],
            *(found.shares @ np.array([figures[row] for row in found.rows])).tolist(),
            " ".join(answers[found.rows[0]]),
            _count(run, found),
            run.direction.method,
        )
        for word, found in words.items()
    ]
    return Table((*Analogy._fields[:-1], "count", "direction"), rows)


def _count(run: StudyRun, found: Followed) -> int:
    """The geometric mean, as peers are sought by the ratio of counts."""
    counts = [run.counts[run.vectors.words[row]] for row in found.rows]
    return round(float(np.exp(found.shares @ np.log(counts))))


def _cosines(run: StudyRun, vectors: Vectors, direction: Direction) -> Vector:
    """Each row's score. No token is scored on a direction that was fitted to it, or to what it replaced."""
    unit = unit_rows(vectors.matrix.astype(np.float64))  # in float32, the last digits depend on the threads
    scores: Vector = unit @ direction.vector
    for word, weight in zip(direction.words, direction.weights, strict=True):
        if weight:
            tokens = (word.text, *run.moves.get(word.text, ()))
            rows = [row for row in map(vectors.find, tokens) if row is not None]
            scores[rows] = unit[rows] @ direction.without(word.group)
    return scores


def _followed(run: StudyRun) -> FollowedWords:
    words = {
        (row["word"], row["gender"]): follow(row["word"], row.count("count"), run.moves, run.vectors)
        for row in run.surveyed
        if not row["left_out"]
    }
    found = {word: followed for word, followed in words.items() if followed}
    if not found:
        raise GgsError(f"no role noun of words.tsv has a vector in {run.vectors.name}. Run make again.")
    if lost := [word for (word, _), followed in words.items() if not followed]:
        log.info(
            f"Left out {len(lost):,} of {counted(len(words), 'role noun')}, whose tokens are too rare for a "
            f"vector in {run.vectors.name}: {listed(lost, 5)}."
        )
    return found
