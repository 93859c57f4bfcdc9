"""Which words are pronouns of the third person, and their form in either gender."""

import re
from typing import Literal, NamedTuple

from ggs.german.grammar import affixes, table, verb_forms, word_class
from ggs.german.inflection import inflect, is_participle, read_determiner
from ggs.german.nouns import is_inflected, noun_genders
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
    if word == "dessen" and not _opens_clause(sentence, token):
        has_noun = any(one.tag in _NOUN_PHRASE_TAGS for one in sentence.tokens[token.number + 1 :][:2])
        return Pronoun(token, "demonstrative", frozenset("mn")) if has_noun else None
    if word in table("relative_pronouns") and (word == "deren" or _opens_clause(sentence, token)):
        is_object = any(
            one.text in word_class("subject_pronouns") for one in sentence.segment(token)[:3]
        ) or (token.label == "da" and any(one.tag == "PPER" for one in sentence.others(token, "sb")))
        is_dative = word in ("der", "welcher") and bool(
            _preposition(sentence, token) or is_object or _precedes_subject(sentence, token)
        )
        genders = "f" if is_dative else table("relative_pronouns")[word][0]
        return Pronoun(token, "relative", frozenset(genders))
    return None


def _precedes_subject(sentence: Sentence, token: Token) -> bool:
    """*der das Gerät gehört*: the verb takes no accusative, so *das Gerät* is its subject."""
    segment, following = sentence.segment(token), sentence.beside(token, 1)
    if following and following.text == "sie" and segment[-1].text.endswith("n"):  # der sie angehören
        return not any(_is_singular_verb(one) or one.tag in ("PTKZU", "VVIZU") for one in segment)
    is_no_dative = following and following.text in ("das", "die", "ein", "eine", "sein", "seine", "dieses")
    return bool(is_no_dative) and segment[-1].text.endswith(affixes("only_dative_verbs"))


def _demonstrative(sentence: Sentence, token: Token) -> Pronoun | None:
    """*dieser* is masculine only as a subject, and *diesen* may be a dative plural."""
    word, following = token.text.lower(), sentence.beside(token, 1)
    rest = (one for one in sentence.segment(token) if one.number > token.number and one.tag == "ADJA")
    has_attribute = any(is_participle(one.text.rstrip("nrms").removesuffix("e")) for one in rest)
    if word == "dieser" and _precedes_object(sentence, token):
        return Pronoun(token, "demonstrative", frozenset("m"))
    is_noun_next = following and following.tag in _NOUN_PHRASE_TAGS
    if is_noun_next or (token.tag != "PDS" and (has_attribute or _precedes_adjective(sentence, token))):
        return None
    if word == "dieser" and (finite := sentence.finite_verb(token)) and finite.is_plural_verb:
        return None
    if word == "dieser" and token.label != "sb":
        verb = sentence.beside(token, -1)
        if not (verb and _is_singular_verb(verb)) or sentence.others(token, "sb"):
            return None
    may_be_dative = token.label == "da" or _preposition(sentence, token)
    genders = {"dieser": "m", "diesem": "mn", "diesen": "mp" if may_be_dative else "m"}[word]
    return Pronoun(token, "demonstrative", frozenset(genders))


def _precedes_object(sentence: Sentence, token: Token) -> bool:
    """*dass dieser Dateien speichert*: no genitive opens a clause, so it is not the plural's determiner."""
    previous, following = sentence.beside(token, -1), sentence.beside(token, 1)
    if not (previous and following and previous.tag == "KOUS" and following.tag == "NN"):
        return False
    return is_inflected(following.text) and _is_singular_verb(sentence.segment(token)[-1])


def _precedes_adjective(sentence: Sentence, token: Token) -> bool:
    """*diesen sehr guten Rat*"""
    return any(one.tag == "ADJA" for one in sentence.tokens[token.number + 1 : token.number + 3])


def variants(pronoun: Pronoun, sentence: Sentence) -> Variants:
    token = pronoun.token
    word, part = token.text.lower(), f"{pronoun.kind} pronoun"
    if pronoun.kind == "possessive":
        ending = word.removeprefix("sein").removeprefix("ihr")
        return Variants(token.start, token.end, possessives(ending), part, whole=True)
    stem = next((stem for stem in ("welch", "dies") if word.startswith(stem)), "")
    paradigm = "dieser" if stem else "personal" if pronoun.kind == "personal" else "relative"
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
    if token.text == "sein" and following.text in word_class("auxiliaries", "copulas"):  # vorhanden sein muss
        return False
    is_uninflected = token.text.lower() in ("sein", "ihr")
    return not is_uninflected or (token.tag == "PPOSAT" and not following.tag.startswith(("V", "AP", "ART")))


