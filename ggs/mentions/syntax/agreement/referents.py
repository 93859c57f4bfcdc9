"""The words of a parsed sentence that a pronoun may refer to."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from ggs.german.compounds import ends_in_word
from ggs.german.grammar import affixes, table, word_class
from ggs.german.inflection import read_determiner
from ggs.german.names import is_first_name, is_known_name, looks_like_name
from ggs.german.nouns import noun_genders
from ggs.german.roles import Cell
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.tree import Sentence, Token

Nature = Literal["changed", "person", "body", "name", "thing"]
"""`changed` is what this pass makes inclusive. A `body` acts as people do. A `name` may be a firm's."""
Function = Literal["subject", "object", "governed", "attribute", "predicate"]
"""`governed` is after a preposition, and an `attribute` is a genitive."""

_ENDING = re.compile(r"(?<=ss)es$|(?<!s)e?s$")


class Referent(NamedTuple):
    token: Token
    genders: frozenset[str]  # m, f, n, and p for any plural
    kind: Nature
    function: Function
    entity: str  # the same for all words that name the same one
    is_indefinite: bool = False
    origin: int | None = None  # the start of its noun
    is_dative: bool = False
    is_subordinate: bool = False  # its clause
    age: int = 0  # how many sentences ago it was


def referents_of(
    sentence: Sentence, mentions: list[Mention], cells: Mapping[int, Cell]
) -> dict[int, Referent]:
    """By the number of their token. `cells` has those of the words that change, by their start."""
    by_start = {mention.start: mention for mention in mentions}
    determiners = {one.phrase.determiner_word.start for one in mentions if one.phrase.determiner}
    found = {}
    for token in (one for one in sentence.tokens if one.start not in determiners):
        if mention := by_start.get(token.start):
            referent: Referent | None = _mention(sentence, token, mention, cells.get(token.start))
        elif token.start in cells:  # jeder, der
            function = function_of(sentence, token, cells[token.start][0])
            referent = Referent(token, frozenset("m"), "changed", function, token.text, True)
        elif (token.tag == "NE" or is_first_name(token.text)) and not _is_common_noun(sentence, token):
            referent = _name(sentence, token)
        else:
            referent = _noun(sentence, token)
        if referent:
            first, is_subordinate = _first_word(sentence, token).text.lower(), sentence.is_subordinate(token)
            found[token.number] = referent._replace(
                origin=token.start, is_dative=first.endswith("em"), is_subordinate=is_subordinate
            )
    return found


def function_of(sentence: Sentence, token: Token, case: str = "", start: int | None = None) -> Function:
    """Of the phrase from `start` to `token`. The parser's label counts only if no `case` is known."""
    first = (sentence.at(start) if start is not None else None) or token
    previous = sentence.beside(first, -1)
    if previous and previous.text in word_class("grading_adverbs"):  # bei nur einem Bewerber
        previous = sentence.beside(previous, -1)
    before = previous.text.lower() if previous else ""
    if case == "gen" or (not case and token.label == "ag"):
        return "attribute"
    if first.text.lower() in table("contractions") or (before in table("prepositions") and case != "nom"):
        return "governed"
    if case == "dat" and (before == "," or before in word_class("conjunctions")):
        return "governed"
    if before == "als" or (
        token.label == "pd" and sentence.has_copula(token) and sentence.others(token, "sb")
    ):
        return "predicate"
    return "subject" if case == "nom" or (not case and token.label == "sb") else "object"


def _mention(sentence: Sentence, token: Token, mention: Mention, cell: Cell | None) -> Referent:
    cases = {case for case, number in mention.cells if number == mention.number}
    case, number = cell or (cases.pop() if len(cases) == 1 else "", mention.number)
    genders = "mf" if mention.form == "inclusive" else "m" if mention.reading.gender == "male" else "f"
    kind: Nature = "changed" if cell and number == "sg" else "person"
    if kind == "person" and _nature(mention.role.masculine) == "body":
        kind = "body"
    function = function_of(sentence, token, case, mention.phrase.start)
    entity, is_indefinite = mention.role.masculine, mention.phrase.is_indefinite
    return Referent(
        token, frozenset("p" if number == "pl" else genders), kind, function, entity, is_indefinite
    )


