"""The public functions. Each hands its keywords to the job that the command of that name runs.

They take and give plain Python values and gensim's `KeyedVectors`. A table is a list of dicts with the
command's columns. Messages go to the logger "ggs".
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields as fields_of
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar, Unpack

from ggs.corpus.destination import Destination
from ggs.editing.chunks import whole_lines
from ggs.editing.editor import edit_segments
from ggs.editing.plain import plain_text
from ggs.editing.segments import text_segments
from ggs.formats.base.options import ReadOptions
from ggs.german.lexicon import Roles
from ggs.german.roles import Forms
from ggs.io.files import StrPath
from ggs.io.guard import open_outputs
from ggs.io.tables import Table
from ggs.jobs import mentions, postings, rewrite, scores
from ggs.jobs.compare import compare
from ggs.jobs.debias import debias
from ggs.jobs.embed import embed
from ggs.jobs.evaluate import run_tasks
from ggs.jobs.house_style import HouseOptions
from ggs.jobs.read import read
from ggs.jobs.train import train
from ggs.jobs.vectors import VectorOptions, vector_writer
from ggs.measure.direction import Pair
from ggs.measure.direction.fit import Direction, fit_direction
from ggs.models.vectors import reader
from ggs.models.vectors.keyed import from_keyed_vectors, to_keyed_vectors
from ggs.models.vectors.table import Vector
from ggs.support.errors import UsageError, check_choice, quoted

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

T = TypeVar("T")
Rows = list[dict[str, Any]]
Keywords = dict[str, Any]

_LISTS = ("fields", "leave", "select", "ignore", "keep", "definitions", "paired")
_VECTORS = {
    "vectors": "the vectors",
    "original": "the original vectors",
    "direction_from": "direction_from",
    "score_in": "score_in",
}


class House(TypedDict, total=False):
    """The keywords that the functions for postings share."""

    style: str
    fallback: str
    endings: str
    first: str
    glossary: StrPath | None
    words: StrPath | None
    leave: Sequence[str]
    quotations: str
    tag: str
    judge: str | None
    min_confidence: float | None
    spacy_model: str | None
    decisions: StrPath | None


def read_corpus(
    *paths: StrPath,
    fields: Sequence[str] = (),
    from_year: int | None = None,
    to_year: int | None = None,
    modernize: bool = False,
) -> Iterator[str]:
    """The paragraphs of files, folders or archives, one at a time and without line ends. As `ggs read`."""
    return _lines(_result(read, iter, _reading(locals())))


def extract_roles(
    paragraphs: Iterable[str], *, method: str = "lexicon", min_count: int = 1, exclude: Sequence[str] = ()
) -> Rows:
    """The rows of `ggs extract-roles`. The other functions take them, or some of them, as `roles`."""
    options = {"method": method, "min_count": min_count, "exclude": _strings(exclude)}
    return _rows(mentions.extract_roles, _paragraphs(paragraphs) | options)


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
    options = dict(locals())
    return _rows(
        mentions.mentions, {"paths": iter([options.pop("text")]), "reading": ReadOptions(), **options}
    )


def rewrite_text(
    text: str,
    mode: str = "affix",
    *,
    style: str | None = None,
    scope: str | None = None,
    roles: Roles | None = None,
    words: StrPath | None = None,
    seed: int = 1,
    spacy_model: str | None = None,
    judge: str | None = None,
    min_confidence: float | None = None,
    fallback: str | None = None,
    glossary: StrPath | None = None,
    leave: Sequence[str] = (),
    quotations: str | None = None,
    endings: str | None = None,
    first: str | None = None,
) -> str:
    """`text` with its role nouns rewritten, as by `ggs rewrite`. `words` and `glossary` name files."""
    house = HouseOptions(_converted(locals()))
    rewrite.check_options(mode, house)
    rewriter = house.rewriter(mode, needs_parse=True)
    return "".join(edit_segments(rewriter.edit, [segment])[0][0] for segment in text_segments([text], ""))


def check_postings(
    *paths: StrPath,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    select: Sequence[str] = (),
    ignore: Sequence[str] = (),
    skip_bad: bool = False,
    remember: StrPath | None = None,
    **house: Unpack[House],
) -> Rows:
    """The rows of `ggs check`."""
    return _rows(postings.check, _reading(locals()))


def report_findings(
    *paths: StrPath,
    output: StrPath,
    output_format: str | None = None,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    select: Sequence[str] = (),
    ignore: Sequence[str] = (),
    skip_bad: bool = False,
    **house: Unpack[House],
) -> bool:
    """As `ggs check --output-format`. It says whether there are findings."""
    return postings.check(**_reading(locals()))


def audit_postings(
    *paths: StrPath,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    keep: Sequence[str] = (),
    html: StrPath | None = None,
    report_language: str | None = None,
    skip_bad: bool = False,
    **house: Unpack[House],
) -> Rows:
    """The rows of `ggs audit`. With `html`, its page is written to that file."""
    return _rows(postings.audit, _reading(locals()))


def rewrite_files(
    *paths: StrPath,
    output: StrPath | None = None,
    output_dir: StrPath | None = None,
    keep_format: bool = False,
    changes: StrPath | None = None,
    report_language: str | None = None,
    diff: bool = False,
    track_changes: bool = False,
    fields: Sequence[str] = (),
    title_field: str | None = None,
    mend_tags: bool = False,
    skip_bad: bool = False,
    **house: Unpack[House],
) -> None:
    """As `ggs rewrite --mode inclusive`. It takes `output` or `output_dir`."""
    rewrite.rewrite(mode="inclusive", **_writing(locals()))


def apply_review(
    changes: StrPath,
    *paths: StrPath,
    output: StrPath | None = None,
    output_dir: StrPath | None = None,
    keep_format: bool = False,
    fields: Sequence[str] = (),
    skip_bad: bool = False,
    remember: StrPath | None = None,
) -> None:
    """As `ggs apply`. It takes `output` or `output_dir`."""
    rewrite.apply(**_writing(locals()))


def train_vectors(
    paragraphs: Iterable[str],
    *,
    model: str = "cbow",
    engine: str | None = None,
    size: int = 50,
    window: int = 10,
    epochs: int = 5,
    min_count: int = 5,
    seed: int = 1,
    workers: int = 1,
    lowercase: bool = False,
) -> "KeyedVectors":
    """Vectors of untokenized `paragraphs`, which are read once. As `ggs train`."""
    options, counts = dict(locals()), list[Table]()
    options |= _paragraphs(options.pop("paragraphs")) | {"counts": counts.append}
    keyed = _result(train, to_keyed_vectors, options)
    for word, count in counts[0].rows:
        keyed.set_vecattr(word, "count", count)
    return keyed


def embed_vectors(
    model: StrPath,
    paragraphs: Iterable[str] | None = None,
    *,
    layer: int | None = None,
    contexts: int | None = None,
    frequent: int | None = None,
    words: Sequence[str] | None = None,
    add_words: Sequence[str] | None = None,
    workers: int = 1,
) -> "KeyedVectors":
    """The vectors of a spaCy model, or of an encoder over untokenized `paragraphs`. As `ggs embed`."""
    options = _converted(locals(), ("words", "add_words"))
    del options["paragraphs"]
    corpus = {"paths": None, "reading": ReadOptions()} if paragraphs is None else _paragraphs(paragraphs)
    return _result(embed, to_keyed_vectors, options | corpus)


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
    with open_outputs([None]) as outputs:
        vector_writer(outputs, path)(from_keyed_vectors(vectors))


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
    options = _on_vectors(locals())
    lists = {name: [] if options[name] is None else [options[name]] for name in ("keep", "definitions")}
    return _result(debias, to_keyed_vectors, options | lists)


def gender_direction(
    vectors: "KeyedVectors",
    *,
    direction: str | None = None,
    pairs: Sequence[Pair] | None = None,
    direction_from: "KeyedVectors | None" = None,
    language: str = "de",
) -> Vector:
    """The unit vector that RIPA is the dot product with. Female is positive."""
    fitted = _direction(locals())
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
    return _direction(locals()).check.row()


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
    return _rows(scores.ripa, _on_vectors(locals()))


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
    return _rows(scores.analogy, _on_vectors(locals()) | {"as_lists": True})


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
    options = _on_vectors(locals())
    files = {"data": options.pop("data"), "training": options.pop("train")}
    return _rows(
        run_tasks, options | {name: [os.fspath(path)] if path else [] for name, path in files.items()}
    )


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
    options = _converted(locals())
    return _rows(compare, {"files": options.pop("conditions"), **options})


def _result(job: Callable[..., object], convert: Callable[[Any], T], options: Keywords) -> T:
    results: list[T] = []
    job(output=lambda result: results.append(convert(result)), **options)
    return results[0]


def _rows(job: Callable[..., object], options: Keywords) -> Rows:
    return _result(
        job, lambda table: [dict(zip(table.columns, row, strict=True)) for row in table.rows], options
    )


def _converted(keywords: Keywords, lists: Sequence[str] = _LISTS) -> Keywords:
    options = dict(keywords)
    for name, value in options.pop("house", {}).items():
        check_choice("keyword", name, House.__annotations__)
        options[name] = value
    return options | {name: _strings(options[name]) for name in lists if options.get(name) is not None}


def _strings(items: Iterable[str]) -> tuple[str, ...]:
    _refuse_string(items)
    return tuple(items)


def _refuse_string(items: Iterable[str]) -> None:
    """A string is a sequence of letters, which is never what is meant."""
    if isinstance(items, str):
        raise UsageError(f"expected a list of strings, not the one string {quoted(items)}. Put it in a list.")


def _paragraphs(paragraphs: Iterable[str]) -> Keywords:
    _refuse_string(paragraphs)
    lines = (line if line.endswith("\n") else f"{line}\n" for line in paragraphs)
    return {"paths": map(plain_text, whole_lines(lines)), "reading": ReadOptions()}


def _reading(keywords: Keywords) -> Keywords:
    options = _converted(keywords)
    if not options["paths"]:
        raise UsageError("name at least one file, folder or archive.")
    reading = {one.name: options.pop(one.name) for one in fields_of(ReadOptions) if one.name in options}
    return options | {"reading": ReadOptions(**reading)}


def _writing(keywords: Keywords) -> Keywords:
    options = _reading(keywords)
    destination = Destination(*map(options.pop, ("output", "output_dir", "keep_format")))
    if (destination.output is None) == (destination.output_dir is None):
        raise UsageError("give either output or output_dir.")
    return options | {"destination": destination}


def _on_vectors(keywords: Keywords) -> Keywords:
    options = _converted(keywords, (*_LISTS, "words"))
    given = (name for name in _VECTORS if options.get(name) is not None)
    return options | {name: from_keyed_vectors(options[name], _VECTORS[name]) for name in given}


def _direction(keywords: Keywords) -> Direction:
    options = _on_vectors(keywords)
    given = options.pop("vectors")
    vectors, _, recipe = VectorOptions(**options).load(given)
    return fit_direction(vectors, recipe)


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    start = ""
    for chunk in chunks:
        *lines, start = (start + chunk).split("\n")
        yield from lines
