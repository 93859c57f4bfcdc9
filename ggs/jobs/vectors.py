"""What the jobs on vectors share: reading and writing them, and choosing their words and direction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ggs.corpus.wordlists import read_pairs, read_words
from ggs.german.lexicon import Roles, load_lexicon
from ggs.german.roles import Forms
from ggs.german.vocabulary import FORMS
from ggs.io.files import StrPath
from ggs.io.guard import IsSame, Outputs, Target, loaded
from ggs.io.output import VECTOR_ENDINGS, format_suffix
from ggs.measure.direction import DIRECTIONS, LANGUAGES, Pair
from ggs.measure.direction.fit import Recipe
from ggs.measure.selection import Selection
from ggs.models.vectors.reader import read_vectors
from ggs.models.vectors.table import Vectors
from ggs.models.vectors.writer import write_vectors
from ggs.support.errors import check_choice

GivenVectors = StrPath | Vectors
GivenWords = StrPath | Sequence[str]
GivenPairs = StrPath | Sequence[Pair]


@dataclass(frozen=True)
class VectorOptions:
    """The options that say how to read vectors, which words to take, and how to fit the direction."""

    roles: Roles | None = None
    words: GivenWords | None = None
    forms: Forms | None = None
    language: str = "de"
    direction: str | None = None
    pairs: GivenPairs | None = None
    direction_from: GivenVectors | None = None
    limit: int | None = None
    allow_pickle: bool = False

    def __post_init__(self) -> None:
        for name, choices in ("forms", FORMS), ("direction", DIRECTIONS):
            if (value := getattr(self, name)) is not None:
                check_choice(name, value, choices)
        check_choice("language", self.language, LANGUAGES)

    @property
    def files(self) -> list[object]:
        return [self.roles, self.words, self.pairs, self.direction_from]

    def selection(self) -> Selection:
        roles = None if self.roles is None else load_lexicon(self.roles)
        return Selection(roles, loaded(self.words, read_words), self.forms, self.language)

    def read(self, given: GivenVectors) -> Vectors:
        return given if isinstance(given, Vectors) else read_vectors(given, self.limit, self.allow_pickle)

    def load(self, given: GivenVectors) -> tuple[Vectors, Selection, Recipe]:
        """The small files are read first, so that their faults show before the vectors load."""
        selection, pairs, vectors = self.selection(), loaded(self.pairs, read_pairs), self.read(given)
        source = None if self.direction_from is None else self.read(self.direction_from)
        return vectors, selection, Recipe(self.direction, pairs, self.language, source)


def vector_writer(
    outputs: Outputs, output: Target[Vectors], binary: bool = False, is_same: IsSame | None = None
) -> Callable[[Vectors], object]:
    if callable(output):
        return output
    out = outputs.open("-o", output, "vectors", VECTOR_ENDINGS, is_same)
    return partial(write_vectors, out=out, binary=binary or format_suffix(output) == ".bin")