def _noun(sentence: Sentence, token: Token) -> Referent | None:
    word = token.text.lower()
    if word in word_class("indefinite_persons") and token.label != "nk":  # not jeder Tag
        case = "nom" if word in word_class("subject_pronouns") else ""
        return Referent(token, frozenset("mf"), "person", function_of(sentence, token, case), word)
    if word == "es" and token.label == "sb" and _may_be_member(sentence, token):
        return Referent(token, frozenset("n"), "body", "subject", word)
    first = _first_word(sentence, token)
    if word in ("andere", "anderen", "anderer") and token.tag != "ADJA" and first is not token:
        return Referent(token, frozenset("m"), "person", _function(sentence, token, first, "m"), "andere")
    if not (token.tag == "NN" and token.text[0].isupper()) and not _is_common_noun(sentence, token):
        return None
    known = noun_genders(token.text)
    genders = token.gender if token.gender in known or not known else "".join(known)
    function, entity = _function(sentence, token, first, genders), _ENDING.sub("", token.text)
    return Referent(
        token, frozenset("p" if _is_plural(token, first) else genders), _nature(entity), function, entity
    )


def _may_be_member(sentence: Sentence, token: Token) -> bool:
    """*es* in *so verliert es seine Rechte*; but seldom in *wenn es sein Wunsch ist*."""
    nouns = (one.text for one in sentence.tokens[: token.number] if one.tag == "NN")
    return not sentence.has_copula(token) or any(
        _nature(one) == "body" and "n" in noun_genders(one) for one in nouns
    )


def _is_common_noun(sentence: Sentence, token: Token) -> bool:
    """The parser takes a word that it does not know for anything: *der Ausschuß*."""
    is_listed = token.text.istitle() and token.tag != "ADJA" and bool(noun_genders(token.text))
    return is_listed and _first_word(sentence, token) is not token


def _is_plural(noun: Token, first: Token) -> bool:
    determiner = read_determiner(first.text)
    may_be = not determiner or (
        (first.number > 0 or first.text != "Der")
        and any(number == "pl" for _, number in determiner.cells["male"])
    )
    is_accusative = first.text.lower() == "den" and noun.label == "oa" and noun_genders(noun.text) == {"m"}
    return noun.is_plural and may_be and not is_accusative  # den Namen


def _nature(noun: str) -> Nature:
    if noun in word_class("kin", "personal_heads"):
        return "person"
    if noun.isupper():  # der ASTA, der DGB
        return "body"
    word = noun.lower().replace("ß", "ss")
    firsts = (word.removesuffix(head) for head in affixes("acting_nouns") if word.endswith(head))
    return "body" if any(first[-1:] in "-" or ends_in_word(first) for first in firsts) else "thing"


def _first_word(sentence: Sentence, noun: Token) -> Token:
    """Of its phrase."""
    first = noun
    while (previous := sentence.beside(first, -1)) and not read_determiner(first.text):
        if previous.tag not in ("ADJA", "CARD") and not read_determiner(previous.text):
            return previous if previous.text.lower() == "das" else first
        first = previous
    return first


def _function(sentence: Sentence, noun: Token, first: Token, genders: str) -> Function:
    """A determiner shows the case of a masculine better than the parser does."""
    determiner = read_determiner(first.text)
    cells = determiner.cells["male"] if determiner and not noun.is_plural and genders in ("m", "n") else ()
    cases = [case for case, number in cells if number == "sg" and (genders == "m" or case != "nom")]
    is_shown = len(cases) == 1 and (cases != ["gen"] or noun.text.endswith(("s", "n")))
    return function_of(sentence, noun, cases[0] if is_shown else "", first.start)


def _name(sentence: Sentence, token: Token) -> Referent | None:
    """A name of several words counts at its last, and not at all after its title, which stands for it."""
    following, previous = sentence.beside(token, 1), sentence.beside(token, -1)
    if (following and following.tag == "NE") or token.text in word_class("abbreviations"):
        return None
    first = token
    while previous and (previous.tag == "NE" or is_first_name(previous.text)):
        first, previous = previous, sentence.beside(previous, -1)
    if previous and previous.tag == "NN" and token.head == previous.number and token.label in ("nk", "pnc"):
        return None
    function = function_of(sentence, token, "nom" if first.label == "sb" else "", first.start)
    name = Referent(token, frozenset("mf"), "name", function, token.text)
    has_adjective = previous and previous.tag == "ADJA" and not is_known_name(token.text)  # eine neue Shell
    if has_adjective or (previous and previous.tag in ("ART", "APPRART")):  # die SPD, der Rhein
        return name._replace(genders=frozenset(token.gender), kind=_nature(token.text))
    if is_known_name(token.text) or is_first_name(first.text):
        return name._replace(kind="person")
    return name if looks_like_name(token.text) else name._replace(genders=frozenset("n"), kind="thing")
