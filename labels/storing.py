"""What training writes: the weights, and the encoder's features, which spare a second run the encoder."""

import shelve
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ggs.mentions.judge.cues import Window
from ggs.mentions.judge.head import TrainedHead, features_of
from ggs.mentions.judge.student import Student
from ggs.models.encoder import Floats, load_encoder

_ROOT = Path(__file__).parents[1]


@contextmanager
def encoding() -> Iterator[Callable[[Window], Floats]]:
    (_ROOT / "build").mkdir(exist_ok=True)
    with shelve.open(_ROOT / "build" / "encoded") as encoded:

        def features(window: Window) -> Floats:
            if (key := repr(window)) not in encoded:
                encoded[key] = features_of(load_encoder().vectors(window.words), window)
            return np.asarray(encoded[key])

        yield features


def save_weights(name: str, network: TrainedHead | Student) -> None:
    arrays = {field: getattr(network, field).astype(np.float16) for field in network._fields[1:]}
    cues = np.frombuffer("\n".join(network.cues).encode(), np.uint8)
    np.savez_compressed(_ROOT / "ggs" / "mentions" / "judge" / name, cues=cues, **arrays)
