"""The last check before a singular changes: is a word that agrees with it going to stay as it is?"""

import re
from itertools import islice

from ggs.german.grammar import function_words, verb_forms, word_class
from ggs.german.inflection import SINGULAR, read_determiner, sure_adjective
from ggs.mentions.judge.context import InContext
from ggs.mentions.syntax.modifiers import ends_adverbial
from ggs.mentions.syntax.words import bare, leaves_phrase_open, words_before

_REACH = 8  # words
_GLUED = re.compile(r"ein(?:e[mn]?)?[A-ZÄÖÜ]")  # einenMitarbeiter


def has_stray_word(mention: InContext) -> bool:
    """*einen (gern erfahrenen) Koch*, *einen Profi und Netzwerker*: the finder has not joined them."""
    if mention.phrase.determiner or mention.number == "pl" or mention.form == "inclusive":
        return False
    before = mention.phrase.before
    determiner = read_determiner(before.text)
    if determiner and determiner.cells["male"] == {("gen", "sg")} and not before.wrapped:
        return True  # des Leiter Finanzen
    adjective = sure_adjective(before.text) if before.text.islower() and not before.wrapped else None
    is_masculine = adjective and adjective.ending in ("er", "en", "em")
    is_masculine = is_masculine and not ends_adverbial(mention.passage.text, before)  # seit kurzem
    return bool(is_masculine or _GLUED.match(mention.written)) or _has_stray_determiner(mention)


def _has_stray_determiner(mention: InContext) -> bool:
    text, has_noun = mention.passage.text, False
    changing = {one.mention.phrase.start for one in mention.earlier[-_REACH:] if one.is_generic}
    for word in islice(words_before(text, mention.phrase.start), _REACH):
        plain = bare(word.text)
        if word.start in changing or _ends_search(plain) or ends_adverbial(text, word):
            break
        if determiner := read_determiner(plain):
            if has_noun:
                is_listed = mention.phrase.after in word_class("conjunctions")
                return not word.wrapped and (plain == "einen" or (plain == "zum" and is_listed))
            may_be_pronoun = determiner.paradigm == "article" and not determiner.preposition
            agrees = determiner.cells[mention.reading.gender] & mention.cells & SINGULAR
            is_open = leaves_phrase_open(text, word.start, plain.lower())
            return bool(agrees) and is_open and not (may_be_pronoun or determiner.doubled)
        has_noun = has_noun or plain[:1].isupper()
    return False


def _ends_search(word: str) -> bool:
    if word.lower() in word_class("conjunctions", "particles") or read_determiner(word):
        return word == "als"
    return word.lower() in function_words("personal_pronouns") or word in verb_forms() or word == "als"
