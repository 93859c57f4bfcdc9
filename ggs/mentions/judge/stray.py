"""Whether a word before a noun agrees with it, and would stay as it is if the noun changed."""

import re
from itertools import islice, pairwise

from ggs.german.grammar import function_words, verb_forms, word_class
from ggs.german.inflection import (
    SINGULAR,
    Determiner,
    adjective_cells,
    is_participle,
    read_determiner,
    sure_adjective,
)
from ggs.german.nouns import is_lemma, noun_genders
from ggs.mentions.judge.context import InContext
from ggs.mentions.syntax.modifiers import ends_adverbial
from ggs.mentions.syntax.words import bare, leaves_phrase_open, line_before, words_before

_REACH = 8  # words
_BEFORE_BRACKETS = re.compile(r"(?<!, )\b[Dd]e[mnr] \([^()]{1,40}\) $")  # der (angemeldete) Benutzer
_FIRST_PART = re.compile(r"\)[^\W\d]{4}")  # (Urheber)Rechte


def has_stray_word(mention: InContext) -> bool:
    """*einen (gern erfahrenen) Koch*, *einen Profi und Netzwerker*: the finder has not joined them."""
    if mention.phrase.after in ("bei", "mit", "von") and mention.cells == {("acc", "sg")}:
        return mention.form == "masculine"  # von den Entwickler, a plural that lacks its ending
    if mention.phrase.determiner or mention.form == "inclusive":
        return False
    has_lost_space = mention.written[0].islower() and read_determiner(
        re.split("[A-ZÄÖÜ]", mention.written)[0]
    )
    if _FIRST_PART.match(mention.passage.text, mention.end):
        return True
    if has_lost_space or _has_open_attribute(mention):  # pages without their tags often lack spaces
        return True
    brackets = _BEFORE_BRACKETS.search(line_before(mention.passage.text, mention.phrase.start))
    if brackets and (mention.number == "sg" or brackets[0].endswith("e) ")):
        return True
    if mention.number == "pl":
        return False
    before = mention.phrase.before
    determiner = read_determiner(before.text)
    if determiner and determiner.cells["male"] == {("gen", "sg")} and not before.wrapped:
        return True  # des Leiter Finanzen
    adjective = sure_adjective(before.text) if before.text.islower() and not before.wrapped else None
    is_masculine = adjective and adjective.ending in ("er", "en", "em")
    is_masculine = is_masculine and not ends_adverbial(mention.passage.text, before)  # seit kurzem
    return bool(is_masculine) or _has_stray_determiner(mention) or _ends_open_compound(mention)


def _ends_open_compound(mention: InContext) -> bool:
    """*der Release Manager*, *den Listen Betreuer*: the article is not that of the word between."""
    *earlier, article, first = "", "", *mention.clause_before
    determiner = read_determiner(article)
    if not determiner or determiner.doubled or not (first.istitle() and first.isalpha()):
        return False
    opens_sentence = article == "Der" and noun_genders(first) != {"m"}  # but: Der Beruf Lehrer
    if (is_lemma(first) and not opens_sentence) or mention.has_tag or not mention.phrase.is_bare:
        return False
    verbs = *earlier, *mention.clause_after[-1:]
    is_predicate = any(word.lower() in word_class("copulas") for word in verbs)
    is_feminine = article == "der" and any(earlier) and earlier[-1].lower() not in verb_forms("subjunctions")
    return bool(determiner.cells["male"] & mention.cells & SINGULAR) and not (is_predicate or is_feminine)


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
                return not word.wrapped and (
                    plain == "einen" or (is_listed and _is_shared(determiner, mention))
                )
            may_be_pronoun = determiner.paradigm == "article" and not determiner.preposition
            agrees = determiner.cells[mention.reading.gender] & mention.cells & SINGULAR
            is_open = leaves_phrase_open(text, word.start, plain.lower())
            return bool(agrees) and is_open and not (may_be_pronoun or determiner.doubled)
        has_noun = has_noun or plain[:1].isupper()
    return False


def _is_shared(determiner: Determiner, mention: InContext) -> bool:
    """*dem Vorstand oder Geschäftsführer*; but *im Team* is nobody's."""
    cells = determiner.cells["male"] - determiner.cells["female"] - {("nom", "sg")}
    is_place = determiner.preposition in ("in", "an")
    return (
        bool(cells & mention.cells)
        and not is_place
        and (determiner.preposition == "zu" or not mention.has_tag)
    )


def _has_open_attribute(mention: InContext) -> bool:
    """*ein vom Rat (§ 3) bestellter Prüfer*: a determiner before a preposition still waits for its noun."""
    phrase, passage = mention.phrase, mention.passage
    nearest = phrase.adjectives[-1][1] if phrase.adjectives else sure_adjective(phrase.before.text)
    if not nearest:
        return False
    words = passage.text[passage.sentences[mention.sentence_number][0] : phrase.start].split()
    for at, (word, following) in reversed(list(enumerate(pairwise(words)))):
        is_after_adjective = at and word.islower() and sure_adjective(word)  # der erste im Amt bestellte
        determiner = read_determiner(words[at - 1] if is_after_adjective else word)
        if determiner and following in word_class("prepositions", "contractions"):
            cells = determiner.cells["male"] & mention.reading.cells & SINGULAR
            opener = [one for one in words[max(0, at - 2) : at] if one.endswith(",") or one in verb_forms()]
            is_relative = "".join(opener[-1:]).endswith(",")
            is_closed = any(
                _is_participle(one) and noun[0].isupper() for one, noun in pairwise(words[at + 2 :])
            )
            agrees = cells & adjective_cells(nearest.ending, determiner.declension, "male")
            return bool(agrees) and not (is_relative or is_closed or determiner.doubled)
        if following in verb_forms():
            break
    return False


def _is_participle(word: str) -> bool:
    adjective = sure_adjective(word)
    return adjective is not None and word.islower() and is_participle(adjective.stem)


def _ends_search(word: str) -> bool:
    if word.lower() in word_class("conjunctions", "particles") or read_determiner(word):
        return word == "als"
    return word.lower() in function_words("personal_pronouns") or word in verb_forms() or word == "als"
