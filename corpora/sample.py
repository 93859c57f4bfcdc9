"""The synthetic sample corpus: seeded German sentences with two planted kinds of gender bias.

Every role noun belongs to a topic, which leans female, male or neither. The bias in the *contexts* is that a
topic's sentences name mostly women or mostly men. The bias in the *forms* is that its roles stand mostly in
the feminine or mostly in the masculine. A study that works must find each, and must not find one that was
left out. The text says nothing about real German.
"""

import re
import sys
import zlib
from configparser import ConfigParser
from dataclasses import dataclass
from functools import cache
from importlib import resources
from random import Random

NOTICE = "Dieser Text ist synthetisch: Ein Programm hat ihn aus Wortlisten zusammengesetzt."
INDEFINITE_SHARE = 0.3
ADJECTIVE_SHARE = 0.25

Section = dict[str, str]

CASES = ("nom", "dat", "acc")
# A gender is named by its article. Each entry has a word a case: the determiner and the adjective's ending.
DEFINITE = {"der": "der+e dem+en den+en", "die": "die+e der+en die+e", "das": "das+e dem+en das+e"}
INDEFINITE = {
    "der": "ein+er einem+en einen+en",
    "die": "eine+e einer+en eine+e",
    "das": "ein+es einem+en ein+es",
}
PRONOUNS = {"der": "er", "die": "sie", "das": "es"}


@dataclass(frozen=True)
class Phrase:
    """A singular noun phrase that a pattern asks for by case: `{role:dat}` gives "einem Studenten"."""

    gender: str
    noun: str
    determiners: dict[str, str]
    adjective: str

    def __format__(self, form: str) -> str:
        if form == "relative":
            return self.gender
        if form == "pronoun":
            return PRONOUNS[self.gender]
        determiner, ending = self.determiners[self.gender].split()[CASES.index(form)].split("+")
        stem, _, weak_ending = self.noun.rstrip(")").partition("(")
        noun = stem if form == "nom" else stem + weak_ending
        return f"{determiner} {self.adjective}{ending} {noun}" if self.adjective else f"{determiner} {noun}"


def sample_text(paragraphs: int = 14_000, seed: int = 1, forms: bool = True, contexts: bool = True) -> str:
    """The corpus, a paragraph of three sentences a line. Its first line says that it is synthetic."""
    random = Random(seed)
    topics = _topics()
    lines = [NOTICE]
    for _ in range(paragraphs):
        topic = random.choice(topics)
        lines.append(" ".join(_sentence(topic, random, forms, contexts) for _ in range(3)))
    return "\n".join(lines) + "\n"


def planted_bias() -> dict[str, float]:
    """Each role noun of the corpus, with the share of women among the people named around it."""
    return {
        noun.partition("(")[0]: float(topic["female_share"])
        for topic in _topics()
        for pair in _items(topic["roles"])
        for noun in pair.split("/")
    }


def feminine_share(masculine: str, topics_share: float) -> float:
    """How often a role stands in the feminine. Its checksum moves it by up to 0.1 from its topic's value."""
    own = zlib.crc32(masculine.encode()) % 21 / 100 - 0.1
    return 0.45 + 0.6 * (topics_share - 0.5) + own


def _sentence(topic: Section, random: Random, forms: bool, contexts: bool) -> str:
    def pick(section: Section, key: str) -> str:
        return random.choice(_items(section[key]))

    def pick_unevenly(section: Section, key: str) -> str:
        """As in real text, some nouns are far more frequent than others. Their checksums say which."""
        return _shuffled(section[key])[int(len(_items(section[key])) * random.random() ** 2)]

    def phrase(entry: str, adjectives: str, determiners: dict[str, str] | None = None) -> Phrase:
        gender, noun = entry.split()
        determiners = determiners or (INDEFINITE if random.random() < INDEFINITE_SHARE else DEFINITE)
        adjective = pick(common, adjectives) if random.random() < ADJECTIVE_SHARE else ""
        return Phrase(gender, noun, determiners, adjective)

    common = _words()["sentences"]
    women = float(topic["female_share"])
    company = _words()["female" if random.random() < (women if contexts else 0.5) else "male"]
    masculine, feminine = pick_unevenly(topic, "roles").split("/")
    is_feminine = random.random() < feminine_share(masculine, women if forms else 0.5)
    role = phrase(f"die {feminine}" if is_feminine else f"der {masculine}", "trait")
    sentence = random.choice(common["patterns"].strip().splitlines()).format(
        role=role,
        roles=_plural(role.noun, feminine),
        kin=phrase(f"{company['article']} {pick(company, 'kin')}", "trait", DEFINITE),
        thing=phrase(pick_unevenly(topic, "things"), "quality"),
        object=phrase(pick_unevenly(common, "objects"), "quality"),
        matter=phrase(pick_unevenly(common, "matters"), "remark", DEFINITE),
        name=pick(company, "names"),
        sex=company["sex"],
        verb=pick(topic, "verbs"),
        place=pick(topic, "places"),
        subject=pick(topic, "subjects"),
        **{key: pick(common, key) for key in ("time", "manner", "quality")},
    )
    return sentence[0].upper() + sentence[1:]


def _plural(noun: str, feminine: str) -> str:
    if noun == feminine:
        return noun + "nen"
    if "(" in noun:
        return re.sub("[()]", "", noun)
    if noun.endswith("er"):
        return noun
    # The plural has the feminine form's umlaut: Ärztin, Ärzte.
    return feminine.removesuffix("in") + {"or": "en", "ef": "s"}.get(noun[-2:], "e")


def _topics() -> list[Section]:
    return [section for section in _words().values() if "female_share" in section]


@cache
def _items(listing: str) -> list[str]:
    return re.split(r", |\n", listing)


@cache
def _shuffled(listing: str) -> list[str]:
    return sorted(_items(listing), key=lambda item: zlib.crc32(item.encode()))


@cache
def _words() -> dict[str, Section]:
    parser = ConfigParser(interpolation=None)
    parser.read_string(resources.files("ggs.corpora").joinpath("sample.ini").read_text(encoding="utf-8"))
    return {name: dict(parser[name]) for name in parser.sections()}


if __name__ == "__main__":
    sys.stdout.buffer.write(sample_text().encode())
