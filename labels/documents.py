"""The documents that the labels refer to. Their text is not ours, so a label holds a checksum and an offset.

Both go by the letters alone, and so outlive a change in how white space or markup is read.
"""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ggs.corpus.reader import CorpusPass
from ggs.corpus.recognition import format_of
from ggs.corpus.sources import each_source
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.formats.markup.fields import field_text
from ggs.postings.reading import read_postings

KINDS = ("postings", "speeches", "news", "novels")
POSTINGS = ("stepstone.jsonl", "swiss-monitor.jsonl", "jobs-ch.csv", "arbeitnow.json")
_NO_LETTERS = re.compile(r"[\W\d_]+")


class Document(NamedTuple):
    kind: str
    checksum: str
    text: str


def is_held_out(checksum: str) -> bool:
    """A fifth of the documents. Nothing is trained or tuned on them."""
    return int(checksum, 16) % 5 == 0


def letters(text: str) -> str:
    return _NO_LETTERS.sub("", text)


def read_documents(data: Path, kind: str) -> Iterator[Document]:
    """A posting, a sitting, an article or a novel at a time."""
    for text in _texts(data, kind):
        yield Document(kind, sha256(letters(text).encode()).hexdigest()[:12], text)


def _texts(data: Path, kind: str) -> Iterator[str]:
    if kind == "postings":
        postings = read_postings([data / "jobs" / name for name in POSTINGS], ReadOptions())
        return (f"{posting.title}\n\n{posting.text}" for posting in postings)
    if kind == "news":
        return iter((data / "corpora" / "news.txt").read_text(encoding="utf-8").splitlines())
    archive = data / "corpora" / ("bundestag-wp20.zip" if kind == "speeches" else "eltec-deu.zip")
    corpus = CorpusPass(ReadOptions())

    def texts(source: Source) -> Iterator[str]:
        return (field_text("".join(one.text)) for one in corpus.documents(source, format_of(source)))

    return each_source([archive], corpus.options, corpus.notes, texts)
