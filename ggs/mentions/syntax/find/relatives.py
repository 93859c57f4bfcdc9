"""Telling a relative pronoun from the article that it looks like."""

from itertools import dropwhile

from ggs.german.grammar import affixes, function_words, table, verb_forms, word_class
from ggs.german.inflection import PLURAL, Cells, governed_cells, read_determiner
from ggs.german.lexicon import load_lexicon
from ggs.german.marks import starred
from ggs.german.names import looks_like_name
from ggs.german.nouns import noun_genders
from ggs.mentions.syntax.mention import Mention, Phrase
from ggs.mentions.syntax.words import Word, bare, clause_after, clause_before, word_before

_REACH = 10  # words


def is_relative_pronoun(text: str, phrase: Phrase, end: int, cells: Cells) -> bool:
    """Whether the phrase's determiner opens a relative clause instead: *der Mann, der Lehrer ist*.

    `cells` are those that the noun's own form allows.
    """
    before = phrase.before
    if before.text in table("prepositions"):  # die Schule, an der Lehrer fehlen
        if phrase.determiner_word.text == "den" and ("acc", "sg") not in governed_cells(before.text):
            return False
        before = word_before(text, before.start)
    if not before.text.endswith(",") or phrase.determiner_word.text not in table("relative_pronouns"):
        return False
    antecedent, rest = bare(before.text), clause_after(text, end)
    if not rest:
        return False
    is_noun = bool(antecedent[:1].isupper() or read_determiner(antecedent))
    has_man = _has_earlier_man(text, phrase, before)
    has_antecedent = has_man or (is_noun and _agrees(phrase, antecedent))
    if ("acc", "pl") in cells and _opens_with_bare_plural(phrase, rest, has_antecedent):
        return True
    if not (is_noun or has_man):
        return False
    is_list = rest[0] in word_class("conjunctions") and len(rest) > 2 and rest[1][0].isupper()
    if is_list and (has_man or phrase.determiner_word.text == "die") and not _ends_in_infinitive(rest):
        rest = rest[2:]  # Spiele, die Eltern und Kinder mögen
    if not word_class("copulas").isdisjoint(rest) and verb_forms().issuperset(rest):
        return True
    return _has_verb_last(rest) and _may_stand_bare(phrase, rest) and has_antecedent


def as_relative_clause(mention: Mention) -> Mention:
    """A noun that follows a relative pronoun without an article is a plural, unless it is a predicate.

    *der Turner betreut*; and *die oder der Lernende betreut*, where the pronouns look like articles.
    """
    phrase, text, rest = mention.phrase, mention.passage.text, mention.clause_after
    pronoun = phrase.determiner_word if phrase.determiner else phrase.before
    if not rest or not word_class("copulas").isdisjoint(rest) or looks_like_name(rest[0]):
        return mention
    if not word_before(text, pronoun.start).text.endswith(","):
        return mention
    if not phrase.determiner:
        is_apart = pronoun.text in table("relative_pronouns") and pronoun.text not in ("dessen", "deren")
        return mention.narrowed(PLURAL) if is_apart else mention
    if not _opens_doubled_clause(mention):
        return mention
    start = phrase.adjectives[0][0].start if phrase.adjectives else mention.start
    plural = Phrase(start, frozenset({("acc", "pl")}), pronoun, phrase.adjectives)
    return mention._replace(phrase=plural, form="neutral")


def _opens_doubled_clause(mention: Mention) -> bool:
    phrase, rest = mention.phrase, mention.clause_after
    if not (phrase.determiner and phrase.determiner.doubled and phrase.has_article):
        return False
    if mention.role.kind != "adjectival" or not mention.written.endswith("e"):
        return False
    if rest[0] in word_class("conjunctions") and len(rest) > 2 and rest[1][0].isupper():
        rest = rest[2:]
    earlier = map(bare, clause_before(mention.passage.text, phrase.before.end - 1)[-_REACH:])
    has_antecedent = any(
        _is_marked(word) or (word[:1].isupper() and load_lexicon().lookup(word)) for word in earlier
    )
    return has_antecedent and _has_verb_last(rest) and not _ends_in_infinitive(rest)


def _has_earlier_man(text: str, phrase: Phrase, last: Word) -> bool:
    """*einen Berater für unsere Filiale, der Kunden betreut*. `last` is the word before the comma."""
    if phrase.determiner_word.text != "der" or phrase.after in table("prepositions"):
        return False
    words = clause_before(text, last.end - 1)[-_REACH:]
    words = list(dropwhile(lambda word: not _is_indefinite(word), words))  # not: Der Mieter zahlt, der …
    readings = (reading for word in words if word[0].isupper() for reading in load_lexicon().lookup(word))
    return any(map(_is_marked, words)) or any(
        one.gender == "male" and not one.cells <= PLURAL for one in readings
    )


