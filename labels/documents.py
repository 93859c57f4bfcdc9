"""The documents that the labels refer to. Their text is not ours, so a label holds a checksum and an offset.

Both go by the letters alone, and so outlive a change in how white space or markup is read.
"""

import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ggs.corpus.reader import CorpusPass
from ggs.corpus.recognition import format_of
from ggs.corpus.sources import each_source
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.formats.markup.fields import field_text
from ggs.postings.reading import read_postings
from labels.packages import CATALOGUES, MANUALS, files_of, strings_of

KINDS = ("postings", "speeches", "news", "novels", "statutes", "manuals", "interfaces")
POSTINGS = ("stepstone.jsonl", "swiss-monitor.jsonl", "jobs-ch.csv", "arbeitnow.json")
HELD_OUT_STATUTES = ("genossenschaft.md", "stvo-2013.md", "verein-2.md", "verein-4.tex", "fair-3.md")
_NO_LETTERS = re.compile(r"[\W\d_]+")


class Document(NamedTuple):
    kind: str
    checksum: str
    text: str
    is_held_out: bool  # nothing is trained on it


def letters(text: str) -> str:
    return _NO_LETTERS.sub("", text)


def checksum_of(text: str) -> str:
    return sha256(letters(text).encode()).hexdigest()[:12]


def read_documents(data: Path, kind: str) -> Iterator[Document]:
    """A fifth is held out by its checksum. Statutes are too few for that, and are held out by name."""
    if kind == "statutes":
        for path in sorted((data / "statutes").iterdir()):
            text = "".join(_read([path]))
            yield Document(kind, checksum_of(text), text, path.name in HELD_OUT_STATUTES)
    else:
        for text in _texts(data, kind):
            yield Document(kind, checksum := checksum_of(text), text, int(checksum, 16) % 5 == 0)


def _texts(data: Path, kind: str) -> Iterator[str]:
    """A posting, a sitting, an article, a novel, a page of a manual or a string at a time."""
    if kind == "postings":
        postings = read_postings([data / "jobs" / name for name in POSTINGS], ReadOptions())
        return (f"{posting.title}\n\n{posting.text}" for posting in postings)
    if kind == "news":
        return iter((data / "corpora" / "news.txt").read_text(encoding="utf-8").splitlines())
    if kind == "manuals":
        return _read(files_of(MANUALS))
    if kind == "interfaces":
        return chain.from_iterable(map(strings_of, files_of(CATALOGUES)))
    return _read([data / "corpora" / ("bundestag-wp20.zip" if kind == "speeches" else "eltec-deu.zip")])


def _read(paths: list[Path]) -> Iterator[str]:
    corpus = CorpusPass(ReadOptions())

    def texts(source: Source) -> Iterator[str]:
        return (field_text("".join(one.text)) for one in corpus.documents(source, format_of(source)))

    return each_source(paths, corpus.options, corpus.notes, texts)
