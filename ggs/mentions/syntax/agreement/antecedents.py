"""What each pronoun refers to, and whether that is sure enough to change it."""

from collections.abc import Iterator, Mapping
from operator import itemgetter
from typing import NamedTuple

from ggs.german.grammar import table, word_class
from ggs.german.nouns import noun_genders
from ggs.german.roles import Cell
from ggs.mentions.syntax.agreement.pronouns import Pronoun, follows_place_preposition, read_pronoun, variants
from ggs.mentions.syntax.agreement.referents import Nature, Referent, function_of, referents_of
from ggs.mentions.syntax.agreement.salience import weighed
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.mention import Found
from ggs.mentions.syntax.tree import Sentence, Token

_ADJACENT = 3  # tokens: the noun, the comma, a preposition
_OLDEST = 2  # sentences
_LEAD = 2  # in weight, which makes an antecedent sure
_DOUBT = 3  # a changed noun that lags by less may still be meant
_FAR = 6  # and so may a particular man


class Antecedent(NamedTuple):
    kind: Nature
    is_sure: bool = True
    origin: int | None = None
    entity: str = ""
    rivals: tuple[int, ...] = ()  # the origins of the changed nouns, if it may as well mean one as the other


_THING = Antecedent("thing")


def find_pronouns(
    roles: Found, cells: Mapping[int, Cell], everybody: bool
) -> Iterator[tuple[Variants, Antecedent]]:
    """`cells` has those of the words whose gender changes, by their start.

    A pronoun that is right as it stands has the kind `thing`.
    """
    passage = roles.passage
    wanted: tuple[Nature, ...] = ("changed", "person") if everybody else ("changed",)
    earlier: list[Referent] = []
    for number, sentence in sorted(passage.parsed.items()):
        previous = passage.parsed.get(number - 1) if passage.is_joined(number) else None
        is_after_change = number - 1 in passage.parsed and any(
            one.kind == "changed" and not one.age and one.function == "subject" for one in earlier
        )
        earlier = [one._replace(age=one.age + 1) for one in earlier if previous and one.age < _OLDEST]
        mentions = roles.in_sentence(number)
        nouns = referents_of(sentence, mentions, cells)
        # Where somebody has been at work already, the pronouns that they left are meant so.
        near = (number, number - 1) if previous else (number,)
        is_edited = any(_has_marked_singular(roles, one) for one in near)
        determiners = {one.phrase.determiner_word.start for one in mentions if one.phrase.determiner}
        for pronoun, found in _resolve(passage.text, sentence, nouns, earlier, wanted):
            is_determiner = pronoun.token.start in determiners
            if (is_determiner and pronoun.kind == "relative") or passage.is_foreign_at(pronoun.token.start):
                continue
            opens_paragraph = not previous and pronoun.token.number < 2 and "m" in pronoun.genders
            if found.kind in wanted:
                found = found._replace(is_sure=found.is_sure and (found.kind == "changed" or not is_edited))
            elif opens_paragraph and is_after_change and found.origin is None and not is_determiner:
                found = Antecedent("changed", is_sure=False)  # the paragraph before may be another text
            else:
                found = Antecedent("thing", origin=found.origin)
            yield variants(pronoun, sentence), found


def _has_marked_singular(roles: Found, number: int) -> bool:
    """The parser was given each marked word as its masculine."""
    text, tokens = roles.passage.text, roles.passage.parsed[number].tokens
    has_noun = any(one.form == "inclusive" and one.number == "sg" for one in roles.in_sentence(number))
    marked = (one for one in tokens if text[one.start : one.end] != one.text and not one.is_plural)
    return has_noun or any("innen" not in text[one.start : one.end] for one in marked)  # Kund*innenservice


def _resolve(
    text: str,
    sentence: Sentence,
    nouns: dict[int, Referent],
    earlier: list[Referent],
    wanted: tuple[Nature, ...],
) -> Iterator[tuple[Pronoun, Antecedent]]:
    """Go through the sentence, adding to `earlier` its nouns, and its pronouns too: they keep one in mind."""
    doubtful: list[Token] = []
    for token in sentence.tokens:
        if token.number in nouns:
            earlier.append(nouns[token.number])
        elif token.text == ";":
            earlier[:] = (one._replace(age=one.age or 1) for one in earlier)
        elif pronoun := read_pronoun(text, sentence, token):
            if pronoun.kind == "relative":
                found = _head_of_clause(pronoun, sentence, earlier)
            else:
                later = [noun for at, noun in nouns.items() if at > token.number and at != token.head]
                found = _antecedent(pronoun, sentence, weighed(pronoun, sentence, earlier, later), wanted)
            if pronoun.kind == "possessive" and any(one in doubtful for one in sentence.segment(token)):
                found = found._replace(is_sure=False)  # since it goes with its "er"
            doubtful += [token] * (token.text.lower() == "er" and not found.is_sure)
            earlier += _as_referents(pronoun, sentence, found)
            yield pronoun, found


