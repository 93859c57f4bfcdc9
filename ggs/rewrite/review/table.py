"""The table of `--changes` as a file: a workbook has a row a phrase, and any other a row a word."""

from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from ggs.corpus.tables import MissingColumnsError, load_text, parse_table
from ggs.io.files import StrPath, display_name
from ggs.io.output import OutputFile, format_suffix
from ggs.io.tables import TableWriter
from ggs.rewrite.review.phrase_rows import RECORD, decisions_of_phrases, workbook_words
from ggs.rewrite.review.phrases import ChangedText
from ggs.rewrite.review.rows import COLUMNS, row_of
from ggs.rewrite.review.sheet import REQUIRED, Decision, decisions_of_words
from ggs.support.errors import GgsError

_OF_PHRASES = ("file", "record", "field", "action", "before", "after")


def write_changes(texts: Iterable[ChangedText], out: BinaryIO, language: str) -> None:
    if isinstance(out, OutputFile) and format_suffix(out.name) == ".xlsx":
        from ggs.rewrite.review.workbook import write_workbook

        write_workbook(texts, out, out.name, language)
        return
    table, first = TableWriter(out, COLUMNS), 1
    for text in texts:
        for change in text.changes:
            table.write(row_of(change, first + change.phrase, text.sentence_of(change)))
        first += 1 + max(change.phrase for change in text.changes)


def read_review(path: StrPath) -> list[Decision]:
    """Workbooks of release 1.1 have a row a word too."""
    name, languages = display_name(path), workbook_words()
    headers = {key: [own["columns"][one].lower() for one in _OF_PHRASES] for key, own in languages.items()}
    text = load_text(path, {RECORD, *REQUIRED, *headers["de"]})
    for language, header in headers.items():
        with suppress(MissingColumnsError):
            rows = parse_table(text, name, [*header, languages[language]["columns"]["original"].lower()])
            if rows and RECORD not in rows[0].cells:
                raise GgsError(f"{name} has lost its hidden column `{RECORD}`. Copy whole rows, or the file.")
            return list(decisions_of_phrases(rows, language))
    return decisions_of_words(parse_table(text, name, REQUIRED))
