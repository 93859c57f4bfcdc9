"""How large and deep input may be. Real files stay far below; beyond, memory or time would run out."""

from ggs.support.errors import GgsError

RECORD_CHARACTERS = 16_000_000  # a row, a JSON line, a tag or a comment
DOCUMENT_CHARACTERS = 256_000_000  # what is held whole: a JSON document, a TCF file, a part of a workbook
DOCUMENT_VALUES = 5_000_000  # the values, tokens or cells in it
MARKDOWN_LINES = 1_000_000
MARKDOWN_BLOCKS = 300_000  # paragraphs, headings, items, rows and cells
MARKDOWN_PARAGRAPH = 500_000  # characters
STRINGS_CHARACTERS = 16_000_000  # of a translation file
STRINGS = 100_000  # the values in it
STRING_CHARACTERS = 200_000
STRINGS_ESCAPES = 500_000
TREE_PARTS = 1_000_000  # its keys, values and brackets, in YAML and JSON
LATEX_CHARACTERS = 4_000_000
LATEX_PARAGRAPH = 500_000  # characters
LATEX_NESTING = 64
ODT_BYTES = 64_000_000  # of its XML
OFFICE_PARAGRAPH = 1_000_000  # characters in Word and ODT, with those of its notes and frames
POSITION_PIECES = 200_000  # the tags, lines and entities of one posting in Personio's feed
PDF_MEMORY = 1 << 30  # in bytes, for the process that reads one
COLUMNS = 100_000
NESTING = 128  # of JSON and XML
ARCHIVE_NESTING = 4
ARCHIVE_MEMBERS = 1_000_000

_STREAM_IT = "Split the file, or use JSON Lines, CSV or plain text, which may have any size."


def check(amount: int, limit: int, place: str, what: str, fix: str = "Split the file.") -> None:
    """Refuse an `amount` above `limit`. `what` has a `{}` for the limit."""
    if amount > limit:
        raise GgsError(f"{place}: {what.format(f'{limit:,}')}, which is the limit. {fix}")


def check_record(size: int, place: str) -> None:
    what = "a record has more than {} characters"
    check(size, RECORD_CHARACTERS, place, what, "Look for a quotation mark or bracket that is never closed.")


def check_nesting(depth: int, place: str) -> None:
    check(depth, NESTING, place, "the nesting is deeper than {} levels", "Flatten the file.")


def check_values(number: int, file: str) -> None:
    check(number, DOCUMENT_VALUES, file, "it has more than {} values", _STREAM_IT)


def check_markdown(amount: int, limit: int, file: str, what: str) -> None:
    check(amount, limit, file, what, "Split it, or read it as plain text with --format text.")


def check_document(size: int, file: str) -> None:
    check(size, DOCUMENT_CHARACTERS, file, "it has more than {} characters", _STREAM_IT)
