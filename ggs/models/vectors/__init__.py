"""Word vectors, and the files that hold them."""

from typing import TYPE_CHECKING

from ggs.support.registry import Registry

if TYPE_CHECKING:
    from ggs.models.vectors.source import VectorFormat

# The first that recognises a file's content reads it.
FORMATS: "Registry[VectorFormat]" = Registry(
    "vector format",
    __name__,
    {
        "fasttext": "fasttext:FORMAT",
        "gensim": "keyed:FORMAT",
        "binary": "binary:FORMAT",
        "text": "text:FORMAT",
    },
)
