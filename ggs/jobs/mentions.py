"""`ggs extract-roles` and `ggs mentions`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ggs.corpus.reader import read_segments
from ggs.corpus.wordlists import read_words
from ggs.editing.segments import batches, text_segments
from ggs.formats.base.options import ReadOptions
from ggs.formats.records.fields import kept_names
from ggs.io.files import StrPath
from ggs.io.guard import Target, loaded, open_outputs
from ggs.io.tables import Table
from ggs.jobs.house_style import HouseOptions
from ggs.jobs.read import Corpus, text_of
from ggs.mentions.extract import RoleCount, count_roles
from ggs.mentions.rows import COLUMNS, mention_rows
from ggs.support.workers import SERIAL, Executor


def extract_roles(
    paths: Corpus,
    *,
    reading: ReadOptions,
    output: Target[Table],
    method: str,
    min_count: int,
    exclude: StrPath | Sequence[str] | None,
    spacy_model: str | None = None,
    executor: Executor = SERIAL,
) -> None:
    with open_outputs(paths, exclude) as outputs:
        write, excluded = outputs.table(output), loaded(exclude, read_words) or ()
        rows = count_roles(text_of(paths, reading), method, min_count, excluded, spacy_model, executor)
        write(Table(RoleCount._fields, rows))


def mentions(
    paths: Corpus,
    *,
    reading: ReadOptions,
    output: Target[Table],
    keep: Sequence[str] = (),
    executor: Executor = SERIAL,
    **options: Any,
) -> None:
    """`options` are those that decide verdicts."""
    house, columns = HouseOptions(options), [*COLUMNS, *kept_names(keep, COLUMNS)]
    with open_outputs(paths, *house.files) as outputs:
        write, lexicon = outputs.table(output), house.lexicon()
        lister = partial(mention_rows, lexicon, house.judge(lexicon), bool(reading.fields))
        segments = (
            text_segments(paths, "") if isinstance(paths, Iterator) else read_segments(paths, reading, keep)
        )
        write(Table(columns, (row for part in executor.map(lister, batches(segments)) for row in part)))