def _opens_clause(sentence: Sentence, token: Token) -> bool:
    comma = sentence.beside(token, -2 if _preposition(sentence, token) else -1)
    following = sentence.beside(token, 1)
    if not comma or not following:
        return False
    if comma.text in ("und", "oder"):  # der plant und der gern prüft
        return token.tag == "PRELS" and following.tag not in _NOUN_PHRASE_TAGS
    if comma.text != ",":
        return False
    rest = [one for one in sentence.segment(token) if one.number > token.number]
    if token.text in ("dessen", "deren"):  # but: der Vorsitzende, dessen Vertreter und zwei Beisitzer
        is_list = len(rest) == 1 or (len(rest) > 1 and rest[1].text in word_class("conjunctions"))
        return not is_list or (len(rest) > 1 and rest[-1].is_finite)
    if _has_verb_second(rest):
        return False
    if token.tag == "PRELS":
        return True
    if token.tag == "ART" or following.tag in _NOUN_PHRASE_TAGS:
        return token.text != "die" and _is_no_article(sentence, token, rest)
    return not following.is_finite


def _has_verb_second(rest: list[Token]) -> bool:
    """*(der) Ausschuss genehmigt es*"""
    if len(rest) < 3 or not rest[0].text[0].isupper() or not _is_singular_verb(rest[1]):
        return False
    return rest[2].text not in word_class("conjunctions", "auxiliaries", "copulas") and rest[2].text.isalpha()


def _is_no_article(sentence: Sentence, token: Token, rest: list[Token]) -> bool:
    """*der Reparaturen erledigt*, *der Wert auf Ordnung legt*; but *der Vorstand entscheidet darüber*."""
    noun = next((one for one in rest if one.text[0].isupper()), None)
    earlier = sentence.segment(sentence.tokens[max(0, token.number - 2)])
    follows_relative = any(one.tag == "PRELS" for one in earlier[:2]) and earlier[-1].tag[0] == "V"
    if not noun or follows_relative or _preposition(sentence, token):
        return False
    after = [one for one in rest if one.number > noun.number]
    verbs = [one for one in after if _is_singular_verb(one)]
    if token.text != "der":  # dem Aufgaben übertragen werden
        is_other = noun.is_plural or noun_genders(noun.text) == {"f"}
        has_verb_last = bool(after) and after[-1].is_finite and noun is rest[0]
        return token.text == "dem" and is_other and has_verb_last
    if not verbs:  # der Planung, Bau und Wartung leitet; but: dem Leiter, der Verwaltung und dem Rat
        return not _may_be_nominative(noun) and _has_late_verb(sentence, token)
    is_extended = any(one.tag in ("APPR", "APPRART", "ADV") for one in rest[:1])
    if not _may_be_nominative(noun) or is_extended:
        return True
    opens_list = after[0].text in word_class("conjunctions") and any(one.text == "der" for one in after[1:2])
    is_verb_last = after[-1] in verbs and (len(after) > 1 or after[0].text in table("copulas"))
    return is_verb_last and after[0] not in verbs[:-1] and not opens_list


def _has_late_verb(sentence: Sentence, token: Token) -> bool:
    """Whether the next verb ends a clause, which no other word than `token` has opened."""
    verb = next((one for one in sentence.tokens[token.number :] if one.tag[0] == "V"), None)
    if not verb or not verb.is_finite or verb.is_plural_verb or sentence.segment(verb)[-1] is not verb:
        return False
    others = [verb, *sentence.tokens[: token.number]]
    return not any(sentence.is_subordinate(one) for one in others if one.text != ",")


def _may_be_nominative(noun: Token) -> bool:
    """Whether *der* may be its article in a subject."""
    has_ending = is_inflected(noun.text) and noun.text[-1] in "en"
    genders = noun_genders(noun.text)
    return not genders or ("m" in genders and not (has_ending or noun.is_plural))


def _is_singular_verb(token: Token) -> bool:
    is_verb = token.is_finite or token.text in verb_forms() or (token.tag[0] == "V" and token.text[-1] == "t")
    return is_verb and token.text.islower() and not token.is_plural_verb
