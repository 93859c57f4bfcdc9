"""Words in their context as vectors, from the frozen encoder."""

import os
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ggs.models.bert.pieces import TOKENIZER
from ggs.models.encoder_install import encoder_folder
from ggs.support.errors import GgsError, quoted

Floats = NDArray[np.float32]
_PIECES = 6  # of a word, at most: the first and the last ones


class Encoder:
    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        try:
            self._model = ctranslate2.Encoder(str(folder), intra_threads=1)
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        except Exception as error:  # both libraries raise the bare class
            raise GgsError(
                f"cannot load the encoder in {folder}: {quoted(str(error), 200)}. "
                "Delete that folder and run `ggs fetch model`, or use --judge rules."
            ) from None
        self._start, self._end, self._unknown = map(self._numbers, ("[CLS]", "[SEP]", "[UNK]"))
        self.vectors = lru_cache(maxsize=1)(self._vectors)  # the mentions of a sentence come in a row

    def _vectors(self, words: tuple[str, ...]) -> Floats:
        """A row a word, between two for the start and the end.

        A sentence runs alone, since in a batch its last digits would depend on its neighbours.
        """
        pieces = [self._start, *map(self._pieces, words), self._end]
        output = self._model.forward_batch([[number for word in pieces for number in word]])
        sizes = np.array(list(map(len, pieces)))
        sums = np.add.reduceat(np.asarray(output.last_hidden_state)[0], np.cumsum(sizes) - sizes)
        return np.asarray(sums / sizes[:, None], np.float32)

    def _pieces(self, word: str) -> list[int]:
        first, *others = self._numbers(word) or self._unknown
        return [first, *others[1 - _PIECES :]]

    def _numbers(self, word: str) -> list[int]:
        return self._tokenizer.encode(word, add_special_tokens=False).ids


def load_encoder() -> Encoder:
    return _load(encoder_folder(), os.getpid())


@cache
def _load(folder: Path, process: int) -> Encoder:
    """Once in each process: a forked one has lost the thread that does the work."""
    return Encoder(folder)
