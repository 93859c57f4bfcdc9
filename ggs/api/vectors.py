"""The public functions that train, repair and measure vectors."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ggs.api.arguments import Rows, rows_of, strings, text_of_paragraphs
from ggs.debias.debiaser import debias
from ggs.debias.job import DebiasSettings
from ggs.errors import UsageError, check_choice
from ggs.files import StrPath
from ggs.german.lexicon import Roles, load_lexicon
from ggs.german.roles import Forms
from ggs.measure.analogy import analogies
from ggs.measure.direction import DIRECTIONS, LANGUAGES, Pair
from ggs.measure.direction.fit import Recipe, fit_direction
from ggs.measure.ripa import ripa
from ggs.measure.selection import FORMS, Selection
from ggs.output import format_suffix, open_output
from ggs.train.settings import TrainSettings
from ggs.vectors import reader, writer
from ggs.vectors.keyed import from_keyed_vectors, to_keyed_vectors
from ggs.vectors.table import Vector, Vectors

if TYPE_CHECKING:
    from gensim.models import KeyedVectors


def train_vectors(
    paragraphs: Iterable[str],
    *,
    model: str = "cbow",
    engine: str = "fast",
    size: int = 50,
    window: int = 10,
    epochs: int = 5,
    min_count: int = 5,
    seed: int = 1,
    workers: int = 1,
    lowercase: bool = False,
) -> "KeyedVectors":
    """Vectors of untokenized `paragraphs`, which are read once. As `ggs train`."""
    from ggs.train.trainer import train

    settings = TrainSettings(
        model, engine, size, window, epochs, min_count, seed, workers, lowercase=lowercase
    )
    vectors, counts = train(text_of_paragraphs(paragraphs), settings)
    keyed = to_keyed_vectors(vectors)
    for word, count in counts.items():
        keyed.set_vecattr(word, "count", count)
    return keyed


def word_counts(vectors: "KeyedVectors") -> dict[str, int]:
    """How often each word occurred, as `ggs train --counts` has it, for the result of `train_vectors`."""
    if "count" not in vectors.expandos:
        raise UsageError("these vectors have no counts. Only those that come straight from training do.")
    return {word: int(vectors.get_vecattr(word, "count")) for word in vectors.index_to_key}


def read_vectors(path: StrPath, *, limit: int | None = None) -> "KeyedVectors":
    """The vectors in a word2vec, GloVe or fastText file; with `limit`, only the first words."""
    return to_keyed_vectors(reader.read_vectors(path, limit))


def write_vectors(vectors: "KeyedVectors", path: StrPath) -> None:
    """Write word2vec text, or its binary format to a name in .bin. The file is replaced only when whole."""
    with open_output(path) as out:
        writer.write_vectors(from_keyed_vectors(vectors), out, format_suffix(path) == ".bin")


def debias_vectors(
    vectors: "KeyedVectors",
    method: str,
    *,
    words: Sequence[str] | None = None,
    roles: Roles | None = None,
    forms: Forms | None = None,
    all_words: bool = False,
    keep: Sequence[str] | None = None,
    pairs: Sequence[Pair] | None = None,
    definitions: Sequence[str] | None = None,
    equalize: Sequence[Pair] | None = None,
    alpha: float | Literal["auto"] | None = None,
    unit: bool = False,
    language: str = "de",
    direction: str | None = None,
) -> "KeyedVectors":
    """A debiased copy, as by `ggs debias`. `all_words` is its `--all`."""
    settings = DebiasSettings(
        method,
        _selection(words, roles, forms, language),
        all_words=all_words,
        keep=keep and list(strings(keep)),
        pairs=pairs,
        definitions=definitions and list(strings(definitions)),
        equalize=equalize,
        alpha=alpha,
        unit=unit,
        direction=direction,
    )
    return to_keyed_vectors(debias(from_keyed_vectors(vectors), settings))


def gender_direction(
    vectors: "KeyedVectors",
    *,
    direction: str | None = None,
    pairs: Sequence[Pair] | None = None,
    direction_from: "KeyedVectors | None" = None,
    language: str = "de",
) -> Vector:
    """The unit vector that RIPA is the dot product with. Female is positive."""
    recipe = Recipe(direction, pairs, language, _source(direction_from))
    fitted = fit_direction(from_keyed_vectors(vectors), recipe)
    fitted.verify()
    return fitted.vector


def check_direction(
    vectors: "KeyedVectors",
    *,
    direction: str | None = None,
    pairs: Sequence[Pair] | None = None,
    direction_from: "KeyedVectors | None" = None,
    language: str = "de",
) -> dict[str, Any]:
    """The test of `ggs eval direction`, with the columns of a study's direction.tsv."""
    recipe = Recipe(direction, pairs, language, _source(direction_from))
    return fit_direction(from_keyed_vectors(vectors), recipe).check.row()