def _as_referents(pronoun: Pronoun, sentence: Sentence, found: Antecedent) -> Iterator[Referent]:
    """A doubtful pronoun stands for both sides, so that the next one is doubtful too."""
    token, word = pronoun.token, pronoun.token.text.lower()
    is_owner = pronoun.kind == "possessive" or word in ("dessen", "deren")
    is_nominative = word in ("er", "der", "dieser", "welcher") and "m" in pronoun.genders
    case = "gen" if is_owner else "nom" if is_nominative else "" if "f" in pronoun.genders else "acc"
    genders = pronoun.genders if found.kind in ("thing", "body") else pronoun.genders - {"n", "p"}
    function = function_of(sentence, token, case)
    referent = Referent(token, genders, found.kind, function, found.entity or word, origin=found.origin)
    if not found.is_sure:
        yield referent._replace(kind="body", origin=None)
    yield referent


def _antecedent(
    pronoun: Pronoun, sentence: Sentence, weights: list[tuple[int, Referent]], wanted: tuple[Nature, ...]
) -> Antecedent:
    """The likeliest of the `wanted` kinds, unless another is far likelier."""
    if not weights:
        return (
            _THING if pronoun.kind == "demonstrative" else Antecedent(_without_antecedent(pronoun, sentence))
        )
    ranked = [
        (weight, one._replace(kind=_kind(pronoun, sentence, one)))
        for weight, one in sorted(weights, key=itemgetter(0))[::-1]
    ]
    most, first = ranked[0]
    close = [one for weight, one in ranked if weight > most - _LEAD]
    possible = [one for weight, one in ranked if weight > most - _DOUBT and one.kind == "changed"]
    best = next((one for one in (*close, *possible) if one.kind in wanted), first)
    is_sure = best.kind not in wanted or all(one.kind in wanted for one in close)
    if best.kind == "changed" and not _is_own(pronoun, sentence, best):
        is_sure = is_sure and not any(
            _is_somebody(one, wanted) for weight, one in weights if weight > most - _FAR
        )
        is_sure = is_sure and (
            best.age < _OLDEST or len({one.entity for _, one in weights}) == 1 or pronoun.token.text == "Er"
        )
        is_sure = is_sure and not (best.age and _has_own_thing(pronoun, sentence, weights))
    others = [one for one in close if one.kind == "changed" and one.entity != best.entity]
    rivals = tuple(one.origin for one in (best, *others) if others and one.origin is not None)
    return Antecedent(best.kind, is_sure, best.origin, best.entity, rivals)


def _is_own(pronoun: Pronoun, sentence: Sentence, referent: Referent) -> bool:
    """Whether it is a possessive, and its clause has `referent` and no other subject that it may mean."""
    segment = sentence.segment(pronoun.token)
    has_he = referent.function != "subject" and any(one.text.lower() == "er" for one in segment)
    return pronoun.kind == "possessive" and referent.token in segment and not has_he


def _has_own_thing(pronoun: Pronoun, sentence: Sentence, weights: list[tuple[int, Referent]]) -> bool:
    """A possessive whose sentence is about a thing, and has no *er*: *Das Paket fehlt; seine Auswahl …*"""
    if pronoun.token.text == "dessen":  # which seldom passes over a noun to an earlier sentence
        return any(one.kind == "thing" and not one.age and one.function != "attribute" for _, one in weights)
    if pronoun.kind != "possessive" or any(one.text.lower() == "er" for one in sentence.tokens):
        return False
    subjects = (one for _, one in weights if one.function == "subject" and sentence.holds(one.token))
    has_it = any(one.text == "es" and one.label == "sb" for one in sentence.tokens)
    return has_it or any(one.kind == "thing" for one in subjects)


def _is_somebody(referent: Referent, wanted: tuple[Nature, ...]) -> bool:
    """A text that speaks of a particular man may come back to him at any time."""
    is_anybody = referent.entity in word_class("indefinite_persons") or "p" in referent.genders
    is_named = referent.kind == "name" and referent.function != "governed"  # not: in Debian
    return (referent.kind == "person" or is_named) and not is_anybody and "person" not in wanted


