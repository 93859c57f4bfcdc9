"""The public functions. They take and give plain Python values and gensim's `KeyedVectors`.

Keywords mean what the options of the same name mean on the command line, and a table is a list of dicts
with that command's columns. Messages go to the logger "ggs".
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

from ggs.corpus.options import ReadOptions
from ggs.corpus.reader import read_text
from ggs.corpus.text.chunks import whole_lines
from ggs.corpus.text.plain import plain_text
from ggs.corpus.writeback.destination import Destination, open_destination
from ggs.corpus.writeback.pieces import text_pieces
from ggs.corpus.writeback.placing import edit_pieces
from ggs.debias.debiaser import debias
from ggs.debias.job import DebiasSettings
from ggs.errors import UsageError, check_choice, quoted
from ggs.files import StrPath
from ggs.german.lexicon import Roles, load_lexicon, read_lexicon_choice
from ggs.german.roles import Forms
from ggs.measure.analogy import analogies
from ggs.measure.direction import DIRECTIONS, LANGUAGES, Pair
from ggs.measure.direction.fit import Recipe, fit_direction
from ggs.measure.ripa import ripa
from ggs.measure.selection import FORMS, Selection
from ggs.mentions.extract import count_roles
from ggs.mentions.judge.choice import choose_judge
from ggs.mentions.rows import COLUMNS, Lister
from ggs.output import format_suffix, open_output
from ggs.postings.audit import audit
from ggs.postings.check import check
from ggs.postings.page import summary_page
from ggs.postings.reading import Posting, read_postings
from ggs.postings.rules import chosen_checks
from ggs.postings.summary import Summary
from ggs.rewrite.applying import apply_reviewed
from ggs.rewrite.choice import inclusive_rewriter
from ggs.rewrite.rewriter import Rewriter
from ggs.rewrite.run import rewrite_corpus
from ggs.tables import Table
from ggs.train.settings import TrainSettings
from ggs.vectors import reader, writer
from ggs.vectors.keyed import from_keyed_vectors, to_keyed_vectors
from ggs.vectors.table import Vector, Vectors

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

Rows = list[dict[str, Any]]


def read_corpus(
    *paths: StrPath,
    fields: Sequence[str] = (),
    from_year: int | None = None,
    to_year: int | None = None,
    modernize: bool = False,
) -> Iterator[str]:
    """The paragraphs of files, folders or archives, one at a time and without line ends. As `ggs read`."""
    options = replace(_reading(paths, fields), from_year=from_year, to_year=to_year, modernize=modernize)
    return _lines(read_text(paths, options))


def extract_roles(
    paragraphs: Iterable[str], *, method: str = "lexicon", min_count: int = 1, exclude: Sequence[str] = ()
) -> Rows:
    """The rows of `ggs extract-roles`. The other functions take them, or some of them, as `roles`."""
    rows = count_roles(_text(paragraphs), method, min_count, _listed(exclude))
    return [row._asdict() for row in rows]


def find_mentions(
    text: str,
    *,
    roles: Roles | None = None,
    words: StrPath | None = None,
    spacy_model: str | None = None,
    judge: str | None = None,
    min_confidence: float | None = None,
) -> Rows:
    """The rows of `ggs mentions` for `text`, with None for an empty cell. `words` names a file."""
    lister = Lister(read_lexicon_choice(roles, words), choose_judge(judge, min_confidence, spacy_model))
    return _rows(Table(COLUMNS, [row for piece in text_pieces([text], "") for row in lister([piece])]))


def rewrite_text(
    text: str,
    mode: str = "affix",
    *,
    style: str = "star",
    scope: str = "generic",
    roles: Roles | None = None,
    words: StrPath | None = None,
    seed: int = 1,
    spacy_model: str | None = None,
    judge: str | None = None,
    min_confidence: float | None = None,
    fallback: str = "pair",
    glossary: StrPath | None = None,
    leave: Sequence[str] = (),
) -> str:
    """`text` with its role nouns rewritten, as by `ggs rewrite`. `words` and `glossary` name files."""
    if mode == "inclusive":
        judging = {"judge": judge, "min_confidence": min_confidence, "spacy_model": spacy_model}
        house = {"style": style, "fallback": fallback, "glossary": glossary, "words": words, "leave": leave}
        rewriter = _house_style({"roles": roles, "scope": scope, **house, **judging}, needs_parse=True)
    elif judge not in (None, "rules") or min_confidence is not None or glossary or leave:
        raise UsageError('judge, min_confidence, glossary and leave need the mode "inclusive".')
    else:
        rewriter = Rewriter(mode, style, scope, read_lexicon_choice(roles, words), seed=seed)
    return "".join(edit_pieces(rewriter.edit, [piece])[0][0] for piece in text_pieces([text], ""))


class House(TypedDict, total=False):
    """The keywords that the functions for postings share."""

    style: str
    fallback: str
    glossary: StrPath | None
    words: StrPath | None
    leave: Sequence[str]
    tag: str
    judge: str | None
    min_confidence: float | None
    spacy_model: str | None


def check_postings(
    *paths: StrPath,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    select: Sequence[str] = (),
    ignore: Sequence[str] = (),
    **house: Unpack[House],
) -> Rows:
    """The rows of `ggs check`."""
    rules, postings = chosen_checks(_listed(select), _listed(ignore)), _postings(paths, fields, title_field)
    return [finding._asdict() for finding in check(postings, _house_style(_known(house)), rules)]


def audit_postings(
    *paths: StrPath,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    keep: Sequence[str] = (),
    html: StrPath | None = None,
    report_language: str = "en",
    **house: Unpack[House],
) -> Rows:
    """The rows of `ggs audit`. With `html`, its page is written to that file."""
    check_choice("report_language", report_language, ("en", "de"))
    summary, postings = (
        Summary(tuple(_listed(keep)), chosen_checks()),
        _postings(paths, fields, title_field, keep),
    )
    _check_apart(paths, html)
    rows = _rows(audit(postings, _house_style(_known(house)), summary))
    if html is not None:
        with open_output(html) as page:
            page.write(summary_page(summary, report_language))
    return rows


def rewrite_files(
    *paths: StrPath,
    output: StrPath | None = None,
    output_dir: StrPath | None = None,
    keep_format: bool = False,
    changes: StrPath | None = None,
    fields: Sequence[str] = (),
    mend_tags: bool = False,
    **house: Unpack[House],
) -> None:
    """As `ggs rewrite --mode inclusive`. It takes `output` or `output_dir`."""
    destination = _destination(output, output_dir, keep_format)
    _check_apart(paths, output, changes)
    reading, settings = _reading(paths, fields), {"mend_tags": mend_tags, "whole_documents": bool(fields)}
    rewriter = _house_style({**_known(house), **settings}, needs_parse=True)
    with (
        open_destination(destination, paths) as out,
        open_output(changes) if changes else nullcontext() as table,
    ):
        rewrite_corpus(paths, reading, rewriter, out, table, keep_format=keep_format)


def apply_review(
    changes: StrPath,
    *paths: StrPath,
    output: StrPath | None = None,
    output_dir: StrPath | None = None,
    keep_format: bool = False,
    fields: Sequence[str] = (),
) -> None:
    """As `ggs apply`. It takes `output` or `output_dir`."""
    _check_apart((changes, *paths), output)
    apply_reviewed(changes, paths, _reading(paths, fields), _destination(output, output_dir, keep_format))


def train_vectors(
    paragraphs: Iterable[str],
    *,
    model: str = "cbow",
    engine: str = "gensim",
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
    vectors, counts = train(_text(paragraphs), settings)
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
    direction: str = "paper",
) -> "KeyedVectors":
    """A debiased copy, as by `ggs debias`. `all_words` is its `--all`."""
    settings = DebiasSettings(
        method,
        _selection(words, roles, forms, language),
        all_words=all_words,
        keep=keep and list(_listed(keep)),
        pairs=pairs,
        definitions=definitions and list(_listed(definitions)),
        equalize=equalize,
        alpha=alpha,
        unit=unit,
        direction=direction,
    )
    return to_keyed_vectors(debias(from_keyed_vectors(vectors), settings))


def gender_direction(
    vectors: "KeyedVectors",
    *,
    direction: str = "paper",
    pairs: Sequence[Pair] | None = None,
    direction_from: "KeyedVectors | None" = None,
    language: str = "de",
) -> Vector:
    """The unit vector that RIPA is the dot product with. Female is positive."""
    recipe = Recipe(direction, pairs, language, _source(direction_from))
    fitted = fit_direction(from_keyed_vectors(vectors), recipe)
    fitted.warn_unless_passed()
    return fitted.vector


def check_direction(
    vectors: "KeyedVectors",
    *,
    direction: str = "paper",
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
    direction: str = "paper",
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
    direction: str = "paper",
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
    direction: str = "paper",
    train: StrPath | None = None,
    seeds: int = 1,
) -> Rows:
    """The rows of `ggs eval`. `data` is a benchmark's file, or a folder of them."""
    from ggs.fetch.resources import cached_benchmarks
    from ggs.measure.evaluate import evaluate, language_of
    from ggs.measure.evaluation.trial import Trial
    from ggs.measure.finder import find_data

    _check_choices(forms, language)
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
    return _rows(evaluate(trial, task))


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
    compared = compare(narrowed(runs, words_of, same_words), list(_listed(paired)), tests, planned)
    return _rows(comparison_table(compared))


