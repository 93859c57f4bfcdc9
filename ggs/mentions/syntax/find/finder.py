"""The finder of all commands: role nouns with their phrases, by lexicon and grammar alone."""

import re
from functools import lru_cache

from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import (
    CELLS,
    PLURAL,
    SINGULAR,
    Cells,
    adjective_cells,
    read_adjective,
    read_determiner,
    sure_adjective,
)
from ggs.german.lexicon import Lexicon
from ggs.german.marks import MARKED_ENDINGS, UPPER
from ggs.german.roles import Declension, Gender, Reading, Role
from ggs.mentions.syntax.agreement.objects import is_one_man
from ggs.mentions.syntax.agreement.word_order import has_plural_verb, with_numbers
from ggs.mentions.syntax.find.for_readers import for_readers
from ggs.mentions.syntax.find.pairs import (
    LONGEST_GAP,
    are_listed,
    as_pair,
    as_repeated_pair,
    with_elliptical_half,
)
from ggs.mentions.syntax.find.phrases import Head, extended_participle, find_phrase
from ggs.mentions.syntax.find.relatives import has_plural_relative, is_relative_pronoun
from ggs.mentions.syntax.find.scan import Candidate, scan
from ggs.mentions.syntax.find.technical import is_technical
from ggs.mentions.syntax.find.unlisted import scan_unlisted
from ggs.mentions.syntax.mention import FORM_OF, Form, Found, Mention, Phrase
from ggs.mentions.syntax.passage import Passage
from ggs.mentions.syntax.words import NO_WORD, bare, has_blank_line, unquoted, word_before

_NOMINATIVE: Cells = frozenset({("nom", "sg")})
_DATIVE: Cells = frozenset({("dat", "sg"), ("dat", "pl")})
_MOST_BETWEEN = 4
_OBJECTS: Cells = frozenset({("dat", "sg"), ("acc", "sg")})
_WORD = re.compile(rf"[{UPPER}](?<![\w-].)[\w-]*+{MARKED_ENDINGS}")


def find(passage: Passage, lexicon: Lexicon, unlisted: bool = False) -> Found:
    """All that may be a role noun, though it may be a thing or a name. Readers need the `unlisted` too."""
    mentions: list[Mention] = []
    candidates = list(scan(passage.text, lexicon))  # a step at a time is kinder to the processor's cache
    if unlisted:
        candidates = sorted((dict(scan_unlisted(passage.text, lexicon)) | dict(candidates)).items())
    in_prose = [(at, noun) for at, noun in candidates if not is_technical(passage.text, at, at + noun.size)]
    for mention in [_mention(passage, start, noun) for start, noun in in_prose]:
        is_second_half = mentions and mention.start < mentions[-1].end
        if not is_second_half:
            mention = for_readers(mention) if unlisted else mention
            if mention.role.source != "unlisted" or _shows_gender(mention):
                mention = with_elliptical_half(mention)
                if not (unlisted and _joins_repeated_half(mentions, mention)):
                    _append(mentions, mention)
    return Found(passage, with_numbers(mentions))


def _shows_gender(mention: Mention) -> bool:
    """*einen Data Engineer* does; *als Data Engineer* and *die Engineers* do not."""
    if mention.form == "inclusive":
        return True
    phrase = mention.phrase
    if mention.role.kind == "adjectival":
        return bool(phrase.determiner) and mention.form != "neutral" and not _is_attribute(mention)
    if mention.form == "feminine":
        return not mention.written.endswith("mädchen") or (phrase.is_bare and mention.is_title)
    is_singular = bool(phrase.determiner) if mention.may_be_plural else not phrase.is_bare
    return is_singular and mention.may_be_singular


def _is_attribute(mention: Mention) -> bool:
    """*der Geschäftsführende Ausschuss*, *der Vereinigte deutsche Verband*"""
    if mention.phrase.is_indefinite and mention.role.masculine == "Dritter":  # einem Dritten Zugang geben
        return False
    following = "".join(mention.clause_after[:1])
    return following[:1].isupper() or bool(sure_adjective(following))


def phrase_once_marked(mention: Mention) -> Phrase:
    """The phrase as it reads once the noun shows neither gender nor case.

    *dem Graf* does not agree, but *dem Gräf\\*in* does. A mode settles that now, or a second pass would.
    """
    phrase = mention.phrase
    if phrase.determiner:
        return phrase
    before = phrase.after
    if (phrase.adjectives and before.isalpha()) or read_determiner(before) or read_adjective(before):
        return _phrase(Head(mention.passage.text, mention.start, "both", CELLS[mention.number]), mention.end)
    return phrase


