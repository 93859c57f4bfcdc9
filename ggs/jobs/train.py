"""`ggs train`."""

import logging
from typing import Any

from ggs.formats.base.options import ReadOptions
from ggs.io.guard import Target, open_outputs
from ggs.io.tables import Table
from ggs.jobs.read import Corpus, text_of
from ggs.jobs.vectors import vector_writer
from ggs.models.vectors.table import Vectors
from ggs.support.workers import SERIAL, Executor
from ggs.train import FAST_MODELS, MODELS
from ggs.train.settings import TrainSettings

log = logging.getLogger(__name__)


def train(
    paths: Corpus,
    *,
    reading: ReadOptions,
    output: Target[Vectors],
    counts: Target[Table],
    binary: bool = False,
    executor: Executor = SERIAL,
    **options: Any,
) -> None:
    """`options` are the fields of `TrainSettings`."""
    given = {name: value for name, value in options.items() if value is not None}
    settings = TrainSettings(**given)
    has_engines = settings.model in FAST_MODELS
    if "engine" in given and not has_engines:
        log.info("%s has only one engine, so --engine changes nothing.", settings.model)
    if "language" in given and settings.model != "gn-glove":
        log.info("Only gn-glove has seed words, so --language changes nothing.")
    with open_outputs(paths) as outputs:
        write = vector_writer(outputs, output, binary)
        write_counts = None if counts is None else outputs.table(counts, "--counts")
        from ggs.train.encoding import encode  # it compiles, so the outputs are checked first

        model = (FAST_MODELS if settings.engine == "fast" and has_engines else MODELS)[settings.model]
        with encode(text_of(paths, reading), settings, executor) as corpus:
            matrix = model(corpus, settings)
        write(Vectors(corpus.words, matrix))
        if write_counts:
            write_counts(
                Table(("token", "count"), list(zip(corpus.words, corpus.counts.tolist(), strict=True)))
            )
