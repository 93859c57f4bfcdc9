"""`ggs debias`."""

from collections.abc import Sequence
from typing import Any, Literal

from ggs.corpus.wordlists import read_pairs, read_words
from ggs.debias import debiaser
from ggs.debias.method import DebiasSettings
from ggs.io.files import BUFFER_SIZE, open_input
from ggs.io.guard import Target, loaded, open_outputs
from ggs.jobs.vectors import GivenPairs, GivenVectors, GivenWords, VectorOptions, vector_writer
from ggs.models.vectors import FORMATS
from ggs.models.vectors.table import Vectors


def debias(
    vectors: GivenVectors,
    *,
    output: Target[Vectors],
    method: str,
    all_words: bool,
    unit: bool,
    alpha: float | Literal["auto"] | None,
    keep: Sequence[GivenWords],
    definitions: Sequence[GivenWords],
    equalize: GivenPairs | None,
    binary: bool = False,
    **options: Any,
) -> None:
    shared = VectorOptions(**options)
    with open_outputs([vectors], *shared.files, equalize, *keep, *definitions) as outputs:
        write = vector_writer(
            outputs, output, binary, lambda path: not shared.limit and _has_only_vectors(path)
        )
        settings = DebiasSettings(
            method,
            shared.selection(),
            all_words,
            keep=_joined(keep),
            definitions=_joined(definitions),
            pairs=loaded(shared.pairs, read_pairs),
            equalize=loaded(equalize, read_pairs),
            alpha=alpha,
            unit=unit,
            direction=shared.direction,
        )
        debiaser.check_settings(settings)
        write(debiaser.debias(shared.read(vectors), settings))


def _joined(lists: Sequence[GivenWords]) -> list[str] | None:
    return [word for one in lists for word in loaded(one, read_words) or ()] if lists else None


def _has_only_vectors(path: str) -> bool:
    """A model of fastText or gensim holds more."""
    with open_input(path) as stream:
        head = stream.read(BUFFER_SIZE)
    return not any(FORMATS[name].recognises(head) for name in ("fasttext", "gensim"))
