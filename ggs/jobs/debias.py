"""`ggs debias`."""

from collections.abc import Sequence
from typing import Any

from ggs.debias import debiaser
from ggs.debias.method import DebiasSettings
from ggs.german.lexicon import Roles
from ggs.german.roles import Forms
from ggs.io.files import BUFFER_SIZE, open_input
from ggs.io.guard import Target, loaded, open_outputs
from ggs.io.wordlists import read_pairs, read_words
from ggs.jobs.vectors import GivenPairs, GivenVectors, GivenWords, selection_of, vector_reader, vector_writer
from ggs.models.vectors import FORMATS
from ggs.models.vectors.table import Vectors


def debias(
    vectors: GivenVectors,
    *,
    output: Target[Vectors],
    method: str,
    roles: Roles | None,
    words: GivenWords | None,
    forms: Forms | None,
    language: str,
    keep: Sequence[GivenWords],
    definitions: Sequence[GivenWords],
    pairs: GivenPairs | None,
    equalize: GivenPairs | None,
    limit: int | None = None,
    allow_pickle: bool = False,
    binary: bool = False,
    **options: Any,
) -> None:
    """`options` are the other fields of `DebiasSettings`."""
    with open_outputs([vectors], roles, words, pairs, equalize, *keep, *definitions) as outputs:
        write = vector_writer(outputs, output, binary, lambda path: not limit and _has_only_vectors(path))
        settings = DebiasSettings(
            method,
            selection_of(roles, words, forms, language),
            keep=_joined(keep),
            definitions=_joined(definitions),
            pairs=loaded(pairs, read_pairs),
            equalize=loaded(equalize, read_pairs),
            **options,
        )
        debiaser.check_settings(settings)
        write(debiaser.debias(vector_reader(limit, allow_pickle)(vectors), settings))


def _joined(lists: Sequence[GivenWords]) -> list[str] | None:
    return [word for one in lists for word in loaded(one, read_words) or ()] if lists else None


def _has_only_vectors(path: str) -> bool:
    """A model of fastText or gensim holds more."""
    with open_input(path) as stream:
        head = stream.read(BUFFER_SIZE)
    return not any(FORMATS[name].recognises(head) for name in ("fasttext", "gensim"))
