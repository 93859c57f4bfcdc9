"""Which files come back in their own form, and what such an output may be called."""

from collections.abc import Iterator
from typing import BinaryIO

from ggs.corpus.sources import each_source
from ggs.formats.format import DraftFormat, Format, RecordFormat
from ggs.formats.options import ReadOptions
from ggs.formats.recognition import format_of
from ggs.formats.source import Source
from ggs.formats.text import TEXT
from ggs.io.endings import check_ending, format_suffix
from ggs.io.files import StrPath
from ggs.io.notes import Notes
from ggs.io.output import OutputFile
from ggs.support.errors import UsageError

# A format's `suffixes` include those of its relatives, which readers put up with.
_ENDINGS = {
    "CSV": (".csv",),
    "TSV": (".tsv", ".tab"),
    "JSON": (".json",),
    "JSON Lines": (".jsonl", ".ndjson"),
    "XLSX": (".xlsx",),
    "DOCX": (".docx",),
}


def comes_back(source: Source, form: Format, output: StrPath | None, is_asked_for: bool) -> bool:
    """Whether a file that goes to an `output` of its own keeps its form there."""
    modernizes = source.options.modernize
    if isinstance(form, DraftFormat):
        ending = format_suffix(output)
        is_named = ending in (source.suffix, *form.suffixes) and ending not in ("", ".txt")
        keeps = is_asked_for or (is_named and not form.wrapped) or (form.always_comes_back and not modernizes)
    else:
        keeps = isinstance(form, RecordFormat) or (form is TEXT and not modernizes)
    if keeps and modernizes:
        raise UsageError(
            f"--modernize would change more of {source.name} than the rewritten words. "
            "Leave it out, or pipe `ggs read --modernize` into this command."
        )
    return keeps


def own_format(
    path: str, options: ReadOptions, output: StrPath | None = None, keep_format: bool = False
) -> Format | None:
    """The format of the file at `path`, if it `comes_back`. Only its start is read."""

    def look(source: Source) -> Iterator[Format | None]:
        form = None if source.is_member else format_of(source)
        yield form if form is TEXT or (form and comes_back(source, form, output, keep_format)) else None

    return next(each_source([path], options, Notes(), look), None)


def check_name(out: BinaryIO, form: Format, input_suffix: str = "") -> None:
    """Refuse a name that promises another format than `form`. The input's own ending always does."""
    if isinstance(out, OutputFile) and format_suffix(out.name) != input_suffix:
        is_relative = form.title in ("XLSX", "DOCX") and input_suffix in form.suffixes  # as with macros
        endings = (input_suffix,) if is_relative else _ENDINGS.get(form.title, form.suffixes)
        check_ending(out.name, form.title, endings)
