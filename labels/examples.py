"""The labelled mentions as the judge meets them."""

import csv
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ggs.editing.chunks import SAFE_END
from ggs.german.lexicon import LexiconChoice
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.find.finder import find
from ggs.mentions.syntax.mention import Found
from ggs.mentions.syntax.passage import Passage
from labels.documents import KINDS, Document, is_held_out, letters, read_documents

FOLDER = Path(__file__).parent
CODES = {"g": "generic", "p": "particular", "o": "organisation", "x": "other", "e": "either"}
NUMBERS = {"1": "sg", "2": "pl"}
_MARKED = re.compile(r"\[([^][|]+)\|([gpoxe])([12])\]")


class Label(NamedTuple):
    label: str
    number: str


class Labelled(NamedTuple):
    """A document, and its labels by the number of letters before the noun."""

    document: Document
    labels: dict[int, Label]
    is_held_out: bool


def real_documents(data: Path, kinds: Collection[str] = KINDS) -> Iterator[Labelled]:
    labels: defaultdict[str, dict[int, Label]] = defaultdict(dict)
    with (FOLDER / "mentions.tsv").open(encoding="utf-8", newline="") as stream:
        for row in (row for row in csv.DictReader(stream, delimiter="\t") if row["kind"] in kinds):
            labels[row["checksum"]][int(row["offset"])] = Label(row["label"], row["number"])
    for document in (one for kind in kinds for one in read_documents(data, kind)):
        if own := labels.pop(document.checksum, None):
            yield Labelled(document, own, is_held_out(document.checksum))
    if labels:
        raise SystemExit(f"{len(labels)} labelled documents are not in {data}, or are read differently now.")


def own_sentences() -> Iterator[Labelled]:
    for path in sorted((FOLDER / "own").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            text = _MARKED.sub(r"\1", line)
            labels = {
                len(letters(_MARKED.sub(r"\1", line[: mark.start()]))): Label(
                    CODES[mark[2]], NUMBERS[mark[3]]
                )
                for mark in _MARKED.finditer(line)
            }
            checksum = sha256(text.encode()).hexdigest()[:12]
            yield Labelled(Document("own", checksum, text), labels, path.stem == "held-out")


def passages_of(document: Document, wanted: Collection[int] | None = None) -> Iterator[tuple[int, Found]]:
    """Each with its offset; with `wanted`, only those that hold one of these offsets."""
    is_posting, text, offset = document.kind == "postings", document.text, 0
    cuts = [] if is_posting else [match.end() for match in SAFE_END.finditer(text)]
    for start, end in pairwise([0, *cuts, len(text)]):
        size = len(letters(text[start:end]))
        if wanted is None or any(offset <= one < offset + size for one in wanted):
            yield offset, find(Passage(text[start:end], is_posting), LexiconChoice().lexicon(), unlisted=True)
        offset += size


def with_offsets(judged: list[Judged], offset: int) -> Iterator[tuple[int, Judged]]:
    position = 0
    for one in judged:
        offset += len(letters(one.mention.passage.text[position : one.mention.start]))
        position = one.mention.start
        yield offset, one
