"""The extraction of Wagner and Zarrieß (2022, section 3.2), but for its last step, the cleaning by hand."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ggs.german.nouns import LONGEST_WORD
from ggs.models.spacy_model import load_model
from ggs.support.workers import Executor

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Token

_CANDIDATE = re.compile(rf"[A-ZÄÖÜ](?<![\w-].)[^\W\d_]{{1,{LONGEST_WORD - 4}}}er(?:in)?(?![\w-])")


def by_paper(texts: Iterable[str], executor: Executor, name: str | None) -> list[tuple[str, str, int, int]]:
    """Capitalised words in -er or -erin that are no plurals, and whose stem with -en is a verb."""
    model = load_model(name, exclude=("parser", "ner", "lemmatizer"))
    counts: Counter[str] = Counter()
    for part in executor.map(_count, texts):
        counts.update(part)
    words = sorted(counts)
    tags = zip(words, _each_alone(model, words), strict=True)
    singulars = [word for word, token in tags if "Number=Plur" not in token.morph]
    tags = zip(singulars, _each_alone(model, map(_infinitive, singulars)), strict=True)
    kept = Counter({word: counts[word] for word, token in tags if token.pos_ == "VERB"})
    masculines = {word.removesuffix("in") for word in kept}
    return [(word, word + "in", kept[word], kept[word + "in"]) for word in masculines]


def _count(text: str) -> Counter[str]:
    return Counter(_CANDIDATE.findall(text))


def _infinitive(word: str) -> str:
    """*Malerin* gives *malen*."""
    return word.removesuffix("in").removesuffix("er").lower() + "en"


def _each_alone(model: "Language", words: Iterable[str]) -> Iterator["Token"]:
    """The paper filters a list, so spaCy sees no context."""
    return (document[0] for document in model.pipe(words))
