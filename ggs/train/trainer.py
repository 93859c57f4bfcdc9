"""From text to vectors: encode it once, and hand it to the model."""

from collections.abc import Iterable

from ggs.models.vectors.table import Vectors
from ggs.support.workers import SERIAL, Executor
from ggs.train import FAST_MODELS, MODELS
from ggs.train.encoding import encode
from ggs.train.settings import TrainSettings


def train(
    text: Iterable[str], settings: TrainSettings, executor: Executor = SERIAL
) -> tuple[Vectors, dict[str, int]]:
    """Vectors for the words of `text`, the most frequent first, and how often each occurs.

    `text` is read once. It comes in pieces that end between words, and its lines end in "\\n".
    No context reaches across a line end. `executor` tokenizes; training runs in this process.
    """
    fast = settings.engine == "fast" and settings.model in FAST_MODELS
    model = (FAST_MODELS if fast else MODELS)[settings.model]
    with encode(text, settings, executor) as corpus:
        matrix = model(corpus, settings)
    return Vectors(corpus.words, matrix), dict(zip(corpus.words, corpus.counts.tolist(), strict=True))
