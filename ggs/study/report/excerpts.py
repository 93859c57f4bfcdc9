"""A few sentences of the corpus, each as every rewriting mode gave it."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

# Only the start of each text is searched, so that the corpus's size does not matter.
_SEARCHED = 1 << 20
_LENGTHS = range(30, 180)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s")


class Stretch(NamedTuple):
    text: str
    changed: bool


Excerpt = dict[str, list[Stretch]]


def excerpts(texts: Mapping[str, Path], most: int = 4) -> list[Excerpt]:
    """Sentences that differ in as many texts as possible from the first one, which is the original."""
    versions = [sentence for sentence in _aligned(list(texts.values())) if len(sentence[0]) in _LENGTHS]
    variety = max((len(set(sentence)) for sentence in versions), default=1)
    best = [sentence for sentence in versions if len(set(sentence)) == variety > 1]
    return [
        {name: _pieces(sentence[0], version) for name, version in zip(texts, sentence, strict=True)}
        for sentence in best[:: max(1, len(best) // most)][:most]
    ]


def _aligned(paths: list[Path]) -> Iterator[tuple[str, ...]]:
    """Rewriting keeps line breaks, so the texts can be read in step."""
    for lines in zip(*map(_first_lines, paths), strict=False):
        sentences = [_SENTENCE_END.split(line) for line in lines]
        if len(set(map(len, sentences))) == 1:
            yield from zip(*sentences, strict=True)


def _first_lines(path: Path) -> list[str]:
    with path.open(encoding="utf-8", errors="replace", newline="\n") as stream:
        return stream.read(_SEARCHED).split("\n")[:-1]


def _pieces(original: str, version: str) -> list[Stretch]:
    words = version.split()
    return [
        Stretch(" ".join(words[start:end]), operation != "equal")
        for operation, _, _, start, end in SequenceMatcher(None, original.split(), words).get_opcodes()
        if start < end
    ]