def ripa_scores(
    vectors: "KeyedVectors",
    words: Sequence[str] | None = None,
    *,
    roles: Roles | None = None,
    forms: Forms | None = None,
    pairs: Sequence[Pair] | None = None,
    control: Literal["grammatical-gender"] | None = None,
    language: str = "de",
    counts: Mapping[str, int] | None = None,
    unit: bool = False,
    direction: str | None = None,
    direction_from: "KeyedVectors | None" = None,
) -> Rows:
    """The rows of `ggs ripa` for `words`, or else for the role nouns. Positive is female."""
    if control is not None:
        check_choice("control", control, ["grammatical-gender"])
    selection = _selection(words, roles, forms, language)
    scored, source = from_keyed_vectors(vectors), _source(direction_from)
    if unit:
        scored, source = scored.unit(), source and source.unit()
    recipe = Recipe(direction, pairs, language, source)
    return [row._asdict() for row in ripa(scored, selection, recipe, counts, bool(control))]


def analogy_answers(
    vectors: "KeyedVectors",
    words: Sequence[str] | None = None,
    *,
    roles: Roles | None = None,
    forms: Forms | None = None,
    pairs: Sequence[Pair] | None = None,
    top: int = 10,
    score_in: "KeyedVectors | None" = None,
    language: str = "de",
    direction: str | None = None,
    direction_from: "KeyedVectors | None" = None,
) -> Rows:
    """The rows of `ggs analogy`, with `answers` as a list."""
    scorer = None if score_in is None else from_keyed_vectors(score_in, "score_in")
    selection = _selection(words, roles, forms, language)
    recipe = Recipe(direction, pairs, language, _source(direction_from))
    return [row._asdict() for row in analogies(from_keyed_vectors(vectors), selection, recipe, top, scorer)]


def evaluate_vectors(
    vectors: "KeyedVectors",
    task: str = "all",
    *,
    original: "KeyedVectors | None" = None,
    data: StrPath | None = None,
    forms: Forms | None = None,
    pairs: Sequence[Pair] | None = None,
    language: str = "de",
    direction: str | None = None,
    train: StrPath | None = None,
    seeds: int = 1,
) -> Rows:
    """The rows of `ggs eval`. `data` is a benchmark's file, or a folder of them."""
    from ggs.fetch.resources import cached_benchmarks
    from ggs.measure.evaluate import evaluate, language_of
    from ggs.measure.evaluation.trial import Trial
    from ggs.measure.finder import find_data

    _check_choices(forms, language)
    if direction is not None:
        check_choice("direction", direction, DIRECTIONS)
    language, training = language_of(task, language), [os.fspath(train)] if train else []
    tested = from_keyed_vectors(vectors)
    before = tested if original is None else from_keyed_vectors(original, "the original vectors")
    files = find_data([os.fspath(data)], task, language) if data else find_data(cached_benchmarks(language))
    trial = Trial(
        tested,
        before,
        language,
        forms,
        pairs=pairs,
        data=files,
        method=direction,
        training=training,
        seeds=seeds,
    )
    return rows_of(evaluate(trial, task))


def compare_scores(
    conditions: Mapping[str, Sequence[Rows]],
    *,
    paired: Sequence[str] = (),
    words_of: str | None = None,
    same_words: bool = False,
    planned: str | None = None,
    tests: int | None = None,
) -> Rows:
    """The rows of `ggs compare`. A condition lists each seed's `ripa_scores` or `analogy_answers`."""
    from ggs.study.comparison import compare, comparison_table
    from ggs.study.scores import narrowed, run_of_rows

    if tests is not None and tests < 1:
        raise UsageError(f"tests must be at least 1, not {tests}.")
    runs = {name: [run_of_rows(rows, name) for rows in seeds or [[]]] for name, seeds in conditions.items()}
    compared = compare(narrowed(runs, words_of, same_words), list(strings(paired)), tests, planned)
    return rows_of(comparison_table(compared))


def _source(vectors: "KeyedVectors | None") -> Vectors | None:
    return None if vectors is None else from_keyed_vectors(vectors, "direction_from")


def _selection(
    words: Sequence[str] | None, roles: Roles | None, forms: Forms | None, language: str
) -> Selection:
    _check_choices(forms, language)
    lexicon = None if roles is None else load_lexicon(roles)
    return Selection(lexicon, None if words is None else list(strings(words)), forms, language)


def _check_choices(forms: Forms | None, language: str) -> None:
    if forms is not None:
        check_choice("forms", forms, FORMS)
    check_choice("language", language, LANGUAGES)