def _kind(pronoun: Pronoun, sentence: Sentence, referent: Referent) -> Nature:
    """What the pronoun shows of it. A plural needs no change, and so is as good as a thing."""
    if "p" in referent.genders:
        return "thing"
    if referent.kind == "name":
        return "person" if pronoun.kind == "personal" and "m" in pronoun.genders else "body"
    if pronoun.kind == "demonstrative" and referent.kind == "person":
        return "body"
    return "person" if referent.kind == "thing" and _speaks(sentence, pronoun.token) else referent.kind


def _head_of_clause(pronoun: Pronoun, sentence: Sentence, earlier: list[Referent]) -> Antecedent:
    """The noun right before the comma, or else the one that the parser names, or else the nearest."""
    token, verb = pronoun.token, sentence.verb_of(pronoun.token)
    near = [one for one in earlier if one.genders & pronoun.genders and sentence.holds(one.token)]
    if sentence.tokens[token.number - 1].text in word_class("conjunctions"):  # der plant und der prüft
        first = [one for one in near if one.token.text in table("relative_pronouns")][-1:]
        return Antecedent(first[0].kind, True, first[0].origin, first[0].entity) if first else _THING
    nouns = [one for one in near if not one.token.tag.startswith(("PPOS", "PREL"))]
    if not nouns or ("p" in pronoun.genders and token.label == "sb" and verb and verb.is_plural_verb):
        return _THING
    best = nouns[-1]
    is_far = token.number - best.token.number > _ADJACENT
    if follows_place_preposition(sentence, token) and (is_far or best.kind == "thing"):
        return Antecedent("thing", entity=best.entity if best.kind == "thing" else "")
    sought = _sought(sentence, token, nouns)
    if sought and not _has_open_rival(sentence, sought, token):
        return Antecedent(sought.kind, True, sought.origin, sought.entity)
    if is_far and verb and verb.label == "rc":
        best = next((one for one in nouns if verb.head == one.token.number), best)
    if sought and best.kind == "thing":
        return Antecedent(sought.kind, False, sought.origin, sought.entity)
    if best.kind == "name":
        return Antecedent("person" if "m" in pronoun.genders and not is_far else "thing")
    if best.kind == "changed" and (head := _explained(sentence, best, nouns)) and head.kind == "thing":
        words = {one.text for one in sentence.segment(token)}
        is_of_thing = not words.isdisjoint(word_class("verbs_of_things")) or _is_to_be_done(sentence, token)
        is_owner = token.text == "dem" and "gehört" in words and sentence.tokens[token.number - 1].text == ","
        if is_of_thing and not is_owner and words.isdisjoint(word_class("said_of_people")):
            best = head
    return Antecedent("thing" if "p" in best.genders else best.kind, True, best.origin, best.entity)


def _explained(sentence: Sentence, attribute: Referent, nouns: list[Referent]) -> Referent | None:
    """*Antrag* in *der Antrag des Mieters, der …*"""
    head = nouns[nouns.index(attribute) - 1]
    is_close = 0 < attribute.token.number - head.token.number <= _ADJACENT
    return head if is_close and attribute.function == "attribute" else None


def _is_to_be_done(sentence: Sentence, pronoun: Token) -> bool:
    """*der schriftlich einzureichen ist*"""
    *_, infinitive, last = pronoun, *sentence.segment(pronoun)
    is_infinitive = infinitive.tag == "VVIZU" or sentence.tokens[infinitive.number - 1].text == "zu"
    return is_infinitive and last.text in table("copulas")


def _sought(sentence: Sentence, pronoun: Token, nouns: list[Referent]) -> Referent | None:
    """*einen Techniker im Außendienst, der gern reist*: the clause narrows what is still indefinite."""
    person = next((one for one in reversed(nouns) if one.kind not in ("thing", "body")), None)
    if not person or person.kind != "changed" or not person.is_indefinite or pronoun.text != "der":
        return None
    between = sentence.tokens[person.token.number + 1 : pronoun.number - 1]
    is_own_attribute = not any(
        one.text == "," or (one.tag[:1] == "V" and len(one.text) > 1) for one in between
    )
    is_of_thing = any(one.text in word_class("verbs_of_things") for one in sentence.segment(pronoun))
    return person if is_own_attribute and not is_of_thing else None


def _has_open_rival(sentence: Sentence, person: Referent, pronoun: Token) -> bool:
    """*einen Fahrer für einen Bus, der …*"""
    between = sentence.tokens[person.token.number + 1 : pronoun.number - 1]
    return any(one.text in ("ein", "einen", "einem", "eines") for one in between)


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
