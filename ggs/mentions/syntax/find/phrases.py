"""The noun phrase that ends in a given noun, found by agreement alone and without a parser."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from ggs.german.grammar import table, title_parts, verb_forms, word_class
from ggs.german.inflection import (
    PLURAL,
    Adjective,
    Agreement,
    Cells,
    Determiner,
    adjective_cells,
    governed_cells,
    is_participle,
    is_small_word,
    read_determiner,
)
from ggs.german.nouns import name_kinds, noun_genders
from ggs.german.roles import Declension
from ggs.mentions.syntax.mention import Adjectives, Phrase
from ggs.mentions.syntax.modifiers import (
    as_adjective,
    ends_adverbial,
    ends_phrase,
    is_count,
    is_plain_or_citation,
    is_title_part,
    is_truncated,
    may_be_title_part,
    may_stand_inside,
    words_leftwards,
)
from ggs.mentions.syntax.words import Word, clause_after, unquoted, word_before


@dataclass(slots=True)
class Head:
    """The noun whose phrase is sought, with the cells that its own form allows."""

    text: str
    start: int
    agreement: Agreement
    cells: Cells


def find_phrase(head: Head) -> Phrase:
    """Most phrases are settled by the one word before the noun. The others take a walk."""
    before = word_before(head.text, head.start)
    if ends_adverbial(head.text, before):
        return Phrase(head.start, head.cells, before)
    determiner = read_determiner(before.text)
    if determiner and (phrase := _determined(head, before, determiner, ())):
        return _counted(phrase, [phrase.before])
    # A conjunction is part of the phrase only in "Sport- und Musiklehrer".
    is_conjunction = before.text in word_class("conjunctions")
    is_listed = is_conjunction and not is_truncated(word_before(head.text, before.start).text)
    if is_listed or (not determiner and ends_phrase(before.text)):
        return _governed(head, Phrase(head.start, head.cells, before))
    return _walk(head)


def _walk(head: Head) -> Phrase:
    """Go left, over all that may be part of the phrase, to a determiner that agrees."""
    words = words_leftwards(head.text, head.start)
    adjectives: list[tuple[Word, Adjective]] = []
    crossed: list[Word] = []
    for word in words:
        if _ends_other_phrase(word, crossed):
            break
        if determiner := read_determiner(word.text):
            follows = crossed[-1].text if crossed else ""
            is_apart = follows in word_class("conjunctions")
            phrase = None if is_apart else _determined(head, word, determiner, adjectives)
            if phrase and not _belongs_to_name(head, phrase, follows):
                return _counted(phrase, [*crossed, phrase.before])
            if determiner.stem != "ein" or word.text == "ein" or adjectives:  # but: der eine Lehrer
                break
        if adjective := as_adjective(word, crossed):
            adjectives.insert(0, adjective)
        elif not may_stand_inside(word.text, bool(adjectives)):
            further = chain([word], words)
            if phrase := _extended(head, further, adjectives) if adjectives else _titled(head, further):
                return phrase
            break
        crossed.append(word)
    return _without_determiner(head, adjectives, crossed)


def _ends_other_phrase(word: Word, crossed: Sequence[Word]) -> bool:
    """A count opens a phrase of its own: *in der EU und 300 Mitarbeitenden*."""
    is_listed = len(crossed) > 1 and crossed[-1].text in word_class("conjunctions")
    return is_listed and is_count(crossed[-2].text) and word.text[0].isupper()


def _belongs_to_name(head: Head, phrase: Phrase, follows: str) -> bool:
    """In *wer bei der SPD Kanzler wird*, the preposition shows that the article is not the noun's."""
    if not follows[:1].isupper() or phrase.after not in table("prepositions"):
        return False
    is_country = head.agreement == "female" and "place" in name_kinds(follows)  # in der Schweiz Angestellten
    return is_country or phrase.cells.isdisjoint(governed_cells(phrase.after))


