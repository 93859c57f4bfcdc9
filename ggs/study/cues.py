"""The signs of gender that the paper's rewritings leave beside a role noun: *Herr Kolleg\\*in*."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ggs.corpus.tables import read_table
from ggs.german.grammar import table
from ggs.io.files import StrPath
from ggs.io.tables import Table
from ggs.io.wordlists import lexicon_rows
from ggs.mentions.syntax.agreement.variants import agreeing_words
from ggs.mentions.syntax.agreement.word_order import likely_cell
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import OPENERS, word_before

ALL, ANY = "all mentions", "any cue"
CUES = ("form of address", "adjective", "first name", "pronoun")

_REACH = 120  # characters; about the window of ten tokens in which training sees a word
_ADDRESSES = ("Herr", "Herrn", "Frau", "Fräulein")
_NEXT_WORD = re.compile(r" (?:(?:Dr|Prof)\. )*([\w-]+)")
_RELATIVE = re.compile(r", (\w+)")
_SENTENCE = re.compile(r"[^.!?\n]*")
_PRONOUNS = {
    "masculine": re.compile(r"\b(?:er|ihn|ihm|seine[mnrs]?|sein(?= [A-ZÄÖÜ]))\b"),
    "feminine": re.compile(r"\b(?:sie|ihr(?:e[mnrs]?)?)\b"),
}


class Cue(NamedTuple):
    """A row of cues.tsv."""

    cue: str
    mentions: int
    share: float


class Cues:
    """Counts the mentions that have each cue. Affix and token change the noun and its determiner only."""

    def __init__(self) -> None:
        self._counts = Counter(dict.fromkeys((ALL, ANY, *CUES), 0))

    def add(self, mention: Mention) -> None:
        found = list(_cues(mention))
        self._counts.update([ALL, ANY, *found] if found else [ALL])

    def table(self) -> Table:
        total = self._counts[ALL] or 1
        return Table(Cue._fields, [Cue(cue, count, count / total) for cue, count in self._counts.items()])


def read_cues(path: StrPath) -> dict[str, Cue]:
    rows = read_table(path, Cue._fields)
    return {row["cue"]: Cue(row["cue"], row.count("mentions"), row.number("share")) for row in rows}


def _cues(mention: Mention) -> Iterator[str]:
    """A plural's adjectives and pronouns show no gender. A pronoun counts if it agrees, whoever it means."""
    text = mention.passage.text
    if mention.form not in _PRONOUNS or mention.number != "sg":
        return
    if word_before(text, mention.start).text.lstrip(OPENERS) in _ADDRESSES:
        yield "form of address"
    if mention.phrase.adjectives and mention.cells:
        words = agreeing_words(mention.phrase, likely_cell(mention))
        if any(word.part == "adjective" and word.forms["male"] != word.forms["female"] for word in words):
            yield "adjective"
    after = text[mention.end : mention.end + _REACH]
    if (name := _NEXT_WORD.match(after)) and name[1] in _first_names():
        yield "first name"
    relative = _RELATIVE.match(after)
    genders = table("relative_pronouns").get(relative[1], [""])[0] if relative else ""
    if mention.form[0] in genders or _PRONOUNS[mention.form].search(_SENTENCE.findall(after)[0]):
        yield "pronoun"


@cache
def _first_names() -> frozenset[str]:
    return frozenset(name for name, _ in lexicon_rows("de/first-names.tsv"))
