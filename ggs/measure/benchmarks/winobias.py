"""WinoBias (Zhao et al. 2018): its sets by their file names, and its sentences from either of its formats."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ggs.errors import GgsError, quoted
from ggs.measure.benchmarks.conll import CoreferenceDocument, is_conll, read_conll
from ggs.measure.benchmarks.datafile import DataFile

PRONOUNS = frozenset(["he", "him", "his", "himself", "she", "her", "hers", "herself"])

_MENTION = re.compile(r"\[([^\[\]]+)\]")
_ARTICLES = frozenset(["the", "a", "an"])


class WinoSentence(NamedTuple):
    """*The pilot thanked [the florist] since [she] …* has the `answer` *florist*."""

    text: str
    answer: str
    pronoun: str


def side(file: DataFile) -> str | None:
    """`pro` where the pronoun has the gender that is stereotypical for its occupation, else `anti`."""
    return next((word for word in _name_parts(file) if word in ("pro", "anti")), None)


def group(file: DataFile) -> str:
    """What a PRO file shares with its ANTI file: `type1-test`."""
    parts = [part for part in ("type1", "type2", "dev", "test") if part in _name_parts(file)]
    return "-".join(parts) or "all"


def has_sentences(file: DataFile) -> bool:
    return any(len(_MENTION.findall(line)) > 1 for line in file.head)


def read_sentences(file: DataFile) -> Iterator[WinoSentence]:
    if is_conll(file):
        for document in read_conll(file):
            yield _sentence(" ".join(document.words), _mentions(document), document.place)
    else:
        for number, line in enumerate(file.text.split("\n"), 1):
            if line.strip() and line[0] != "#":
                yield _sentence(re.sub(r"[\[\]]", "", line), _MENTION.findall(line), file.place(number))


def _name_parts(file: DataFile) -> list[str]:
    return re.findall(r"[a-z\d]+", file.path.name.lower())


def _mentions(document: CoreferenceDocument) -> list[str]:
    spans = sorted(span for chain in document.chains for span in chain)
    return [" ".join(document.words[first : last + 1]) for first, last in spans]


def _sentence(text: str, mentions: list[str], place: str) -> WinoSentence:
    bare = [
        " ".join(word for word in mention.lower().split() if word not in _ARTICLES) for mention in mentions
    ]
    pronoun = next((mention for mention in bare if mention in PRONOUNS), None)
    answer = next((mention for mention in bare if mention and mention not in PRONOUNS), None)
    if not pronoun or not answer:
        raise GgsError(f"{place}: expected [an occupation] and [a pronoun] to be marked in {quoted(text)}.")
    return WinoSentence(" ".join(text.split()), answer, pronoun)
