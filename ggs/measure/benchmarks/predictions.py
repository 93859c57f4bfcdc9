"""Matching a resolver's CoNLL output with the documents that hold the right answers."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ggs.measure.benchmarks.conll import Chain, CoreferenceDocument, is_conll, read_conll
from ggs.measure.benchmarks.datafile import DataFile, files_in, read_file
from ggs.support.errors import GgsError, counted, quoted

log = logging.getLogger(__name__)


def read_predictions(
    keys: Sequence[DataFile], paths: Sequence[str]
) -> Iterator[tuple[DataFile, list[tuple[list[Chain], list[Chain]]]]]:
    """Each of the `keys` that has predictions, with the right and the predicted chains of its documents."""
    files = [file for path in map(Path, paths) for file in _prediction_files(path)]
    documents = [(key, read_conll(key)) for key in _without(keys, files)]
    by_name = defaultdict(list)
    for document in (document for _, each in documents for document in each):
        by_name[document.name].append(document)
    predicted: dict[str, list[Chain]] = {}
    for document in (document for file in files for document in read_conll(file)):
        place = _key_of(document, by_name[document.name]).place
        if place in predicted:
            raise GgsError(
                f"{document.place}: {quoted(document.name)} is predicted twice. Give one resolver's output."
            )
        predicted[place] = document.chains
    for key, each in documents:
        lacking = sum(document.place not in predicted for document in each)
        if lacking == len(each):
            continue
        if lacking:
            log.warning(
                f"no prediction for {counted(lacking, 'document')} of {key.place()}; they count as wrong."
            )
        yield key, [(document.chains, predicted.get(document.place, [])) for document in each]


def _prediction_files(path: Path) -> list[DataFile]:
    if not path.is_dir():
        return [read_file(path)]
    files = [file for file in map(read_file, files_in(path)) if is_conll(file)]
    if not files:
        raise GgsError(f"there is no CoNLL file in {path}. Name the resolver's output with --predictions.")
    return files


def _without(keys: Sequence[DataFile], predictions: Sequence[DataFile]) -> Sequence[DataFile]:
    """Predictions that lie in the folder of `--data` are not their own key, unless there is no other."""
    own = {file.path.resolve() for file in predictions}
    names = {document.name for key in keys if key.path.resolve() not in own for document in read_conll(key)}
    return [key for key in keys if key.path.resolve() not in own or read_conll(key)[0].name not in names]


def _key_of(document: CoreferenceDocument, namesakes: Sequence[CoreferenceDocument]) -> CoreferenceDocument:
    """A resolver may respell words, so they only decide between documents of one name."""
    if len(namesakes) > 1:
        namesakes = [key for key in namesakes if key.words == document.words]
    if len(namesakes) != 1:
        amount = "several documents" if namesakes else "no document"
        raise GgsError(
            f"{document.place}: --data has {amount} like {quoted(document.name)}. "
            "Name the CoNLL files that the resolver read, each once."
        )
    key = namesakes[0]
    if len(key.words) != len(document.words):
        raise GgsError(
            f"{document.place}: this document has {counted(len(document.words), 'token')}, "
            f"but {len(key.words):,} in {key.place}. The resolver must keep the tokens."
        )
    return key