def _phrase(head: Head, end: int) -> Phrase:
    """The phrase of the noun that ends at `end`, without a determiner that is a relative pronoun."""
    phrase = find_phrase(head)
    if phrase.determiner and is_relative_pronoun(head.text, phrase, end, head.cells):
        start = phrase.adjectives[0][0].start if phrase.adjectives else head.start
        return Phrase(start, head.cells, phrase.determiner_word, phrase.adjectives)
    if len(phrase.cells) == 1:
        return phrase
    if phrase.determiner and ("dat", "pl") in phrase.cells and has_plural_relative(head.text, end):
        return phrase.narrowed(PLURAL)
    return phrase.narrowed(_DATIVE) if head.text.startswith(affixes("postpositions"), end + 1) else phrase


def _joins_repeated_half(mentions: list[Mention], mention: Mention) -> bool:
    """The first half may lie some mentions back: *Partner Managerin oder Partner Manager*."""
    if mentions and as_pair(mentions[-1], mention):
        return False
    for index in range(len(mentions) - 1, max(len(mentions) - _MOST_BETWEEN, 0) - 1, -1):
        if pair := as_repeated_pair(mentions[index], mention):
            half = pair.start - (mention.start - mentions[index].end - len(" oder "))
            while index and mentions[index - 1].start >= half:
                index -= 1
            mentions[index:] = [pair]
            return True
    return False


def _append(mentions: list[Mention], mention: Mention) -> None:
    """Add `mention`, unless it makes a pair form with the one before; and drop those that only modify it."""
    while mentions and mention.phrase.start < mentions[-1].end:  # der Berliner Arzt, Leitender Angestellter
        previous = mentions[-1]
        if previous.phrase.start > mention.phrase.start and previous.phrase.after in table("prepositions"):
            break  # der für die Kunden zuständige Mitarbeiter
        sign = mention.passage.text[previous.end : previous.end + 2].strip()[:1]
        if sign in (",", "/") or previous.next_word in word_class("conjunctions"):
            mention = mention._replace(phrase=_own_part(mention, previous))
        else:
            mentions.pop()
    is_near = mentions and mention.phrase.start - mentions[-1].end <= LONGEST_GAP
    if is_near and (pair := as_pair(mentions[-1], mention)):
        mentions[-1] = pair
    elif is_near and are_listed(mentions[-1], mention):
        mentions.append(mention._replace(partner=mentions[-1]))
    else:
        mentions.append(mention)


def _own_part(mention: Mention, previous: Mention) -> Phrase:
    """The phrase cut back to the words after `previous`: *ein Schweizer und guter Bürger*."""
    adjectives = [entry for entry in mention.phrase.adjectives if entry[0].start >= previous.end]
    start = adjectives[0][0].start if adjectives else mention.start
    return Phrase(start, mention.cells, NO_WORD, adjectives)


def _mention(passage: Passage, start: int, noun: Candidate) -> Mention:
    """By the reading that agrees with most of the words before it. A tag speaks against a neutral plural."""
    if len(noun.readings) == 1:
        return _read_as(passage, start, noun, noun.readings[0])
    options = [_read_as(passage, start, noun, reading) for reading in noun.readings]
    return min(options, key=lambda it: (not it.cells, it.phrase.start, it.form == "neutral" and it.has_tag))


