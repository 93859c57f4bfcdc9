"""The one finder of all modes: role nouns with their phrases, by lexicon and rules alone."""

from collections.abc import Iterator

from ggs.german.grammar import table, word_class
from ggs.german.inflection import CELLS, PLURAL, Cells, adjective_cells, read_adjective, read_determiner
from ggs.german.lexicon import Lexicon
from ggs.german.neighbours import NO_WORD, words_after
from ggs.german.phrases import Head, Phrase, find_phrase
from ggs.german.relatives import is_relative_pronoun
from ggs.german.roles import Reading
from ggs.german.technical import is_technical
from ggs.german.titles import has_tag
from ggs.rewrite.find_doubts import raise_doubts
from ggs.rewrite.find_number import settle_numbers
from ggs.rewrite.find_pairs import are_listed, as_pair, with_elliptical_half
from ggs.rewrite.find_words import Noun, scan
from ggs.rewrite.mentions import Form, Mention


def find_mentions(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    """The role nouns of `text` that are beyond doubt, in order."""
    return (mention for mention in find_candidates(text, lexicon) if not mention.doubt)


def find_candidates(text: str, lexicon: Lexicon, is_foreign: bool = False) -> list[Mention]:
    """The role nouns of `text` in order, and with their `doubt` the words that may be something else."""
    mentions: list[Mention] = []
    for start, noun in scan(text, lexicon):
        is_second_half = mentions and start < mentions[-1].end
        if not is_second_half and not is_technical(text, start, start + noun.size):
            _append(text, mentions, with_elliptical_half(text, _mention(text, start, noun)))
    settle_numbers(text, mentions)
    raise_doubts(text, mentions, is_foreign)
    return mentions


def phrase_of(head: Head, end: int) -> Phrase:
    """The phrase of the noun that ends at `end`, without a determiner that is a relative pronoun."""
    phrase = find_phrase(head)
    if phrase.determiner and is_relative_pronoun(head.text, phrase, end):
        start = phrase.adjectives[0][0].start if phrase.adjectives else head.start
        return Phrase(start, head.cells, phrase.determiner_word, phrase.adjectives)
    return phrase


def phrase_once_marked(text: str, mention: Mention) -> Phrase:
    """The phrase as it reads once the noun shows neither gender nor case.

    *dem Graf* does not agree, but *dem Gräf\\*in* does. A mode settles that now, or a second pass would.
    """
    phrase = mention.phrase
    before = phrase.after
    if phrase.determiner or not (
        (phrase.adjectives and before.isalpha()) or read_determiner(before) or read_adjective(before)
    ):
        return phrase
    return phrase_of(Head(text, mention.start, "both", CELLS[mention.number]), mention.end)


def _append(text: str, mentions: list[Mention], mention: Mention) -> None:
    """Add `mention`, unless it makes a pair form with the one before; and drop those that only modify it."""
    while mentions and mention.phrase.start < mentions[-1].end:  # der Berliner Arzt, Leitender Angestellter
        previous = mentions[-1]
        if previous.phrase.start > mention.phrase.start and previous.phrase.after in table("prepositions"):
            break  # der für die Kunden zuständige Mitarbeiter
        if text[previous.end : previous.end + 2].strip()[:1] in (",", "/") or _is_joined(text, previous):
            mention.phrase = _own_part(mention, previous)
        else:
            mentions.pop()
    if mentions and (pair := as_pair(text, mentions[-1], mention)):
        mentions[-1] = pair
        return
    if mentions and are_listed(text, mentions[-1], mention):
        mention.partner = mentions[-1]
    mentions.append(mention)


def _is_joined(text: str, mention: Mention) -> bool:
    return not word_class("conjunctions").isdisjoint(words_after(text, mention.end)[:1])


def _own_part(mention: Mention, previous: Mention) -> Phrase:
    """The phrase cut back to the words after `previous`: *ein Schweizer und guter Bürger*."""
    adjectives = [entry for entry in mention.phrase.adjectives if entry[0].start >= previous.end]
    start = adjectives[0][0].start if adjectives else mention.start
    return Phrase(start, mention.cells, NO_WORD, adjectives)


def _mention(text: str, start: int, noun: Noun) -> Mention:
    """By the reading that agrees with most of the words before it."""
    options = [_read_as(text, start, noun, reading) for reading in noun.readings]
    return (
        options[0]
        if len(options) == 1
        else min(options, key=lambda one: (not one.cells, one.phrase.start, _is_plural_by_tag(text, one)))
    )


def _is_plural_by_tag(text: str, mention: Mention) -> bool:
    """The worse reading of *Medizinische Fachangestellte (m/w/d)*."""
    return mention.form == "neutral" and has_tag(text, mention.end)


def _read_as(text: str, start: int, noun: Noun, reading: Reading) -> Mention:
    end = start + noun.size
    phrase = phrase_of(Head(text, start, "both" if noun.marked else reading.gender, reading.cells), end)
    if noun.marked:
        adjective = read_adjective(text[start:end]) if reading.role.kind == "adjectival" else None
        if adjective:  # Angestellte*r shows its case
            phrase = phrase.narrowed(adjective_cells(adjective.ending, "strong", "both"))
        return Mention(start, end, reading, "inclusive", phrase)
    if reading.role.is_adjectival(reading.gender):
        phrase = phrase._replace(cells=_declined_cells(text[start:end], reading, phrase))
    mention = Mention(start, end, reading, "masculine" if reading.gender == "male" else "feminine", phrase)
    if reading.role.kind != "suffix":
        mention.form = _form_without_suffix(text, mention)
    return mention


def _declined_cells(word: str, reading: Reading, phrase: Phrase) -> Cells:
    """An adjectival noun agrees as an adjective does: *der Angestellte*, but *ein Angestellter*."""
    ending = word[-2:].lower()
    cells = frozenset(
        cell
        for cell in phrase.cells
        if reading.role.form(reading.gender, *cell, phrase.declension)[-2:] == ending
    )
    return cells if cells or reading.role.kind == "adjectival" else phrase.cells  # viele Beamten


def _form_without_suffix(text: str, mention: Mention) -> Form:
    """*Kaufleute* and *Angestellte* show no gender in the plural, and *der\\*die Angestellte* shows both."""
    if mention.role.kind == "suppletive":
        return "neutral" if "leute" in text[mention.end - 6 : mention.end].lower() else mention.form
    determiner = mention.phrase.determiner
    if determiner and determiner.doubled:
        return "inclusive"
    is_singular = mention.cells and (mention.cells.isdisjoint(PLURAL) or _is_bare_singular(text, mention))
    return mention.form if is_singular else "neutral"


def _is_bare_singular(text: str, mention: Mention) -> bool:
    """*Angestellter* is a genitive plural only after a noun; *Angestellte* is a plural nearly everywhere."""
    phrase = mention.phrase
    if phrase.determiner or ("nom", "sg") not in phrase.cells:
        return False
    if mention.reading.gender == "male" and (phrase.before.wrapped or not mention.follows_noun):
        return True
    return not phrase.before.text.islower() and has_tag(text, mention.end)
