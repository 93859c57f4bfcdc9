"""Choosing the few sentences that need a parse, and parsing them in one batch."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ggs.german.grammar import word_class
from ggs.german.inflection import inflect, read_adjective, read_determiner
from ggs.german.marks import starred
from ggs.german.nouns import capitalized
from ggs.mentions.syntax.agreement.variants import agreeing_words
from ggs.mentions.syntax.agreement.word_order import first_allowed
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.passage import Passage
from ggs.mentions.syntax.tree import Sentence, parse
from ggs.mentions.syntax.words import Word

_PRONOUN_REACH = 6  # sentences after the noun's own
_TOKEN = re.compile(r"\w++(?:(?:[-‑*:'’]|/-?(?=[a-z]))\w++)*+-?|\S")
_MASCULINE_PRONOUN = re.compile(
    r"(?<![*:/_])\b(?:[Ee]r|[Ii]h[nm]|[Ss]ein(?:e[mnrs]?)?|dessen|[Dd]iese[mnr](?= [a-zäöü]))\b(?![*:/_]\w)"
)
_AFTER_MARKED = re.compile(r"[iI]n, de[mnr] ")
_ANY_PRONOUN = re.compile(
    r"\b(?:er|ih[nm]|sie|(?:sein|ihr)(?:e[mnrs]?)?|dessen|deren|(?:jed|kein)e[mnr]?)\b(?![*:/_]\w)"
    r"|, (?:\w{2,9} )?(?:der|die|den|dem)\b",
    re.IGNORECASE,
)


def sentences_for(mention: Mention) -> Iterator[int]:
    """Its own, and those after it with a pronoun. A sure plural needs none: *Die Lehrer streiken.*"""
    passage, number = mention.passage, mention.sentence_number
    if mention.form == "inclusive":
        if len(mention.cells) > 1 and mention.may_be_singular and not mention.phrase.is_bare:
            yield number
    elif mention.may_be_singular:
        yield number
        yield from sentences_that_may_refer(passage, number) if mention.form == "masculine" else ()
    elif not word_class("kin").isdisjoint(passage.text_of(number).split()):
        yield number  # Meine Brüder sind Ärzte.


def sentences_that_may_refer(passage: Passage, number: int) -> Iterator[int]:
    """One sentence without a pronoun may lie between."""
    last = number
    for later in range(number + 1, number + 1 + _PRONOUN_REACH):
        if later > last + 2 or not passage.may_refer_back(later):
            break
        if _MASCULINE_PRONOUN.search(passage.text_of(later)):
            yield from range(last + 1, later + 1)
            last = later


def has_masculine_pronoun(text: str) -> bool:
    return bool(_MASCULINE_PRONOUN.search(text) or _AFTER_MARKED.search(text))


def sentences_with_pronouns(passage: Passage) -> Iterator[int]:
    """Each with the sentence before it, to which its pronoun may refer."""
    for match in _ANY_PRONOUN.finditer(passage.text):
        number = passage.number_at(match.end() - 1)
        yield from (number - 1, number) if passage.continues(number) else (number,)


def parse_wanted(batch: Sequence[Found], model_name: str | None) -> None:
    places = [(one, n) for one in batch for n in sorted(one.passage.wanted - one.passage.parsed.keys())]
    sentences = parse([list(unmarked_words(*place)) for place in places], model_name)
    for (found, number), sentence in zip(places, sentences, strict=True):
        found.passage.parsed[number] = _with_relatives(sentence, found.in_sentence(number))


def _with_relatives(sentence: Sentence, mentions: Sequence[Mention]) -> Sentence:
    """In *ein Berater, der Kunden betreut* the finder knows *der* to be no article. The parser may not."""
    before = (one.phrase.before for one in mentions if one.may_be_plural and not one.phrase.determiner)
    starts = {word.start for word in before if word.text in ("der", "dem", "den")}
    tokens = sentence.tokens
    return Sentence(
        [
            one._replace(tag="PRELS") if one.start in starts and tokens[one.number - 1].text == "," else one
            for one in tokens
        ]
    )


def unmarked_words(found: Found, number: int) -> Iterator[Word]:
    """The words with all gender marks taken out.

    No model has seen many marks. And so a rewritten sentence parses as its source did, which keeps a
    second pass from deciding otherwise.
    """
    text, (start, end) = found.passage.text, found.passage.sentences[number]
    for mention in found.in_sentence(number):
        if mention.form == "inclusive":
            cell = first_allowed(mention, mention.number, ()) if mention.cells else ("nom", mention.number)
            for word in agreeing_words(mention.phrase, cell) if mention.second else ():
                if word.start >= start and " " not in word.forms["male"]:
                    yield from _plain_words(_TOKEN.finditer(text, start, word.start))
                    form = word.forms["male"]
                    yield Word(
                        word.start, word.end, capitalized(form) if text[word.start].isupper() else form
                    )
                    start = word.end
            yield from _plain_words(_TOKEN.finditer(text, start, mention.start))
            yield Word(mention.start, mention.end, mention.inflected("male", cell))
            start = mention.end
    yield from _plain_words(_TOKEN.finditer(text, start, end))


def _plain_words(matches: Iterable[re.Match[str]]) -> Iterator[Word]:
    for match in matches:
        word = match[0]
        yield Word(*match.span(), word if word.isalpha() and word[-1].islower() else _masculine(word))


def _masculine(word: str) -> str:
    first, mark, _ = starred(word).partition("*")
    if not (mark and first.isalpha()):
        return word
    determiner, adjective = read_determiner(word), read_adjective(word)
    if determiner and determiner.doubled and not determiner.preposition:
        plain = inflect(determiner.stem, determiner.paradigm, "male", min(determiner.cells["male"]))
        return plain.capitalize() if word[0].isupper() else plain
    return first + adjective.ending[-1] if adjective and adjective.ending[:2] == "e*" else first
