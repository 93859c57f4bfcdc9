"""gensim's `KeyedVectors`: to and from ours, and the pickles that its `save` writes."""

import os
import pickle
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ggs.models.vectors.reader import collect
from ggs.models.vectors.source import Batch, VectorFormat, VectorSource
from ggs.models.vectors.table import Vectors, blocks
from ggs.support.errors import GgsError, quoted

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

_PICKLE = re.compile(rb"\x80[\x02-\x05]")


def from_keyed_vectors(keyed: "KeyedVectors", name: str = "the vectors") -> Vectors:
    """A copy of gensim's `KeyedVectors`, or of those of a whole model such as `Word2Vec`."""
    return collect(_batches(keyed, name, None), name)


def to_keyed_vectors(vectors: Vectors) -> "KeyedVectors":
    """A copy as gensim's `KeyedVectors`."""
    from gensim.models import KeyedVectors

    keyed = KeyedVectors(vectors.matrix.shape[1])
    keyed.index_to_key = list(vectors.words)
    keyed.key_to_index = dict(vectors.index)
    keyed.vectors = vectors.matrix.astype(np.float32)
    return keyed


def read_pickle(source: VectorSource) -> Iterator[Batch]:
    """The vectors in a file that gensim saved, if the user has said that it may run code."""
    if not source.allow_pickle:
        raise GgsError(
            f"{source.name} is a pickle, as gensim's `save` writes, and opening one can run any code. "
            "If you trust it, pass --allow-pickle."
        )
    from gensim.utils import SaveLoad

    try:
        # gensim puts large arrays into files beside the pickle, so it has to be given the path.
        has_siblings = source.path != "-" and Path(source.path).is_file()
        loaded = (
            SaveLoad.load(os.fspath(Path(source.path).absolute()))
            if has_siblings
            else pickle.load(source.stream)
        )
    except Exception as error:  # a pickle can raise anything
        raise GgsError(
            f"gensim cannot load {source.name}: {quoted(str(error), 200)}. Keep its .npy files beside it."
        ) from None
    return _batches(loaded, source.name, source.limit)


def _batches(model: Any, name: str, limit: int | None) -> Iterator[Batch]:
    keyed = getattr(model, "wv", model)
    words, matrix = getattr(keyed, "index_to_key", None), getattr(keyed, "vectors", None)
    if words is None or matrix is None:
        raise GgsError(
            f"{name}: found no word vectors of gensim 4. Name the saved file itself, not a pipe, or write "
            "the vectors with `save_word2vec_format`."
        )
    for block in blocks(len(words[:limit]), matrix.shape[1]):
        yield [str(word) for word in words[block]], np.asarray(matrix[block], np.float32)


FORMAT = VectorFormat(lambda head: bool(_PICKLE.match(head)), read_pickle)