def _agreeing(head: Head, adjectives: Adjectives, declension: Declension) -> Cells:
    cells = head.cells
    for word, adjective in adjectives:
        cells &= adjective_cells(adjective.ending, declension, head.agreement)
        if is_count(word.text):  # beide neuen Lehrer, but viele neue Lehrer
            return cells & PLURAL
    return cells


def _determined(head: Head, word: Word, determiner: Determiner, adjectives: Adjectives) -> Phrase | None:
    """The phrase that begins with `determiner`, if all its words agree."""
    before = word_before(head.text, word.start)
    if doubled := _doubled_over_words(head.text, before, word):
        word, determiner = doubled
        before = word_before(head.text, word.start)
    if head.agreement == "both" and word.text in ("eine", "einen") and _is_doubled(before):
        return None  # der*die eine Lehrer*in
    if word.text == "Einen" and before.text.lower() in ("zum", "des", "dem"):  # a noun
        return None
    agreeing = _agreeing(head, adjectives, determiner.declension) if adjectives else head.cells
    cells = determiner.cells[head.agreement] & agreeing
    return _governed(head, Phrase(word.start, cells, before, adjectives, determiner, word)) if cells else None


def _is_doubled(word: Word) -> bool:
    determiner = read_determiner(word.text)
    return determiner is not None and determiner.doubled


def _doubled_over_words(text: str, before: Word, word: Word) -> tuple[Word, Determiner] | None:
    """*der oder die*, *jede und jeder*, and *vom\\*von der*."""
    is_both = before.text == "und" and word.text.startswith("jede")
    if is_both or before.text in word_class("alternatives"):
        first, joint = word_before(text, before.start), "*"
    elif before.text.isalpha() or before.text.endswith((",", ".", ";", "!", "?")):
        return None
    else:
        first, joint = before, " "
    first = unquoted(first)
    start, determiner = first.start, read_determiner(first.text + joint + word.text)
    return (Word(start, word.end, text[start : word.end]), determiner) if determiner else None


def _extended(head: Head, words: Iterable[Word], adjectives: Adjectives) -> Phrase | None:
    """The phrase whose adjective has words of its own: *der für die Kasse zuständige Mitarbeiter*."""
    adjective = adjectives[0][1]
    follows = ""
    for word in words if adjective.certain else ():
        determiner = read_determiner(word.text)
        if determiner and not determiner.preposition and is_small_word(follows):
            phrase = _determined(head, word, determiner, adjectives)
            may_be_relative = phrase and phrase.before.text.endswith(",") and determiner.paradigm == "article"
            return None if may_be_relative and not is_participle(adjective.stem) else phrase
        if word.text in verb_forms("subjunctions") or not (determiner or is_plain_or_citation(word.text)):
            break
        follows = word.text
    return None


def extended_participle(head: Head) -> Phrase | None:
    """The noun may have words of its own too: *der für die Kasse Verantwortliche*."""
    words = list(islice(words_leftwards(head.text, head.start), 5))
    at = next(
        (at for at, word in enumerate(words[:-1]) if word.text in word_class("prepositions", "contractions")),
        0,
    )
    inner = [word.text for word in words[:at]]
    is_complement = inner in (["ihm"], ["ihr"]) or (
        inner and inner[0][0].isupper() and inner[0].isalpha() and all(map(read_determiner, inner[1:]))
    )
    determiner = read_determiner(words[at + 1].text) if is_complement else None
    if not determiner or determiner.doubled or determiner.stem not in ("", "ein", "jed"):
        return None
    phrase = _determined(head, words[at + 1], determiner, ())
    return phrase if phrase and not phrase.before.text.endswith(",") else None