def _house_style(options: Mapping[str, Any], needs_parse: bool = False) -> Rewriter:
    return inclusive_rewriter(
        **{**options, "leave": _listed(options.get("leave", ()))}, needs_parse=needs_parse
    )


def _known(house: House) -> House:
    for keyword in house:
        check_choice("keyword", keyword, House.__annotations__)
    return house


def _reading(paths: Sequence[StrPath], fields: Sequence[str]) -> ReadOptions:
    if not paths:
        raise UsageError("name at least one file, folder or archive.")
    return ReadOptions(tuple(_listed(fields)))


def _postings(
    paths: Sequence[StrPath], fields: Sequence[str], title_field: str | None, keep: Sequence[str] = ()
) -> Iterator[Posting]:
    return read_postings(paths, _reading(paths, fields), title_field, keep)


def _destination(output: StrPath | None, output_dir: StrPath | None, keep_format: bool) -> Destination:
    if (output is None) == (output_dir is None):
        raise UsageError("give either output or output_dir.")
    return Destination(output, output_dir, keep_format)


def _check_apart(inputs: Sequence[StrPath], *outputs: StrPath | None) -> None:
    taken = [Path(path).resolve() for path in inputs]
    for output in (Path(path).resolve() for path in outputs if path is not None):
        if any(output.is_relative_to(path) for path in taken):
            raise UsageError(f"{output} is, or lies in, an input or another output. Name a file of its own.")
        taken.append(output)


def _rows(table: Table) -> Rows:
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]


def _source(vectors: "KeyedVectors | None") -> Vectors | None:
    return None if vectors is None else from_keyed_vectors(vectors, "direction_from")


def _text(paragraphs: Iterable[str]) -> Iterator[str]:
    lines = (line if line.endswith("\n") else f"{line}\n" for line in _listed(paragraphs))
    return map(plain_text, whole_lines(lines))


def _selection(
    words: Sequence[str] | None, roles: Roles | None, forms: Forms | None, language: str
) -> Selection:
    _check_choices(forms, language)
    lexicon = None if roles is None else load_lexicon(roles)
    return Selection(lexicon, None if words is None else list(_listed(words)), forms, language)


def _check_choices(forms: Forms | None, language: str) -> None:
    if forms is not None:
        check_choice("forms", forms, FORMS)
    check_choice("language", language, LANGUAGES)


def _listed(items: Iterable[str]) -> Iterable[str]:
    """A string is a sequence of letters, which is never what is meant."""
    if isinstance(items, str):
        raise UsageError(f"expected a list of strings, not the one string {quoted(items)}. Put it in a list.")
    return items


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    start = ""
    for chunk in chunks:
        *lines, start = (start + chunk).split("\n")
        yield from lines
