"""Running an encoder: a vector for each word of a sentence."""

import tempfile
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from ggs.models.bert.conversion import convert
from ggs.models.bert.files import EncoderFiles
from ggs.models.bert.pieces import Splitter, Unspaced
from ggs.models.vectors.table import Matrix, Vector
from ggs.support.errors import GgsError, quoted
from ggs.support.progress import progress

# With 8 bits it is faster, but some vectors of XLM-RoBERTa have a cosine of only 0.94 with the true ones.
_PRECISION = "float32"


class PretrainedEncoder:
    def __init__(self, files: EncoderFiles, threads: int = 1) -> None:
        import ctranslate2

        try:
            with progress(f"Loading {files.name}"), tempfile.TemporaryDirectory(prefix="ggs-") as work:
                self.splitter = Splitter(files.folder)
                made = convert(files.folder, files.config, files.layer, _PRECISION, Path(work))
                self._model = ctranslate2.Encoder(work, intra_threads=threads)
        except (GgsError, OSError, MemoryError):
            raise
        except Exception as error:  # these libraries raise the bare class
            raise GgsError(
                f"cannot load the encoder in {files.folder}: {quoted(str(error), 200)}. "
                "Get the model again, or choose another."
            ) from None
        if self.splitter.vocabulary_size > made.pieces:
            raise GgsError(
                f"the tokenizer of {files.name} has {self.splitter.vocabulary_size:,} pieces, but its "
                f"weights have only {made.pieces:,}. Take both from the same model."
            )
        self.size = made.size
        self._room = made.positions - 2  # beside the marks for the start and the end

    def word_vectors(self, sentences: Sequence[Sequence[Unspaced]]) -> list[list[Vector | None]]:
        """For each word of each sentence the mean of its pieces, or None if the model cannot spell it."""
        split = [self.splitter.split(sentence) for sentence in sentences]
        return [
            [states[word.start : word.stop].mean(axis=0) if word else None for word in pieces.words]
            for pieces, states in zip(split, self.states([one.numbers for one in split]), strict=True)
        ]

    def states(self, texts: Sequence[list[int]]) -> list[Matrix]:
        """A row for each piece of each text. One that is too long for the model is read in parts."""
        parted = [
            [text[at : at + self._room] for at in range(0, len(text) or 1, self._room)] for text in texts
        ]
        batch = [[self.splitter.start, *part, self.splitter.end] for parts in parted for part in parts]
        output = np.asarray(self._model.forward_batch(batch).last_hidden_state)
        rows = (padded[1 : len(part) - 1] for padded, part in zip(output, batch, strict=True))
        return [np.concatenate(list(islice(rows, len(parts)))) for parts in parted]
