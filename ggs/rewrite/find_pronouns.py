"""The pronouns that refer to a noun which is being changed, or with `--scope all` to any person.

A pronoun goes to the most salient earlier noun of its gender (after Lappin and Leass 1994): subjects
before objects, people before things, near before far.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ggs.german.grammar import table, word_class
from ggs.german.inflection import inflect, read_determiner
from ggs.german.language import is_foreign_at
from ggs.german.names import is_first_name, is_known_name, looks_like_name
from ggs.german.nouns import noun_genders
from ggs.german.roles import CASES, GENDERS, Case, Cell
from ggs.german.syntax import Sentence, Token
from ggs.rewrite.agreement import Variants
from ggs.rewrite.cells import is_plural_verb
from ggs.rewrite.mentions import Mention
from ggs.rewrite.parsing import Document

MASCULINE_PRONOUN = re.compile(r"\b(?:[Ee]r|[Ii]h[nm]|[Ss]ein(?:e[mnrs]?)?|dessen)\b(?![*:/_]\w)")
ANY_PRONOUN = re.compile(
    r"\b(?:er|ih[nm]|sie|(?:sein|ihr)(?:e[mnrs]?)?|dessen|deren|(?:jed|kein)e[mnr]?)\b(?![*:/_]\w)"
    r"|, (?:\w+ )?(?:der|die|den|dem)\b",
    re.IGNORECASE,
)
DOUBTFUL = "doubtful pronoun"

Kind = Literal["changed", "person", "name", "thing"]
"""`name` is a proper name that may be a person's or a firm's."""
_SALIENCE: dict[Kind, int] = {"changed": 3, "person": 3, "name": 2, "thing": 0}


class Referent(NamedTuple):
    token: Token
    sentence: int
    genders: frozenset[str]  # m, f, n, and p for any plural
    kind: Kind
    is_subject: bool
    verb: Token | None


class Pronoun(NamedTuple):
    token: Token
    kind: Literal["personal", "possessive", "relative"]
    genders: frozenset[str]  # of what it may refer to


def find_pronouns(document: Document, changed: Mapping[int, Cell], everybody: bool) -> Iterator[Variants]:
    """`changed` has the cell of each mention that changes, by its start. A doubtful one has equal forms."""
    referents: list[Referent] = []
    for number, sentence in sorted(document.parsed.items()):
        referents = [one for one in referents if one.sentence == number - 1 and document.continues(number)]
        mentions = {mention.start: mention for mention in document.mentions_in(number) if not mention.doubt}
        own = {
            token.number: referent
            for token in sentence.tokens
            if (referent := _referent(sentence, number, token, mentions.get(token.start), changed))
        }
        for token in sentence.tokens:
            if token.number in own:
                referents.append(own[token.number])
            elif pronoun := _pronoun(document.text, sentence, token):
                later = [one for one in own.values() if one.token.number > token.number]
                kind, is_sure = _refers_to(pronoun, sentence, number, referents, later)
                referents.append(_as_referent(pronoun, sentence, number, kind))
                is_wanted = kind == "changed" or (everybody and kind == "person")
                if is_wanted and not is_foreign_at(document.text, token.start, document.is_foreign):
                    yield _variants(pronoun, sentence) if is_sure else _left(token)


def _referent(
    sentence: Sentence, number: int, token: Token, mention: Mention | None, changed: Mapping[int, Cell]
) -> Referent | None:
    is_subject = _is_subject(sentence, token)
    if mention:
        case, grammatical_number = changed.get(mention.start, (token.case, mention.number))
        is_new = mention.start in changed and mention.form != "inclusive"
        kind: Kind = "changed" if is_new and grammatical_number == "sg" else "person"
        genders = "p" if grammatical_number == "pl" else "m" if mention.reading.gender == "male" else "f"
        if mention.form == "inclusive" and genders != "p":
            genders, kind = "mf", "person"
        is_subject = case == "nom" and mention.phrase.before.text.lower() != "als" and token.label != "pd"
    elif token.text.lower() in word_class("indefinite_persons"):
        genders, kind = "mf", "person"
    elif token.tag == "NE" or is_first_name(token.text):
        return _name(sentence, number, token)
    elif token.tag == "NN" and token.text[0].isupper():
        is_person = token.text in word_class("kin") or token.text in word_class("personal_heads")
        genders, kind = _genders(token), "person" if is_person else "thing"
    else:
        return None
    return Referent(token, number, frozenset(genders), kind, is_subject, sentence.verb_of(token))


def _genders(token: Token) -> str:
    """By the dictionary, or else by the parser."""
    known = noun_genders(token.text)
    if token.is_plural:
        return "p"
    return token.gender if token.gender in known or not known else "".join(known)


def _name(sentence: Sentence, number: int, token: Token) -> Referent | None:
    """A name of several words counts at its last, and not at all after its title, which stands for it."""
    following, previous = sentence.beside(token, 1), sentence.beside(token, -1)
    if following and following.tag == "NE":
        return None
    first = token
    while previous and (previous.tag == "NE" or is_first_name(previous.text)):
        first, previous = previous, sentence.beside(previous, -1)
    if previous and previous.tag == "NN" and token.label in ("nk", "pnc") and token.head == previous.number:
        return None
    has_article = previous is not None and previous.tag in ("ART", "APPRART")
    is_person = (is_first_name(first.text) and first is not token) or is_known_name(token.text)
    kind: Kind = "person" if is_person else "name" if looks_like_name(token.text) else "thing"
    genders = "mf" if kind != "thing" and not has_article else token.gender if has_article else "n"
    is_subject = _is_subject(sentence, token) or _is_subject(sentence, first)
    return Referent(
        token,
        number,
        frozenset(genders),
        "thing" if has_article else kind,
        is_subject,
        sentence.verb_of(token),
    )


def _is_subject(sentence: Sentence, token: Token) -> bool:
    return token.label == "sb"


def _pronoun(text: str, sentence: Sentence, token: Token) -> Pronoun | None:
    written = text[token.start : token.end]
    word = written.lower()
    is_polite = written[0].isupper() and word[:3] in ("sie", "ihr") and not _opens(sentence, token)
    if written != token.text or is_polite:
        return None
    if word in ("er", "ihn", "ihm"):
        return Pronoun(token, "personal", frozenset("mn" if word == "ihm" else "m"))
    if word == "sie":
        return Pronoun(token, "personal", frozenset(_genders_of_sie(sentence, token)))
    determiner = read_determiner(word)
    if determiner and determiner.stem in ("sein", "ihr"):
        if _precedes_noun(sentence, token):
            return Pronoun(token, "possessive", frozenset("mn" if determiner.stem == "sein" else "fp"))
        return Pronoun(token, "personal", frozenset("f")) if word == "ihr" and token.label != "sb" else None
    if genders := table("relative_pronouns").get(word):
        is_relative = word in ("dessen", "deren") or _opens_relative_clause(sentence, token)
        own = (
            "f" if genders[0] == "m" and word[-1] == "r" and _is_feminine_der(sentence, token) else genders[0]
        )
        return Pronoun(token, "relative", frozenset(own)) if is_relative else None
    return None


def _opens(sentence: Sentence, token: Token) -> bool:
    previous = sentence.beside(token, -1)
    return not previous or not (previous.text[-1].isalnum() or previous.text == ",")


def _genders_of_sie(sentence: Sentence, token: Token) -> str:
    """As the subject, *sie* has the number of its verb."""
    segment = sentence.segment(token)
    verb = next((other for other in segment if other.is_finite), None)
    if verb and _case_of_sie(sentence, token) == "nom":
        return "p" if is_plural_verb(verb) else "f"
    return "fp"


def _case_of_sie(sentence: Sentence, token: Token) -> Case:
    previous = sentence.beside(token, -1)
    if previous and previous.text.lower() in table("prepositions"):
        return "acc"
    has_subject = any(other.label == "sb" and other is not token for other in sentence.segment(token))
    return "acc" if has_subject and (token.label != "sb" or token.case == "acc") else "nom"


def _precedes_noun(sentence: Sentence, token: Token) -> bool:
    following = sentence.beside(token, 1)
    if token.text.lower() not in ("sein", "ihr"):
        return following is not None and following.text not in ",.;!?"
    return (
        token.tag == "PPOSAT"
        and following is not None
        and not following.tag.startswith(("V", "$", "AP", "ART"))
    )


def _opens_relative_clause(sentence: Sentence, token: Token) -> bool:
    previous = sentence.beside(token, -1)
    if previous and previous.text in table("prepositions"):
        previous = sentence.beside(previous, -1)
    following = sentence.beside(token, 1)
    if not previous or previous.text != "," or not following:
        return False
    is_before_noun = following.tag in ("NN", "NE", "ADJA", "CARD", "TRUNC") or following.text in (
        "oder",
        "bzw",
        "/",
    )
    return (token.tag == "PRELS" and following.text not in ("oder", "bzw", "/")) or (
        not is_before_noun
        and not following.is_finite
        and sentence.segment(token)[-1].tag[0] in "V$"
        and token.tag != "ART"
    )


def _refers_to(
    pronoun: Pronoun, sentence: Sentence, number: int, earlier: list[Referent], later: list[Referent]
) -> tuple[Kind, bool]:
    """What kind of thing the pronoun refers to, and whether that is sure enough to change it."""
    token = pronoun.token
    verb = sentence.verb_of(token)
    matching = [one for one in earlier if one.genders & pronoun.genders]
    if pronoun.kind == "relative":
        return _head_of_clause(pronoun, sentence, [one for one in matching if one.sentence == number]), True
    if pronoun.kind == "possessive":  # Nach seiner Ankunft meldet sich der Gast.
        subjects = (
            one for one in later if one.is_subject and one.verb == verb and one.genders & pronoun.genders
        )
        if (
            not any(one.sentence == number for one in matching)
            and token.label == "nk"
            and not sentence.is_argument(token)
        ):
            matching.extend(subjects)
    else:  # In "Der Mieter sieht ihn", "ihn" is somebody else.
        segment = sentence.segment(token)
        matching = [
            one for one in matching if one.sentence != number or one.token not in segment or one.verb != verb
        ]
    if not matching:
        return _without_antecedent(pronoun, sentence, verb), True
    best = max(reversed(matching), key=lambda one: _salience(one, pronoun, number, verb))
    kind = best.kind
    if "p" in best.genders:
        return "thing", True
    if kind == "name":
        return "person" if pronoun.kind == "personal" else "thing", True
    if kind == "thing":
        return "person" if _speaks(pronoun, sentence) and not best.is_subject else "thing", True
    return kind, _is_sure(pronoun, sentence, number, best, matching)


def _salience(referent: Referent, pronoun: Pronoun, number: int, verb: Token | None) -> int:
    is_near = referent.sentence == number
    is_own_subject = (
        pronoun.kind == "possessive" and is_near and referent.is_subject and referent.verb == verb
    )
    return _SALIENCE[referent.kind] + 2 * referent.is_subject + 2 * is_near + 4 * is_own_subject


def _head_of_clause(pronoun: Pronoun, sentence: Sentence, matching: list[Referent]) -> Kind:
    """The noun right before the comma, or else the one that the parser names, or else the nearest."""
    token = pronoun.token
    nouns = [one for one in matching if one.token.tag != "PPOSAT" and not one.token.tag.startswith("PREL")]
    verb = sentence.verb_of(token)
    if not nouns:
        return "thing"
    best = nouns[-1]
    if token.number - best.token.number > 3 or best.kind == "thing":
        named = (one for one in nouns if verb and verb.label == "rc" and verb.head == one.token.number)
        best = next(named, best)
        is_cleft = any(one.token.text.lower() == "es" for one in nouns)
        if verb and best is nouns[-1] and best.kind != "thing" and verb.label != "rc" and not is_cleft:
            return "thing"
    if "p" in best.genders or (
        "p" in pronoun.genders and verb and token.label == "sb" and is_plural_verb(verb)
    ):
        return "thing"
    return "person" if best.kind == "name" else best.kind


def _without_antecedent(pronoun: Pronoun, sentence: Sentence, verb: Token | None) -> Kind:
    """A pronoun that opens a text is a person's, unless it might well be a thing's or a plural."""
    token = pronoun.token
    if pronoun.kind == "possessive":
        owned = sentence.tokens[token.head].text
        is_personal = owned in word_class("personal_nouns") or owned in word_class("kin")
        speaks = any(
            other.text in ("er", "sie") and _speaks(Pronoun(other, "personal", pronoun.genders), sentence)
            for other in sentence.tokens
        )
        is_polite = token.text[0] == "I" and owned not in ("Tod", "Mann")
        return "person" if speaks or (is_personal and not is_polite and token.text[0] != "i") else "thing"
    previous = sentence.beside(token, -1)
    is_place = previous is not None and table("prepositions").get(previous.text.lower()) == ["dat,acc"]
    return "thing" if "p" in pronoun.genders or is_place else "person"


def _speaks(pronoun: Pronoun, sentence: Sentence) -> bool:
    if pronoun.token.text.lower() not in ("er", "sie") or "p" in pronoun.genders:
        return False
    return any(other.text in word_class("speech_verbs") for other in sentence.segment(pronoun.token))


def _is_sure(
    pronoun: Pronoun, sentence: Sentence, number: int, best: Referent, matching: list[Referent]
) -> bool:
    """Not if a rival is as likely: *Der Mieter kauft den Schrank, weil er billig ist.*"""
    token = pronoun.token
    if (
        pronoun.kind == "possessive"
        and best.sentence == number
        and best.is_subject
        and best.verb == sentence.verb_of(token)
    ):
        return True
    rivals = [one for one in matching if one.kind != best.kind]
    if best.kind == "changed" and any(
        one.kind != "thing" and one.token.start > best.token.start for one in rivals
    ):
        return False
    things = [
        one
        for one in rivals
        if one.kind == "thing"
        and (one.token.start > best.token.start or (one.is_subject and not best.is_subject))
        and one.token.label in ("sb", "oa", "pd")
    ]
    if not things or _speaks(pronoun, sentence) or token.text.lower() in ("ihm", "ihr"):
        return True
    if pronoun.kind == "possessive":
        return best.is_subject and not any(one.is_subject for one in things)
    is_described = any(other.text in table("copulas") for other in sentence.segment(token))
    return (
        token.text.lower() in ("er", "sie") and token.label == "sb" and best.is_subject and not is_described
    )


def _as_referent(pronoun: Pronoun, sentence: Sentence, number: int, kind: Kind) -> Referent:
    """A pronoun keeps what it refers to in mind for the next."""
    token = pronoun.token
    genders = pronoun.genders if kind == "thing" else pronoun.genders - {"n", "p"}
    return Referent(token, number, genders, kind, token.label == "sb", sentence.verb_of(token))


def _variants(pronoun: Pronoun, sentence: Sentence) -> Variants:
    token = pronoun.token
    word = token.text.lower()
    if pronoun.kind == "possessive":
        ending = word.removeprefix("sein").removeprefix("ihr")
        return Variants(
            token.start, token.end, "sein" + ending, "ihr" + ending, "possessive pronoun", whole=True
        )
    stem, paradigm = ("welch", "dieser") if word.startswith("welch") else ("", pronoun.kind)
    gender = GENDERS["f" in pronoun.genders and "m" not in pronoun.genders]
    cases = [case for case in CASES if inflect(stem, paradigm, gender, (case, "sg")) == word]
    case = cases[-1] if len(cases) == 1 or word == "welcher" else _case_of_sie(sentence, token)
    masculine, feminine = (inflect(stem, paradigm, each, (case, "sg")) for each in GENDERS)
    return Variants(token.start, token.end, masculine, feminine, f"{pronoun.kind} pronoun", whole=not stem)


def _is_feminine_der(sentence: Sentence, token: Token) -> bool:
    previous = sentence.beside(token, -1)
    return (previous is not None and previous.text in table("prepositions")) or token.label == "da"


def _left(token: Token) -> Variants:
    return Variants(token.start, token.end, token.text, token.text, DOUBTFUL, whole=True)
