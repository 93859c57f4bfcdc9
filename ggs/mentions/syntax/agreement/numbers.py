"""Numbers that the clause settles: in *sie stehen als Berater bereit*, the noun is said of several."""

from itertools import takewhile

from ggs.german.grammar import function_words, table, verb_forms, word_class
from ggs.german.inflection import (
    PLURAL,
    SINGULAR,
    is_participle,
    is_small_word,
    may_be_plural_verb,
    read_determiner,
    sure_adjective,
)
from ggs.german.lexicon import load_lexicon
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.modifiers import is_count
from ggs.mentions.syntax.words import bare, words_before

_GENITIVE = {("gen", "sg")}
_PEOPLE = "mitglieder", "personen"
_OTHER_PERSONS = frozenset({"ich", "du", "er", "es", "man", "wir", "Sie", "dich", "Dich", "ihn", "mich"})


def with_sure_number(mention: Mention, following: Mention | None) -> Mention:
    """With only one number where grammar rules the other out, so that no judge has to guess."""
    if not mention.has_open_number:
        return mention
    if mention.partner and _is_second_attribute(mention):
        return mention.narrowed(PLURAL)
    if not mention.phrase.is_bare:
        return mention
    if (mention.partner and _shares_genitive(mention)) or (
        mention.phrase.after == "dessen" and _is_in_dative_list(mention)
    ):
        return mention.narrowed(SINGULAR)
    if mention.partner and _follows_bare_singular(mention, mention.partner):
        return mention.narrowed(SINGULAR)
    if mention.phrase.after == "als":
        is_plural = _has_plural_subject(mention.clause_before[:-1]) or _follows_people(mention)
    elif mention.clause_after[-1:] == ["sein"] and _is_filler("".join(mention.clause_before[-1:])):
        is_plural = _has_plural_subject(mention.clause_before)  # Die Prüfer dürfen nicht Mitarbeiter sein.
    else:
        is_plural = _is_plural_predicate(mention, following) or _precedes_plural_copula(mention)
    return mention.narrowed(PLURAL) if is_plural and not mention.has_tag else mention


def _is_second_attribute(mention: Mention) -> bool:
    """*die Wahl des Präsidenten, der Stellvertreter und Schriftführer*"""
    first, following = mention.partner, bare(mention.next_word)
    if not first or ("gen", "pl") not in mention.cells or _is_singular_verb(following):
        return False
    if first.cells != _GENITIVE:
        return _is_second_attribute(first)
    head = first.phrase.before.text
    is_person = head.lower().endswith(("mitglied", *_PEOPLE)) or load_lexicon().lookup(head)
    return mention.phrase.determiner_word.text == "der" and first.follows_noun and not is_person


def _is_singular_verb(word: str) -> bool:
    return word.islower() and word.endswith(("t", "kann", "muss", "soll", "darf")) and not is_small_word(word)


def _shares_genitive(mention: Mention) -> bool:
    """*des Klägers oder Zeugen*: a genitive plural would need a word before it."""
    first = mention.partner
    if not first or ("gen", "sg") not in mention.cells:
        return False
    return first.cells == _GENITIVE or (first.phrase.is_bare and _shares_genitive(first))


def _follows_bare_singular(mention: Mention, first: Mention) -> bool:
    """*Vorsitzender und Stellvertreter*"""
    is_single = first.form == "masculine" and first.role.kind == "adjectival" and ("nom", "sg") in first.cells
    return is_single and not first.phrase.determiner and ("nom", "sg") in mention.cells


def _is_in_dative_list(mention: Mention) -> bool:
    """*aus dem Leiter, dessen Vertreter und …*, whose plural would be *Vertretern*."""
    if ("dat", "pl") in mention.cells or verb_forms().intersection(mention.clause_after[:1]):
        return False
    words = (word.text for word in words_before(mention.passage.text, mention.phrase.before.start))
    listed = list(takewhile(lambda word: word[0].isupper() or is_small_word(word), words))
    return not {"dem", "vom", "beim", "zum", "einem"}.isdisjoint(listed[:5])


def _follows_people(mention: Mention) -> bool:
    """*Der Vorstand bestellt zwei Mitglieder (des Vereins) als Prüfer*"""
    before = mention.clause_before[:-1]
    noun = before[-3] if before[-2:-1] in (["des"], ["der"]) and before[2:] else "".join(before[-1:])
    is_people = noun.lower().endswith(_PEOPLE)
    return is_people and _OTHER_PERSONS.isdisjoint(before) and before[0].lower() not in _OTHER_PERSONS


def _precedes_plural_copula(mention: Mention) -> bool:
    """*Personen, die nicht Mitarbeiter des Betriebs sind*"""
    before, after = mention.clause_before, mention.clause_after
    return (
        before[:1] == ["die"]
        and after[-1:] in (["sind"], ["waren"])
        and all(map(_is_filler, before[1:]))
        and "Sie" not in before
    )


def _has_plural_subject(before: list[str]) -> bool:
    """*Dort stehen sie als …*, *Zwei Lehrer dienen als …*; but polite *Sie* may be one person."""
    if len(before) < 2 or not _OTHER_PERSONS.isdisjoint(before) or before[0].lower() in _OTHER_PERSONS:
        return False
    if "sie" in before[1:]:  # but not: sie sammeln Erfahrung als Berater
        at = before.index("sie", 1)
        return _is_plural_verb(before[at - 1]) and not any(word[0].isupper() for word in before[at:])
    opens_plural = before[0] in ("Die", "Alle", "Diese", "Unsere") or is_count(before[0])
    nouns = [at for at, word in enumerate(before[1:], 1) if word[0].isupper()]
    if not opens_plural or len(nouns) != 1 or any(map(read_determiner, before[nouns[0] + 1 :])):
        return False
    return any(map(_is_plural_verb, before[nouns[0] + 1 : nouns[0] + 2]))


def _is_plural_verb(word: str) -> bool:
    return may_be_plural_verb(word) and not (word.startswith("ge") and is_participle(word))


def _is_plural_predicate(mention: Mention, following: Mention | None) -> bool:
    """*Sie sind Doktoranden*, as no singular would have that ending; *Sie sind Anfänger, bald Experten*."""
    before = mention.clause_before
    if "sind" not in before or not all(map(_is_filler, before[before.index("sind") + 1 :])):
        return False
    if ("nom", "sg") not in mention.cells:
        return True
    if not following or not following.phrase.is_bare or ("nom", "sg") in following.cells:
        return False
    between = mention.passage.text[mention.end : following.start]
    return between.startswith(", ") and all(map(_is_filler, between[2:].split()))


def _is_filler(word: str) -> bool:
    """A word that cannot govern the noun after it."""
    if word == "als" or word in table("prepositions") or read_determiner(word) or sure_adjective(word):
        return False
    return word.lower() in function_words("times") or word.lower() in word_class("personal_pronouns")
