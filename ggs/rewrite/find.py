"""The one finder of all modes: role nouns with their phrases, by lexicon and rules alone."""

from collections.abc import Iterator

from ggs.german.grammar import table, word_class
from ggs.german.inflection import CELLS, PLURAL, SINGULAR, Agreement, Cells
from ggs.german.lexicon import Lexicon
from ggs.german.neighbours import OPENERS, clause_after, clause_before
from ggs.german.phrases import Phrase, find_phrase, is_relative_pronoun
from ggs.german.roles import Number, Reading
from ggs.german.technical import is_technical
from ggs.german.titles import has_tag, is_title
from ggs.rewrite.find_doubts import doubt_about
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
        previous = mentions[-1] if mentions else None
        if (previous and start < previous.end) or is_technical(text, start, start + noun.size):
            continue
        mention = _mention(text, start, noun)
        if previous and (pair := as_pair(text, previous, mention)):
            mentions[-1] = pair
            continue
        if previous and mention.phrase.start < previous.end:  # der Berliner Arzt
            mention = _after_modifier(text, previous, mention, mentions)
        elif previous and are_listed(text, previous, mention):
            mention.partner = previous
        mentions.append(with_elliptical_half(text, mention, lexicon))
    for mention, following in zip(mentions, [*mentions[1:], None], strict=False):
        mention.number = _plain_number(text, mention)
        mention.doubt = doubt_about(text, mention, following, is_foreign)
    return mentions


def _after_modifier(text: str, previous: Mention, mention: Mention, mentions: list[Mention]) -> Mention:
    """Two phrases overlap. Either the first noun is a mere modifier, or each keeps its own words."""
    if mention.phrase.start < previous.start and _is_modifier(text, previous, mention):
        mentions.pop()
    elif mention.phrase.start <= previous.phrase.start or mention.phrase.start >= previous.start:
        own = [entry for entry in mention.phrase.adjectives if entry[0].start >= previous.end]
        start = own[0][0].start if own else mention.start
        if mention.phrase.start == previous.start and not text[previous.end : start].strip():
            mentions.pop()  # Senior Manager, Leitender Angestellter
        else:
            mention.phrase = Phrase(start, mention.reading.cells, mention.phrase.before, tuple(own))
    return mention


def _is_modifier(text: str, previous: Mention, mention: Mention) -> bool:
    return mention.phrase.start >= previous.phrase.start and not any(
        word in word_class("conjunctions") for word in text[previous.end : mention.start].split()[:1]
    )


def _mention(text: str, start: int, noun: Noun) -> Mention:
    """The reading that agrees with most of the words before it."""
    end = start + noun.size
    options = [(reading, _phrase(text, start, end, reading, noun.marked)) for reading in noun.readings]
    reading, phrase = min(options, key=lambda option: (option[1].start, not option[1].cells))
    return Mention(start, end, reading, _form(text, end, reading, phrase, noun.marked), phrase)


def _phrase(text: str, start: int, end: int, reading: Reading, marked: bool) -> Phrase:
    agreement: Agreement = "both" if marked else reading.gender
    phrase = find_phrase(text, start, agreement, reading.cells)
    if phrase.determiner and is_relative_pronoun(text, phrase, end):
        first = phrase.adjectives[0][0].start if phrase.adjectives else start
        phrase = Phrase(first, reading.cells, phrase.determiner_word, phrase.adjectives)
    if not marked and reading.role.is_adjectival(reading.gender):
        return phrase._replace(cells=_declined_cells(text[start:end], reading, phrase))
    return phrase


def _declined_cells(word: str, reading: Reading, phrase: Phrase) -> Cells:
    """An adjectival noun agrees as an adjective does: *der Angestellte*, but *ein Angestellter*."""
    return frozenset(
        cell
        for cell in phrase.cells
        if reading.role.form(reading.gender, *cell, phrase.declension)[-2:] == word[-2:].lower()
    )


def _form(text: str, end: int, reading: Reading, phrase: Phrase, marked: bool) -> Form:
    if marked:
        return "inclusive"
    if reading.role.kind == "adjectival":
        if phrase.determiner and phrase.determiner.doubled:  # der*die Vorsitzende
            return "inclusive"
        if not phrase.cells or (phrase.cells & PLURAL and not _is_adjectival_singular(text, end, phrase)):
            return "neutral"
    elif text[end - 6 : end].lower().endswith(("leute", "leuten")):
        return "neutral"
    return "masculine" if reading.gender == "male" else "feminine"


def _is_adjectival_singular(text: str, end: int, phrase: Phrase) -> bool:
    """*Angestellter* is a genitive plural only after a noun; *Angestellte* is a plural nearly everywhere."""
    if phrase.determiner or ("nom", "sg") not in phrase.cells:
        return False
    if text[end - 1] in "rR":
        return phrase.before.wrapped or not _is_noun(phrase.before.text)
    return has_tag(text, end) and not phrase.before.text.islower()


def _is_noun(word: str) -> bool:
    return word[:1].isupper() and word[-1].isalpha() and word != "Als"


def _plain_number(text: str, mention: Mention) -> Number:
    """The number without a parser: where the phrase leaves it open, the plural unless something says no."""
    cells, phrase = mention.cells, mention.phrase
    if mention.form == "neutral" or cells.isdisjoint(SINGULAR):
        return "pl"
    if cells.isdisjoint(PLURAL) or phrase.determiner or mention.role.kind == "adjectival":
        return "sg"
    if mention.partner and phrase.is_bare and not cells.isdisjoint(CELLS[mention.partner.number]):
        return mention.partner.number if _shares_case(mention.partner, mention) else "pl"
    before = phrase.before.text.lstrip(OPENERS)
    if before.lower() in word_class("singular_words") or before in word_class("addresses"):
        return "sg"
    if phrase.adjectives and _is_noun(before) and not phrase.before.wrapped:  # ein Team guter Lehrer
        return "sg" if has_tag(text, mention.end) else "pl"
    if ("nom", "sg") not in cells:
        return "pl"
    is_singular = (
        bool(phrase.adjectives)
        or _is_predicate(text, mention)
        or is_title(text, phrase, mention.end)
        or (not before.islower() and has_tag(text, mention.end))
    )
    return "sg" if is_singular else "pl"


def _shares_case(first: Mention, second: Mention) -> bool:
    return not (first.cells & CELLS[first.number]).isdisjoint(second.cells)


def _is_predicate(text: str, mention: Mention) -> bool:
    """*Er ist Lehrer*, *weil er Lehrer werden will*: the noun stands by a copula that is not plural."""
    before = clause_before(text, mention.phrase.start)
    after = clause_after(text, mention.end)
    copulas = table("copulas")
    if before and before[-1] in table("prepositions"):
        return False
    numbers = {copulas[word.lower()][0] for word in (*before[-4:], *after[:1]) if word.lower() in copulas}
    has_other_verb = bool(after) and after[-1].islower() and after[-1] not in copulas
    if "sg" in numbers:
        return not has_other_verb or after[0] in copulas or after[0] in table("prepositions")
    return numbers == {"any"} and bool(after) and after[0] in copulas and _has_singular_verb(before + after)


def _has_singular_verb(words: list[str]) -> bool:
    return any(word in word_class("verbs") and not word.endswith("n") for word in words)
