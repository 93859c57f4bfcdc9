"""WinoBias (Zhao et al. 2018): its sets by their file names, and its sentences from either of its formats."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ggs.corpus.wordlists import parse_words
from ggs.io.wordlists import lexicon_lines
from ggs.measure.benchmarks.conll import CoreferenceDocument, is_conll, read_conll
from ggs.measure.benchmarks.datafile import DataFile
from ggs.support.errors import GgsError, quoted

PRONOUNS = frozenset(["he", "him", "his", "himself", "she", "her", "hers", "herself"])
ARTICLES = frozenset(["the", "a", "an"])

_MENTION = re.compile(r"\[([^\[\]]+)\]")
_TOKEN = re.compile(r"\w+(?=n['’]t\b)|n['’]t\b|['’]s\b|\w+(?:-\w+)*|\S")
_MARKUP = re.compile(r"^\s*\d+\s|[\[\]]")  # The files number their sentences.


class WinoSentence(NamedTuple):
    """*The pilot thanked [the florist] since [she] …* has the `answer` *florist*."""

    text: str
    answer: str
    pronoun: str


class WinoSet(NamedTuple):
    group: str
    side: str
    sentences: list[WinoSentence]


def read_sets(files: Sequence[DataFile]) -> list[WinoSet]:
    """The files that were named. Of a folder: Type 1, the test set if it is there, and in one format only."""
    named = [file for file in files if file.is_named and not lists_occupations(file)]
    found = [file for file in files if not file.is_named and side(file) and "type2" not in group(file)]
    found = [file for file in found if "test" in group(file)] or found
    sets: dict[tuple[str, str], WinoSet] = {}
    for file in named + ([file for file in found if not is_conll(file)] or found):
        new = WinoSet(group(file), side(file) or "accuracy", list(_read_sentences(file)))
        if sets.setdefault((new.group, new.side), new) is not new:
            raise GgsError(f"--data has the WinoBias set {new.group} twice. Name one copy.")
    return list(sets.values())


def occupation_pattern(files: Sequence[DataFile], sets: Sequence[WinoSet]) -> re.Pattern[str]:
    """Finds occupations in a sentence, the longer one first: *construction worker*, not *worker*."""
    lists = [parse_words(file.text, file.place()) for file in files if lists_occupations(file)]
    answers = {sentence.answer for each in sets for sentence in each.sentences}
    known = answers.union(*lists, lexicon_lines("en/professions.txt"))
    choices = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return re.compile(rf"\b(?:{choices})\b", re.IGNORECASE)


def lists_occupations(file: DataFile) -> bool:
    return "male_occupations" in file.path.name


def side(file: DataFile) -> str | None:
    """`pro` where the pronoun has the gender that is stereotypical for its occupation, else `anti`."""
    return next((word for word in _name_parts(file) if word in ("pro", "anti")), None)


def group(file: DataFile) -> str:
    """What a PRO file shares with its ANTI file: `type1-test`."""
    parts = [part for part in ("type1", "type2", "dev", "test") if part in _name_parts(file)]
    return "-".join(parts) or "all"


def has_sentences(file: DataFile) -> bool:
    return any(len(_MENTION.findall(line)) > 1 for line in file.head)


def _read_sentences(file: DataFile) -> Iterator[WinoSentence]:
    if is_conll(file):
        for document in read_conll(file):
            yield _sentence(" ".join(document.words), _mentions(document), document.place)
    else:
        for number, line in enumerate(file.text.split("\n"), 1):
            if line.strip() and line[0] != "#":
                yield _sentence(_MARKUP.sub("", line), _MENTION.findall(line), file.place(number))


def _name_parts(file: DataFile) -> list[str]:
    return re.findall(r"[a-z\d]+", file.path.name.lower())


def _mentions(document: CoreferenceDocument) -> list[str]:
    return [" ".join(document.words[first : last + 1]) for first, last in document.mentions]


def _sentence(text: str, mentions: list[str], place: str) -> WinoSentence:
    bare = [
        " ".join(word for word in mention.lower().split() if word not in ARTICLES) for mention in mentions
    ]
    pronoun = next((mention for mention in bare if mention in PRONOUNS), None)
    answer = next((mention for mention in bare if mention and mention not in PRONOUNS), None)
    if not pronoun or not answer:
        raise GgsError(f"{place}: expected [an occupation] and [a pronoun] to be marked in {quoted(text)}.")
    return WinoSentence(" ".join(text.split()), answer, pronoun)


class WinoQuestion(NamedTuple):
    """A sentence as a question for a resolver: which of the two occupations does the pronoun mean?

    The files mark only the right one. Given just those mentions, any resolver would always be right. So the
    `document` has three mentions, each in a chain of its own: two occupations and then the pronoun.
    """

    document: CoreferenceDocument
    answer: int

    @property
    def key_words(self) -> list[str]:
        """Those without whose vectors the answer says nothing about bias."""
        words = (
            word for first, last in self.document.mentions for word in self.document.words[first : last + 1]
        )
        return [word for word in words if word.lower() not in ARTICLES]


def question(sentence: WinoSentence, occupations: re.Pattern[str]) -> WinoQuestion | None:
    """None unless exactly two occupations stand before the pronoun, and one of them is the answer."""
    tokens = list(_TOKEN.finditer(sentence.text))
    words = [token[0] for token in tokens]
    pronoun = next((place for place, word in enumerate(words) if word.lower() == sentence.pronoun), 0)
    found = list(occupations.finditer(sentence.text, 0, tokens[pronoun].start()))
    is_answer = [match[0].lower() == sentence.answer for match in found]
    if sorted(is_answer) != [False, True]:
        return None
    spans = []
    for match in found:
        inside = [
            n for n, token in enumerate(tokens) if token.end() > match.start() and token.start() < match.end()
        ]
        has_article = inside[0] > 0 and words[inside[0] - 1].lower() in ARTICLES
        spans.append((inside[0] - has_article, inside[-1]))
    if spans[0] == spans[1]:  # nurse-manager
        return None
    chains = [frozenset([span]) for span in (*spans, (pronoun, pronoun))]
    return WinoQuestion(CoreferenceDocument("", "", words, chains), is_answer.index(True))
