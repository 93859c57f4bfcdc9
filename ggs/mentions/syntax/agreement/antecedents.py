"""What a pronoun refers to.

It goes to the most salient earlier noun of its gender, after Lappin and Leass (1994): people before things,
subjects before objects, near before far.
"""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ggs.german.grammar import table, word_class
from ggs.german.names import is_first_name, is_known_name, looks_like_name
from ggs.german.nouns import noun_genders
from ggs.german.roles import Cell
from ggs.mentions.syntax.agreement.pronouns import Pronoun, follows_place_preposition, read_pronoun, variants
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.tree import Sentence, Token

Nature = Literal["changed", "person", "name", "thing"]
"""`changed` is a mention that this pass makes inclusive. A `name` may be a person's or a firm's."""

_SALIENCE: dict[Nature, int] = {"changed": 3, "person": 3, "name": 2, "thing": 0}
_ADJACENT = 3  # tokens: the noun, the comma, a preposition


class Referent(NamedTuple):
    token: Token
    genders: frozenset[str]  # m, f, n, and p for any plural
    kind: Nature
    is_subject: bool
    verb: Token | None  # of its clause
    is_indefinite: bool = False
    origin: int | None = None  # the start of its mention


class Antecedent(NamedTuple):
    kind: Nature
    is_sure: bool = True
    origin: int | None = None


def find_pronouns(
    roles: Found, cells: Mapping[int, Cell], everybody: bool
) -> Iterator[tuple[Variants, Antecedent]]:
    """`cells` has those of the `roles` whose gender changes, by their start."""
    passage = roles.passage
    earlier: list[Referent] = []
    for number, sentence in sorted(passage.parsed.items()):
        previous = passage.parsed.get(number - 1) if passage.continues(number) else None
        earlier = [one for one in earlier if previous and previous.holds(one.token)]
        nouns = _referents(sentence, roles.in_sentence(number), cells)
        # Where somebody has been at work already, the pronouns that they left are meant so.
        near = (number, number - 1) if previous else (number,)
        is_edited = any(_has_marked_singular(roles, one) for one in near)
        for pronoun, (kind, is_sure, origin) in _resolve(passage.text, sentence, nouns, earlier):
            is_wanted = kind == "changed" or (everybody and kind == "person")
            if is_wanted and not passage.is_foreign_at(pronoun.token.start):
                is_sure = is_sure and (kind == "changed" or not is_edited)
                yield variants(pronoun, sentence), Antecedent(kind, is_sure, origin)


def _has_marked_singular(roles: Found, number: int) -> bool:
    """The parser was given each marked word as its masculine."""
    text, tokens = roles.passage.text, roles.passage.parsed[number].tokens
    has_noun = any(one.form == "inclusive" and one.number == "sg" for one in roles.in_sentence(number))
    marked = (one for one in tokens if text[one.start : one.end] != one.text and not one.is_plural)
    return has_noun or any("innen" not in text[one.start : one.end] for one in marked)  # Kund*innenservice


def _resolve(
    text: str, sentence: Sentence, nouns: dict[int, Referent], earlier: list[Referent]
) -> Iterator[tuple[Pronoun, Antecedent]]:
    """Go through the sentence, adding to `earlier` its nouns, and its pronouns too: they keep one in mind."""
    for token in sentence.tokens:
        if token.number in nouns:
            earlier.append(nouns[token.number])
        elif pronoun := read_pronoun(text, sentence, token):
            later = [noun for number, noun in nouns.items() if number > token.number]
            found = _antecedent(pronoun, sentence, earlier, later)
            genders = pronoun.genders if found.kind == "thing" else pronoun.genders - {"n", "p"}
            kind = found.kind if found.is_sure else "name"
            is_subject, verb = token.label == "sb", sentence.verb_of(token)
            earlier.append(Referent(token, genders, kind, is_subject, verb, origin=found.origin))
            yield pronoun, found


def _referents(sentence: Sentence, mentions: list[Mention], cells: Mapping[int, Cell]) -> dict[int, Referent]:
    """By the number of their token. `cells` has those of the mentions that change, by their start."""
    by_start = {mention.start: mention for mention in mentions}
    determiners = {one.phrase.determiner_word.start for one in mentions if one.phrase.determiner}
    found = {}
    for token in (one for one in sentence.tokens if one.start not in determiners):
        if mention := by_start.get(token.start):
            described = _mention(token, mention, cells.get(mention.start))
        elif token.tag == "NE" or is_first_name(token.text):
            described = _name(sentence, token)
        else:
            described = _noun(token)
        if described:
            verb, is_indefinite = sentence.verb_of(token), bool(mention and mention.phrase.is_indefinite)
            genders, kind, is_subject = frozenset(described[0]), *described[1:]
            found[token.number] = Referent(token, genders, kind, is_subject, verb, is_indefinite, token.start)
    return found


