"""Words in their context as vectors, from the frozen encoder."""

import os
from functools import cache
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

    @property
    def size(self) -> int:
        """How many word pieces it knows."""
        return len(self._tokenizer.get_vocab())

    def vectors(self, words: tuple[str, ...]) -> Floats:
        """A row a word, between two for the start and the end.

        The words run alone, since in a batch their last digits would depend on the other texts.
        """
        pieces = list(map(self.pieces, words))
        [states] = self.states([[number for word in pieces for number in word]])
        sizes = np.array([1, *map(len, pieces), 1])
        return np.asarray(np.add.reduceat(states, np.cumsum(sizes) - sizes) / sizes[:, None], np.float32)

    def states(self, texts: list[list[int]]) -> Floats:
        """For each text a row a piece, between those for the start and the end."""
        output = self._model.forward_batch([self._start + text + self._end for text in texts])
        return np.asarray(output.last_hidden_state)

    def pieces(self, word: str) -> list[int]:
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
