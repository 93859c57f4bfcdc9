"""Which words are pronouns of the third person, and their form in either gender."""

import re
from typing import Literal, NamedTuple

from ggs.german.grammar import table, word_class
from ggs.german.inflection import inflect, read_determiner
from ggs.german.roles import CASES, Case, Gender
from ggs.mentions.syntax.agreement.variants import Variants, by_gender, possessives
from ggs.mentions.syntax.tree import Sentence, Token

_NOUN_PHRASE_TAGS = ("NN", "NE", "ADJA", "CARD", "TRUNC")
_OTHER_HALF_TAGS = ("PPE", "PPO", "PRE", "ART", "PDS", "$.")
_DEMONSTRATIVES = ("dieser", "diesen", "diesem")
_MASCULINE = re.compile(r"er|ih[nm]|sein\w*")


class Pronoun(NamedTuple):
    token: Token
    kind: Literal["personal", "possessive", "relative", "demonstrative"]
    genders: frozenset[str]  # of what it may refer to: m, f, n, and p for any plural


def read_pronoun(text: str, sentence: Sentence, token: Token) -> Pronoun | None:
    """The pronoun of the third person that `token` is, unless it names both genders already."""
    word = token.text.lower()
    is_marked = text[token.start : token.end] != token.text
    if is_marked or _is_polite(sentence, token) or _is_half(sentence, token):
        return None
    if word in ("er", "ihn", "ihm"):
        return Pronoun(token, "personal", frozenset("mn" if word == "ihm" else "m"))
    if word == "sie":
        return Pronoun(token, "personal", frozenset(_genders_of_sie(sentence, token)))
    if word in _DEMONSTRATIVES:
        return _demonstrative(sentence, token)
    determiner = read_determiner(word)
    if determiner and determiner.stem in ("sein", "ihr"):
        if _is_possessive(sentence, token):
            return Pronoun(token, "possessive", frozenset("mn" if determiner.stem == "sein" else "fp"))
        is_dative = word == "ihr" and _nominative_or_accusative(sentence, token) != "nom"  # not: ihr seid
        return Pronoun(token, "personal", frozenset("f")) if is_dative else None
    if word in table("relative_pronouns") and (word in ("dessen", "deren") or _opens_clause(sentence, token)):
        is_dative = word in ("der", "welcher") and bool(_preposition(sentence, token) or token.label == "da")
        genders = "f" if is_dative else table("relative_pronouns")[word][0]
        return Pronoun(token, "relative", frozenset(genders))
    return None


def _demonstrative(sentence: Sentence, token: Token) -> Pronoun | None:
    """*dieser* is masculine only as a subject, and *diesen* may be a dative plural."""
    word, following = token.text.lower(), sentence.beside(token, 1)
    has_attribute = any(one.tag == "ADJA" for one in sentence.segment(token) if one.number > token.number)
    is_determiner = following and following.tag in _NOUN_PHRASE_TAGS
    if is_determiner or (token.tag != "PDS" and has_attribute) or (word == "dieser" and token.label != "sb"):
        return None
    may_be_dative = token.label == "da" or _preposition(sentence, token)
    genders = {"dieser": "m", "diesem": "mn", "diesen": "mp" if may_be_dative else "m"}[word]
    return Pronoun(token, "demonstrative", frozenset(genders))


def variants(pronoun: Pronoun, sentence: Sentence) -> Variants:
    token = pronoun.token
    word, part = token.text.lower(), f"{pronoun.kind} pronoun"
    if pronoun.kind == "possessive":
        ending = word.removeprefix("sein").removeprefix("ihr")
        return Variants(token.start, token.end, possessives(ending), part, whole=True)
    stem = next((stem for stem in ("welch", "dies") if word.startswith(stem)), "")
    paradigm = "dieser" if stem else pronoun.kind
    gender: Gender = "male" if "m" in pronoun.genders else "female"
    cases = [case for case in CASES if inflect(stem, paradigm, gender, (case, "sg")) == word]
    case = _nominative_or_accusative(sentence, token) if cases == ["nom", "acc"] else cases[-1]
    return Variants(token.start, token.end, by_gender(stem, paradigm, (case, "sg")), part, whole=not stem)


def follows_place_preposition(sentence: Sentence, token: Token) -> bool:
    """*in ihr* and *aus der* are seldom said of people."""
    return _preposition(sentence, token) in word_class("place_prepositions")


def _preposition(sentence: Sentence, token: Token) -> str:
    previous = sentence.beside(token, -1)
    return previous.text.lower() if previous and previous.text.lower() in table("prepositions") else ""


def _is_polite(sentence: Sentence, token: Token) -> bool:
    previous = sentence.beside(token, -1)
    is_inside = previous is not None and (previous.text[-1].isalnum() or previous.text == ",")
    return is_inside and token.text.startswith(("Sie", "Ihr"))


def _is_half(sentence: Sentence, token: Token) -> bool:
    """Of *er oder sie*, *die oder der*, *seine bzw. ihre*; but not of *er oder seine Kinder*."""
    for step in -1, 1:
        joint, other = sentence.beside(token, step), sentence.beside(token, 2 * step)
        if joint and other and joint.text in ("oder", "bzw", "/") and other.tag[:3] in _OTHER_HALF_TAGS:
            are_alike = all(_MASCULINE.fullmatch(one.text.lower()) for one in (token, other))
            return not are_alike and (step == 1 or other.tag != "$.")
    return False


def _genders_of_sie(sentence: Sentence, token: Token) -> str:
    """As the subject, *sie* has the number of its verb."""
    verb = sentence.finite_verb(token)
    if verb and _nominative_or_accusative(sentence, token) == "nom":
        return "p" if verb.is_plural_verb else "f"
    return "fp"


def _nominative_or_accusative(sentence: Sentence, token: Token) -> Case:
    if _preposition(sentence, token):
        return "acc"
    return "acc" if sentence.others(token, "sb") and (token.label != "sb" or token.case == "acc") else "nom"


def _is_possessive(sentence: Sentence, token: Token) -> bool:
    """Without an ending, *sein* may be the verb and *ihr* the personal pronoun."""
    following = sentence.beside(token, 1)
    if following is None or following.text in ",.;!?":
        return False
    is_uninflected = token.text.lower() in ("sein", "ihr")
    return not is_uninflected or (token.tag == "PPOSAT" and not following.tag.startswith(("V", "AP", "ART")))


def _opens_clause(sentence: Sentence, token: Token) -> bool:
    comma = sentence.beside(token, -2 if _preposition(sentence, token) else -1)
    following = sentence.beside(token, 1)
    if not comma or comma.text != "," or not following:
        return False
    is_article = token.tag == "ART" or following.tag in _NOUN_PHRASE_TAGS
    return token.tag == "PRELS" or not (is_article or following.is_finite)