_Traits = tuple[str, Nature, bool]  # a referent's genders, kind and is_subject


def _mention(token: Token, mention: Mention, cell: Cell | None) -> _Traits | None:
    case, number = cell or (token.case, mention.number)
    is_subject = case == "nom" and mention.phrase.after != "als" and token.label != "pd"
    if number == "pl":
        return "p", "person", is_subject
    genders = "mf" if mention.form == "inclusive" else "m" if mention.reading.gender == "male" else "f"
    return genders, "changed" if cell else "person", is_subject


def _noun(token: Token) -> _Traits | None:
    if token.text.lower() in word_class("indefinite_persons") and token.label != "nk":  # not jeder Tag
        return "mf", "person", token.label == "sb"
    if token.tag != "NN" or not token.text[0].isupper():
        return None
    known = noun_genders(token.text)
    genders = token.gender if token.gender in known or not known else "".join(known)
    kind: Nature = "person" if token.text in word_class("kin", "personal_heads") else "thing"
    return "p" if token.is_plural else genders, kind, token.label == "sb"


def _name(sentence: Sentence, token: Token) -> _Traits | None:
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


def _antecedent(
    pronoun: Pronoun, sentence: Sentence, earlier: list[Referent], later: list[Referent]
) -> Antecedent:
    """`earlier` are the referents from the sentence before up to the pronoun, `later` those after it."""
    matching = [one for one in earlier if one.genders & pronoun.genders]
    if pronoun.kind == "relative":
        return _head_of_clause(pronoun, sentence, matching)
    if pronoun.kind == "demonstrative":
        return _last_named(_without_coarguments(sentence, matching, pronoun.token))
    if pronoun.kind == "personal":
        matching = _without_coarguments(sentence, matching, pronoun.token)
    elif not any(sentence.holds(one.token) for one in matching) and not sentence.is_argument(pronoun.token):
        # Nach seiner Ankunft meldet sich der Gast.
        subjects = (one for one in later if _is_own_subject(sentence, one, pronoun))
        matching += [one for one in subjects if one.genders & pronoun.genders]
    if not matching:
        return Antecedent(_without_antecedent(pronoun, sentence))
    best = max(reversed(matching), key=lambda one: _salience(sentence, one, pronoun))
    if "p" in best.genders:
        return Antecedent("thing")
    if best.kind == "name":
        return Antecedent("person" if pronoun.kind == "personal" and "m" in pronoun.genders else "thing")
    if best.kind == "thing":
        return Antecedent("person" if _speaks(sentence, pronoun.token) else "thing")
    return Antecedent(best.kind, _is_sure(pronoun, sentence, best, matching), best.origin)


def _last_named(matching: list[Referent]) -> Antecedent:
    """*dieser* means a late noun, not a salient one. It is sure only if all that it may mean changes."""
    best = next((one for one in reversed(matching) if one.kind == "changed"), None)
    rivals = [one for one in matching if one.kind != "changed"]
    if not best or any(one.token.start > best.token.start and _rivals(one, best) for one in rivals):
        return Antecedent("thing")
    return Antecedent("changed", not rivals, best.origin)


def _without_coarguments(sentence: Sentence, referents: list[Referent], token: Token) -> list[Referent]:
    """In *Der Mieter sieht ihn*, *ihn* is somebody else."""
    joins = (one.number for one in reversed(sentence.tokens[: token.number]) if one.tag in ("KON", "KOUS"))
    last_join, verb = next(joins, -1), sentence.verb_of(token)
    clause = {one for one in sentence.segment(token) if one.number > last_join}
    return [one for one in referents if one.token not in clause or one.verb != verb]


def _is_own_subject(sentence: Sentence, referent: Referent, pronoun: Pronoun) -> bool:
    is_same_clause = sentence.holds(referent.token) and referent.verb == sentence.verb_of(pronoun.token)
    return pronoun.kind == "possessive" and referent.is_subject and is_same_clause


