"""`ggs embed`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ggs.corpus.wordlists import read_words
from ggs.embed import CONTEXTS, FREQUENT
from ggs.embed.means import contextual_vectors
from ggs.embed.words import WordChoice
from ggs.formats.base.options import ReadOptions
from ggs.io.files import StrPath
from ggs.io.guard import Target, loaded, open_outputs
from ggs.jobs.read import Corpus, text_of
from ggs.jobs.vectors import GivenWords, vector_writer
from ggs.models.bert.files import find_encoder
from ggs.models.bert.running import PretrainedEncoder
from ggs.models.spacy_model import locate
from ggs.models.spacy_vectors import read_spacy_vectors
from ggs.models.vectors.table import Vectors
from ggs.support.errors import GgsError, UsageError, quoted

_SPACY_NAME = re.compile(r"[a-z]{2,3}_[a-z]+_[a-z]+_(?:sm|md|lg|trf)")
_HUB_NAME = re.compile(r"(?:\w[\w.-]*/)?\w[\w.-]*")


def embed(
    paths: Corpus | None,
    *,
    model: StrPath,
    reading: ReadOptions,
    output: Target[Vectors],
    layer: int | None = None,
    contexts: int | None = None,
    frequent: int | None = None,
    words: GivenWords | None = None,
    add_words: GivenWords | None = None,
    workers: int = 1,
    binary: bool = False,
) -> None:
    """`paths` is None if there is no corpus, not even on standard input."""
    for option, value, least in ("contexts", contexts, 1), ("frequent", frequent, 0), ("workers", workers, 1):
        if value is not None and value < least:
            raise UsageError(f"--{option} must be at least {least}, not {value}.")
    if words is not None and frequent is not None:
        raise UsageError("--words does not go with --frequent. To get both kinds of word, use --add-words.")
    name = os.fspath(model)
    spacy_folder = _spacy_folder(name)
    if spacy_folder and (paths or layer is not None or contexts is not None):
        raise UsageError(
            f"{name} is a spaCy model, whose vectors need no contexts. Leave out the corpus, --layer and "
            "--contexts."
        )
    if not spacy_folder and paths is None:
        raise UsageError(f"the encoder {name} needs a corpus, in which it reads each word. Give paragraphs.")
    corpus: Corpus = iter(()) if spacy_folder or paths is None else paths
    with open_outputs(corpus, words, add_words, *_files_of(spacy_folder or Path(name))) as outputs:
        write = vector_writer(outputs, output, binary)
        choice = WordChoice(
            FREQUENT if frequent is None else frequent,
            loaded(words, read_words),
            loaded(add_words, read_words) or (),
        )
        if spacy_folder:
            vectors = read_spacy_vectors(spacy_folder, name)
            write(vectors if words is None and frequent is None else _chosen(vectors, choice))
        else:
            encoder = PretrainedEncoder(find_encoder(name, layer), workers)
            write(contextual_vectors(encoder, text_of(corpus, reading), choice, contexts or CONTEXTS))


def _spacy_folder(name: str) -> Path | None:
    """None for an encoder. What can only be a path or a spaCy package is never asked for on the hub."""
    folder = locate(name) if name else None
    if folder or (name and Path(name).is_dir()):
        return folder
    if _SPACY_NAME.fullmatch(name):
        raise GgsError(
            f"the spaCy model {name} is not installed. Run `python -m spacy download {name}`, "
            "or name its folder."
        )
    if Path(name).exists() or not _HUB_NAME.fullmatch(name):
        raise GgsError(
            f"--model {quoted(name, 200)} is no folder. Name a model's folder, a spaCy package, or a model "
            "on huggingface.co such as google-bert/bert-base-german-cased."
        )
    return None


def _files_of(folder: Path) -> Iterator[Path]:
    """So that no output replaces one of them."""
    return (
        path
        for pattern in ("*.json", "vocab.txt", "*.safetensors", "vocab/*")
        for path in folder.glob(pattern)
    )


def _chosen(vectors: Vectors, choice: WordChoice) -> Vectors:
    words = choice.among(vectors.words, vectors.name)
    return Vectors(words, vectors.matrix[[vectors.index[word] for word in words]])