def _titled(head: Head, words: Iterable[Word]) -> Phrase | None:
    """*einen erfahrenen Immobilien Berater*: nouns are crossed only for a determiner that must be ours."""
    adjectives: list[tuple[Word, Adjective]] = []
    first = ""
    for word in words:
        if determiner := read_determiner(word.text):
            is_not_its = word.text == "zum" and noun_genders(first) == {"f"}  # zum Industrie Mechaniker
            is_ours = determiner.doubled or word.text.lower() == "einen" or is_not_its
            return _determined(head, word, determiner, adjectives) if is_ours else None
        if adjective := as_adjective(word, ()):
            adjectives.insert(0, adjective)
        elif adjectives or word.wrapped or not may_be_title_part(word.text):
            break
        else:
            first = word.text
    return None


def _without_determiner(head: Head, adjectives: Adjectives, crossed: Sequence[Word]) -> Phrase:
    """With no determiner to vouch for them, adjectives must prove that they are no verbs."""
    for first in range(len(adjectives) + 1):
        kept = adjectives[first:]
        start = kept[0][0].start if kept else _start_of_title(head, crossed)
        cells = _agreeing(head, kept, "strong")
        phrase = Phrase(start, cells, word_before(head.text, start), kept)
        if not kept or (cells and _are_adjectives(head, phrase)):
            break
    return _counted(_governed(head, phrase), [phrase.before])


def _are_adjectives(head: Head, phrase: Phrase) -> bool:
    """No verb follows a preposition. Elsewhere the form must show it, and -en is a verb's ending too."""
    word, first = phrase.adjectives[0]
    # A marked noun agrees with too much: in "seit Kurzem Diplomat*in" its plain form would not.
    is_unproven = head.agreement == "both" and word.text[0].isupper() and first.ending in ("em", "en")
    if word.wrapped or (is_unproven and head.cells.isdisjoint(PLURAL)):
        return False
    opens_greeting = phrase.after == "oder" or not phrase.before.text[-1:].isalpha()
    if opens_greeting and first.stem in word_class("greetings"):
        return True
    if phrase.after == "als" or (phrase.after in table("prepositions") and phrase.after != "zu"):
        return True
    if head.agreement == "both" and first.ending == "e" and word.text[0].islower():  # und zitierte Autor*in
        return False
    follows_verb_or_half = phrase.after in verb_forms() or phrase.after == "oder"
    may_be_verb = first.ending == "en" and word.text[0].islower() and not follows_verb_or_half
    return not may_be_verb and all(adjective.certain for _, adjective in phrase.adjectives)


def _start_of_title(head: Head, crossed: Sequence[Word]) -> int:
    """*Senior Entwickler*, *Sport- und Musiklehrer*; after *als* also words that we do not know."""
    start = head.start
    for word in crossed:
        if word.wrapped:
            break
        is_after_als = is_title_part(word.text) and word_before(head.text, word.start).text.lower() == "als"
        if is_truncated(word.text) or word.text in title_parts() or is_after_als:
            start = word.start
    return start


def _governed(head: Head, phrase: Phrase) -> Phrase:
    """A preposition narrows the case. If it cannot, it was none: *meiner Meinung nach der Lehrer*."""
    word = phrase.after
    if word not in table("prepositions"):
        return phrase
    if word in ("um", "ohne", "statt") and "zu" in clause_after(head.text, head.start):
        return phrase  # um den Kunden zu helfen
    return phrase.narrowed(governed_cells(word))


def _counted(phrase: Phrase, words: Iterable[Word]) -> Phrase:
    """*die zwei Lehrer*, *viele der Lehrer*, *einer der Lehrer*."""
    if phrase.cells.isdisjoint(PLURAL) or phrase.cells <= PLURAL:
        return phrase
    is_genitive = phrase.determiner and ("gen", "pl") in phrase.cells
    is_counted = is_genitive and phrase.after in word_class("partitives")
    for word in words:
        is_counted = is_counted or (is_count(word.text) and not word.wrapped)
    return phrase.narrowed(PLURAL) if is_counted else phrase