def _read_as(passage: Passage, start: int, noun: Candidate, reading: Reading) -> Mention:
    text, end, role = passage.text, start + noun.size, reading.role
    phrase = _phrase(Head(text, start, "both" if noun.marked else reading.gender, reading.cells), end)
    if phrase.determiner_word.wrapped and has_blank_line(text, phrase.start, start):
        alone = Mention(passage, start, end, reading, "neutral", Phrase(start, reading.cells, NO_WORD))
        phrase = alone.phrase if has_plural_verb(alone) else phrase  # then it opens a sentence of its own
    if noun.marked:
        if role.kind == "adjectival" and (adjective := read_adjective(text[start:end])):
            phrase = phrase.narrowed(adjective_cells(adjective.ending, "strong", "both"))  # Angestellte*r
        return Mention(passage, start, end, reading, "inclusive", phrase)
    if not phrase.determiner and role.genitive.endswith("n") and reading.cells == _NOMINATIVE:
        phrase = _without_ending(Head(text, start, "male", _OBJECTS), end) or phrase
    if role.kind == "adjectival" and reading.gender == "male" and phrase.is_bare:
        cells = reading.cells & (SINGULAR | _DATIVE)  # den zu Fuß Gehenden may be many
        phrase = extended_participle(Head(text, start, "male", cells)) or phrase
    if role.is_adjectival(reading.gender):
        phrase = phrase.with_cells(_declined_cells(text[start:end], reading, phrase))
    mention = Mention(passage, start, end, reading, FORM_OF[reading.gender], phrase)
    if role.kind == "adjectival" and is_one_man(mention):
        mention = mention.narrowed(SINGULAR)
    if role.kind == "suffix":
        return mention
    return Mention(passage, start, end, reading, _form_without_suffix(mention), mention.phrase)


def _without_ending(head: Head, end: int) -> Phrase | None:
    """People drop a weak noun's ending, above all in a loan: *zum Business Analyst*, *einen Spezialist*."""
    phrase = _phrase(head, end)
    return phrase if phrase.determiner else None


def _declined_cells(word: str, reading: Reading, phrase: Phrase) -> Cells:
    """An adjectival noun agrees as an adjective does: *der Angestellte*, but *ein Angestellter*."""
    cells = phrase.cells & _cells_of_ending(
        reading.role, reading.gender, phrase.declension, word[-2:].lower()
    )
    return cells if cells or reading.role.kind == "adjectival" else phrase.cells  # viele Beamten


@lru_cache(maxsize=1 << 11)
def _cells_of_ending(role: Role, gender: Gender, declension: Declension, ending: str) -> Cells:
    return frozenset(
        cell for cell in SINGULAR | PLURAL if role.form(gender, *cell, declension)[-2:] == ending
    )


def _form_without_suffix(mention: Mention) -> Form:
    """*Kaufleute* and *Angestellte* show no gender in the plural, and *der\\*die Angestellte* shows both."""
    if mention.role.kind == "suppletive" and mention.role.source != "unlisted":
        return "neutral" if "leute" in mention.written[-6:].lower() else mention.form
    determiner = mention.phrase.determiner
    if determiner and determiner.doubled and mention.cells:
        return "inclusive"
    is_singular = mention.cells and (mention.cells.isdisjoint(PLURAL) or _is_bare_singular(mention))
    return mention.form if is_singular else "neutral"


def _is_bare_singular(mention: Mention) -> bool:
    """*Angestellter* is a genitive plural only after a noun; *Angestellte* is a plural nearly everywhere."""
    phrase = mention.phrase
    if phrase.determiner or ("nom", "sg") not in phrase.cells:
        return False
    if mention.reading.gender == "male" and (phrase.before.wrapped or not mention.follows_noun):
        return True
    if mention.reading.gender == "male" and table("copulas").get(bare(mention.next_word)) == ["sg"]:
        return len(mention.clause_after) == 1  # wer zehn Jahre Vorsitzender war
    return not phrase.before.text.islower() and mention.has_tag


def find_listed(passage: Passage, lexicon: Lexicon) -> Found:
    """For `--paper`: the listed forms and a determiner right before them, whatever the context."""
    text, listed = passage.text, _listed_forms(lexicon)
    mentions = [
        Mention(
            passage, *match.span(), reading, FORM_OF[reading.gender], _with_determiner(text, match.start())
        )
        for match in _WORD.finditer(text)
        if (reading := listed.get(match[0])) and not is_technical(text, *match.span())
    ]
    return Found(passage, mentions)


@lru_cache(maxsize=4)
def _listed_forms(lexicon: Lexicon) -> dict[str, Reading]:
    forms: dict[str, Reading] = {}
    for role in lexicon.roles():
        forms.setdefault(role.masculine, Reading(role, "male", SINGULAR))
        forms.setdefault(role.feminine, Reading(role, "female", SINGULAR))
    return forms


def _with_determiner(text: str, start: int) -> Phrase:
    before = word_before(text, start)
    word = unquoted(before)
    determiner = read_determiner(word.text)
    if not determiner:
        return Phrase(start, SINGULAR, before)
    return Phrase(word.start, SINGULAR, word_before(text, word.start), (), determiner, word)
