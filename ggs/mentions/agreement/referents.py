"""The nouns and names of a sentence, as things that a pronoun may refer to."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ggs.german.grammar import word_class
from ggs.german.names import is_first_name, is_known_name, looks_like_name
from ggs.german.nouns import noun_genders
from ggs.german.roles import Cell
from ggs.mentions.mention import Mention
from ggs.mentions.syntax import Sentence, Token

Nature = Literal["changed", "person", "name", "thing"]
"""`changed` is a mention that this pass makes inclusive. A `name` may be a person's or a firm's."""


class Referent(NamedTuple):
    token: Token
    genders: frozenset[str]  # m, f, n, and p for any plural
    kind: Nature
    is_subject: bool
    verb: Token | None  # of its clause


def referents(sentence: Sentence, mentions: list[Mention], cells: Mapping[int, Cell]) -> dict[int, Referent]:
    """By the number of their token. `cells` has those of the mentions that change, by their start."""
    by_start = {mention.start: mention for mention in mentions}
    found = {}
    for token in sentence.tokens:
        if mention := by_start.get(token.start):
            described = _mention(token, mention, cells.get(mention.start))
        elif token.tag == "NE" or is_first_name(token.text):
            described = _name(sentence, token)
        else:
            described = _noun(token)
        if described:
            found[token.number] = Referent(
                token, frozenset(described[0]), *described[1:], sentence.verb_of(token)
            )
    return found


Described = tuple[str, Nature, bool]


def _mention(token: Token, mention: Mention, cell: Cell | None) -> Described | None:
    case, number = cell or (token.case, mention.number)
    is_subject = case == "nom" and mention.phrase.after != "als" and token.label != "pd"
    if number == "pl":
        return "p", "person", is_subject
    if mention.form == "inclusive":
        return "mf", "person", is_subject
    return "m" if mention.reading.gender == "male" else "f", "changed" if cell else "person", is_subject


def _noun(token: Token) -> Described | None:
    if token.text.lower() in word_class("indefinite_persons"):
        return "mf", "person", token.label == "sb"
    if token.tag != "NN" or not token.text[0].isupper():
        return None
    known = noun_genders(token.text)
    genders = (
        "p" if token.is_plural else token.gender if token.gender in known or not known else "".join(known)
    )
    is_person = token.text in word_class("kin") or token.text in word_class("personal_heads")
    return genders, "person" if is_person else "thing", token.label == "sb"


def _name(sentence: Sentence, token: Token) -> Described | None:
    """A name of several words counts at its last, and not at all after its title, which stands for it."""
    following, previous = sentence.beside(token, 1), sentence.beside(token, -1)
    if following and following.tag == "NE":
        return None
    first = token
    while previous and (previous.tag == "NE" or is_first_name(previous.text)):
        first, previous = previous, sentence.beside(previous, -1)
    if previous and previous.tag == "NN" and token.head == previous.number and token.label in ("nk", "pnc"):
        return None
    is_subject = "sb" in (token.label, first.label)
    if previous and previous.tag in ("ART", "APPRART"):  # die SPD, der Rhein
        return token.gender, "thing", is_subject
    if is_known_name(token.text) or is_first_name(first.text):
        return "mf", "person", is_subject
    return ("mf", "name", is_subject) if looks_like_name(token.text) else ("n", "thing", is_subject)
