"""Which files come back in their own form, and what such an output may be called."""

from collections.abc import Iterator
from typing import BinaryIO

from ggs.corpus.formats.format import Format, RecordFormat
from ggs.corpus.formats.recognition import format_of
from ggs.corpus.formats.text import TEXT
from ggs.corpus.notes import Notes
from ggs.corpus.options import ReadOptions
from ggs.corpus.sources.containers import each_source
from ggs.corpus.sources.source import Source
from ggs.endings import check_ending, format_suffix
from ggs.output import OutputFile

# A format's `suffixes` include those of its relatives, which readers put up with.
_ENDINGS = {
    "CSV": (".csv",),
    "TSV": (".tsv", ".tab"),
    "JSON": (".json",),
    "JSON Lines": (".jsonl", ".ndjson"),
    "XLSX": (".xlsx",),
}


def own_format(path: str, options: ReadOptions) -> Format | None:
    """The format of the file at `path`, if it can be written back. Only its start is read."""

    def look(source: Source) -> Iterator[Format | None]:
        form = None if source.is_member else format_of(source)
        yield form if form is TEXT or isinstance(form, RecordFormat) else None

    return next(each_source([path], options, Notes(), look), None)


def check_name(out: BinaryIO, form: Format, input_suffix: str = "") -> None:
    """Refuse a name that promises another format than `form`. The input's own ending always does."""
    if isinstance(out, OutputFile) and format_suffix(out.name) != input_suffix:
        with_macros = form.title == "XLSX" and input_suffix == ".xlsm"
        endings = (".xlsm",) if with_macros else _ENDINGS.get(form.title, form.suffixes)
        check_ending(out.name, form.title, endings)
