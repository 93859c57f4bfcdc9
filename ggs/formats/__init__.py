"""The formats that corpora and postings come in: a module or folder each, and a line in `FORMATS`."""

from typing import TYPE_CHECKING

from ggs.support.registry import Registry

if TYPE_CHECKING:
    from ggs.formats.base.format import Format

# A file has the first format that recognises it. Plain text takes what is left.
FORMATS: "Registry[Format]" = Registry(
    "format",
    __name__,
    {
        "xlsx": "xlsx:XLSX",
        "docx": "docx:DOCX",
        "odt": "odt:ODT",
        "pdf": "pdf:PDF",
        "parquet": "parquet:PARQUET",
        "markdown": "markdown:MARKDOWN",
        "gettext": "gettext:GETTEXT",
        "yaml": "yaml:YAML",
        "android": "android:ANDROID",
        "latex": "latex:LATEX",
        "personio": "personio:PERSONIO",
        "tei": "tei:TEI",
        "tcf": "tcf:TCF",
        "i5": "tei:I5",
        "bundestag": "bundestag:BUNDESTAG",
        "mediawiki": "mediawiki:MEDIAWIKI",
        "vrt": "vrt:VRT",
        "wikiextractor": "wikiextractor:WIKIEXTRACTOR",
        "html": "html:HTML",
        "jsonl": "json:JSON_LINES",
        "json": "json:JSON",
        "conllu": "conllu:CONLLU",
        "leipzig": "leipzig:LEIPZIG",
        "csv": "csv:CSV",
        "tsv": "csv:TSV",
        "text": "base.format:TEXT",
    },
)