def _is_marked(word: str) -> bool:
    """What a first pass has made of a singular."""
    return starred(word).endswith("*in")


def _is_indefinite(word: str) -> bool:
    """After a first pass, [ART] may be."""
    determiner = read_determiner(word)
    return word.startswith("[") or bool(
        determiner and determiner.stem in word_class("indefinite_determiners")
    )


def has_plural_relative(text: str, end: int) -> bool:
    """*den Kunden, die einen Termin haben*; but *den Kunden, die Rechnung zu zahlen*."""
    words = clause_after(text, end + 1) if text.startswith(", ", end) else []
    if "denen" in words[:2]:
        return True
    if len(words) < 2 or words[0] != "die" or _ends_in_infinitive(words):
        return False
    is_list = not word_class("conjunctions").isdisjoint(words[2:3]) and words[1][0].isupper()
    is_plural = words[-1].endswith(("n", "sind")) or words[1].lower() in word_class("personal_pronouns")
    return _may_be_verb(words[-1]) and is_plural and not is_list


def _opens_with_bare_plural(phrase: Phrase, rest: list[str], has_antecedent: bool) -> bool:
    """*ein Betrieb, der Angestellte entlässt*, *der Tag, an dem junge Kunden kommen*."""
    word, last = phrase.determiner_word.text, rest[-1]
    if phrase.cells <= PLURAL or any(adjective.ending != "e" for _, adjective in phrase.adjectives):
        return False
    if _ends_in_infinitive(rest) or last in word_class("particles") or read_determiner(last):
        return False
    is_list = len(rest) > 2 and rest[0] in word_class("conjunctions")
    if is_list and read_determiner(rest[1]):  # die Eltern, der Lehrer oder ein Schüler
        return False
    words, helpers = rest[2:] if is_list else rest, word_class("auxiliaries", "copulas")
    opens_without_verb = read_determiner(words[0]) or words[0].endswith(affixes("adjective_endings"))
    has_helper_last = last in helpers and words[0] not in helpers
    has_verb_last = has_helper_last or _has_verb_last([last] if opens_without_verb else words)
    is_plural = last.endswith(("n", "sind"))
    if phrase.after in table("prepositions"):  # but not: Termine planen, mit dem Kunden Ziele klären
        return has_verb_last and is_plural and (has_antecedent or word == "der")
    if word == "die":  # to take a feminine singular for a plural does no harm
        return has_verb_last and (has_antecedent or is_plural or len(rest) > 1)
    fits = last not in word_class("copulas") and not is_plural if word == "der" else is_plural
    return has_verb_last and has_antecedent and fits


def _ends_in_infinitive(words: list[str]) -> bool:
    return "zu" in words[-2:] or "zu" in words[-1][2:-4]


def _has_verb_last(words: list[str]) -> bool:
    """*die Entwickler dringend suchen* is a subordinate clause, *die Entwickler suchen Arbeit* is none."""
    helpers = word_class("auxiliaries", "copulas")
    has_helper_last = words[-1] in helpers and words[0] not in helpers and not _ends_in_infinitive(words)
    is_adverb = words[0].endswith(affixes("adjective_endings")) or words[0] in word_class("adjectives")
    has_verb_second = len(words) > 1 and _may_be_verb(words[0]) and not (is_adverb or has_helper_last)
    return _may_be_verb(words[-1]) and not has_verb_second and words[0] not in word_class("conjunctions")


def _may_be_verb(word: str) -> bool:
    return word.islower() and word not in function_words()


def _may_stand_bare(phrase: Phrase, rest: list[str]) -> bool:
    """Only a plural needs no article, or a title before its name: *der Graf Ottos Mantel trug*."""
    return not phrase.cells.isdisjoint(PLURAL) or looks_like_name(rest[0])


def _agrees(phrase: Phrase, antecedent: str) -> bool:
    genders = table("relative_pronouns")[phrase.determiner_word.text][0]
    if phrase.after in table("prepositions") and phrase.determiner_word.text == "der":
        genders = "f"
    if _is_marked(antecedent) and phrase.determiner_word.text != "die":
        return "m" in genders
    may_be_plural = antecedent.endswith(("e", "n", "er", "s"))
    return ("p" in genders and may_be_plural) or not noun_genders(antecedent).isdisjoint(genders)