def _salience(sentence: Sentence, referent: Referent, pronoun: Pronoun) -> int:
    is_near, is_own = sentence.holds(referent.token), _is_own_subject(sentence, referent, pronoun)
    return _SALIENCE[referent.kind] + 2 * referent.is_subject + 2 * is_near + 4 * is_own


def _head_of_clause(pronoun: Pronoun, sentence: Sentence, matching: list[Referent]) -> Antecedent:
    """The noun right before the comma, or else the one that the parser names, or else the nearest."""
    token, verb = pronoun.token, sentence.verb_of(pronoun.token)
    near = (one for one in matching if sentence.holds(one.token))
    nouns = [one for one in near if not one.token.tag.startswith(("PPOS", "PREL"))]
    if not nouns or ("p" in pronoun.genders and token.label == "sb" and verb and verb.is_plural_verb):
        return Antecedent("thing")
    best = nouns[-1]
    is_far = token.number - best.token.number > _ADJACENT
    if follows_place_preposition(sentence, token) and (is_far or best.kind == "thing"):
        return Antecedent("thing")
    if sought := _sought(sentence, token, nouns):
        return Antecedent(sought.kind, origin=sought.origin)
    if is_far and verb and verb.label == "rc":
        best = next((one for one in nouns if verb.head == one.token.number), best)
    if best.kind == "name":
        return Antecedent("person" if "m" in pronoun.genders and not is_far else "thing")
    return Antecedent("thing" if "p" in best.genders else best.kind, origin=best.origin)


def _sought(sentence: Sentence, pronoun: Token, nouns: list[Referent]) -> Referent | None:
    """*einen Techniker im Außendienst, der gern reist*: the clause narrows what is still indefinite."""
    person = next((one for one in reversed(nouns) if one.kind != "thing"), None)
    if not person or person.kind != "changed" or not person.is_indefinite or pronoun.text != "der":
        return None
    between = sentence.tokens[person.token.number + 1 : pronoun.number - 1]
    is_own_attribute = not any(
        one.text == "," or (one.tag[:1] == "V" and len(one.text) > 1) for one in between
    )
    is_rival_open = any(one.text in ("ein", "einen", "einem", "eines") for one in between)
    is_of_thing = any(one.text in word_class("verbs_of_things") for one in sentence.segment(pronoun))
    return person if is_own_attribute and not is_rival_open and not is_of_thing else None


def _without_antecedent(pronoun: Pronoun, sentence: Sentence) -> Nature:
    """A pronoun that opens a text is a person's, unless it may well be a thing's, a plural or polite."""
    token = pronoun.token
    if pronoun.kind == "personal":
        nouns = (one.text for one in sentence.tokens[: token.number] if one.tag == "NN")
        has_rival = "f" in pronoun.genders and any("f" in noun_genders(noun) for noun in nouns)
        may_be_thing = "p" in pronoun.genders or has_rival or follows_place_preposition(sentence, token)
        return "thing" if may_be_thing else "person"
    owned = sentence.tokens[token.head].text
    is_personal = "p" not in pronoun.genders and owned in word_class("personal_nouns", "kin")
    return "person" if is_personal or any(_speaks(sentence, other) for other in sentence.tokens) else "thing"


def _speaks(sentence: Sentence, token: Token) -> bool:
    """*erzählt er*"""
    is_pronoun = token.text.lower() in ("er", "sie")
    return is_pronoun and any(other.text in word_class("speech_verbs") for other in sentence.segment(token))


def _is_sure(pronoun: Pronoun, sentence: Sentence, best: Referent, matching: list[Referent]) -> bool:
    """Not if a rival is as likely: *Der Mieter kauft den Schrank, weil er billig ist.*"""
    token = pronoun.token
    if _is_own_subject(sentence, best, pronoun):
        return True
    if best.kind == "changed" and any(one.kind in ("person", "name") for one in matching):
        return False
    things = [one for one in matching if one.kind == "thing" and _rivals(one, best)]
    is_dative = pronoun.kind == "personal" and token.text.lower() in ("ihm", "ihr")
    if not things or is_dative or _speaks(sentence, token):
        return True
    if not best.is_subject or any(one.is_subject for one in things):
        return False
    if pronoun.kind == "possessive":
        return True
    is_described = any(other.text in table("copulas") for other in sentence.segment(token))
    return token.label == "sb" and not is_described


def _rivals(thing: Referent, person: Referent) -> bool:
    is_prominent = thing.token.start > person.token.start or (thing.is_subject and not person.is_subject)
    return is_prominent and thing.token.label in ("sb", "oa", "pd")
