"""Training word vectors. The text is encoded once, and then handed to a model."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ggs.support.registry import Registry

if TYPE_CHECKING:
    from ggs.models.vectors.table import Matrix

# From an `EncodedCorpus` and the `TrainSettings`, a model gives a row for each word of the vocabulary.
Model = Callable[..., "Matrix"]

MODELS: "Registry[Model]" = Registry(
    "model",
    __name__,
    {
        "cbow": "reference:cbow",
        "skipgram": "reference:skipgram",
        "fasttext": "reference:fasttext",
        "glove": "glove:glove",
        "gn-glove": "gn_glove:gn_glove",
    },
)

# The models that have a second engine. The choice of engine means nothing to the others.
FAST_MODELS: "Registry[Model]" = Registry(
    "model", __name__, {"cbow": "fast:cbow", "skipgram": "fast:skipgram"}
)
ENGINES = ("gensim", "fast")
