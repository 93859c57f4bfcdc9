"""The labelled mentions as the judge meets them."""

import csv
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ggs.editing.changes import Change, apply_changes
from ggs.editing.chunks import passages
from ggs.german.lexicon import LexiconChoice
from ggs.mentions.judge.by_model import by_rules_alone, is_asked
from ggs.mentions.judge.cues import NounQuestion, questions
from ggs.mentions.judge.document import Setting
from ggs.mentions.syntax.agreement.parsing import unmarked_words
from ggs.mentions.syntax.find.finder import find
from ggs.mentions.syntax.mention import Found
from ggs.mentions.syntax.passage import Passage
from labels.documents import KINDS, Document, checksum_of, letters, read_documents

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


def real_documents(data: Path, kinds: Collection[str] = KINDS) -> Iterator[Labelled]:
    labels: defaultdict[str, dict[int, Label]] = defaultdict(dict)
    with (FOLDER / "mentions.tsv").open(encoding="utf-8", newline="") as stream:
        for row in (row for row in csv.DictReader(stream, delimiter="\t") if row["kind"] in kinds):
            labels[row["checksum"]][int(row["offset"])] = Label(row["label"], row["number"])
    for document in (one for kind in kinds for one in read_documents(data, kind)):
        if own := labels.pop(document.checksum, None):
            yield Labelled(document, own)
        if document.kind == "statutes":
            yield turned_back(document)
    if labels:
        raise SystemExit(f"{len(labels)} labelled documents are not in {data}, or are read differently now.")


def turned_back(document: Document) -> Labelled:
    """With masculines for the forms that its authors gendered. Each is generic, and has shown its number."""
    text, found = document.text, found_in(document.text, document.kind)
    words = (word for at in range(len(found.passage.sentences)) for word in unmarked_words(found, at))
    changes = [Change(one.start, one.end, one.text) for one in words if one.text != text[one.start : one.end]]
    labels = {}
    for mention in (one for one in found.mentions if one.form == "inclusive"):
        before = apply_changes(text[: mention.start], (one for one in changes if one.end <= mention.start))
        labels[len(letters(before))] = Label("generic", mention.number)
    return Labelled(document._replace(text=apply_changes(text, changes)), labels)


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
            yield Labelled(Document("own", checksum_of(text), text, path.stem == "held-out"), labels)


def passages_of(labelled: Labelled) -> Iterator[tuple[Found, dict[int, Label]]]:
    """Each stretch of the document that has labels, as `ggs` cuts it, and those by their noun's start."""
    (kind, _, text, _), labels = labelled
    offset = 0
    for stretch in passages([text]):
        size = len(letters(stretch))
        if any(offset <= one < offset + size for one in labels):
            found = found_in(stretch, kind)
            yield found, {start: labels[at] for at, start in _offsets(found, offset) if at in labels}
        offset += size


def found_in(text: str, kind: str) -> Found:
    return find(Passage(text, kind == "postings", for_readers=True), LexiconChoice().lexicon(), unlisted=True)


def questions_in(found: Found) -> dict[int, NounQuestion]:
    """By their noun's start."""
    ruled = by_rules_alone(found)
    asked = list(filter(is_asked, ruled))
    starts = (one.mention.start for one in asked)
    return dict(zip(starts, questions(found, asked, Setting([found], [ruled])), strict=True))


def labelled_questions(labelled: Labelled) -> Iterator[tuple[NounQuestion, Label]]:
    for found, labels in passages_of(labelled):
        yield from ((one, labels[start]) for start, one in questions_in(found).items() if start in labels)


def _offsets(found: Found, offset: int) -> Iterator[tuple[int, int]]:
    position = 0
    for mention in found.mentions:
        offset += len(letters(found.passage.text[position : mention.start]))
        position = mention.start
        yield offset, position
