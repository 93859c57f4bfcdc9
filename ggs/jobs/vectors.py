"""What the jobs on vectors share: reading and writing them, and choosing their words and direction."""

from collections.abc import Callable, Sequence
from functools import partial

from ggs.german.lexicon import Roles, load_lexicon
from ggs.german.roles import Forms
from ggs.german.vocabulary import FORMS
from ggs.io.endings import VECTOR_ENDINGS, format_suffix
from ggs.io.files import StrPath
from ggs.io.guard import IsSame, Outputs, Target, loaded
from ggs.io.wordlists import read_words
from ggs.measure.direction import LANGUAGES, Pair
from ggs.measure.selection import Selection
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.table import Vectors
from ggs.models.vectors.writer import write_vectors
from ggs.support.errors import check_choice

GivenVectors = StrPath | Vectors
GivenWords = StrPath | Sequence[str]
GivenPairs = StrPath | Sequence[Pair]


def vector_reader(limit: int | None, allow_pickle: bool) -> Callable[[GivenVectors], Vectors]:
    return lambda given: given if isinstance(given, Vectors) else read_vectors(given, limit, allow_pickle)


def vector_writer(
    outputs: Outputs, output: Target[Vectors], binary: bool = False, is_same: IsSame | None = None
) -> Callable[[Vectors], object]:
    if callable(output):
        return output
    out = outputs.open("-o", output, "vectors", VECTOR_ENDINGS, is_same)
    return partial(write_vectors, out=out, binary=binary or format_suffix(output) == ".bin")


def selection_of(
    roles: Roles | None, words: GivenWords | None, forms: Forms | None, language: str
) -> Selection:
    """Its files are read now, so that their faults show before the vectors load."""
    if forms is not None:
        check_choice("forms", forms, FORMS)
    check_choice("language", language, LANGUAGES)
    return Selection(
        None if roles is None else load_lexicon(roles), loaded(words, read_words), forms, language
    )
