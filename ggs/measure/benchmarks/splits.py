"""A corpus with coreference, from files, folders or archives, as documents to train and to test on."""

import logging
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ggs.corpus.sources import each_source
from ggs.corpus.tables import composed
from ggs.formats.base.options import ReadOptions
from ggs.formats.base.source import Source
from ggs.io.notes import NoCorpusError, Notes
from ggs.measure.benchmarks.conll import BEGIN, CoreferenceDocument, is_conll, read_conll
from ggs.measure.benchmarks.datafile import DataFile
from ggs.support.errors import GgsError, counted, listed

log = logging.getLogger(__name__)

LISTING = "splits.md"
ONE_IN = 10  # documents is held out of a corpus that has no test set

_SPLIT_IN_PATH = re.compile(r"(?<![^\W_])(train|dev|test)(?:ing|elopment)?(?![^\W_])")
_PART = re.compile(r";? ?part \d+$")


class CorpusSplit(NamedTuple):
    train: list[CoreferenceDocument]
    test: list[CoreferenceDocument]


class _Filed(NamedTuple):
    document: CoreferenceDocument
    split: str


def read_split(paths: Sequence[str]) -> CorpusSplit:
    """The split is that of GUM's splits.md, else that of the paths, else our own. Dev sets stay unused."""
    every = [filed for path in paths for filed in _read(path)]
    if bare := [one.document.place for one in every if not one.document.chains]:
        log.info(f"Left out {counted(len(bare), 'document')} without mentions: {listed(bare, 2)}.")
    every = _distinct([one for one in every if one.document.chains])
    train, test = ([one.document for one in every if one.split == split] for split in ("train", "test"))
    if unused := len(every) - len(train) - len(test):
        log.info(f"Passed over {counted(unused, 'document')} of other splits than train and test.")
    if not test:
        log.info(f"--train has no test set, so one document in {ONE_IN} is held out.")
        train, test = _held_out(train)
    if not train:
        raise GgsError(
            f"{listed(paths)}: no document is left to train on, with {len(test):,} to test on. Give --train "
            'more documents with mentions, and without "dev" or "test" in their paths.'
        )
    return CorpusSplit(train, test)


def _read(path: str) -> Iterator[_Filed]:
    notes = Notes()
    files = list(each_source([path], ReadOptions(), notes, _text))
    notes.report()
    listings = {file.path.parent: _listing(file) for file in files if file.path.name == LISTING}
    faults: list[str] = []
    for file in files:
        if file.path.name == LISTING:
            continue
        # The folders above the one that was named say nothing about the corpus.
        marks = _SPLIT_IN_PATH.findall(str(file.path).removeprefix(str(Path(path).parent)).lower())
        split = marks[-1] if marks else "train"
        if listing := next((listings[folder] for folder in file.path.parents if folder in listings), None):
            split = listing.get(file.path.name.partition(".")[0], "unlisted")
        yield from (_Filed(document, split) for document in read_conll(file, faults.append))
    if faults:  # Annotated corpora have a few, which their users cannot be asked to mend.
        log.warning(f"left out {counted(len(faults), 'faulty mention')}, the first in {faults[0]}")


def _text(source: Source) -> Iterator[DataFile]:
    path = Path(source.name)
    if not (is_conll(DataFile(path, source.head)) or (source.is_member and path.name == LISTING)):
        raise NoCorpusError(f'{source.name} is not in the CoNLL-2012 format. It has no line "{BEGIN}".')
    yield DataFile(path, composed("".join(source.blocks())))


def _listing(file: DataFile) -> dict[str, str]:
    """The split of each name that stands in a list below a heading such as `## test`."""
    sections = re.findall(r"^## *(\S+)(.*?)(?=^#|\Z)", file.text, re.MULTILINE | re.DOTALL)
    return {
        name: split.lower() for split, text in sections for name in re.findall(r"(?m)^\s*[*-] +(\S+)", text)
    }


def _distinct(every: list[_Filed]) -> list[_Filed]:
    """OntoNotes has most documents twice, with gold and automatic parses. No copy of a test one may train."""
    by_words: dict[tuple[str, ...], _Filed] = {}
    for one in sorted(every, key=lambda one: (one.split != "test", one.split == "train")):
        by_words.setdefault(tuple(one.document.words), one)
    if copies := len(every) - len(by_words):
        log.info(f"Left out {counted(copies, 'copy', 'copies')} of other documents.")
    return list(by_words.values())


def _held_out(documents: list[CoreferenceDocument]) -> CorpusSplit:
    """By a hash, so that every seed is tested on the same ones. The parts of a document stay together."""
    keys = [_PART.sub("", document.name) or " ".join(document.words) for document in documents]
    held = set(sorted(set(keys), key=lambda key: sha256(key.encode()).digest())[::ONE_IN])
    return CorpusSplit(
        [document for document, key in zip(documents, keys, strict=True) if key not in held],
        [document for document, key in zip(documents, keys, strict=True) if key in held],
    )
